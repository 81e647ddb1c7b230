import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { GatewrightError } from "./errors.ts";
import { readProgram, runProgram } from "./processes.ts";

/** The top level of the repository that holds a folder. Found without starting git, which a hook cannot afford. */
export function gitRoot(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : gitRoot(dirname(folder));
}

// A repository's own config may name a program as its file-system monitor. With that off, listing the files of a
// checkout that another user owns, as in a CI container, runs nothing.
const settingsFor = (root: string): string[] => ["-c", "core.fsmonitor=false", "-c", `safe.directory=${root}`];

const TIMEOUT_MS = 60_000;

/** Runs a git command that only reads. Any status but 0 and the `accepted` ones throws. */
export function runGit(
  root: string,
  args: readonly string[],
  accepted: readonly number[] = [],
  input = "",
): { status: number; stdout: Buffer } {
  const result = runProgram("git", [...settingsFor(root), ...args], {
    cwd: root,
    input,
    maxBuffer: Infinity,
    timeout: TIMEOUT_MS,
  });
  const { status, stdout } = result;
  if (status !== null && [0, ...accepted].includes(status)) return { status, stdout };
  const cause = result.error?.message ?? result.stderr.toString().trim();
  throw new GatewrightError(
    "unchecked",
    `git ${args[0] ?? ""} failed in ${root}: ${cause}`,
    result.error ? "install git, and put it on PATH" : "repair the repository, so that `git status` works",
  );
}

export const readGit = (root: string, args: readonly string[]): string => runGit(root, args).stdout.toString();

/** Like `readGit`, while other work goes on. A command that fails is run again, for its error. */
export const startGit = (root: string, args: readonly string[]): Promise<string> =>
  new Promise<string | undefined>((resolve) => {
    const options = { cwd: root, maxBuffer: Infinity, timeout: TIMEOUT_MS };
    readProgram("git", [...settingsFor(root), ...args], options, (error, stdout) => {
      resolve(error ? undefined : stdout);
    });
  }).then((output) => output ?? readGit(root, args));

export const gitPaths = (root: string, args: readonly string[]): string[] =>
  readGit(root, ["ls-files", "-z", ...args])
    .split("\0")
    .slice(0, -1);
