import { ensure, unique } from "../../runtime/collections.ts";
import { CATCH_ALL } from "../../runtime/facts/code/facts.ts";
import type { Language } from "../../runtime/facts/code/languages.ts";
import type { ParameterModel } from "../../runtime/facts/code/model.ts";
import { wordsOf } from "../../runtime/facts/code/prefilter.ts";
import { MARKS } from "../../runtime/facts/code/triggers.ts";
import type { LanguageBuilder } from "./language.ts";

// A file can matter only if it holds a name that a rule wants, or a source. Each way of writing such a name needs
// certain words in the text. Listing too few words is always safe: it only costs a parse.

type Words = readonly string[];

/** What lowering supplies without its being written. */
const UNWRITTEN = /^(java\.lang|jsx|RegExp)\.|^jsx$|\.constructor$/;
const HANDLER_KEYWORDS: Partial<Record<Language, string>> = { python: "except", ruby: "rescue" };
const MAX_WAYS = 40;
const MAX_PARAMETER_WAYS = 400;

const isPivot = (word: string): boolean => word.startsWith(MARKS.site);

/** Adds words, the last of which is the one that stands where the name is used. */
const extended = (way: Words, words: Words): Words =>
  words.length === 0 ? way : [...way.filter((word) => !isPivot(word)), ...words, MARKS.site + (words.at(-1) ?? "")];

const spelled = (name: string): Words => extended([], wordsOf(name.replace(UNWRITTEN, "")));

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
    ensure(byWord, way.at(-1) ?? "", () => []).push(way);
  }
  return kept;
}

class Spellings {
  /** For each type or alias target, the names and parameter models that give it. */
  readonly #givers = new Map<string, (string | ParameterModel)[]>();
  readonly #known = new Map<string, Words[]>();

  constructor(builder: LanguageBuilder) {
    const add = (type: string | undefined, giver: string | ParameterModel): void => {
      if (type) ensure(this.#givers, type, () => []).push(giver);
    };
    for (const [name, { alias, returns }] of builder.names) for (const type of [alias, returns]) add(type, name);
    for (const parameter of builder.parameters) add(parameter.type, parameter);
  }

  ofName(name: string, visiting: readonly string[] = []): Words[] {
    const known = this.#known.get(name);
    if (known) return known;
    // A guess such as `*.db.query` may also match by a type whose name ends so.
    const guessedType = name.startsWith("*.") ? name.slice(1, name.lastIndexOf(".")) : "";
    const isTypeToo = guessedType !== "" && [...this.#givers.keys()].some((type) => `.${type}`.endsWith(guessedType));
    const ways = [isTypeToo ? spelled(name).slice(-2) : spelled(name)];
    for (const [type, givers] of this.#givers) {
      if (!isUnder(name, type) || visiting.includes(type)) continue;
      const rest = wordsOf(name.slice(type.length));
      for (const giver of givers) {
        if (typeof giver === "string" && isUnder(giver, type)) continue;
        const given =
          typeof giver === "string"
            ? this.ofName(giver, [...visiting, type])
            : this.ofParameter(giver, [...visiting, type]);
        ways.push(...given.map((way) => extended(way, rest)));
      }
    }
    const reduced = minimal(ways);
    const result =
      reduced.length > MAX_WAYS ? minimal(reduced.map((way) => [...way.slice(0, 1), ...way.slice(-2)])) : reduced;
    if (visiting.length === 0) this.#known.set(name, result);
    return result;
  }

  /** A function that reads `request.args`, or hands `request` to one that does, is told by `request`. */
  ofSource(name: string): Words[] {
    const carrier = name.slice(0, Math.max(0, name.lastIndexOf(".")));
    const isCarried = carrier !== "" && !name.startsWith("*") && !this.#givers.has(name);
    return isCarried
      ? this.ofName(carrier).map((way) => [...wordsOf(name.slice(carrier.length)), ...way])
      : this.ofName(name);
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
    const path = model.path === undefined ? [] : [MARKS.path + model.path];
    const choices = [
      model.imports?.map(wordsOf),
      ...[model.function, model.name, model.first_parameter].map((words) => words?.map(spelled)),
      names?.flatMap((name) => this.ofName(name, visiting)),
    ];
    const combine = (way: Words, option: Words): Words => [
      ...way.filter((word) => !isPivot(word) || !option.some(isPivot)),
      ...option,
    ];
    return minimal(
      choices.reduce<Words[]>(
        (ways, options) =>
          options && ways.length * options.length <= MAX_PARAMETER_WAYS
            ? ways.flatMap((way) => options.map((option) => combine(way, option)))
            : ways,
        [path],
      ),
    );
  }
}

/** A method's name alone, such as `error`, says less of where to look than a word that the rule needs beside it. */
function siteWords(name: string, reason: Words, way: Words): Words {
  const needed = reason.find((word) => /^\w/.test(word));
  return name.startsWith("*") && needed !== undefined ? extended([...reason, ...way], [needed]) : [...reason, ...way];
}

export function triggersOf(language: Language, builder: LanguageBuilder): string[][] {
  if (builder.wantsAll.size > 0) return [[]];
  const spellings = new Spellings(builder);
  const sites = [...builder.reasons].flatMap(([name, reasons]) => {
    const ways = name === CATCH_ALL ? [spelled(HANDLER_KEYWORDS[language] ?? "catch")] : spellings.ofName(name);
    return minimal(reasons).flatMap((reason) => ways.map((way) => siteWords(name, reason, way)));
  });
  const sources = [
    ...[...builder.names].flatMap(([name, { source }]) => (source === undefined ? [] : spellings.ofSource(name))),
    ...builder.parameters.flatMap((model) => (model.source === undefined ? [] : spellings.ofParameter(model))),
  ].map((way) => way.map((word) => (isPivot(word) ? MARKS.source + word.slice(1) : word)));
  const flows = builder.sinkConditions.size > 0 ? minimal(builder.flowReasons) : [];
  return minimal([...sites, ...flows.flatMap((reason) => sources.map((way) => [...reason, ...way]))]).map((way) => [
    ...way,
  ]);
}
