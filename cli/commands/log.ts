import type { Command } from "commander";
import { currentProject, formatOption, positiveInteger, withExamples } from "../options.ts";
import { print, printable, printJson, table } from "../terminal.ts";

const SHOWN_ENTRIES = 50;
const SHOWN_LENGTH = 120;

interface Options {
  readonly format: "text" | "json" | "jsonl";
  readonly all?: boolean;
  readonly stopped?: boolean;
  readonly limit?: number;
}

async function run({
  format,
  all,
  stopped,
  limit = format === "text" ? SHOWN_ENTRIES : Infinity,
}: Options): Promise<void> {
  const { readLog } = await import("../../project/audit-log.ts");
  const project = await currentProject();
  const entries = readLog()
    .filter((entry) => (all ?? entry.project === project) && !(stopped && entry.verdict === "allow"))
    .slice(-limit);
  if (format === "json") printJson({ schema_version: 1, entries });
  else if (format === "jsonl") print(entries.map((entry) => JSON.stringify(entry)).join("\n"));
  else
    print(
      table(
        entries.map(({ time, host, outcome, rules, action }) =>
          [time.replace(/\.\d+/, ""), host, outcome, rules[0] ?? "", action.slice(0, SHOWN_LENGTH)].map(printable),
        ),
      ) || "nothing is logged yet",
    );
}

export function addLog(program: Command): void {
  const command = program
    .command("log")
    .description("show what the hooks decided, oldest first")
    .addOption(formatOption("text", "json", "jsonl"))
    .option("--all", "for every project")
    .option("--stopped", "leave out the calls that no rule objected to")
    .option("--limit <count>", `only the last entries (default for text: ${String(SHOWN_ENTRIES)})`, positiveInteger)
    .action(run);
  withExamples(command, "log --stopped", "log --all --format jsonl");
}
