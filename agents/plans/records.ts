import {
  closeSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { GatewrightError } from "../../runtime/errors.ts";
import { pendingFolder, stateDirectory } from "../../runtime/storage.ts";
import { sha256 } from "../../runtime/text.ts";
import type { Edit, Version } from "./edits.ts";

const FORMAT = 1;

/** All that it takes to make a change of files, and to take it back. */
export interface Change {
  readonly root: string;
  readonly summary: string;
  readonly time: number;
  readonly pid: number;
  readonly edits: readonly Edit[];
  /** Those that it makes, the outer ones first. */
  readonly folders: readonly string[];
  /** How many commands its plan has. */
  readonly commands: number;
  /** For an undo: the record of the change that it takes back. */
  readonly undoes?: string | undefined;
}

const idOf = (root: string): string => sha256(root).slice(0, 32);

/** A project has at most one change under way, so this file is also its lock. */
export const pendingPath = (root: string): string => join(pendingFolder(), `${idOf(root)}.json`);

export const undoFolder = (root: string): string => join(stateDirectory(), "undo", idOf(root));

/** Oldest first. */
export const undoRecords = (root: string): string[] =>
  existsSync(undoFolder(root))
    ? readdirSync(undoFolder(root))
        .filter((name) => /^\d+\.json$/.test(name))
        .sort()
        .map((name) => join(undoFolder(root), name))
    : [];

/** The bytes are on the disk before this returns, so that not even a power cut leaves a file named but empty. */
export function writeDurably(path: string, content: string | Uint8Array, mode: number): void {
  const file = openSync(path, "wx", mode);
  try {
    writeFileSync(file, content);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

export function writeChange(path: string, change: Change): void {
  const stored = (version: Version | null): object | null =>
    version && { mode: version.mode, base64: version.bytes.toString("base64") };
  const edits = change.edits.map((edit) => ({ ...edit, before: stored(edit.before), after: stored(edit.after) }));
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeDurably(path, JSON.stringify({ version: FORMAT, ...change, edits }), 0o600);
}

export function readChange(path: string): Change {
  const revive = (key: string, value: { mode: number; base64: string } | null): unknown =>
    (key === "before" || key === "after") && value
      ? { mode: value.mode, bytes: Buffer.from(value.base64, "base64") }
      : value;
  const text = readFileSync(path, "utf8");
  try {
    const change = JSON.parse(text, revive) as Change & { version: number };
    if (change.version === FORMAT && Array.isArray(change.edits)) return change;
  } catch {
    // It is refused below.
  }
  throw new GatewrightError(
    "unchecked",
    `${path} is damaged, or from a newer Gatewright`,
    "upgrade, or move that file away",
  );
}
