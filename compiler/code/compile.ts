import type { BundleData } from "../../runtime/bundle/data.ts";
import { listOf, unique } from "../../runtime/collections.ts";
import { MAX_SINK_KINDS } from "../../runtime/facts/code/analysis/value.ts";
import type { SiteKind } from "../../runtime/facts/code/facts.ts";
import { LANGUAGES, type Language } from "../../runtime/facts/code/languages.ts";
import { MARKS } from "../../runtime/facts/code/triggers.ts";
import { matchesOf, type Policy, type Rule } from "../merge.ts";
import type { Place } from "../problems.ts";
import type { CodeMatch, RuleSource } from "../sources.ts";
import { compileConditions, patternsOf, withValueAt, type CompiledConditions } from "./conditions.ts";
import { LanguageBuilder, type DeclaredSink, type Matcher } from "./language.ts";
import { addModel } from "./models.ts";
import { triggersOf } from "./triggers.ts";

const SITE_KEYS = {
  call: "calls",
  assign: "assignments",
  import: "imports",
  define: "definitions",
  handler: "handlers",
} as const;
const SELECTORS = [...(Object.keys(SITE_KEYS) as (keyof typeof SITE_KEYS)[]), "sink", "flow"] as const;
const LATER_POSITIONS = 4;

export const languagesOf = (rule: RuleSource, match?: CodeMatch): readonly Language[] =>
  listOf(match?.language ?? rule.language ?? [...LANGUAGES]);

export const ruleLanguages = (rule: RuleSource): Language[] =>
  unique(rule.match ? listOf(rule.match).flatMap((match) => languagesOf(rule, match)) : languagesOf(rule));

const marksOf = ({ id, opt_in: isOptIn, skip }: RuleSource): string[] => [
  ...(isOptIn ? [MARKS.rule + id] : []),
  ...listOf(skip).map((role) => MARKS.role + role),
];

function addressesOf(sink: DeclaredSink): string[] {
  if (sink.model.on === "assignment") return sink.model.slots.includes("value") ? ["@value"] : [];
  return sink.model.slots.flatMap((slot) => {
    if (!slot.endsWith("+")) return [slot.replace(/^receiver/, "@receiver")];
    return Array.from({ length: LATER_POSITIONS }, (_, offset) => String(parseInt(slot, 10) + offset));
  });
}

/** A `sink` match becomes one matcher for each name and argument of each such sink, so the list of sinks is written once. */
function addSinkMatchers(
  language: LanguageBuilder,
  place: Place,
  rule: RuleSource,
  kind: string,
  conditions: CompiledConditions,
): void {
  for (const sink of language.sinks.filter((it) => it.model.kind === kind && !it.needsFlow)) {
    const tests = [{ at: ["@value"], unsafe_for: kind }, ...conditions.all, ...sink.conditions.all];
    for (const address of addressesOf(sink)) {
      const moved = withValueAt({ all: tests, unless: [...conditions.unless, ...sink.conditions.unless] }, address);
      for (const name of sink.names) {
        language.addMatcher(
          place,
          sink.model.on === "call" ? "calls" : "assignments",
          name,
          { rule: rule.id, ...moved, ...(name.startsWith("*") && { is_guess: true }) },
          marksOf(rule),
        );
      }
    }
  }
}

function addFlowMatcher(
  language: LanguageBuilder,
  place: Place,
  kind: string,
  matcher: Matcher,
  marks: string[],
): void {
  language.addMatcher(place, "flows", kind, matcher, marks);
  for (const sink of [...language.sinks.map((it) => it.model), ...language.returnSinks]) {
    if (sink.kind === kind) sink.patterns = unique([...sink.patterns, ...patternsOf(matcher)]);
  }
}

class CodeCompiler {
  readonly #languages = new Map(LANGUAGES.map((language) => [language, new LanguageBuilder()]));
  readonly #sinkKinds: string[];
  readonly #sourceKinds: string[];

