import type { CallFact, FlowFact, FlowStep } from "../facts.ts";
import type { SinkModel } from "../model.ts";
import type { SourceFile } from "../programs.ts";
import type { Range } from "../syntax/tree.ts";
import type { Call, Frame } from "./frame.ts";
import { deepTaints, exactItems } from "./heap.ts";
import { isModelled, modelled, type Entry, type Library } from "./library.ts";
import { meetsFunctionTest } from "./parameters.ts";
import { describeCall } from "./record.ts";
import { argumentsAt } from "./slots.ts";
import { asString } from "./strings.ts";
import { safetyOf, type Step, type Taint } from "./taint.ts";
import { SiteBuilder } from "./value-facts.ts";
import { NONE, type Value } from "./value.ts";

const MAX_STEPS = 24;

/** Untrusted data at a sink. */
export interface Arrival {
  readonly taint: Taint;
  readonly sink: Pick<SinkModel, "id" | "kind">;
  readonly file: SourceFile;
  readonly fact: CallFact;
}

function arrive(
  frame: Frame,
  sink: Omit<SinkModel, "on" | "slots">,
  arriving: Value,
  at: Range,
  describe: (builder: SiteBuilder) => CallFact,
): void {
  const taints = sink.deep ? deepTaints(arriving) : asString(arriving).taints;
  if (taints.length === 0 || !frame.arrivals || frame.isHalted) return;
  const fact = describe(new SiteBuilder(frame, sink.patterns, at).context("value", arriving));
  for (const taint of taints)
    frame.arrivals.push({ taint: { ...taint, safe: safetyOf(taint) }, sink, file: frame.module.file, fact });
}

/** Tells whether the call is a sink at all. What an exact name is known to do outranks a guess from the method's name. */
export function checkCallSinks(frame: Frame, call: Call, entries: readonly Entry[]): boolean {
  const isKnown = isModelled(entries);
  const sinks = entries
    .flatMap((entry) => (isKnown && entry.isGuess ? [] : (entry.sinks ?? [])))
    .filter((sink) => sink.on === "call");
  for (const sink of frame.arrivals ? sinks : NONE) {
    for (const arg of sink.slots.flatMap((slot) => argumentsAt(frame, call, slot))) {
      arrive(frame, sink, arg.value, call.at, (builder) => describeCall(frame, builder, call, [], entries));
    }
  }
  return sinks.length > 0;
}

export function checkAssignmentSinks(
  frame: Frame,
  entries: readonly Entry[],
  target: string,
  assigned: Value,
  key: Value,
  at: Range,
): void {
  for (const sink of modelled(entries, "sinks") ?? NONE) {
    if (sink.on !== "assignment") continue;
    for (const slot of sink.slots)
      arrive(frame, sink, slot === "key" ? key : assigned, at, (builder) => ({
        callee: target,
        is_modelled: true,
        ...builder.site([]),
      }));
  }
}

export function checkReturnSinks(frame: Frame, returned: Value, at: Range): void {
  if (!frame.arrivals || !frame.records) return;
  for (const sink of frame.run.library.model.return_sinks) {
    // A handler may return its body together with a status.
    const body = exactItems(returned)?.[0] ?? returned;
    if (deepTaints(body).length > 0 && meetsFunctionTest(frame, sink.from))
      arrive(frame, sink, body, at, (builder) => ({ callee: "return", is_modelled: true, ...builder.site([]) }));
  }
}

function pathOf({ taint, file, fact }: Arrival): FlowStep[] {
  const steps: FlowStep[] = [];
  for (let step: Step | undefined = taint.step; step; step = step.previous) {
    steps.push({
      file: step.file.path,
      span: step.file.lines.span(step.at.start, step.at.end),
      note: step.note.toWellFormed(),
    });
  }
  steps.reverse().splice(MAX_STEPS / 2, Math.max(0, steps.length - MAX_STEPS));
  return [
    ...steps,
    {
      file: file.path,
      span: fact.span,
      note: fact.callee === "return" ? "returned to the client" : `reaches ${fact.callee.replace(/^\?\./, "")}`,
    },
  ];
}

/** One flow for each sink, function that holds a source, and degree of sanitising. */
export function flowFacts(library: Library, arrivals: readonly Arrival[]): FlowFact[] {
  const flows = new Map<string, FlowFact>();
  for (const arrival of arrivals) {
    const {
      taint: { source, safe },
      sink,
      file,
      fact,
    } = arrival;
    const arriving = fact.named[0];
    const key = JSON.stringify([
      sink.id,
      file.path,
      fact.span,
      arriving?.text,
      arriving?.kind,
      source.kind,
      source.step.file.path,
      source.function,
      safe,
    ]);
    if (flows.has(key)) continue;
    flows.set(key, {
      source_kind: source.kind,
      sink_kind: sink.kind,
      sink_id: sink.id,
      sanitized_for: library.kindsOf(safe),
      file: file.path,
      sink: fact,
      source_function: source.function.toWellFormed(),
      path: pathOf(arrival),
    });
  }
  return [...flows.values()];
}
