import type { Command } from "commander";
import type { Bundle } from "../../runtime/bundle/bundle.ts";
import type { ShownExample } from "../../runtime/bundle/data.ts";
import { own } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import type { RuleInfo } from "../../runtime/rules.ts";
import { suggest } from "../../runtime/schema.ts";
import { severityLabel } from "../formats/text.ts";
import { bundleOption, currentBundle, formatOption, withExamples } from "../options.ts";
import { painter, print, printable, printJson, type Paint } from "../terminal.ts";
import { currentRules, type RuleOptions } from "./rules.ts";

const lines = (text: string, indent = ""): string =>
  text
    .split("\n")
    .map((line) => (indent + printable(line)).trimEnd())
    .join("\n");

function page(rule: RuleInfo, bundle: Bundle, paint: Paint): string {
  const examples = own(bundle.part("catalog", "examples"), rule.id);
  const show = (title: string, shown: readonly ShownExample[] = []): string[] =>
    shown.map(
      ({ label, text }) => `${paint("bold", label === "" ? title : `${title} (${label})`)}\n${lines(text, "    ")}`,
    );
  const facts = {
    gate: [rule.gate],
    confidence: [rule.confidence],
    CWE: rule.cwe.map(String),
    languages: rule.languages,
    "only with": rule.stack,
    "also known as": rule.aliases,
  };
  return [
    `${severityLabel(paint, rule.severity, `${rule.severity}[${rule.id}]`)}: ${printable(rule.message)}${rule.enabled ? "" : " (off in this project)"}`,
    Object.entries(facts)
      .filter(([, values]) => values.length > 0)
      .map(([name, values]) => `  ${name}: ${printable(values.join(", "))}`)
      .join("\n"),
    ...(rule.description === "" ? [] : [lines(rule.description)]),
    `${paint("bold", "Fix:")} ${printable(rule.help)}`,
    ...show("Flagged", examples?.flagged),
    ...show("Not flagged", examples?.passed),
  ].join("\n\n");
}

async function run(id: string, options: RuleOptions): Promise<void> {
  const all = await currentRules(options);
  const rules = all.filter((rule) =>
    [rule.id, ...rule.aliases].some((name) => name.toLowerCase() === id.toLowerCase()),
  );
  if (rules.length === 0)
    throw new GatewrightError(
      "usage",
      `there is no rule \`${id}\``,
      suggest(
        id,
        all.map((rule) => rule.id),
        "`gatewright rules` lists them",
      ),
    );
  const bundle = await currentBundle(options);
  if (options.format === "json")
    printJson({
      schema_version: 1,
      rules: rules.map((rule) => ({ ...rule, examples: own(bundle.part("catalog", "examples"), rule.id) })),
    });
  else print(rules.map((rule) => page(rule, bundle, painter(process.stdout))).join("\n\n\n"));
}

export function addExplain(program: Command): void {
  const command = program
    .command("explain")
    .description("say what a rule finds, why, and how to fix it")
    .argument("<id>", "a rule's id or alias")
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "explain sql-injection");
}
