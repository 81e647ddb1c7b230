import { createContext, Script, type Context } from "node:vm";
import { codeOf } from "./errors.ts";

export class DeadlineError extends Error {
  constructor(milliseconds: number) {
    super(`timed out after ${String(milliseconds / 1000)} s`);
  }
}

let sandbox: { context: Context; script: Script } | undefined;

/** Runs synchronous work under a time limit. A timer cannot interrupt Wasm or a regular expression; `vm` can. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  sandbox ??= { context: createContext(), script: new Script("work()") };
  sandbox.context.work = work;
  try {
    return sandbox.script.runInContext(sandbox.context, {
      timeout: Math.ceil(milliseconds),
      displayErrors: false,
    }) as T;
  } catch (error) {
    throw codeOf(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT" ? new DeadlineError(milliseconds) : error;
  }
}
