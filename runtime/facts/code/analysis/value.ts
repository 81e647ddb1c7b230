import type { NodeOf, Scalar } from "../form.ts";
import type { Module } from "./frame.ts";
import type { HeapObject } from "./heap.ts";
import type { Scope } from "./scope.ts";
import { joinTaints, type Clearance, type Taint } from "./taint.ts";

// Bits of `Value.safe` and `Taint.safe`. The low bits stand for the bundle's kinds of sink.
export const MAX_SINK_KINDS = 28;
export const ALL_KINDS = (1 << MAX_SINK_KINDS) - 1;
/** Made of constants alone. */
export const FIXED = 1 << MAX_SINK_KINDS;
/** Declared with a type that cannot carry an attack, whatever the object around it holds. */
export const DECLARED = FIXED << 1;
export const CONSTANT = ALL_KINDS | FIXED;

/** Stands for an unknown part of a built string. */
export const HOLE = "{}";

const MAX_ALTERNATIVES = 6;
const MAX_CONSTANTS = 8;

export interface Closure {
  readonly node: NodeOf<"function">;
  readonly scope: Scope;
  readonly module: Module;
  readonly decorators: readonly Value[];
  /** The class that defines it. */
  readonly owner: HeapObject | undefined;
  /** Defined inside a method, whose `owner` it shares. */
  readonly isNested?: boolean;
  readonly self: Value | undefined;
}

/** What learning that a value is truthy, or falsy, proves about untrusted data. */
export interface Checks {
  readonly whenTrue: readonly Clearance[];
  readonly whenFalse: readonly Clearance[];
}

/** Everything that an expression may evaluate to. Values are immutable; what changes lives in cells. */
export interface Value {
  /** Qualified names. A call's result keeps the callee's, so `sqlite3.connect().cursor` is `sqlite3.connect.cursor`. */
  readonly names: readonly string[];
  /** Made by a call or declared with a type, rather than being the module, class or function that `names` names. */
  readonly instance: boolean;
  readonly constants: readonly Scalar[] | undefined;
  /** The shape of a built string. */
  readonly text: string | undefined;
  readonly safe: number;
  readonly taints: readonly Taint[];
  readonly objects: readonly HeapObject[];
  readonly closures: readonly Closure[];
  /** Finds out more by reading another file. Called only when untrusted data makes that worth its cost. */
  readonly pending: (() => Value) | undefined;
  readonly checks: Checks | undefined;
  /** The string that stands in when a trusted setting is missing. */
  readonly fallback?: string;
}

export const NONE: readonly never[] = [];

export const UNKNOWN: Value = {
  names: NONE,
  instance: false,
  constants: undefined,
  text: undefined,
  safe: 0,
  taints: NONE,
  objects: NONE,
  closures: NONE,
  pending: undefined,
  checks: undefined,
};

export const value = (parts: Partial<Value>): Value => ({ ...UNKNOWN, ...parts });

/** A number or a boolean: it can be anything, but cannot carry an attack. */
export const HARMLESS = value({ safe: ALL_KINDS });

export const constants = (values: readonly Scalar[]): Value => ({ ...UNKNOWN, constants: values, safe: CONSTANT });

export const constant = (scalar: Scalar): Value => constants([scalar]);

export const NULL = constant(null);

export const objectValue = (object: HeapObject, names: readonly string[] = NONE): Value => ({
  ...UNKNOWN,
  names,
  instance: object.shape !== "class" && object.shape !== "module",
  objects: [object],
});

export const onlyConstant = (it: Value | undefined): Scalar | undefined =>
  it?.constants?.length === 1 ? it.constants[0] : undefined;

export const isString = (it: Value): boolean =>
  it.text !== undefined || (it.constants?.some((scalar) => typeof scalar === "string") ?? false);

export const isFixed = (it: Value): boolean => (it.safe & FIXED) !== 0;

/** True or false where every constant agrees. */
export function truthOf(it: Value): boolean | undefined {
  if (!it.constants) return undefined;
  return it.constants.every(Boolean) ? true : it.constants.some(Boolean) ? undefined : false;
}

export function textOf(it: Value): string {
  if (!it.constants) return it.text ?? HOLE;
  return (
    it.constants
      .filter((scalar) => scalar !== null)
      .map(String)
      .reduce(joinTexts, undefined) ?? String(null)
  );
}

function joinTexts(a: string | undefined, b: string): string {
  if (a === undefined || a === b) return b;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return a.slice(0, length) + HOLE;
}

/** Forgets which constant a value is, but not that it is one. */
export function widen(it: Value): Value {
  if (!it.constants) return it;
  return { ...it, constants: undefined, text: isString(it) ? textOf(it).replace(/(\{\})?$/, HOLE) : undefined };
}

/** For a variable or field that other code may have changed since. */
export const loosen = (it: Value): Value =>
  it.safe === 0 ? it : { ...it, constants: undefined, text: undefined, safe: 0 };

export function union<T>(a: readonly T[], b: readonly T[], limit = MAX_ALTERNATIVES): readonly T[] {
  if (a === b || b.length === 0) return a;
  if (a.length === 0) return b;
  const added = b.filter((item) => !a.includes(item));
  return added.length === 0 ? a : [...a, ...added].slice(0, limit);
}

function joinClearances(a: Value, b: Value, side: keyof Checks): readonly Clearance[] {
  const [first, second] = [a.checks?.[side] ?? NONE, b.checks?.[side] ?? NONE];
  const impossible = side !== "whenTrue";
  if (truthOf(a) === impossible) return second;
  if (truthOf(b) === impossible) return first;
  return first.flatMap(({ origin, kinds }) =>
    second.filter((it) => it.origin === origin).map((it) => ({ origin, kinds: kinds & it.kinds })),
  );
}

function joinedText(a: Value, b: Value): string | undefined {
  if (!isString(a) && !isString(b)) return undefined;
  // The alternative that can do harm is the one whose shape matters.
  if (a.taints.length > 0 !== b.taints.length > 0) return a.taints.length > 0 ? a.text : b.text;
  if (isFixed(a) !== isFixed(b)) return isFixed(a) ? b.text : a.text;
  const [first, second] = [textOf(a), textOf(b)];
  return first.startsWith(second) ? first : second.startsWith(first) ? second : joinTexts(first, second);
}

/** A value that is one or the other. */
export function join(a: Value, b: Value): Value {
  if (a === b) return a;
  const merged = a.constants && b.constants && union(a.constants, b.constants, MAX_CONSTANTS + 1);
  const known = merged && merged.length <= MAX_CONSTANTS ? merged : undefined;
  return {
    names: union(a.names, b.names),
    instance: a.instance || b.instance,
    constants: known,
    text: known ? undefined : joinedText(a, b),
    safe: a.safe & b.safe,
    taints: joinTaints(a.taints, b.taints),
    objects: union(a.objects, b.objects),
    closures: union(a.closures, b.closures),
    pending: a.pending ?? b.pending,
    checks: (a.checks ?? b.checks) && {
      whenTrue: joinClearances(a, b, "whenTrue"),
      whenFalse: joinClearances(a, b, "whenFalse"),
    },
  };
}

export const joinAll = (values: readonly Value[]): Value => (values.length === 0 ? UNKNOWN : values.reduce(join));

export const withTaints = (it: Value, taints: readonly Taint[]): Value =>
  taints.length === 0
    ? it
    : {
        ...it,
        constants: undefined,
        safe: it.safe & ~FIXED & taints.reduce((safe, taint) => safe & taint.safe, ALL_KINDS),
        taints: joinTaints(it.taints, taints),
      };
