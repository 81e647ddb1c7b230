import { CONSTRUCTOR } from "../form.ts";
import { findMember } from "./access.ts";
import { newFrame, type Deferred, type Frame } from "./frame.ts";
import { FUNCTION_BUDGET, runFunction } from "./functions.ts";
import { deepTaints, isOfInterest } from "./heap.ts";
import { meetsFunctionTest } from "./parameters.ts";
import { NONE, objectValue, type Closure, type Value } from "./value.ts";

/** Whether untrusted data can arise in a function, as far as its words tell. Another file's are not marked. */
export function mayRead({ run }: Frame, { module, node, scope, owner }: Closure): boolean {
  if (module.file === run.file) return run.focus.covers(node, true);
  return scope.home.kind === "function" || run.suppliers.has(node.name) || (run.suppliers.size > 0 && !owner);
}

/** Notes that a name now stands for something that a rule looks for. `isLocal` limits that to the current function. */
export function noteBinding(frame: Frame, name: string, bound: Value, isLocal: boolean): void {
  const { run, module, closure } = frame;
  if (module.file !== run.file || (bound.names.length === 0 && bound.taints.length === 0 && bound.objects.length === 0))
    return;
  const entries = bound.instance ? NONE : run.library.find(bound.names);
  const isSource = isOfInterest(frame, bound) || entries.some((entry) => entry.source);
  if (isSource || entries.some((entry) => entry.wanted))
    run.focus.mark(name, isSource, isLocal ? closure?.node : undefined);
}

/** A framework may hand it untrusted data, or its object may hold some. */
function isHandedData(frame: Frame, { closure, callbackOf }: Deferred): boolean {
  const { run } = frame;
  const [constructor] = closure.owner
    ? (findMember(frame, objectValue(closure.owner), CONSTRUCTOR)?.closures ?? NONE)
    : NONE;
  if (constructor?.module === closure.module && mayRead(frame, constructor)) return true;
  if (closure.owner?.inherits.some((base) => isOfInterest(frame, base))) return true;
  if (closure.node.parameters.length === 0) return false;
  const own = newFrame(run, closure.module, closure.scope, { closure, callbackOf: callbackOf ?? NONE });
  return run.library.framedParameters.some((model) => meetsFunctionTest(own, model));
}

function runForItsOwnSake(frame: Frame, { closure, callbackOf }: Deferred): void {
  const { run } = frame;
  const { parameters, name } = closure.node;
  run.recorded.add(closure.node);
  const outerBudget = run.budget;
  const budget = (run.budget = Math.min(FUNCTION_BUDGET, run.fileBudget));
  const { mark } = run.state;
  const { result } = runFunction(frame, closure, undefined, {
    depth: 0,
    records: true,
    arrivals: frame.arrivals,
    callbackOf: callbackOf ?? NONE,
  });
  const isHandler = callbackOf !== undefined || (closure.decorators.length > 0 && !closure.owner);
  const suppliesOwn = deepTaints(result).some(
    ({ source }) => !parameters.some((it) => it.start <= source.step.at.start && source.step.at.end <= it.end),
  );
  if (
    suppliesOwn &&
    !isHandler &&
    parameters.every((it) => !run.library.model.parameters.some((model) => model.name?.includes(it.name)))
  ) {
    run.supplies.add([closure.owner?.name, name].filter(Boolean).join("."));
  }
  run.state.undo(mark);
  run.fileBudget -= budget - run.budget;
  run.budget = outerBudget;
}

/** Runs each function that a body defined and that can matter, with nothing known of its callers. */
export function runDeferred(frame: Frame): void {
  const { run, deferred } = frame;
  if (deferred.length === 0) return;
  const { focus } = run;
  // Whatever calls a function that reads untrusted data may get that data. One that is handed a request reads its caller's.
  const readers = deferred.filter(
    ({ closure }) => !closure.node.parameters.some(({ name }) => run.library.carrierParameters.has(name)),
  );
  for (let version = -1; version !== focus.version;) {
    version = focus.version;
    for (const { closure, name } of readers)
      if (mayRead(frame, closure))
        focus.mark(closure.node.role === "constructor" ? (closure.owner?.name ?? "") : (name ?? ""), true);
  }
  // A registered handler is run as one, rather than as a plain function.
  for (const entry of deferred.toSorted(
    (a, b) => Number(b.callbackOf !== undefined) - Number(a.callbackOf !== undefined),
  )) {
    const { node } = entry.closure;
    if (
      !run.recorded.has(node) &&
      (run.runsAll || focus.covers(node) || (run.suppliers.size === 0 && isHandedData(frame, entry)))
    )
      runForItsOwnSake(frame, entry);
  }
}
