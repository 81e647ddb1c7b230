import type { JournalEntry } from "./journal.ts";

const RECENT = 10;
const OUTCOMES = ["passed", "failed", "was called wrongly", "could not check everything"];

const outcomeOf = ({ exit_code: code }: JournalEntry): string => OUTCOMES[code] ?? "failed";

export function statusLines(journal: readonly JournalEntry[]): string[] {
  const last = journal.at(-1);
  if (!last) return ["no check has run here yet; run `gatewright check`"];
  const recent = journal.slice(-RECENT);
  return [
    `the last check ${outcomeOf(last)}, at ${last.time.replace(/\.\d+Z$/, "Z")}${last.commit ? ` on ${String(last.commit).slice(0, 12)}` : ""}`,
    ...last.gates
      .filter(({ status }) => status !== "passed")
      .map(({ name, status, findings }) => `  ${name}: ${status}${findings ? `, ${String(findings)} found` : ""}`),
    ...last.failures.map(({ file, line, message }) => `  ${file}:${String(line)} ${message}`),
    `${String(recent.filter((it) => it.exit_code === 0).length)} of the last ${String(recent.length)} passed`,
  ];
}