  constructor({ models }: Policy) {
    this.#sinkKinds = unique(models.flatMap(({ source }) => (source.sinks ?? []).map((sink) => sink.kind))).sort();
    this.#sourceKinds = unique(
      models.flatMap(({ source }) => [
        ...Object.keys(source.sources ?? {}),
        ...(source.parameters ?? []).flatMap((it) => it.source ?? []),
      ]),
    );
    if (this.#sinkKinds.length > MAX_SINK_KINDS)
      models
        .at(-1)
        ?.place.report(
          `there are more than ${String(MAX_SINK_KINDS)} kinds of sink`,
          "reuse a kind that has the same sanitisers",
        );
    for (const model of models)
      for (const language of this.#builders([model.source.language])) addModel(language, model, this.#sinkKinds);
  }

  #builders(languages: readonly Language[]): LanguageBuilder[] {
    return languages.flatMap((language) => this.#languages.get(language) ?? []);
  }

  addMatch(rule: RuleSource, match: CodeMatch, place: Place): void {
    const [selector, ...others] = SELECTORS.filter((key) => match[key] !== undefined);
    if (!selector || others.length > 0) {
      place.report(
        `a match needs exactly one of ${SELECTORS.map((key) => `\`${key}\``).join(", ")}`,
        "give one; for several, make `match` a list",
      );
      return;
    }
    const conditions = compileConditions(place, match);
    const keys = listOf(match[selector]);
    if (selector === "sink" || selector === "flow")
      place.at(selector).checkKnown("kind of sink", keys, this.#sinkKinds);
    place.at("from").checkKnown("kind of source", listOf(match.from), this.#sourceKinds);
    place.checkKnown(
      "kind of sink",
      [...conditions.all, ...conditions.unless.flat()].flatMap((test) => test.unsafe_for ?? []),
      this.#sinkKinds,
    );
    for (const language of this.#builders(languagesOf(rule, match))) {
      for (const key of keys) {
        if (selector === "sink") addSinkMatchers(language, place, rule, key, conditions);
        else if (selector === "flow")
          addFlowMatcher(
            language,
            place,
            key,
            {
              rule: rule.id,
              sources: listOf(match.from),
              skip: listOf(rule.skip),
              ...conditions,
            },
            marksOf(rule),
          );
        else
          language.addMatcher(
            place.at(selector),
            SITE_KEYS[selector],
            key,
            { rule: rule.id, ...conditions },
            marksOf(rule),
          );
      }
    }
  }

  addNeeds({ source, place }: Rule): void {
    for (const language of this.#builders(languagesOf(source))) {
      for (const kind of Object.values(SITE_KEYS) as SiteKind[]) {
        if (!source.needs) language.wantsAll.add(kind);
        for (const name of source.needs?.[kind] ?? []) {
          const reasons = (source.needs?.words?.map((word) => [word]) ?? [[]]).map((words) => [
            ...marksOf(source),
            ...words,
          ]);
          language.want(place.at("needs", kind), kind, name, reasons);
        }
      }
    }
  }

  data(languages: readonly Language[] | undefined): Pick<BundleData, "models" | "matchers" | "triggers"> {
    const data: Pick<BundleData, "models" | "matchers" | "triggers"> = { models: {}, matchers: {}, triggers: {} };
    for (const [language, builder] of this.#languages) {
      if (languages && !languages.includes(language)) continue;
      data.matchers[language] = builder.matcherData();
      data.models[language] = {
        names: Object.fromEntries(builder.names),
        parameters: builder.parameters,
        return_sinks: builder.returnSinks,
        sink_kinds: this.#sinkKinds,
        wants_all: [...builder.wantsAll],
      };
      data.triggers[language] = triggersOf(language, builder);
    }
    return data;
  }
}

/** With `languages`, all rules are checked, but only those languages get their data. */
export function compileCode(
  policy: Policy,
  languages?: readonly Language[],
): Pick<BundleData, "models" | "matchers" | "triggers"> {
  const compiler = new CodeCompiler(policy);
  for (const rule of policy.rules) {
    const { source, regoEntry } = rule;
    if (
      regoEntry === "file" ||
      (regoEntry === "repo" && policy.rego.some(({ text }) => text.includes(source.id) && /^collect\b/m.test(text)))
    )
      compiler.addNeeds(rule);
    for (const { match, place, sort } of matchesOf(rule)) if (sort === "code") compiler.addMatch(source, match, place);
  }
  return compiler.data(languages);
}
