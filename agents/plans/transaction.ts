import {
  chmodSync,
  chownSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { unique } from "../../runtime/collections.ts";
import { codeOf, GatewrightError, messageOf } from "../../runtime/errors.ts";
import { ancestors, folderOf } from "../../runtime/facts/workspace.ts";
import { isRunning } from "../../runtime/processes.ts";
import { pendingFolder } from "../../runtime/storage.ts";
import { isSame, realPathOf, versionAt, type Edit, type Version } from "./edits.ts";
import { pendingPath, readChange, undoFolder, undoRecords, writeChange, writeDurably, type Change } from "./records.ts";

// A change is recorded whole before any file is touched, and is done once that record has moved to the undo folder.
// A record that a dead process left pending is rolled back by the next command.

const KEPT_PLANS = 50;
/** A process id can be given out again, and no change takes this long. */
const ABANDONED_MS = 10 * 60_000;

const draftOf = (root: string, path: string): string => join(root, folderOf(path), ".gatewright-draft");

/** Whether a path still leads where it did, to just that version. */
function holds(root: string, path: string, version: Version | null): boolean {
  try {
    return realPathOf(root, path) === path && isSame(versionAt(root, path), version);
  } catch {
    return false;
  }
}

/** Under root, as in a container, the user's files would otherwise become root's. */
function keepOwner(draft: string, path: string): void {
  try {
    const { uid, gid } = statSync(path);
    chownSync(draft, uid, gid);
  } catch {
    // The file is new, or this user cannot give it away.
  }
}

function put(root: string, path: string, version: Version | null): void {
  if (!version) return rmSync(join(root, path));
  const draft = draftOf(root, path);
  mkdirSync(dirname(draft), { recursive: true });
  rmSync(draft, { force: true });
  writeDurably(draft, version.bytes, 0o600);
  keepOwner(draft, join(root, path));
  chmodSync(draft, version.mode);
  renameSync(draft, join(root, path));
}

function removeEmpty(root: string, folders: readonly string[]): void {
  for (const folder of folders.toReversed()) {
    try {
      rmdirSync(join(root, folder));
    } catch {
      // It holds something, or was never made.
    }
  }
}

/** Gives the files that were edited since, which stay as they are. The record is then kept, for their earlier text. */
function rollBack(record: string, { root, edits, folders, time }: Change): string[] {
  const edited = edits.toReversed().flatMap(({ path, before, after }) => {
    const [isDone, isUntouched] = [holds(root, path, after), holds(root, path, before)];
    if (isDone) put(root, path, before);
    else if (isUntouched) rmSync(draftOf(root, path), { force: true });
    return isDone || isUntouched ? [] : path;
  });
  removeEmpty(root, folders);
  mkdirSync(undoFolder(root), { recursive: true, mode: 0o700 });
  if (edited.length > 0) renameSync(record, join(undoFolder(root), `interrupted-${String(time)}.json`));
  else rmSync(record, { force: true });
  return edited;
}

/** Settles what dead processes left halfway, in any project. Gives a line to tell the user about each. */
export function recover(): string[] {
  const folder = pendingFolder();
  return (existsSync(folder) ? readdirSync(folder) : []).flatMap((name) => {
    const record = join(folder, name);
    const [, writer] = /\.(\d+)\.draft$/.exec(name) ?? [];
    if (writer !== undefined && !isRunning(Number(writer))) rmSync(record, { force: true });
    if (writer !== undefined) return [];
    try {
      const change = readChange(record);
      if ((isRunning(change.pid) && Date.now() - change.time < ABANDONED_MS) || !existsSync(change.root)) return [];
      if (change.undoes !== undefined && !existsSync(change.undoes)) {
        rmSync(record, { force: true });
        return [];
      }
      const edited = rollBack(record, change);
      const kept =
        edited.length === 0
          ? ""
          : `; ${edited.join(", ")} was edited since and is left as it is, and its earlier bytes are in ${undoFolder(change.root)}`;
      return `an interrupted ${change.undoes === undefined ? "plan" : "undo"} in ${change.root} was rolled back${kept}`;
    } catch (error) {
      // Its own process has just finished it, or another one has settled it.
      if (codeOf(error) === "ENOENT") return [];
      return `an interrupted plan could not be rolled back: ${messageOf(error)}`;
    }
  });
}

function begin(change: Change): string {
  const record = pendingPath(change.root);
  const draft = `${record}.${String(process.pid)}.draft`;
  try {
    writeChange(draft, change);
    linkSync(draft, record);
    return record;
  } catch (error) {
    throw codeOf(error) === "EEXIST"
      ? new GatewrightError(
          "unchecked",
          "another plan is being applied in this project",
          "try again when it has finished; nothing was changed",
        )
      : new GatewrightError(
          "unchecked",
          `cannot record the plan for undo: ${messageOf(error)}`,
          "free some disk space, or set GATEWRIGHT_STATE_DIR; nothing was changed",
        );
  } finally {
    rmSync(draft, { force: true });
  }
}

function perform(given: Omit<Change, "time" | "pid" | "folders">, commit: (record: string) => void): void {
  const { root, edits } = given;
  const needed = edits.flatMap(({ path, after }) => (after ? ancestors(folderOf(path)).reverse() : []));
  const change = {
    ...given,
    time: Date.now(),
    pid: process.pid,
    folders: unique(needed).filter((folder) => !existsSync(join(root, folder))),
  };
  const requireUnchanged = ({ path, before }: Edit): void => {
    if (!holds(root, path, before))
      throw new GatewrightError("usage", `${path} has changed since`, "nothing was changed, so that no edit is lost");
  };
  edits.forEach(requireUnchanged);
  const record = begin(change);
  try {
    for (const edit of edits) {
      requireUnchanged(edit);
      put(root, edit.path, edit.after);
    }
    commit(record);
  } catch (error) {
    try {
      rollBack(record, change);
    } catch {
      throw new GatewrightError(
        "unchecked",
        `only some of the files were changed, and they cannot be put back yet: ${messageOf(error)}`,
        "free some disk space or mend the permissions; the next command then puts them back",
      );
    }
    throw error instanceof GatewrightError
      ? error
      : new GatewrightError(
          "unchecked",
          `cannot change the files: ${messageOf(error)}`,
          "check their permissions and the disk's space; nothing was changed",
        );
  }
}

/** Changes all of the files or none. */
export function applyEdits(root: string, edits: readonly Edit[], summary: string, commands: number): void {
  perform({ root, edits, summary, commands }, (record) => {
    mkdirSync(undoFolder(root), { recursive: true, mode: 0o700 });
    const number = parseInt(basename(undoRecords(root).at(-1) ?? "0")) + 1;
    renameSync(record, join(undoFolder(root), `${String(number).padStart(9, "0")}.json`));
  });
  for (const record of undoRecords(root).slice(0, -KEPT_PLANS)) rmSync(record, { force: true });
}

/** Takes back the latest plan that is not yet undone, and gives it. */
export function undoLatest(root: string): Change | undefined {
  const undoes = undoRecords(root).at(-1);
  if (undoes === undefined) return undefined;
  const change = readChange(undoes);
  const edits = change.edits.map(({ path, before, after }) => ({ path, before: after, after: before }));
  perform({ ...change, edits, undoes }, () => {
    removeEmpty(root, change.folders);
    rmSync(undoes);
  });
  rmSync(pendingPath(root), { force: true });
  return change;
}
