import { existsSync, readFileSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { GatewrightError } from "../../runtime/errors.ts";
import { gitRoot, readGit } from "../../runtime/git.ts";
import { writeAtomically } from "../../runtime/storage.ts";
import { launchScript } from "./launcher.ts";

export const GIT_HOOKS = ["pre-commit", "pre-push"] as const;
export type GitHook = (typeof GIT_HOOKS)[number];

const BLOCK = /^# >>> gatewright\r?\n[^]*?^# <<< gatewright\r?\n/m;
const SHEBANG = "#!/bin/sh\n";
/** Added to the name of a hook that is not a shell script, which ours then calls. */
const MOVED = ".before-gatewright";
const CALLS_MOVED = `${SHEBANG}exec "$0${MOVED}" "$@"\n`;

export interface GitHookState {
  readonly hook: GitHook;
  readonly file: string;
  readonly installed: boolean;
}

/** A check that could not run is no pass, so a machine without Gatewright is stopped. The rest of the script still gets its input. */
function blockFor(hook: GitHook): string {
  const launch = `(${launchScript(hook)}; echo "This repository is checked with Gatewright. Run: npm install --global gatewright && gatewright hooks install --git"; exit 3) >&2`;
  const lines =
    hook === "pre-commit"
      ? [`${launch} || exit $?`]
      : [
          'gatewright_refs="$(cat)"',
          `echo "$gatewright_refs" | ${launch} || exit $?`,
          '[ -z "$gatewright_refs" ] || exec <<GATEWRIGHT',
          "$gatewright_refs",
          "GATEWRIGHT",
        ];
  return ["# >>> gatewright", ...lines, "# <<< gatewright\n"].join("\n");
}

function hooksFolder(root: string): string {
  const [folder = "", common = ""] = readGit(root, ["rev-parse", "--git-path", "hooks", "--git-common-dir"])
    .split("\n")
    .map((path) => resolve(root, path));
  if ([root, common].every((inside) => relative(inside, folder).startsWith("..")))
    throw new GatewrightError(
      "usage",
      `core.hooksPath is ${folder}, which other repositories may share`,
      "add `gatewright hook pre-commit` and `gatewright hook pre-push` to the scripts there",
    );
  // Husky rewrites its own folder, whose scripts call those one level up.
  return basename(folder) === "_" && basename(dirname(folder)) === ".husky" ? dirname(folder) : folder;
}

/** Byte for byte, since a hook may be any program. */
const textOf = (path: string): string | undefined => (existsSync(path) ? readFileSync(path, "latin1") : undefined);

function rewrite(path: string, text: string): void {
  const isThere = existsSync(path);
  writeAtomically(
    isThere ? realpathSync(path) : path,
    Buffer.from(text, "latin1"),
    (isThere ? statSync(path).mode : 0o755) | 0o100,
  );
}

function eachHook(root: string, act: (path: string, hook: GitHook) => void): GitHookState[] {
  if (gitRoot(root) !== root)
    throw new GatewrightError("usage", "this folder is not a git repository", "run `git init` first");
  const folder = hooksFolder(root);
  return GIT_HOOKS.map((hook) => {
    const path = join(folder, hook);
    act(path, hook);
    return { hook, file: relative(root, path), installed: BLOCK.test(textOf(path) ?? "") };
  });
}

export const gitHookStatus = (root: string): GitHookState[] => eachHook(root, () => undefined);

export const installGitHooks = (root: string): GitHookState[] =>
  eachHook(root, (path, hook) => {
    const before = textOf(path);
    const isShell = before === undefined || /^#!.*\b(ba|da|z|k)?sh\b/.test(before) || !/^#!|\0/.test(before);
    if (!isShell) {
      if (existsSync(path + MOVED))
        throw new GatewrightError("usage", `${path}${MOVED} is in the way`, "remove it, or merge it into the hook");
      renameSync(path, path + MOVED);
    }
    // Ours goes first, since the rest may end with `exec` or `exit`.
    const after = (isShell ? (before ?? SHEBANG) : CALLS_MOVED)
      .replace(BLOCK, "")
      .replace(/^(#!.*\r?\n)?/, (first) => first + blockFor(hook));
    if (after !== before) rewrite(path, after);
  });

export const uninstallGitHooks = (root: string): GitHookState[] =>
  eachHook(root, (path) => {
    const before = textOf(path) ?? "";
    const rest = before.replace(BLOCK, "");
    if (rest === before) return;
    if (rest === CALLS_MOVED) renameSync(path + MOVED, path);
    else if (rest === SHEBANG) rmSync(path);
    else rewrite(path, rest);
  });
