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

const optionsFor = (root: string): { cwd: string; env: NodeJS.ProcessEnv; maxBuffer: number; timeout: number } => ({
  cwd: root,
  env: { ...process.env, LANGUAGE: "en" },
  maxBuffer: Infinity,
  timeout: 60_000,
});

/** Git only warns of an untracked folder that it cannot open. Listed as a path, the folder is reported as unreadable. */
const closedFolders = (warnings: string): string =>
  Array.from(
    warnings.matchAll(/^warning: could not open directory '(.+)\/': Permission denied/gm),
    ([, path = ""]) => `${path}\0`,
  ).join("");

/** Runs a git command that only reads. Any status but 0 and the `accepted` ones throws. */
export function runGit(
  root: string,
  args: readonly string[],
  accepted: readonly number[] = [],
  input = "",
): { status: number; stdout: Buffer; stderr: Buffer } {
  const result = runProgram("git", [...settingsFor(root), ...args], { ...optionsFor(root), input });
  const { status, stdout, stderr } = result;
  if (status !== null && [0, ...accepted].includes(status)) return { status, stdout, stderr };
  const cause = result.error?.message ?? stderr.toString().trim();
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
    readProgram("git", [...settingsFor(root), ...args], optionsFor(root), (error, stdout, stderr) => {
      resolve(error ? undefined : stdout + (args.includes("--others") ? closedFolders(stderr) : ""));
    });
  }).then((output) => output ?? readGit(root, args));

export function gitPaths(root: string, args: readonly string[]): string[] {
  const { stdout, stderr } = runGit(root, ["ls-files", "-z", ...args]);
  return (stdout.toString() + closedFolders(stderr.toString())).split("\0").slice(0, -1);
}
