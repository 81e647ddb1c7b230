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

/** Runs synchronous work under a time limit. A timer cannot interrupt Wasm or a regular expression; `vm` can. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  // Each limit costs a thread, so work inside other work shares the outer one.
  if (isRunning) return work();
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
