import type { Command } from "commander";
import {
  bundleOption,
  currentProject,
  formatOption,
  givenBundle,
  withExamples,
  type ResultOptions,
} from "../options.ts";
import { print, printable, printJson } from "../terminal.ts";
import { runIndex } from "./index.ts";
import { withSearch } from "./search.ts";

export async function listMemory(options: ResultOptions): Promise<void> {
  const [{ openDesk }, { memoryOf, memoryLines }] = await Promise.all([
    import("../../agents/assistant/desk.ts"),
    import("../../agents/assistant/memory.ts"),
  ]);
  const memory = await memoryOf(await openDesk(process.cwd(), await givenBundle(options)));
  if (options.format === "json") printJson({ schema_version: 1, ...memory });
  else print(memoryLines(memory).map(printable).join("\n"));
}

async function clear(): Promise<void> {
  (await import("../../agents/assistant/memory.ts")).forget(await currentProject());
  print("the recent files and the index are forgotten; transcripts and undo records stay");
}

export function addMemory(program: Command): void {
  const memory = program.command("memory").description("what the assistant knows of this project");
  const add = (name: string, description: string, example = ""): Command =>
    withExamples(memory.command(name).description(description), `memory ${name} ${example}`.trim());
  add("list", "show the project's facts and recent files")
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(listMemory);
  withSearch(add("search", "search the index, as `search` does", "plan validation"));
  add("rebuild", "build the index anew")
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action((options: ResultOptions) => runIndex({ ...options, force: true }));
  add("clear", "forget the recent files and the index").action(clear);
}
