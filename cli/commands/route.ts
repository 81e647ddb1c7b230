import type { Command } from "commander";
import { bundleOption, currentSetting, formatOption, withExamples, type ResultOptions } from "../options.ts";
import { print, printable, printJson, table } from "../terminal.ts";
import { requireKnown } from "../../runtime/schema.ts";

async function run(words: string[], options: ResultOptions & { platform?: string }): Promise<void> {
  const { route } = await import("../../agents/routing.ts");
  const { models: all, ...task } = route(await currentSetting(options), words.join(" "));
  if (options.platform !== undefined) requireKnown("platform", options.platform, Object.keys(all));
  const models = Object.entries(all)
    .filter(([platform]) => (options.platform ?? platform) === platform)
    .sort();
  if (options.format === "json") return printJson({ schema_version: 1, ...task, models: Object.fromEntries(models) });
  const rows = models.map(([platform, { model, fallbacks, skipped }]) => [
    platform,
    printable(model ?? "(all restricted)"),
    printable(
      [
        fallbacks.length > 0 && `then ${fallbacks.join(", ")}`,
        skipped.length > 0 && `restricted: ${skipped.join(", ")}`,
      ]
        .filter(Boolean)
        .join("; "),
    ),
  ]);
  print(`purpose: ${task.purpose}; complexity: ${task.complexity}; class: ${task.class}\n${table(rows)}`);
}

export function addRoute(program: Command): void {
  const command = program
    .command("route")
    .description("say which kind of model a task needs, and which one on each platform")
    .argument("<task...>")
    .option("--platform <name>", "only this one")
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(run);
  withExamples(command, 'route "design the billing system" --platform claude');
}
