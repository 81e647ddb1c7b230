import type { Command } from "commander";
import {
  bundleOption,
  currentBundle,
  currentProject,
  formatOption,
  type BundleOption,
  withExamples,
} from "../options.ts";
import { print, printable, printJson, table } from "../terminal.ts";

async function run(options: BundleOption & { format: string }): Promise<void> {
  const { effectiveSettings } = await import("../../project/settings.ts");
  const settings = effectiveSettings(await currentProject(), await currentBundle(options));
  if (options.format === "json") printJson({ schema_version: 1, settings });
  else
    print(
      table(
        settings.map(({ key, value, from }) =>
          [key, from, typeof value === "string" ? value : JSON.stringify(value)].map(printable),
        ),
      ),
    );
}

export function addPolicyShow(policy: Command): void {
  const command = policy
    .command("show")
    .description("print this project's effective settings, and where each comes from")
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "policy show");
}
