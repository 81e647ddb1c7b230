import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { gitRoot, readGit } from "../../runtime/git.ts";
import type { Action } from "../../runtime/guard/actions.ts";
import { LIMITS } from "../../runtime/limits.ts";
import { cacheDirectory } from "../../runtime/storage.ts";
import { sha256 } from "../../runtime/text.ts";
import { textAt, type Fields } from "../hosts/tools.ts";

// To tell an agent's edits from what was there, each file is kept as it was before the agent's first call of a turn that
// could change it. A command can change any, so the first one keeps the commit and all that is not committed.

const KEPT_MS = 7 * 24 * 60 * 60_000;
/** Past this much that is not committed, the other files are taken not to be the agent's. */
const MAX_KEPT_BYTES = 64 * 1024 * 1024;

/** A file's earlier bytes. Null where it was not there, and undefined where they were not kept. */
type Earlier = Uint8Array | null | undefined;

/** The project's files that some actions write. */
export function writtenPaths(actions: readonly Action[], cwd: string, project: string): string[] {
  const real = (path: string): string =>
    existsSync(path)
      ? realpathSync.native(path)
      : dirname(path) === path
        ? path
        : join(real(dirname(path)), basename(path));
  return actions
    .flatMap((action) =>
      action.tool === "write" || action.tool === "delete"
        ? relative(project, real(resolve(cwd, action.path)))
            .split(sep)
            .join("/")
        : [],
    )
    .filter((path) => !/^(\.\.|\.git)(\/|$)|^\w:/.test(path));
}

export class Turn {
  readonly #folder: string;
  readonly #project: string;

  constructor(project: string, event: Fields) {
    const session = textAt(event, "conversation_id", "session_id", "sessionId", "trajectory_id") ?? "";
    this.#project = project;
    this.#folder = join(cacheDirectory(), "turns", `${session}-${project}`.replace(/\W+/g, "-").slice(0, 200));
  }

  /** False where that has been written before. */
  mark(name: string, content: string | Uint8Array = ""): boolean {
    if (mkdirSync(this.#folder, { recursive: true, mode: 0o700 }) !== undefined) this.#sweep();
    if (existsSync(join(this.#folder, name))) return false;
    writeFileSync(join(this.#folder, name), content);
    return true;
  }

  #sweep(): void {
    for (const folder of readdirSync(dirname(this.#folder)).map((name) => join(dirname(this.#folder), name)))
      if (Date.now() - statSync(folder).mtimeMs > KEPT_MS) rmSync(folder, { recursive: true, force: true });
  }

  #keep(path: string, room: number): number {
    const stat = lstatSync(join(this.#project, path), { throwIfNoEntry: false });
    const bytes =
      stat?.isFile() && stat.size <= Math.min(room, LIMITS.sourceFileBytes)
        ? readFileSync(join(this.#project, path))
        : undefined;
    this.mark(
      `file-${sha256(path)}`,
      Buffer.concat([Buffer.from(`${bytes ? "+" : stat ? "?" : "-"}${path}\0`), bytes ?? Buffer.alloc(0)]),
    );
    return bytes?.length ?? 0;
  }

  /** Called before the actions happen. */
  prepare(actions: readonly Action[], cwd: string): void {
    for (const path of writtenPaths(actions, cwd, this.#project)) if (!this.commit) this.#keep(path, Infinity);
    if (
      !actions.some(({ tool }) => tool === "shell") ||
      existsSync(join(this.#folder, "commit")) ||
      gitRoot(this.#project) !== this.#project
    )
      return;
    const flags = [
      "--porcelain=v2",
      "--branch",
      "--no-ahead-behind",
      "-z",
      "--untracked-files=all",
      "--no-renames",
      "--ignore-submodules",
    ];
    const status = readGit(this.#project, ["--no-optional-locks", "status", ...flags]);
    let room = MAX_KEPT_BYTES;
    for (const record of status.split("\0")) {
      const path = /^(?:\? |1 (?:\S+ ){7}|u (?:\S+ ){9})([^]*)/.exec(record)?.[1];
      if (path !== undefined) room -= this.#keep(path, room);
    }
    this.mark("commit", /# branch\.oid (\w+)/.exec(status)?.[1] ?? "");
  }

  /** Set once a command has run: HEAD at that time, or "" before the first commit. */
  get commit(): { readonly id: string; readonly time: number } | undefined {
    const path = join(this.#folder, "commit");
    return existsSync(path) ? { id: readFileSync(path, "utf8"), time: statSync(path).mtimeMs } : undefined;
  }

  get earlier(): Map<string, Earlier> {
    const names = existsSync(this.#folder) ? readdirSync(this.#folder).filter((name) => name.startsWith("file-")) : [];
    return new Map(
      names.map((name) => {
        const stored = readFileSync(join(this.#folder, name));
        const [kind, end] = [stored.toString("latin1", 0, 1), stored.indexOf(0)];
        return [
          stored.toString("utf8", 1, end),
          kind === "+" ? new Uint8Array(stored.subarray(end + 1)) : kind === "-" ? null : undefined,
        ];
      }),
    );
  }

  end(): void {
    rmSync(this.#folder, { recursive: true, force: true });
  }
}
