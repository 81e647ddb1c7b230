import type { NodeOf, Scalar } from "../form.ts";
import { elementOf } from "./access.ts";
import { Fork, settledTruth } from "./control.ts";
import { evaluate } from "./evaluate.ts";
import type { Frame } from "./frame.ts";
import { deepTaints, exactItems, newList } from "./heap.ts";
import { concatenate, fold, percentFormat } from "./strings.ts";
import { clearancesFor, derive, joinTaints } from "./taint.ts";
import {
  ALL_KINDS,
  constants,
  HARMLESS,
  isFixed,
  isString,
  join,
  NONE,
  onlyConstant,
  union,
  value,
  type Checks,
  type Value,
} from "./value.ts";

const flip = (checks: Checks | undefined): Checks | undefined =>
  checks && { whenTrue: checks.whenFalse, whenFalse: checks.whenTrue };

/** Untrusted data that turns out to be falsy is empty. */
export const asTest = (it: Value): Value =>
  it.checks || it.taints.length !== 1
    ? it
    : { ...it, checks: { whenTrue: NONE, whenFalse: clearancesFor(it.taints, ALL_KINDS, false) } };

export const negate = (it: Value): Value => ({
  ...(fold([it], (scalar) => !scalar) ?? HARMLESS),
  checks: flip(asTest(it).checks),
});

export function compareEqual(left: Value, right: Value): Value {
  const folded = fold([left, right], (a, b) => (typeof a === typeof b ? a === b : undefined));
  if (folded) return folded;
  const [tested, other] =
    (isFixed(left) && !left.checks) || (right.taints.length > 0 && left.taints.length === 0)
      ? [right, left]
      : [left, right];
  const scalar = onlyConstant(other);
  // Comparing a guard's result with `true`, `null` or "not found" is one more way to test it.
  if (tested.checks && scalar !== undefined && typeof scalar !== "string") {
    return { ...HARMLESS, checks: scalar === true || scalar === 0 ? tested.checks : flip(tested.checks) };
  }
  if (tested.taints.length === 0 || other.taints.length > 0) return HARMLESS;
  return { ...HARMLESS, checks: { whenTrue: clearancesFor(tested.taints, ALL_KINDS, false), whenFalse: NONE } };
}

function compute(operator: string, a: Scalar, b: Scalar): Scalar | undefined {
  if (typeof a !== "number" || typeof b !== "number") return undefined;
  switch (operator) {
    case "+":
      return a + b;
    case "-":
      return a - b;
    case "*":
      return a * b;
    // Languages differ on what division rounds to, and on the remainder of a negative number.
    case "/":
      return b !== 0 && a % b === 0 ? a / b : undefined;
    case "//":
      return b !== 0 && (a % b === 0 || a / b > 0) ? Math.floor(a / b) : undefined;
    case "%":
      return a >= 0 && b > 0 ? a % b : undefined;
    case "|":
      return a | b;
    case "&":
      return a & b;
    case "^":
      return a ^ b;
    case "<":
      return a < b;
    case "<=":
      return a <= b;
    case ">":
      return a > b;
    case ">=":
      return a >= b;
    default:
      return undefined;
  }
}

const isList = (it: Value): boolean => it.objects[0]?.shape === "list";

function add(frame: Frame, left: Value, right: Value): Value | undefined {
  if (isString(left) || isString(right)) return concatenate([left, right]);
  if (!isList(left) && !isList(right)) return undefined;
  const [first, second] = [exactItems(left), exactItems(right)];
  if (first && second) return newList(frame, [...first, ...second]);
  return newList(frame, first ?? [], first ? elementOf(right) : join(elementOf(left), elementOf(right)));
}

function combine(frame: Frame, operator: string, left: Value, right: Value): Value {
  if (operator === "==") return compareEqual(left, right);
  if (operator === "!=") return negate(compareEqual(left, right));
  const folded = fold([left, right], (a, b) => compute(operator, a, b));
  if (folded) return folded;
  const special =
    operator === "+"
      ? add(frame, left, right)
      : operator === "%" && isString(left)
        ? percentFormat(left, right)
        : undefined;
  if (special) return special;
  if (left.checks && (onlyConstant(right) === 0 || onlyConstant(right) === -1) && /^[<>]/.test(operator)) {
    return { ...HARMLESS, checks: operator.startsWith(">") ? left.checks : flip(left.checks) };
  }
  if (!["+", "%", "/", "|", "<<"].includes(operator))
    return isFixed(left) && isFixed(right) ? value({ safe: left.safe }) : HARMLESS;
  // These also join strings, paths, flags and maps.
  const taints = derive(joinTaints(deepTaints(left), deepTaints(right)));
  const names = operator === "|" ? union(left.names, right.names) : left.names;
  return value({ names, instance: left.instance, safe: left.safe & right.safe, taints });
}

function shortCircuit(frame: Frame, operator: string, left: Value, evaluateRight: () => Value): Value {
  const continuesOn = operator === "&&";
  const [onward, stopped] = continuesOn ? (["whenTrue", "whenFalse"] as const) : (["whenFalse", "whenTrue"] as const);
  const truth = operator === "??" ? undefined : settledTruth(frame, left);
  let right = left;
  const fork = new Fork(frame);
  fork.path(() => {
    frame.run.state.clear(left.checks?.[onward]);
    return (right = evaluateRight());
  }, truth === !continuesOn);
  fork.path(() => {
    frame.run.state.clear(left.checks?.[stopped]);
    if (operator === "??") return left;
    // `a && b` is `a` only when `a` is empty, and so harmless.
    return continuesOn ? constants([false]) : left.constants ? constants(left.constants.filter(Boolean)) : left;
  }, truth === continuesOn);
  const result = fork.merge();
  const fallback = continuesOn || left.constants || left.taints.length > 0 ? undefined : onlyConstant(right);
  if (!left.checks && !right.checks) return typeof fallback === "string" ? { ...result, fallback } : result;

  // When the right side decides, the left side's verdict is known too.
  const known = left.checks?.[onward] ?? NONE;
  const viaRight = value({
    checks: {
      whenTrue: [...known, ...(right.checks?.whenTrue ?? NONE)],
      whenFalse: [...known, ...(right.checks?.whenFalse ?? NONE)],
    },
  });
  const viaLeft = { ...constants([!continuesOn]), checks: left.checks };
  return { ...result, checks: join(viaLeft, viaRight).checks };
}

export function evaluateBinary(frame: Frame, node: NodeOf<"binary">): Value {
  // Chains lean left and can be thousands long, so they are walked without recursion.
  const chain = [node];
  let first = node.left;
  for (; first.kind === "binary"; first = first.left) chain.push(first);
  return chain.reduceRight(
    (left, { operator, right }) =>
      operator === "&&" || operator === "||" || operator === "??"
        ? shortCircuit(frame, operator, operator === "&&" ? asTest(left) : left, () => evaluate(frame, right))
        : combine(frame, operator, left, evaluate(frame, right)),
    evaluate(frame, first),
  );
}
