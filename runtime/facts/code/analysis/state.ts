import { safetyOf, type Clearance } from "./taint.ts";
import { join, loosen, widen, type Value } from "./value.ts";

/** A variable, a field, or the guards that hold for one origin. */
export interface Cell<T = Value | undefined> {
  content: T;
}

/** What one path wrote since a mark. */
export type Changes = ReadonlyMap<Cell<unknown>, unknown>;

export const NO_CHANGES: Changes = new Map();

/** A guard's effect ends where its path joins another, so the values that leave the path carry it with them. */
export function sealed(it: Value, changes?: Changes): Value {
  if (it.taints.every((taint) => safetyOf(taint, changes) === taint.safe)) return it;
  return { ...it, taints: it.taints.map((taint) => ({ ...taint, safe: safetyOf(taint, changes) })) };
}

/** Logs every write, so that a branch can be run, undone and merged at a cost that follows what it changed. */
export class State {
  #cells: Cell<unknown>[] = [];
  #previous: unknown[] = [];

  write<T>(cell: Cell<T>, content: T): void {
    if (cell.content === content) return;
    this.#cells.push(cell);
    this.#previous.push(cell.content);
    cell.content = content;
  }

  clear(clearances: readonly Clearance[] | undefined): void {
    for (const { origin, kinds } of clearances ?? []) this.write(origin.cleared, origin.cleared.content | kinds);
  }

  get mark(): number {
    return this.#cells.length;
  }

  changesSince(mark: number): Changes {
    if (mark === this.#cells.length) return NO_CHANGES;
    const changes = new Map<Cell<unknown>, unknown>();
    for (let index = mark; index < this.#cells.length; index++) {
      const cell = this.#cells[index];
      if (cell) changes.set(cell, cell.content);
    }
    return changes;
  }

  undo(mark: number): void {
    while (this.#cells.length > mark) {
      const cell = this.#cells.pop();
      if (cell) cell.content = this.#previous.pop();
    }
  }

  /** Continues from the join of paths that each began at the current state. `widens` is for the head of a loop. */
  merge(paths: readonly Changes[], widens = false): void {
    // Each cell is visited once per path that changed it, so a switch of a thousand cases stays linear.
    const merged = new Map<Cell<unknown>, { content: unknown; paths: number }>();
    for (const path of paths) {
      for (const [cell, written] of path) {
        const content = paths.length > 1 && typeof written === "object" ? sealed(written as Value, path) : written;
        const entry = merged.get(cell);
        merged.set(
          cell,
          entry ? { content: meet(entry.content, content), paths: entry.paths + 1 } : { content, paths: 1 },
        );
      }
    }
    for (const [cell, entry] of merged) {
      if (entry.paths < paths.length) entry.content = meet(unchangedContent(cell, paths), entry.content);
    }
    for (const [cell, { content }] of merged) {
      this.write(cell, widens && typeof content === "object" ? widen(content as Value) : content);
    }
  }

  /** Runs work whose writes outlive every branch: what is worked out once, and remembered. */
  permanently<T>(work: () => T): T {
    const [cells, previous] = [this.#cells, this.#previous];
    [this.#cells, this.#previous] = [[], []];
    try {
      return work();
    } finally {
      [this.#cells, this.#previous] = [cells, previous];
    }
  }
}

function unchangedContent(cell: Cell<unknown>, paths: readonly Changes[]): unknown {
  const content = cell.content as Value | number | undefined;
  if (typeof content !== "object" || content.taints.length === 0) return content;
  return paths
    .filter((path) => !path.has(cell))
    .map((path) => sealed(content, path))
    .reduce(join);
}

function meet(a: unknown, b: unknown): unknown {
  if (typeof a === "number") return a & (b as number);
  if (a !== undefined && b !== undefined) return join(a as Value, b as Value);
  // A field that only one path sets may also be missing.
  const present = (a ?? b) as Value | undefined;
  return present?.constants ? { ...loosen(present), safe: present.safe } : present;
}
