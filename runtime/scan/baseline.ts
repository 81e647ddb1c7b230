import { ensure, isRecord } from "../collections.ts";
import { GatewrightError } from "../errors.ts";
import { compareText } from "../text.ts";
import type { Files } from "./disk.ts";
import type { Candidate } from "./examine.ts";

export const BASELINE_FILE = "gatewright.baseline.json";
const FORMAT = 1;

/** One accepted finding. Findings that are alike have the same fingerprint here, and an entry each. */
export interface BaselineEntry {
  readonly file: string;
  readonly rule: string;
  readonly fingerprint: string;
}

const isEntry = (entry: unknown): entry is BaselineEntry =>
  isRecord(entry) && [entry.file, entry.rule, entry.fingerprint].every((value) => typeof value === "string");

export function readBaseline(files: Files): BaselineEntry[] | undefined {
  const content = files.open(BASELINE_FILE);
  if (content.kind === "missing") return undefined;
  const invalid = (
    problem: string,
    help = "restore it from git; after a merge, keep the lines of both sides",
  ): GatewrightError => new GatewrightError("usage", `${BASELINE_FILE}: ${problem}`, help);
  if (content.kind !== "text") throw invalid(content.reason);
  let stored: unknown;
  try {
    stored = JSON.parse(content.text);
  } catch {
    throw invalid(/^<<<<<<< /m.test(content.text) ? "it has merge conflicts" : "it is not valid JSON");
  }
  if (isRecord(stored) && typeof stored.version === "number" && stored.version > FORMAT)
    throw invalid(`it has format ${String(stored.version)}`, "upgrade Gatewright");
  const entries: unknown[] | undefined =
    isRecord(stored) && Array.isArray(stored.findings) ? stored.findings.filter((entry) => entry !== null) : undefined;
  if (!entries?.every(isEntry))
    throw invalid("it is not a list of `findings`, each with `file`, `rule` and `fingerprint`");
  return entries;
}

/** A line for each entry, all with a comma thanks to the last `null`, so that any two changes merge line by line. */
export function baselineText(entries: readonly BaselineEntry[]): string {
  const lines = entries
    .map(({ file, rule, fingerprint }) => `    ${JSON.stringify({ file, rule, fingerprint })},\n`)
    .sort(compareText);
  return `{\n  "version": ${String(FORMAT)},\n  "findings": [\n${lines.join("")}    null\n  ]\n}\n`;
}

/** The entry that accepts each candidate. One accepts a single finding: in its own file, or in any once that file is gone. */
export function matchBaseline(
  entries: readonly BaselineEntry[],
  candidates: readonly Candidate[],
  files: Files,
): Map<Candidate, BaselineEntry> {
  const waiting = new Map<string, BaselineEntry[]>();
  const isGone = new Map<string, boolean>();
  for (const entry of entries) {
    const file = ensure(isGone, entry.file, () => files.size(entry.file) === 0) ? "" : entry.file;
    ensure(waiting, `${entry.fingerprint} ${file}`, () => []).push(entry);
  }
  const matched = new Map<Candidate, BaselineEntry>();
  for (const candidate of candidates) {
    const entry =
      waiting.get(`${candidate.identity} ${candidate.file}`)?.pop() ?? waiting.get(`${candidate.identity} `)?.pop();
    if (entry) matched.set(candidate, entry);
  }
  return matched;
}
