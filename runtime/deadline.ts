import { Script } from "node:vm";
import { codeOf } from "./errors.ts";

export class DeadlineError extends Error {
  constructor(milliseconds: number) {
    super(`timed out after ${String(milliseconds / 1000)} s`);
  }
}

const WORK = Symbol.for("gatewright.work");
let script: Script | undefined;
let isRunning = false;
let isUntimed = false;

/** Runs synchronous work under a time limit. A timer cannot interrupt Wasm or a regular expression; `vm` can. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  // Each limit costs a thread, so work inside other work shares the outer one.
  if (isRunning) return work();
  mayTakeLong();
  // A context of its own would cost a millisecond, so the script finds its work under a symbol in this one.
  script ??= new Script('globalThis[Symbol.for("gatewright.work")]()');
  Reflect.set(globalThis, WORK, work);
  isRunning = true;
  try {
    return script.runInThisContext({ timeout: Math.ceil(milliseconds), displayErrors: false }) as T;
  } catch (error) {
    throw codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new DeadlineError(milliseconds) : error;
  } finally {
    isRunning = false;
  }
}

/** The most characters that are parsed or matched without a limit. */
export const SHORT_TEXT = 500;

class DeadlineNeeded extends Error {}

/** Called where work stops being plainly small. */
export function mayTakeLong(): void {
  if (isUntimed) throw new DeadlineNeeded();
}

/** A limit's thread costs more than most commands do, so work starts without one, and again with one if it grows. */
export function withDeadlineIfNeeded<T>(milliseconds: number, work: () => T): T {
  isUntimed = true;
  try {
    return work();
  } catch (error) {
    if (!(error instanceof DeadlineNeeded)) throw error;
  } finally {
    isUntimed = false;
  }
  return withDeadline(milliseconds, work);
}
