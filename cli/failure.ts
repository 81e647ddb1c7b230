import { CommanderError } from "commander";
import { PolicyError } from "../compiler/problems.ts";
import { DeadlineError } from "../runtime/deadline.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { EXIT, note, painter, printable } from "./terminal.ts";

/** Says what went wrong, and gives the exit code. */
export function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.usage;
  const label = painter(process.stderr)("red", "error:");
  if (error instanceof PolicyError) {
    for (const { file, line, message, help } of error.problems)
      note(`${label} ${printable(`${file}:${String(line)}: ${message}`)}\nhelp: ${printable(help)}`);
    return EXIT.failed;
  }
  if (error instanceof GatewrightError) {
    note(`${label} ${printable(error.message)}\nhelp: ${printable(error.help)}`);
    return EXIT[error.kind];
  }
  if (error instanceof Error && "syscall" in error && "path" in error) {
    note(`${label} ${printable(error.message)}\nhelp: check the path, its permissions and the free space`);
    return EXIT.unchecked;
  }
  if (error instanceof DeadlineError) {
    note(`${label} the check ${error.message}\nhelp: give it a smaller input, such as one command or file at a time`);
    return EXIT.unchecked;
  }
  note(
    `${label} ${error instanceof Error ? (error.stack ?? error.message) : String(error)}\nhelp: this is a bug in Gatewright; please report it`,
  );
  return EXIT.unchecked;
}
