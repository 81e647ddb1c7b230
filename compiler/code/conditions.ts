import { isRecord, listOf, type OneOrMany } from "../../runtime/collections.ts";
import { SUBJECTS } from "../../runtime/facts/code/facts.ts";
import type { Place } from "../problems.ts";
import type { ValueConditions, ValueMatch, ValueTest } from "../sources.ts";

/** A `ValueTest` as `lib.code.conditions` reads it: with its addresses, and with lists where one item may stand alone. */
export interface Test extends ValueTest {
  at: string[];
}

export interface CompiledConditions {
  all: Test[];
  unless: Test[][];
}

const CONTEXT = ["receiver", "value", "target", "assigned_to", "in_function", "body"] as const;

export function compileTest(place: Place, at: string[], match: ValueMatch): Test {
  const test: ValueTest = isRecord(match) ? match : { equals: match };
  for (const key of ["pattern", "not_pattern", "spelled", "lead"] as const) place.at(key).checkPattern(test[key]);
  const lists = (["equals", "kind", "name", "in"] as const)
    .filter((key) => key in test)
    .map((key): [string, unknown[]] => [key, listOf<unknown>(test[key])]);
  return {
    at,
    ...test,
    ...Object.fromEntries(lists),
    ...(test.spelled !== undefined && { spelled: SUBJECTS.spelled + test.spelled }),
    ...(test.lead !== undefined && { lead: SUBJECTS.lead + test.lead }),
  };
}

export function compileTests(place: Place, conditions: ValueConditions): Test[] {
  const addressed = (["args", "keyword"] as const).flatMap((key) =>
    Object.entries(conditions[key] ?? {}).map(([address, match]) =>
      compileTest(
        place.at(key, address),
        address.split("|").map((it) => it.trim()),
        match,
      ),
    ),
  );
  return [
    ...addressed,
    ...CONTEXT.flatMap((key) =>
      conditions[key] === undefined ? [] : [compileTest(place.at(key), [`@${key}`], conditions[key])],
    ),
  ];
}

export function compileConditions<T extends ValueConditions>(
  place: Place,
  conditions: T & { unless?: OneOrMany<T> },
  compile: (place: Place, block: T) => Test[] = compileTests,
): CompiledConditions {
  const unless = listOf(conditions.unless).map((block, index) =>
    compile(Array.isArray(conditions.unless) ? place.at("unless", index) : place.at("unless"), block),
  );
  if (unless.some((tests) => tests.length === 0))
    place.at("unless").report("an empty `unless` exempts everything", "give it a test, or remove it");
  return { all: compile(place, conditions), unless };
}

export const patternsOf = ({ all, unless }: CompiledConditions): string[] =>
  [...all, ...unless.flat()].flatMap((test) =>
    [test.pattern ?? [], test.not_pattern ?? [], test.spelled ?? [], test.lead ?? []].flat(),
  );

/** Points the tests of `@value` at the argument that holds it. */
export function withValueAt({ all, unless }: CompiledConditions, address: string): CompiledConditions {
  const move = (test: Test): Test => ({ ...test, at: test.at.map((it) => it.replace(/^@value/, () => address)) });
  return { all: all.map(move), unless: unless.map((tests) => tests.map(move)) };
}
