import type { Bundle } from "../../runtime/bundle/bundle.ts";
import type { Config } from "../../runtime/config.ts";
import { memoryDisk } from "../../runtime/facts/paths/disk.ts";
import { judge, type Verdict } from "../../runtime/guard/guard.ts";
import type { Check } from "../examples.ts";
import type { Rule } from "../merge.ts";
import type { Example } from "../sources.ts";

const HOME = "/home/user";
const PROJECT = `${HOME}/project`;

function judgeExample(bundle: Bundle, example: Example, config: Config): Promise<Verdict> {
  const {
    command = "",
    action,
    files = {},
    untracked = {},
  } = typeof example === "string" ? { command: example } : example;
  const placed = (texts: Record<string, string>): Map<string, string> =>
    new Map(Object.entries(texts).map(([path, text]) => [`${PROJECT}/${path}`, text]));
  const disk = memoryDisk(placed(files), placed(untracked));
  const surroundings = {
    project: PROJECT,
    home: HOME,
    temp: "/tmp",
    disk,
    folders: { "gatewright-state": [`${HOME}/.local/state/gatewright`] },
  };
  return judge([action ?? { tool: "shell", command }], { bundle, cwd: PROJECT, surroundings, configs: () => [config] });
}

export function actionChecks({ source: rule, place: rulePlace }: Rule): Check[] {
  const checks = (["invalid", "valid"] as const).flatMap((sort) =>
    rule.examples[sort].map((example, index): Check => {
      const place = rulePlace.at("examples", sort, index);
      const run = async (bundle: Bundle): Promise<void> => {
        const { findings } = await judgeExample(bundle, example, { rules: { [rule.id]: rule.severity } });
        if (findings.some((finding) => finding.rule === rule.id) === (sort === "invalid")) return;
        const shown = JSON.stringify(typeof example === "string" ? example : (example.command ?? example.action));
        place.report(
          `${rule.id} ${sort === "valid" ? "objects to the valid" : "lets through the invalid"} example ${shown}`,
          "see its facts with `gatewright policy facts --command`, and fix the rule or the example",
        );
      };
      return { subject: rule.id, place, run };
    }),
  );
  const { safer } = rule;
  if (safer === undefined) return checks;
  const place = rulePlace.at("safer");
  const run = async (bundle: Bundle): Promise<void> => {
    const { verdict, findings } = await judgeExample(bundle, safer, {});
    if (verdict !== "allow")
      place.report(`${findings[0]?.rule ?? ""} stops the safer command`, "suggest one that the guard allows");
  };
  return [...checks, { subject: rule.id, place, run }];
}
