import { appendFileSync } from "node:fs";
import { isRecord } from "../runtime/collections.ts";
import { sha256 } from "../runtime/text.ts";
import { commitOf } from "./changes/objects.ts";
import type { Check, GateResult } from "./check.ts";
import { containedPath, readInProject, RECORDS_FOLDER, writeRecordFile } from "./files.ts";

const FORMAT = 1;
const NAME = "journal.jsonl";
const [MAX_RUNS, KEPT_RUNS] = [1000, 500];
const KEPT_FAILURES = 10;

export interface JournalEntry {
  readonly version: number;
  readonly time: string;
  readonly commit: string | null;
  /** The same for two runs only if they judged the same files in the same way. Null outside git. */
  readonly state: string | null;
  readonly exit_code: number;
  readonly duration_ms: number;
  readonly gates: readonly GateResult[];
  /** The first few. */
  readonly failures: readonly {
    readonly gate: string;
    readonly file: string;
    readonly line: number;
    readonly message: string;
  }[];
}

const isEntry = (entry: unknown): entry is JournalEntry =>
  isRecord(entry) &&
  entry.version === FORMAT &&
  typeof entry.time === "string" &&
  [entry.gates, entry.failures].every((list) => Array.isArray(list) && list.every(isRecord));

const linesOf = (root: string): string[] =>
  (readInProject(root, `${RECORDS_FOLDER}/${NAME}`)?.toString() ?? "").split("\n").filter(Boolean);

/** Oldest first. A line that a kill cut short is left out. */
export function readJournal(root: string): JournalEntry[] {
  return linesOf(root).flatMap((line) => {
    try {
      return [JSON.parse(line) as unknown].filter(isEntry);
    } catch {
      return [];
    }
  });
}

/** `scope` is whatever else decided what was judged. Throws where the project cannot be written to. */
export function recordRun(
  { project, sides, gates, judgement: { report } }: Check,
  scope: unknown,
  exitCode: number,
  milliseconds: number,
): void {
  const root = project.files.root ?? ".";
  const commit = (sides && commitOf(root, "HEAD")) ?? null;
  const edits = sides?.touched.map((path) => [path, project.files.open(path).hash]);
  const failures = [
    ...report.not_checked
      .filter(({ blocking }) => blocking)
      .map(({ file, reason }) => ({ gate: "", file, line: 1, message: reason })),
    ...report.findings
      .filter(({ blocking }) => blocking)
      .map(({ gate, file, line, message }) => ({ gate, file, line, message })),
  ];
  const entry: JournalEntry = {
    version: FORMAT,
    time: new Date().toISOString(),
    commit,
    state: commit && sha256(JSON.stringify([commit, edits, report.bundle.digest, scope])).slice(0, 16),
    exit_code: exitCode,
    duration_ms: Math.round(milliseconds),
    gates,
    failures: failures.slice(0, KEPT_FAILURES),
  };
  const lines = linesOf(root);
  if (lines.length === 0 || lines.length >= MAX_RUNS)
    writeRecordFile(root, NAME, lines.slice(1 - KEPT_RUNS).join("\n"));
  appendFileSync(containedPath(root, `${RECORDS_FOLDER}/${NAME}`), `\n${JSON.stringify(entry)}`);
}
