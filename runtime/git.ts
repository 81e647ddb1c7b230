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

const CLOSED_FOLDER = /^warning: could not open directory '(.+)\/': Permission denied/gm;

type Output = Readonly<Record<"stdout" | "stderr", string | Buffer>>;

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

/** Like `runGit`, while other work goes on. A command that fails is run again, for its error. */
const start = (root: string, args: readonly string[]): Promise<Output> =>
  new Promise<Output | undefined>((resolve) => {
    readProgram("git", [...settingsFor(root), ...args], optionsFor(root), (error, stdout, stderr) => {
      resolve(error ? undefined : { stdout, stderr });
    });
  }).then((output) => output ?? runGit(root, args));

export const startGit = async (root: string, args: readonly string[]): Promise<string> =>
  (await start(root, args)).stdout.toString();

export const recordsOf = (output: string): string[] => output.split("\0").slice(0, -1);

/** Git only warns of an untracked folder that it cannot open. Listed as a path, the folder is reported as unreadable. */
const pathsOf = ({ stdout, stderr }: Output): string[] => [
  ...recordsOf(stdout.toString()),
  ...Array.from(stderr.toString().matchAll(CLOSED_FOLDER), ([, path = ""]) => path),
];

export const gitPaths = (root: string, args: readonly string[]): string[] =>
  pathsOf(runGit(root, ["ls-files", "-z", ...args]));

export const startGitPaths = (root: string, args: readonly string[]): Promise<string[]> =>
  start(root, ["ls-files", "-z", ...args]).then(pathsOf);
