import type { Advice, BundleData } from "../../runtime/bundle/data.ts";
import { ensure, listOf, own, unique } from "../../runtime/collections.ts";
import { COSTLY_CLASSES, OBSERVED_CLASSES } from "../../runtime/facts/paths/paths.ts";
import { SCRIPT_KEYS } from "../../runtime/facts/shell/record.ts";
import {
  compileConditions,
  compileTest,
  compileTests,
  patternsOf,
  type CompiledConditions,
  type Test,
} from "../code/conditions.ts";
import { matchesOf, type Policy, type Rule } from "../merge.ts";
import type { Place } from "../problems.ts";
import type { Match, ValueMatch } from "../sources.ts";
import { compilePrograms } from "./programs.ts";
import type { ActionMatch } from "./source.ts";

const EFFECTS = "read write append delete move permit mention create send query execute print fork-loop unparsed".split(
  " ",
);

type ActionData = Pick<BundleData, "guard" | "programs" | "actions" | "patterns" | "advice">;

function compileActionTests(place: Place, block: ActionMatch): Test[] {
  const flag = (given: boolean | undefined): ValueMatch | undefined =>
    given === undefined ? undefined : given ? {} : { absent: true };
  const pattern = (given: ValueMatch | undefined): ValueMatch | undefined =>
    typeof given === "string" ? { pattern: given } : given;
  const classes = (given: ActionMatch["path"]): ValueMatch | undefined =>
    given === undefined ? undefined : { in: given };
  const tests: [key: keyof ActionMatch, at: string[], ValueMatch | undefined][] = [
    ["option", listOf(block.option), block.option === undefined ? undefined : {}],
    ["word", ["*"], pattern(block.word)],
    ["line", ["@line"], pattern(block.line)],
    ["program", ["@program"], block.program],
    ["path", ["@path"], classes(block.path)],
    ["and_path", ["@path"], classes(block.and_path)],
    ["path_pattern", ["@path"], pattern(block.path_pattern)],
    ["recursive", ["@recursive"], flag(block.recursive)],
    ["text", ["@text"], pattern(block.text)],
    ["from", ["@text"], classes(block.from)],
    ["in_language", ["@language"], block.in_language],
    ["where", ["@where"], block.where],
    ["in_script", ["@in_script"], flag(block.in_script)],
  ];
  return [
    ...compileTests(place, block),
    ...tests.flatMap(([key, at, match]) => (match === undefined ? [] : [compileTest(place.at(key), at, match)])),
  ];
}

/** An effect is looked up by the most selective thing that the match says of it. */
function keysOf(place: Place, match: Match, programs: ActionData["programs"]): string[] {
  if ((match.command === undefined) === (match.effect === undefined))
    place.report("a match needs exactly one of `command` and `effect`", "give one; for several, make `match` a list");
  place.at("effect").checkKnown("effect", listOf(match.effect), EFFECTS);
  const costly = listOf(match.path).find((name) => COSTLY_CLASSES.includes(name));
  if (costly) place.at("path").report(`a match cannot be looked up by \`${costly}\``, "move it to `and_path`");
  const commands = listOf(match.command).map((command) => {
    const [program = "", ...words] = command.split(" ");
    const known = own(programs, program);
    return [typeof known === "string" ? known : program, ...words].join(" ");
  });
  const suffixes = match.from
    ? listOf(match.from).map((label) => `<${label}`)
    : match.path
      ? listOf(match.path).map((name) => `:${name}`)
      : [""];
  return unique([
    ...commands,
    ...listOf(match.effect).flatMap((effect) => suffixes.map((suffix) => `!${effect}${suffix}`)),
  ]);
}

function adviceOf({ source, place }: Rule): [string, Advice] {
  if (!source.blast_radius) place.report("`blast_radius` is missing", "add one of: project, machine, account, shared");
  return [
    source.id,
    {
      message: source.message.trim(),
      help: source.help.trim(),
      blast_radius: source.blast_radius ?? "project",
      safer: source.safer,
    },
  ];
}

export function compileActions(policy: Policy): ActionData {
  const { model, programs } = compilePrograms(policy);
  const places = unique([...Object.keys(model.places), ...OBSERVED_CLASSES]);
  const classes = [
    ...places,
    ...places.map((name) => `holds-${name}`),
    ...COSTLY_CLASSES,
    ...model.labels,
    ...Object.keys(model.phrases),
  ];
  const rules = policy.rules.filter(({ gate }) => gate === "actions");
  const matchers = new Map<string, CompiledConditions[]>();
  for (const rule of policy.rules) {
    const { source } = rule;
    matchesOf(rule).forEach(({ match, place, sort }) => {
      if (sort !== "action" && sort !== "script") return;
      const conditions = compileConditions<ActionMatch>(place, match, compileActionTests);
      place.checkKnown(
        "place or label",
        [...conditions.all, ...conditions.unless.flat()].flatMap((test) => test.in ?? []),
        classes,
      );
      for (const pattern of patternsOf(conditions)) place.checkNativePattern(pattern);
      // Each carries its rule's settings, so that one action needs no more of the bundle than its own keys.
      const matcher = { rule: source.id, severity: source.severity, opt_in: source.opt_in ?? false, ...conditions };
      if (sort === "script") matcher.all.push({ at: ["@document"], equals: listOf(match.document) });
      for (const key of keysOf(place, match, programs))
        ensure(matchers, (sort === "script" ? SCRIPT_KEYS : "") + key, () => []).push(matcher);
    });
  }
  const patterns = [...matchers]
    .map(([key, all]) => [key, unique(all.flatMap(patternsOf))] as const)
    .filter(([, found]) => found.length > 0);
  return {
    guard: { model },
    programs,
    actions: Object.fromEntries(matchers),
    patterns: Object.fromEntries(patterns),
    advice: Object.fromEntries(rules.map(adviceOf)),
  };
}
