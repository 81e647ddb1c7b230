import { ensure } from "../../collections.ts";

/** An instant as some zone's clocks show it. The UTC fields of `wall` are that zone's; `offset` is in seconds. */
export interface Moment {
  readonly wall: Date;
  readonly nanoseconds: number;
  readonly offset: number;
  readonly zone: string;
}

const formats = new Map<string, Intl.DateTimeFormat>();

function zoneLabel(zone: string, style: "short" | "longOffset", ms: number): string {
  const format = ensure(
    formats,
    `${style} ${zone}`,
    () => new Intl.DateTimeFormat("en-US", { timeZoneName: style, ...(zone === "Local" ? {} : { timeZone: zone }) }),
  );
  return format.formatToParts(ms).find((part) => part.type === "timeZoneName")?.value ?? "";
}

/** Reads `-07`, `-0700`, `-07:00:00` and the like as seconds. */
export function parseOffset(text: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = text.match(/\d\d/g)?.map(Number) ?? [];
  return (text.startsWith("+") ? 1 : -1) * (hours * 3600 + minutes * 60 + seconds);
}

// Intl takes tens of milliseconds to start, which UTC is spared.
const isUtc = (zone: string): boolean => zone === "" || zone === "UTC";

export function offsetAt(zone: string, ms: number): number | undefined {
  if (isUtc(zone)) return 0;
  try {
    return /^[A-Z]/.test(zone) ? parseOffset(zoneLabel(zone, "longOffset", ms).slice("GMT".length)) : undefined;
  } catch {
    return undefined;
  }
}

/** Intl abbreviates few zones outside North America. */
export function abbreviationOf({ wall, offset, zone }: Moment): string | undefined {
  const label = isUtc(zone) ? "UTC" : zoneLabel(zone, "short", wall.getTime() - offset * 1000);
  return /^[A-Z]+$/.test(label) ? label : undefined;
}

export function momentAt(ns: bigint, zone: string): Moment | undefined {
  const nanoseconds = ((ns % 1_000_000_000n) + 1_000_000_000n) % 1_000_000_000n;
  const ms = Number((ns - nanoseconds) / 1_000_000n);
  const offset = offsetAt(zone, ms);
  return offset === undefined
    ? undefined
    : { wall: new Date(ms + offset * 1000), nanoseconds: Number(nanoseconds), offset, zone };
}

export const dateOf = ({ wall }: Moment): [number, number, number] => [
  wall.getUTCFullYear(),
  wall.getUTCMonth() + 1,
  wall.getUTCDate(),
];

export const clockOf = ({ wall }: Moment): [number, number, number] => [
  wall.getUTCHours(),
  wall.getUTCMinutes(),
  wall.getUTCSeconds(),
];

export const daysIn = (year: number, month: number): number => new Date(Date.UTC(year, month, 0)).getUTCDate();
