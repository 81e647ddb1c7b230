import type { BundleData } from "../../runtime/bundle/data.ts";
import { ensure, listOf, unique } from "../../runtime/collections.ts";
import { indexKey } from "../../runtime/facts/paths/places.ts";
import { expandBraces } from "../../runtime/facts/shell/braces.ts";
import type { Behaviour, Grammar, GuardModel, Place as PathPlace } from "../../runtime/facts/shell/grammar.ts";
import { optionTable } from "../../runtime/facts/shell/options.ts";
import { MAX_LABELS } from "../../runtime/facts/shell/text.ts";
import type { Policy } from "../merge.ts";
import type { Place } from "../problems.ts";

const NAMED_SELECTORS = ["args", "last", "but_last", "stdin", "data", "found"];
const RUN_LANGUAGES = ["command", "shell", "powershell", "cmd", "python", "javascript", "ruby", "other"];

function checkBehaviour(place: Place, behaviour: Behaviour, options: readonly string[] | undefined): void {
  for (const key of ["match", "when_line", "when_match"] as const) place.at(key).checkNativePattern(behaviour[key]);
  for (const key of [
    "of",
    "when",
    "unless",
    "sources",
    "args",
    "items",
    "placeholder",
    "names",
    "filters",
    "recursive",
  ] as const) {
    const selectors = listOf<unknown>(behaviour[key])
      .filter((it) => it !== true)
      .map(String);
    place.at(key).checkKnown(
      "selector",
      selectors.filter((it) => !/^[-+/]|^\d+\+?$/.test(it)),
      NAMED_SELECTORS,
    );
    if (options)
      place.at(key).checkKnown(
        "option",
        selectors.filter((it) => /^[-+/]/.test(it) && it !== "--"),
        options,
      );
  }
  if (behaviour.do === "run") place.at("language").checkKnown("language", listOf(behaviour.language), RUN_LANGUAGES);
  if (behaviour.do === "emit" && behaviour.label === undefined)
    place.report("`emit` needs a `label`", "add one, such as `network`");
}

/** Gives the labels that the grammar emits. A function's keywords need not be declared, so it has no `inherited`. */
function checkGrammar(place: Place, grammar: Grammar, inherited: readonly string[] | undefined): string[] {
  const options = inherited && [...inherited, ...optionTable(grammar).keys()];
  grammar.options?.forEach((line, index) => {
    if (!/^[-+/][^\s=]*( [-+/!][^\s=]*)*(==?|=\?)?$/.test(line))
      place
        .at("options", index)
        .report(
          `\`${line}\` is not an option`,
          "write its spellings, and a last `=` if it takes a value: `-o --output=`",
        );
  });
  grammar.does?.forEach((behaviour, index) => {
    checkBehaviour(place.at("does", index), behaviour, options);
  });
  const nested = Object.entries(grammar.commands ?? {}).flatMap(([name, command]) =>
    checkGrammar(place.at("commands", name), command, options),
  );
  return [...(grammar.does ?? []).flatMap((behaviour) => behaviour.label ?? []), ...nested];
}

function mergePlaces({ files }: Policy): Record<string, PathPlace> {
  const places = new Map<string, PathPlace>();
  const expanded = (globs: readonly string[] = []): string[] => globs.flatMap((glob) => expandBraces(glob) ?? []);
  for (const [name, place] of files.flatMap(({ source }) => Object.entries(source.places ?? {}))) {
    const known = places.get(name);
    places.set(name, {
      ...known,
      ...place,
      paths: [...(known?.paths ?? []), ...expanded(place.paths)],
      except: [...(known?.except ?? []), ...expanded(place.except)],
    });
  }
  return Object.fromEntries(places);
}

export function compilePrograms(policy: Policy): { model: GuardModel; programs: BundleData["programs"] } {
  const programs = new Map<string, BundleData["programs"][string]>();
  const emitted = policy.files.flatMap(({ source, place: file }) =>
    (source.programs ?? []).flatMap((program, index) => {
      const [place, names] = [file.at("programs", index), listOf(program.name)];
      names.forEach((name, position) => {
        if (programs.has(name)) place.at("name").report(`duplicate program \`${name}\``, "keep one grammar for it");
        if (name !== name.toLowerCase()) place.at("name").report(`\`${name}\` has capitals`, "write it in lower case");
        programs.set(name, position === 0 ? program : (names[0] ?? ""));
      });
      return checkGrammar(place, program, /^(python|javascript|ruby|tool):/.test(names[0] ?? "") ? undefined : []);
    }),
  );
  const places = mergePlaces(policy);
  const patternsUnder = (key: "variables" | "phrases"): [string, string][] =>
    policy.files.flatMap(({ source, place }) =>
      Object.entries(source[key] ?? {}).map((entry) => {
        place.at(key, entry[0]).checkNativePattern(entry[1]);
        return entry;
      }),
    );
  const variables = patternsUnder("variables");
  const labels = unique([
    ...emitted,
    ...Object.values(places).flatMap((place) => place.label ?? []),
    ...variables.map(([label]) => label),
  ]).sort();
  if (labels.length > MAX_LABELS)
    policy.files
      .at(-1)
      ?.place.report(`there are more than ${String(MAX_LABELS)} labels`, `reuse one of: ${labels.join(", ")}`);
  const functionsOf = (language: string): [string, string[]] => [
    language,
    [...programs.keys()]
      .filter((name) => name.startsWith(`${language}:`))
      .map((name) => name.slice(language.length + 1)),
  ];
  const index = new Map<string, [string, string][]>();
  for (const [name, { paths }] of Object.entries(places))
    for (const glob of paths) ensure(index, indexKey(glob), () => []).push([name, glob]);
  const model = {
    labels,
    places: Object.fromEntries(Object.entries(places).map(([name, place]) => [name, { ...place, paths: undefined }])),
    place_index: Object.fromEntries(index),
    homes: policy.files.flatMap(({ source }) => source.homes ?? []),
    variables: Object.fromEntries(variables),
    phrases: Object.fromEntries(patternsUnder("phrases")),
    functions: Object.fromEntries(["python", "javascript", "ruby"].map(functionsOf)),
  };
  return { model, programs: Object.fromEntries(programs) };
}
