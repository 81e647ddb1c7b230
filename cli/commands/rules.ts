import type { Command } from "commander";
import { RULE_GATES } from "../../runtime/findings.ts";
import type { RuleInfo } from "../../runtime/rules.ts";
import { bundleOption, givenBundle, eachOf, formatOption, withExamples, type BundleOption } from "../options.ts";
import { print, printable, printJson, table } from "../terminal.ts";

export interface RuleOptions extends BundleOption {
  readonly format: "text" | "json";
}

/** The bundle's rules, with the current project's settings applied. */
export async function currentRules(options: BundleOption): Promise<RuleInfo[]> {
  const { listRules } = await import("../../runtime/rules.ts");
  return listRules({ bundle: await givenBundle(options) });
}

async function run(options: RuleOptions & { gate?: string[] }): Promise<void> {
  const rules = (await currentRules(options)).filter((rule) => options.gate?.includes(rule.gate) ?? true);
  if (options.format === "json") printJson({ schema_version: 1, rules });
  else
    print(
      table(rules.map((rule) => [rule.id, rule.gate, rule.enabled ? rule.severity : "off", printable(rule.message)])),
    );
}

export function addRules(program: Command): void {
  const command = program
    .command("rules")
    .description("list the bundle's rules, with this project's severities")
    .addOption(formatOption("text", "json"))
    .option("--gate <name>", "list only this gate's rules, repeatable", eachOf(RULE_GATES))
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "rules --gate code");
}
