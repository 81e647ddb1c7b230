import { formatTime, parseTime, RFC3339, RFC3339_NANO, WEEKDAYS } from "./time-layouts.ts";
import { clockOf, dateOf, daysIn, momentAt, offsetAt, type Moment } from "./time-zones.ts";
import { exact, fitsInt64, isInteger, onStrings, type Builtin, type Family } from "./values.ts";

const answer = (ns: bigint | undefined): ArrayBuffer | undefined =>
  ns !== undefined && fitsInt64(ns) ? exact(ns) : undefined;

/** Takes nanoseconds, alone or as `[ns, zone, layout]`. */
function momentOf(operand: unknown, otherZone?: string): Moment | undefined {
  const [ns, zone = "", layout = ""] = Array.isArray(operand) ? (operand as unknown[]) : [operand];
  if (!isInteger(ns) || Math.abs(ns) > 2 ** 63 || typeof zone !== "string" || typeof layout !== "string")
    return undefined;
  // The argument was rounded to a double. Its shortest digits, unlike its exact value, restore a whole microsecond.
  const instant = BigInt(String(ns));
  return momentAt(instant, zone) && momentAt(instant, otherZone ?? zone);
}

const onMoment =
  (compute: (moment: Moment, args: unknown[]) => unknown): Builtin =>
  (...args) => {
    const moment = momentOf(args[0]);
    return moment && compute(moment, args);
  };

let now: bigint | undefined;

/** OPA reads the clock once in an evaluation. Evaluations are synchronous, so none outlasts the reading. */
function nowNs(): ArrayBuffer {
  if (now === undefined) queueMicrotask(() => (now = undefined));
  return exact((now ??= BigInt(Date.now()) * 1_000_000n));
}

const UNIT_NS = {
  ns: 1,
  us: 1e3,
  µs: 1e3,
  μs: 1e3,
  ms: 1e6,
  s: 1e9,
  m: 6e10,
  h: 36e11,
  d: 864e11,
  w: 6048e11,
  y: 31536e12,
};

function parseDuration(text: string): bigint | undefined {
  const unsigned = text.replace(/^[-+]/, "");
  let total = 0n;
  const rest = unsigned.replace(
    /(?=\.?\d)(\d*)(?:\.(\d*))?([nuµμm]?s|[mhdwy])/gy,
    (_, whole: string, fraction: string | undefined, unit: keyof typeof UNIT_NS) => {
      total += (BigInt(whole + (fraction ?? "")) * BigInt(UNIT_NS[unit])) / 10n ** BigInt(fraction?.length ?? 0);
      return "";
    },
  );
  if (unsigned === "" || (rest !== "" && unsigned !== "0")) return undefined;
  return text.startsWith("-") ? -total : total;
}

function addDate(moment: Moment, [, years, months, days]: unknown[]): ArrayBuffer | undefined {
  if (!isInteger(years) || !isInteger(months) || !isInteger(days)) return undefined;
  const [year, month, day] = dateOf(moment);
  const wall = new Date(moment.wall).setUTCFullYear(year + years, month - 1 + months, day + days);
  if (Number.isNaN(wall)) return undefined;
  const offset = offsetAt(moment.zone, wall - (offsetAt(moment.zone, wall) ?? 0) * 1000) ?? 0;
  return answer(BigInt(wall - offset * 1000) * 1_000_000n + BigInt(moment.nanoseconds));
}

/** Subtracts field by field in the first operand's zone, and borrows days from the earlier month. */
function diff(first: Moment, [, operand]: unknown[]): number[] | undefined {
  const second = momentOf(operand, first.zone);
  if (!second) return undefined;
  const secondsOf = ({ wall, offset }: Moment): number => wall.getTime() / 1000 - offset;
  const isOrdered = (secondsOf(first) - secondsOf(second) || first.nanoseconds - second.nanoseconds) <= 0;
  const [early, late] = isOrdered ? [first, second] : [second, first];
  const [from, to] = [
    [...dateOf(early), ...clockOf(early)],
    [...dateOf(late), ...clockOf(late)],
  ] as const;
  const sizes = [0, 12, daysIn(from[0], from[1]), 24, 60, 60];
  let borrowed = 0;
  return sizes.reduceRight<number[]>((fields, size, index) => {
    const difference = (to[index] ?? 0) - (from[index] ?? 0) - borrowed;
    borrowed = Number(difference < 0);
    return [difference + borrowed * size, ...fields];
  }, []);
}

export const TIME: Family = {
  "time.now_ns": nowNs,
  "time.parse_ns": onStrings(2, (layout: string, text: string) => answer(parseTime(layout, text))),
  "time.parse_rfc3339_ns": onStrings(1, (text: string) => answer(parseTime(RFC3339, text))),
  "time.parse_duration_ns": onStrings(1, (text: string) => answer(parseDuration(text))),
  "time.date": onMoment(dateOf),
  "time.clock": onMoment(clockOf),
  "time.weekday": onMoment(({ wall }) => WEEKDAYS[wall.getUTCDay()]),
  "time.add_date": onMoment(addDate),
  "time.diff": onMoment(diff),
  "time.format": onMoment((moment, [operand]) =>
    formatTime(moment, ([operand].flat()[2] as string | undefined) || RFC3339_NANO),
  ),
};
