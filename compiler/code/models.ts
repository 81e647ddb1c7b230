import { listOf, type OneOrMany } from "../../runtime/collections.ts";
import type { FunctionTest, Operation, SanitizerModel, SinkModel } from "../../runtime/facts/code/model.ts";
import { globSource } from "../../runtime/patterns.ts";
import type { Located, Place } from "../problems.ts";
import { compileConditions, patternsOf } from "./conditions.ts";
import type { LanguageBuilder } from "./language.ts";
import type { FunctionTestSource, ModelSource, Names, SanitizerSource, SinkSource } from "./model-source.ts";

const optionalList = <T>(value: OneOrMany<T> | undefined): T[] | undefined =>
  value === undefined ? undefined : listOf(value);

function functionTest(source: FunctionTestSource): FunctionTest {
  return {
    function: optionalList(source.function),
    first_parameter: optionalList(source.first_parameter),
    decorator: optionalList(source.decorator),
    own_decorator: optionalList(source.own_decorator),
    base: optionalList(source.base),
    callback_of: optionalList(source.callback_of),
    imports: optionalList(source.imports),
    path: optionalList(source.path)?.map(globSource).join("|"),
  };
}

function addSink(language: LanguageBuilder, place: Place, source: SinkSource, id: string): void {
  if ([source.call, source.assign, source.returned_from].filter(Boolean).length !== 1) {
    place.report("a sink needs exactly one of `call`, `assign` and `returned_from`", "give one, or split the sink");
  }
  const conditions = compileConditions(place, source);
  const common = { id, kind: source.kind, deep: source.deep ?? false, patterns: patternsOf(conditions) };
  language.sinkConditions.set(id, conditions);
  if (source.returned_from) {
    language.returnSinks.push({ ...common, from: functionTest(source.returned_from) });
    return;
  }
  const model: SinkModel = {
    ...common,
    on: source.call ? "call" : "assignment",
    slots: listOf(source.argument ?? (source.call ? 0 : "value")).map(String),
  };
  const names = listOf(source.call ?? source.assign);
  for (const entry of language.entries(place, names)) (entry.sinks ??= []).push(model);
  language.sinks.push({ model, names, conditions, needsFlow: source.needs_flow ?? false });
}

function sanitizerModel(place: Place, source: SanitizerSource, sinkKinds: readonly string[]): SanitizerModel {
  place.at("for").checkKnown("kind of sink", listOf(source.for), sinkKinds);
  if (!source.operand) return { kinds: optionalList(source.for) };
  const { argument, untrusted, ...patterns } = source.operand;
  for (const [key, pattern] of Object.entries(patterns)) place.at("operand", key).checkPattern(pattern);
  return { kinds: optionalList(source.for), operand: { slot: String(argument), untrusted, ...patterns } };
}

export function addModel(
  language: LanguageBuilder,
  { source, place }: Located<ModelSource>,
  sinkKinds: readonly string[],
): void {
  function settle(
    key: "alias" | "returns" | "source" | "operation",
    where: Place,
    names: Names | undefined,
    value: string,
  ): void {
    language.entries(where, names).forEach((entry, index) => {
      const known = entry[key];
      if (known !== undefined && known !== value)
        where.report(`\`${listOf(names)[index] ?? ""}\` already has the ${key} \`${known}\``, "keep one of the two");
      Object.assign(entry, { [key]: value });
    });
  }
  for (const [name, target] of Object.entries(source.aliases ?? {}))
    settle("alias", place.at("aliases", name), name, target);
  for (const [type, calls] of Object.entries(source.returns ?? {}))
    settle("returns", place.at("returns", type), calls, type);
  for (const [kind, names] of Object.entries(source.sources ?? {}))
    settle("source", place.at("sources", kind), names, kind);
  for (const [operation, calls] of Object.entries(source.operations ?? {}) as [Operation, Names][])
    settle("operation", place.at("operations", operation), calls, operation);

  source.parameters?.forEach((parameter, index) => {
    const { type, source: kind, except, ...tests } = parameter;
    if ((type ?? kind) === undefined || Object.keys(tests).every((key) => key === "position")) {
      place
        .at("parameters", index)
        .report(
          "a parameter model needs a test and an effect",
          "give `name`, `decorator` or another test, and `type` or `source`",
        );
    }
    const own = {
      name: optionalList(tests.name),
      position: optionalList(tests.position),
      annotation: optionalList(tests.annotation),
      of_type: optionalList(tests.of_type),
    };
    language.parameters.push({ ...functionTest(parameter), ...own, except: optionalList(except), type, source: kind });
  });
  source.sinks?.forEach((sink, index) => {
    addSink(language, place.at("sinks", index), sink, `${source.name}/${String(index)}`);
  });
  source.sanitizers?.forEach((sanitizer, index) => {
    const where = place.at("sanitizers", index);
    for (const entry of language.entries(where, sanitizer.call))
      (entry.sanitizers ??= []).push(sanitizerModel(where, sanitizer, sinkKinds));
  });
  source.guards?.forEach((guard, index) => {
    const where = place.at("guards", index);
    const model = {
      ...sanitizerModel(where, guard, sinkKinds),
      subject: String(guard.subject),
      safe_when: guard.safe_when ?? true,
    };
    for (const entry of language.entries(where, guard.call)) (entry.guards ??= []).push(model);
  });
  source.propagators?.forEach(({ call, from = "*", to = "result" }, index) => {
    for (const entry of language.entries(place.at("propagators", index), call))
      (entry.propagators ??= []).push({ from: listOf(from).map(String), to: String(to) });
  });
  source.deciding_parts?.forEach((part, index) => {
    const where = place.at("deciding_parts", index);
    where.at("for").checkKnown("kind of sink", listOf(part.for), sinkKinds);
    for (const entry of language.entries(where, part.name))
      entry.decides = [...(entry.decides ?? []), ...listOf(part.for)];
  });
}
