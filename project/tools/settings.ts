import { existsSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { isRecord } from "../../runtime/collections.ts";
import type { Tool } from "../../runtime/facts/tools.ts";
import { lazy } from "../../runtime/lazy.ts";
import { globSource, matchesGlobSource } from "../../runtime/patterns.ts";
import { decode } from "../../runtime/text.ts";
import type { Sides } from "../changes/scan.ts";

const MYPY_FILES = ["mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg"];

const textOf = (cwd: string, name: string): string =>
  existsSync(join(cwd, name)) ? decode(readFileSync(join(cwd, name))) : "";

function mypyHasTargets(cwd: string): boolean {
  const sections = MYPY_FILES.map((name) => /^\[(?:tool\.)?mypy\][^]*?(?=^\[|$(?![^]))/m.exec(textOf(cwd, name))?.[0]);
  return /^\s*(files|packages|modules)\s*[=:]/m.test(sections.find(Boolean) ?? "");
}

function onlyListsProjects(cwd: string): boolean {
  const text = textOf(cwd, "tsconfig.json");
  return (
    /"references"\s*:/.test(text) &&
    /"(files|include)"\s*:\s*\[\s*\]/.test(text) &&
    !/"(files|include)"\s*:\s*\[\s*"/.test(text)
  );
}

/** One key of a TOML or JSON file, as text to compare. */
function settingIn(path: string, text: string | undefined, key: string): string | undefined {
  if (text === undefined) return undefined;
  try {
    const whole: unknown = path.endsWith(".toml") ? lazy.toml().parse(text) : JSON.parse(text);
    return JSON.stringify(key.split(".").reduce((it, step) => (isRecord(it) ? it[step] : undefined), whole));
  } catch {
    return text;
  }
}

/** Whether a change touches what a tool declares as its settings, or a file that its command names. */
export function changesSettings({ settings = [], command }: Tool, folder: string, sides: Sides): boolean {
  const named = command.map((word) => posix.join(folder, word.replace(/^-[\w-]+=/, "")));
  const declared = settings.map((it) => it.split("#")).map(([glob = "", key]) => ({ source: globSource(glob), key }));
  const isDeclared = (path: string): boolean =>
    declared.some(({ source, key }) => {
      if (!matchesGlobSource(source, path)) return false;
      const [before, after] = [sides.before, sides.after].map(({ files }) => files.read(path));
      return key === undefined || settingIn(path, before, key) !== settingIn(path, after, key);
    });
  return sides.touched.some((path) => named.includes(path) || isDeclared(path));
}

/** A declared command, changed where the tool's own settings would make it check the wrong files. */
export function fitted(command: readonly string[], cwd: string): string[] {
  const [program, ...args] = command;
  // A path on the command line replaces the targets in mypy's settings.
  if (program === "mypy" && mypyHasTargets(cwd)) return command.filter((word) => word !== ".");
  // Without `--build`, tsc follows no reference, and so checks nothing.
  if (program === "tsc" && !args.some((word) => /^(-p|--project)$/.test(word)) && onlyListsProjects(cwd))
    return [program, "--build", ...args.filter((word) => word !== "--noEmit")];
  return [...command];
}
