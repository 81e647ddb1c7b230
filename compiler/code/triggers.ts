import { unique } from "../../runtime/collections.ts";
import { CATCH_ALL } from "../../runtime/facts/code/facts.ts";
import type { Language } from "../../runtime/facts/code/languages.ts";
import type { ParameterModel } from "../../runtime/facts/code/model.ts";
import { wordsOf } from "../../runtime/facts/code/prefilter.ts";
import type { LanguageBuilder } from "./language.ts";

// A file can matter only if it holds a name that a rule wants, or a source. Each way of writing such a name needs
// certain words in the text. Listing too few words is always safe: it only costs a parse.

type Words = readonly string[];

/** What lowering supplies without its being written. */
const UNWRITTEN = /^(java\.lang|jsx|RegExp)\.|^jsx$|\.constructor$/;
const HANDLER_KEYWORDS: Partial<Record<Language, string>> = { python: "except", ruby: "rescue" };
const MAX_WAYS = 40;

const spelled = (name: string): Words => wordsOf(name.replace(UNWRITTEN, ""));

const isUnder = (name: string, type: string): boolean => name === type || name.startsWith(`${type}.`);

/** Drops each list that holds all the words of another. */
function minimal(ways: readonly Words[]): Words[] {
  const sorted = [...new Map(ways.map((way) => [unique(way).sort().join(), unique(way)])).values()].sort(
    (a, b) => a.length - b.length,
  );
  const kept: Words[] = [];
  const byWord = new Map<string, Words[]>();
  for (const way of sorted) {
    if (way.length === 0) return [[]];
    if (way.some((word) => byWord.get(word)?.some((other) => other.every((it) => way.includes(it))))) continue;
    kept.push(way);
    const last = way.at(-1) ?? "";
    byWord.set(last, [...(byWord.get(last) ?? []), way]);
  }
  return kept;
}

class Spellings {
  readonly #builder: LanguageBuilder;
  /** For each type or alias target, the names and parameter models that give it. */
  readonly #givers = new Map<string, (string | ParameterModel)[]>();
  readonly #known = new Map<string, Words[]>();

  constructor(builder: LanguageBuilder) {
    this.#builder = builder;
    const add = (type: string | undefined, giver: string | ParameterModel): void => {
      if (type) this.#givers.set(type, [...(this.#givers.get(type) ?? []), giver]);
    };
    for (const [name, { alias, returns }] of builder.names) for (const type of [alias, returns]) add(type, name);
    for (const parameter of builder.parameters) add(parameter.type, parameter);
  }

  ofName(name: string, visiting: readonly string[] = []): Words[] {
    const known = this.#known.get(name);
    if (known) return known;
    // A guess such as `*.db.query` may also match by a type whose name ends so.
    const guessedType = name.startsWith("*.") ? name.slice(1, name.lastIndexOf(".")) : "";
    const ways = [
      guessedType !== "" && [...this.#givers.keys()].some((type) => `.${type}`.endsWith(guessedType))
        ? spelled(name).slice(-1)
        : spelled(name),
    ];
    for (const [type, givers] of this.#givers) {
      if (!isUnder(name, type) || visiting.includes(type)) continue;
      const rest = wordsOf(name.slice(type.length));
      for (const giver of givers) {
        const given =
          typeof giver === "string"
            ? isUnder(giver, type)
              ? []
              : this.ofName(giver, [...visiting, type])
            : this.ofParameter(giver, [...visiting, type]);
        ways.push(...given.map((way) => [...way, ...rest]));
      }
    }
    const reduced = minimal(ways);
    const result =
      reduced.length > MAX_WAYS
        ? minimal(reduced.map((way) => unique([...way.slice(0, 1), ...way.slice(-1)])))
        : reduced;
    if (visiting.length === 0) this.#known.set(name, result);
    return result;
  }

  ofParameter(model: ParameterModel, visiting: readonly string[] = []): Words[] {
    const names = [
      model.annotation,
      model.of_type,
      model.decorator,
      model.own_decorator,
      model.base,
      model.callback_of,
    ].find(Boolean);
    const choices = [
      names?.flatMap((name) => this.ofName(name, visiting)),
      ...[model.imports, model.function, model.name].map((words) => words?.map(wordsOf)),
    ];
    return minimal(
      choices.reduce<Words[]>(
        (ways, options) =>
          options && ways.length * options.length <= 400
            ? ways.flatMap((way) => options.map((option) => [...way, ...option]))
            : ways,
        [[]],
      ),
    );
  }

  /** The words of a keyword that a matcher requires. An options object cannot have a key that the file does not spell. */
  requiredWords(key: string, kind: string): Words[] {
    const matchers = this.#builder.matchers.get(kind as "calls")?.get(key) ?? [];
    return matchers.map((matcher) =>
      matcher.all
        .filter((test) => !test.absent && test.at.length === 1 && /^[a-z_]\w*$/i.test(test.at[0] ?? ""))
        .flatMap((test) => test.at),
    );
  }
}

export function triggersOf(
  language: Language,
  builder: LanguageBuilder,
  regoNeeds: ReadonlyMap<string, Words[]>,
): string[][] {
  if (builder.wantsAll.size > 0) return [[]];
  const spellings = new Spellings(builder);
  const hasFlows = builder.sinkConditions.size > 0;
  const ways = [...builder.names].flatMap(([name, { source, wanted }]) => {
    if (name === CATCH_ALL) return [[HANDLER_KEYWORDS[language] ?? "catch"]];
    const extras =
      source !== undefined && hasFlows
        ? [[]]
        : minimal([
            ...(regoNeeds.get(name) ?? []),
            ...Object.keys(wanted ?? {}).flatMap((kind) => spellings.requiredWords(name, kind)),
          ]);
    return extras.flatMap((extra) => spellings.ofName(name).map((way) => [...extra, ...way]));
  });
  const parameters = builder.parameters
    .filter((model) => model.source !== undefined && hasFlows)
    .flatMap((model) => spellings.ofParameter(model));
  return minimal([...ways, ...parameters]).map((way) => [...way]);
}
