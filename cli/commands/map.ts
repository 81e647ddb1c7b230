import type { Command } from "commander";
import { bundleOption, formatOption, positiveInteger, withExamples, type ResultOptions } from "../options.ts";
import { print, printableLines, printJson } from "../terminal.ts";
import { withProjectIndex } from "../with-index.ts";

async function run(paths: string[], options: ResultOptions & { budget: number }): Promise<void> {
  const { mapOf } = await import("../../project/index/map.ts");
  const { text, ...map } = await withProjectIndex(paths, options, ({ codebase }, { selected }) =>
    mapOf(codebase, selected, options.budget),
  );
  if (options.format === "json") printJson({ schema_version: 1, ...map });
  else print(printableLines(text) || "there are no public symbols");
}

export function addMap(program: Command): void {
  const command = program
    .command("map")
    .description("list the public functions and classes, the most used ones where not all fit")
    .argument("[paths...]", "files and folders (default: the current folder)")
    .option("--budget <tokens>", "the most tokens to print", positiveInteger, 2000)
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "map", "map src/billing --budget 500");
}
