import { isRecord } from "../../collections.ts";
import { compareText } from "../../text.ts";
import { isInteger, listOf, type Family } from "./values.ts";

const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).sort(([a], [b]) => compareText(a, b))) : item,
  );

/** A set arrives as an array in any order, so every array is read as a set. OPA wants arrays to match as a run. */
function subset(whole: unknown, part: unknown): boolean | undefined {
  if (Array.isArray(whole) && Array.isArray(part)) {
    const members = new Set(whole.map(canonical));
    return part.every((item) => members.has(canonical(item)));
  }
  if (!isRecord(whole) || !isRecord(part)) return undefined;
  return Object.entries(part).every(
    ([key, item]) => Object.hasOwn(whole, key) && (subset(whole[key], item) ?? whole[key] === item),
  );
}

function rangeStep(from: unknown, to: unknown, step: unknown): number[] | undefined {
  if (!isInteger(from) || !isInteger(to) || !isInteger(step) || step < 1) return undefined;
  return listOf(Math.floor(Math.abs(to - from) / step) + 1, (index) => from + index * (to < from ? -step : step));
}

export const COLLECTIONS: Family = { "object.subset": subset, "numbers.range_step": rangeStep };
