import type { Range } from "../syntax/tree.ts";
import type { Arrival } from "./flows.ts";
import type { Argument, Frame } from "./frame.ts";
import { runFunction, taintsOfArguments } from "./functions.ts";
import { deepTaints } from "./heap.ts";
import { addStep, joinTaints, Origin, safetyOf, type Step, type Taint } from "./taint.ts";
import { NONE, UNKNOWN, value, withTaints, type Closure, type Value } from "./value.ts";

const MAX_ARRIVALS = 32;

/** What a function does with each parameter, whatever is passed. Coarser than following the call, but worked out once. */
export interface Summary {
  readonly arrivals: readonly Arrival[];
  readonly returned: readonly Taint[];
}

function summarise(frame: Frame, closure: Closure): Summary | undefined {
  const { summaries, state } = frame.run;
  if (summaries.has(closure.node)) return summaries.get(closure.node);
  summaries.set(closure.node, undefined);
  const standIns = closure.node.parameters.map((parameter, position): Argument => {
    const step = { file: closure.module.file, at: parameter, note: "", previous: undefined };
    const taint = {
      source: { kind: "", function: "", step, parameter: position },
      origin: new Origin(),
      safe: 0,
      step,
    };
    return { name: undefined, value: value({ taints: [taint] }), node: parameter.target };
  });
  const arrivals: Arrival[] = [];
  const { mark } = state;
  const { result } = runFunction(frame, { ...closure, self: undefined }, standIns, {
    arrivals,
    isCoarse: true,
    isProbing: false,
  });
  const summary = {
    arrivals: arrivals.filter((it) => it.taint.source.parameter !== undefined).slice(0, MAX_ARRIVALS),
    returned: deepTaints(result),
  };
  state.undo(mark);
  summaries.set(closure.node, summary);
  return summary;
}

const continued = (step: Step, before: Step): Step =>
  step.previous ? { ...step, previous: continued(step.previous, before) } : before;

export function applySummary(frame: Frame, closure: Closure, args: readonly Argument[], at: Range): Value {
  const summary = summarise(frame, closure);
  if (!summary) return withTaints(UNKNOWN, taintsOfArguments(args));
  const { parameters } = closure.node;
  const substitute = (standIn: Taint): readonly Taint[] => {
    const position = standIn.source.parameter;
    if (position === undefined) return [standIn];
    const supplied = args.filter((arg, index) =>
      parameters[position]?.rest
        ? index >= position
        : arg.name === undefined
          ? index === position
          : arg.name === parameters[position]?.name || arg.name.startsWith("*"),
    );
    const passed = addStep(
      taintsOfArguments(supplied),
      frame.module.file,
      at,
      `passed to ${closure.node.name || "a function"}`,
    );
    return passed.map((taint) => ({
      ...taint,
      safe: safetyOf(taint) | standIn.safe,
      step: continued(standIn.step, taint.step),
    }));
  };
  if (!frame.isHalted)
    for (const arrival of summary.arrivals)
      for (const taint of substitute(arrival.taint)) frame.arrivals?.push({ ...arrival, taint });
  return withTaints(
    UNKNOWN,
    joinTaints(
      summary.returned
        .flatMap(substitute)
        .map((taint) => [taint])
        .reduce<readonly Taint[]>(joinTaints, NONE),
      closure.self ? deepTaints(closure.self) : NONE,
    ),
  );
}
