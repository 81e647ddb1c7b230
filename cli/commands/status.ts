import type { Command } from "commander";
import { currentProject, formatOption, withExamples, type ResultOptions } from "../options.ts";
import { print, printable, printJson } from "../terminal.ts";

async function run({ format }: ResultOptions): Promise<void> {
  const [{ readJournal }, { statusLines }] = await Promise.all([
    import("../../project/journal.ts"),
    import("../../project/status.ts"),
  ]);
  const journal = readJournal(await currentProject());
  if (format === "json") printJson({ schema_version: 1, runs: journal.length, last: journal.at(-1) ?? null });
  else print(statusLines(journal).map(printable).join("\n"));
}

export function addStatus(program: Command): void {
  const command = program
    .command("status")
    .description("show how the last check went, without running it again")
    .addOption(formatOption("text", "json"))
    .action(run);
  withExamples(command, "status");
}
