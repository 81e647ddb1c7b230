import { ensure, unique } from "../collections.ts";
import type { Config } from "../config.ts";
import type { FunctionFact, QualityFileFact } from "../facts/quality/facts.ts";
import { findTwins } from "../facts/quality/sketch.ts";
import type { MeasuredFunction, Measures } from "../facts/quality/survey.ts";
import type { Codebase } from "./codebase.ts";
import { bannedUses, dependenciesOf, importCycles, layerFinder } from "./dependencies.ts";

/** For each file of a coverage report, the lines that no test ran. */
export type Coverage = ReadonlyMap<string, readonly number[]>;

export interface QualityContext {
  readonly codebase: Codebase;
  readonly config: Config;
  /** False leaves out what takes the whole project to know: the call graph, cycles and duplicates. */
  readonly isLinked: boolean;
  /** The files that a change touches, as they were before it. */
  readonly before?: Codebase | undefined;
  readonly touched?: readonly string[] | undefined;
  readonly coverage?: Coverage | undefined;
}

type Twins = Map<string, FunctionFact["twin"]>;

const placeOf = (file: string, { span }: MeasuredFunction): string =>
  `${String(span.line)} ${String(span.column)} ${file}`;

function twinsOf(codebase: Codebase): Twins {
  const own = codebase.surveys.paths.filter((path) => codebase.isOwn(path));
  const sketched = own.flatMap((file) =>
    (codebase.measures(file)?.functions ?? []).flatMap((it) =>
      it.sketch === undefined
        ? []
        : [[{ file, name: it.name, line: it.span.line, place: placeOf(file, it) }, it.sketch] as const],
    ),
  );
  return new Map(
    [...findTwins(sketched)].map(
      ([
        { place },
        {
          twin: { file, name, line },
          similarity,
        },
      ]) => [place, { file, name, line, similarity }],
    ),
  );
}

/** The functions that a change adds or edits. */
export function changedFunctions(now: Measures | undefined, before: Measures | undefined): MeasuredFunction[] {
  const known = new Set(before?.functions.map(({ name, hash }) => `${name} ${String(hash)}`));
  return (now?.functions ?? []).filter(({ name, hash }) => !known.has(`${name} ${String(hash)}`));
}

/** Gives each file's facts, with what the other files add to them. */
export function qualityObserver(context: QualityContext): (path: string, measures: Measures) => QualityFileFact {
  const { codebase, config, isLinked, before, touched = [], coverage } = context;
  const layerOf = layerFinder(config.layers ?? [], codebase);
  const graph = isLinked ? codebase.graph() : undefined;
  const tests = codebase.surveys.paths.filter(codebase.isTest);
  const [tested, retested] = [tests, touched.filter(codebase.isTest)].map((files) => graph?.reachedBy(files));
  const [cycles, twins] = isLinked ? [importCycles(codebase), twinsOf(codebase)] : [];
  const isTouched = new Set(touched);
  return (path, measures) => {
    const { definitions = [] } = codebase.outline(path) ?? {};
    const changed = new Set(before && isTouched.has(path) ? changedFunctions(measures, before.measures(path)) : []);
    const missed = coverage?.get(path);
    const uncovered = new Map<number, number[]>();
    for (const line of unique(missed ?? []))
      ensure(
        uncovered,
        definitions.findLastIndex((it) => it.kind === "function" && it.line <= line && line <= it.endLine),
        () => [],
      ).push(line);
    const functions = measures.functions.map((it): FunctionFact => {
      const { definition, hash: _hash, sketch: _sketch, ...metrics } = it;
      const node = graph?.idOf(definitions[definition]) ?? -1;
      const { fan_in: fanIn = 0, betweenness = 0 } = graph?.centralities()[node] ?? {};
      const twin = twins?.get(placeOf(path, it));
      return {
        ...metrics,
        fan_in: fanIn,
        betweenness,
        is_tested: tested?.has(node) ?? false,
        is_changed: changed.has(it),
        is_retested: retested?.has(node) ?? false,
        ...(missed && definition >= 0 && { uncovered: uncovered.get(definition) ?? [] }),
        ...(twin && { twin }),
      };
    });
    const { waivers: _waivers, errorLine: _errorLine, ...facts } = measures;
    return {
      ...facts,
      path,
      roles: codebase.roles(path),
      layer: layerOf(path),
      functions,
      imports: dependenciesOf(codebase, path, layerOf, cycles?.get(path)),
      banned: bannedUses(codebase, path, config),
    };
  };
}
