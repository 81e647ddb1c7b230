import type { Command } from "commander";
import { GatewrightError } from "../../runtime/errors.ts";
import { currentProject, positiveInteger, withExamples } from "../options.ts";
import { plural, print, printable } from "../terminal.ts";

export async function undo(count = 1, { list }: { list?: boolean } = {}): Promise<void> {
  const [{ undoLatest }, { undoRecords, readChange }, root] = await Promise.all([
    import("../../agents/plans/transaction.ts"),
    import("../../agents/plans/records.ts"),
    currentProject(),
  ]);
  const records = undoRecords(root).reverse();
  if (list) {
    const lines = records
      .map(readChange)
      .map(
        ({ time, summary, edits }, index) =>
          `${String(index + 1)}. ${new Date(time).toISOString()} ${plural(edits.length, "file")} ${printable(summary)}`,
      );
    return print(lines.join("\n") || "there is nothing to undo");
  }
  if (records.length < count)
    throw new GatewrightError(
      "usage",
      `this project has ${plural(records.length, "plan")} to undo`,
      "`gatewright undo --list` lists them",
    );
  for (let left = count; left > 0; left--) {
    const { summary = "", edits = [], commands = 0 } = undoLatest(root) ?? {};
    print(printable(`undid ${summary || "a plan"}: ${edits.map(({ path }) => path).join(", ")}`));
    print(commands > 0 ? `its ${plural(commands, "command")} ${commands === 1 ? "is" : "are"} not undone` : "");
  }
}

export function addUndo(program: Command): void {
  const command = program
    .command("undo")
    .description(
      "take back the files of the latest plans; commands are not undone, and later edits are never overwritten",
    )
    .argument("[count]", "how many plans", positiveInteger, 1)
    .option("--list", "list the plans that can be undone, the latest first")
    .action(undo);
  withExamples(command, "undo", "undo 3");
}
