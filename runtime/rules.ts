import { resolve } from "node:path";
import { builtinBundle, type Bundle } from "./bundle/bundle.ts";
import type { RuleText } from "./bundle/data.ts";
import { own } from "./collections.ts";
import { loadConfig } from "./config.ts";
import type { RuleGate, Severity } from "./findings.ts";
import { gitRoot } from "./git.ts";
import { askRepo } from "./scan/verdict.ts";
import { compareText } from "./text.ts";

export interface RuleInfo extends RuleText {
  readonly id: string;
  readonly gate: RuleGate;
  readonly severity: Severity;
  readonly enabled: boolean;
  readonly stack: readonly string[];
}

/** A bundle's rules, with the severities that a project's config gives them. */
export function listRules({ bundle = builtinBundle(), cwd = "." }: { bundle?: Bundle; cwd?: string } = {}): RuleInfo[] {
  const { levels } = askRepo(bundle, { config: loadConfig(gitRoot(resolve(cwd)) ?? resolve(cwd), bundle) });
  const rules = Object.entries(bundle.part("settings", "rules") ?? {}).flatMap(([id, { gate, severity, stack }]) => {
    const text = own(bundle.part("catalog", "rules"), id);
    return text
      ? [{ id, gate, severity: own(levels, id) ?? severity, enabled: Object.hasOwn(levels, id), ...text, stack }]
      : [];
  });
  return rules.sort((a, b) => compareText(a.gate, b.gate) || compareText(a.id, b.id));
}
