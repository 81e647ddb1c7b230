import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from "node:fs";
import { join } from "node:path";
import { isRecord } from "../runtime/collections.ts";
import { stateDirectory } from "../runtime/storage.ts";

const FORMAT = 1;
const CURRENT = "current.jsonl";
const SEGMENT_BYTES = 4 * 1024 * 1024;
const KEPT_BYTES = 4 * SEGMENT_BYTES;
export const MAX_ACTION_LENGTH = 4000;

export interface Decision {
  readonly project: string;
  readonly host: string;
  readonly cwd?: string;
  /** The command, or the tool and its target. The caller masks secrets. */
  readonly action: string;
  /** Set where the action is one command. */
  readonly shell?: "bash" | "powershell" | "cmd" | undefined;
  readonly verdict: string;
  /** `passed`, `asked`, `blocked`, `approved`, `paused` and so on. */
  readonly outcome: string;
  readonly rules: readonly string[];
  /** The digest of the bundle that decided. */
  readonly bundle?: string;
}

export interface LogEntry extends Decision {
  readonly version: number;
  readonly time: string;
}

const logFolder = (): string => join(stateDirectory(), "log");

/** Oldest first: full segments are named by their time, which sorts before `current`. */
const segments = (): string[] =>
  existsSync(logFolder())
    ? readdirSync(logFolder())
        .sort()
        .map((name) => join(logFolder(), name))
    : [];

/** Each hook renames to a name of its own, so two that rotate at once overwrite nothing. */
function rotate(path: string): void {
  renameSync(path, join(logFolder(), `${String(Date.now())}-${String(process.pid)}.jsonl`));
  let kept = 0;
  for (const segment of segments().reverse())
    if ((kept += statSync(segment).size) > KEPT_BYTES + SEGMENT_BYTES / 2) rmSync(segment, { force: true });
}

/** One write to a file opened for appending, which parallel hooks cannot interleave. */
export function appendToLog(decision: Decision): void {
  const entry: LogEntry = {
    version: FORMAT,
    time: new Date().toISOString(),
    ...decision,
    action: decision.action.slice(0, MAX_ACTION_LENGTH),
  };
  const path = join(logFolder(), CURRENT);
  try {
    if (!existsSync(path)) mkdirSync(logFolder(), { recursive: true, mode: 0o700 });
    const file = openSync(path, "a", 0o600);
    try {
      writeSync(file, `${JSON.stringify(entry)}\n`);
      if (fstatSync(file).size > SEGMENT_BYTES) rotate(path);
    } finally {
      closeSync(file);
    }
  } catch {
    // A read-only home or a full disk must not change a verdict. `doctor` reports it.
  }
}

function parseLine(line: string): LogEntry[] {
  try {
    // A line that a full disk cut short is followed by the next one, with no break.
    const entry: unknown = JSON.parse(line.slice(Math.max(0, line.lastIndexOf('{"version":'))));
    return isRecord(entry) ? [entry as unknown as LogEntry] : [];
  } catch {
    return [];
  }
}

export const readLog = (): LogEntry[] =>
  segments().flatMap((path) => readFileSync(path, "utf8").split("\n").filter(Boolean).flatMap(parseLine));
