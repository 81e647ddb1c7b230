import { commitOf, readBlobs } from "../../project/changes/objects.ts";
import { sidesOf, type Sides } from "../../project/changes/scan.ts";
import { unique } from "../../runtime/collections.ts";
import { gitRoot, runGit } from "../../runtime/git.ts";
import { overlaid, type Files } from "../../runtime/scan/disk.ts";
import type { Project } from "../../runtime/scan/scan.ts";
import type { Turn } from "./turn.ts";

/** The commit that a turn started from; or if the agent has since checked out, pulled or merged others' work, that one. */
function baseOf(root: string, commit: Turn["commit"]): string | undefined {
  if (!commit) return commitOf(root, "HEAD");
  const moves = runGit(
    root,
    ["log", "--walk-reflogs", "--max-count=200", "--date=unix", "--format=%H %gd %gs"],
    [128],
  ).stdout.toString();
  const since: { id: string; isOwn: boolean }[] = [];
  for (const [, id = "", seconds, subject = ""] of moves.matchAll(/^(\w+) HEAD@\{(\d+)\} (.*)/gm)) {
    if (id === commit.id || Number(seconds) < Math.floor(commit.time / 1000)) break;
    since.unshift({ id, isOwn: /^(commit|revert|[^:]*\((pick|continue|reword|squash|fixup)\):)/.test(subject) });
  }
  // A new branch, a stash or the end of a rebase moves HEAD to one of the agent's own commits.
  const bases = new Map<string, string>();
  let base = commit.id;
  for (const { id, isOwn } of since) {
    if (isOwn) bases.set(id, base);
    else base = bases.get(id) ?? id;
  }
  return base || undefined;
}

const differs = (before: Files, after: Files, path: string): boolean =>
  before.open(path).hash !== after.open(path).hash;

/** Some files as they were before the turn. Where nothing was kept, the commit has to do. */
export function filesBefore({ files }: Project, turn: Turn, paths: readonly string[]): Files {
  const [root, { earlier }] = [files.root ?? "", turn];
  const unknown = paths.filter((path) => !earlier.has(path));
  const base = unknown.length > 0 && gitRoot(root) === root ? baseOf(root, turn.commit) : undefined;
  const blobs =
    base === undefined
      ? []
      : readBlobs(
          root,
          unknown.map((path) => `${base}:${path}`),
        );
  const kept = [...earlier].flatMap(([path, bytes]) => (bytes === undefined ? [] : [[path, bytes] as const]));
  return overlaid(files, new Map([...kept, ...unknown.map((path, index) => [path, blobs[index] ?? null] as const)]));
}

/** The project before the turn and now. */
export async function sidesOfTurn(project: Project, turn: Turn): Promise<Sides> {
  const [{ files, bundle }, { commit, earlier }] = [project, turn];
  const root = files.root ?? "";
  const working = await project.all();
  const ends = commit && { base: baseOf(root, commit), policy: undefined };
  const committed = ends && (await sidesOf(root, { kind: "changed" }, bundle, ends));
  const overlay = new Map(committed?.before.files.overlay);
  const known = new Set([...working, ...(committed?.before.paths ?? [])]);
  for (const [path, bytes] of earlier) {
    // What git ignores is no part of the project.
    if (bytes === undefined || (!known.has(path) && files.size(path) > 0)) overlay.delete(path);
    else overlay.set(path, bytes);
  }
  const before = overlaid(files, overlay);
  return {
    baseTree: new Map(),
    headTree: undefined,
    working,
    before: {
      files: before,
      paths: unique([...working, ...overlay.keys()]).filter((path) => overlay.get(path) !== null),
    },
    after: { files, paths: working },
    touched: [...overlay.keys()].filter((path) => differs(before, files, path)).sort(),
  };
}
