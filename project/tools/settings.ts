import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decode } from "../../runtime/text.ts";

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
