import { existsSync, readdirSync } from "node:fs";
import { pendingFolder } from "../runtime/storage.ts";
import { reportFailure } from "./failure.ts";
import { program } from "./program.ts";
import { note, printable, watchOutput } from "./terminal.ts";

/** No command may see the half of a plan that a killed process left. */
async function settleInterrupted(): Promise<void> {
  const folder = pendingFolder();
  if (!existsSync(folder) || readdirSync(folder).length === 0) return;
  for (const line of (await import("../agents/plans/transaction.ts")).recover()) note(`note: ${printable(line)}`);
}

// Node's own exit code for a crash is 1, which would read as findings.
process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
watchOutput();
program()
  .hook("preAction", settleInterrupted)
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
