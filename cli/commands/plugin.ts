import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import type { Command } from "commander";
import { GatewrightError } from "../../runtime/errors.ts";
import { quote } from "../../runtime/facts/shell/text.ts";
import { currentSituation } from "../agent-files.ts";
import { bundleOption, withExamples, type BundleOption } from "../options.ts";
import { plural, print, printable } from "../terminal.ts";

async function run(options: BundleOption & { output: string }): Promise<void> {
  const [{ situation }, { pluginFiles, PLUGIN_MANIFEST }, { readInProject, writeInProject }, { writeLauncher }] =
    await Promise.all([
      currentSituation(options),
      import("../../agents/context/plugin.ts"),
      import("../../project/files.ts"),
      import("../../agents/hooks/launcher.ts"),
    ]);
  const { output } = options;
  const isOurs = (): boolean =>
    /"name": "gatewright"/.test(readInProject(realpathSync.native(output), PLUGIN_MANIFEST)?.toString() ?? "");
  if (existsSync(output) && (!statSync(output).isDirectory() || (!isOurs() && readdirSync(output).length > 0)))
    throw new GatewrightError(
      "usage",
      `${output} holds something else`,
      "name a new or empty folder; nothing was written",
    );
  mkdirSync(output, { recursive: true });
  const [folder, files] = [realpathSync.native(output), pluginFiles(situation)];
  for (const [file, text] of files) writeInProject(folder, file, text);
  writeLauncher();
  print(`wrote ${plural(files.size, "file")} in ${printable(output)}`);
  print(
    `next: claude plugin marketplace add ${printable(quote(folder))} && claude plugin install gatewright@gatewright`,
  );
}

export function addPlugin(program: Command): void {
  const command = program
    .command("plugin")
    .description("write a Claude Code plugin with the hooks, three commands and a skill")
    .requiredOption("-o, --output <folder>", "where to write it")
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "plugin --output gatewright-plugin");
}
