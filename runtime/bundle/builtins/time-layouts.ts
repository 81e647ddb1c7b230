import { own } from "../../collections.ts";
import { escapeRegExp } from "../../text.ts";
import { abbreviationOf, clockOf, dateOf, daysIn, parseOffset, type Moment } from "./time-zones.ts";

// A Go layout shows how one date, Mon Jan 2 15:04:05 MST 2006, would be written.

export const RFC3339 = "2006-01-02T15:04:05Z07:00";
export const RFC3339_NANO = "2006-01-02T15:04:05.999999999Z07:00";

const NAMED: Readonly<Record<string, string>> = {
  ANSIC: "Mon Jan _2 15:04:05 2006",
  UnixDate: "Mon Jan _2 15:04:05 MST 2006",
  RubyDate: "Mon Jan 02 15:04:05 -0700 2006",
  RFC822: "02 Jan 06 15:04 MST",
  RFC822Z: "02 Jan 06 15:04 -0700",
  RFC850: "Monday, 02-Jan-06 15:04:05 MST",
  RFC1123: "Mon, 02 Jan 2006 15:04:05 MST",
  RFC1123Z: "Mon, 02 Jan 2006 15:04:05 -0700",
  RFC3339,
  RFC3339Nano: RFC3339_NANO,
};

const MONTHS = "January February March April May June July August September October November December".split(" ");
export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
const DAY_MS = 86_400_000;

const TOKEN =
  /(January|Jan(?![a-z])|Monday|Mon(?![a-z])|MST|2006|002|__2|_2(?!006)|0[1-6]|15|[1-5]|PM|pm|[-Z]07(?::00:00|0000|:00|00)?|[.,](?:0+|9+)(?!\d))/;

/** Literal text is at the even indexes, and tokens at the odd. */
const partsOf = (layout: string): string[] => (own(NAMED, layout) ?? layout).split(TOKEN);

type Field = "year" | "month" | "day" | "yearDay" | "hour" | "hour12" | "minute" | "second" | "weekday";

const NUMBERS: Readonly<Record<string, readonly [Field, RegExp]>> = {
  "2006": ["year", /^\d{4}/],
  "06": ["year", /^\d\d/],
  "01": ["month", /^\d\d/],
  "1": ["month", /^\d\d?/],
  "02": ["day", /^\d\d/],
  _2: ["day", /^ ?\d\d?/],
  "2": ["day", /^\d\d?/],
  "002": ["yearDay", /^\d{3}/],
  __2: ["yearDay", /^ {0,2}\d{1,3}/],
  "15": ["hour", /^\d\d?/],
  "03": ["hour12", /^\d\d/],
  "3": ["hour12", /^\d\d?/],
  "04": ["minute", /^\d\d/],
  "4": ["minute", /^\d\d?/],
  "05": ["second", /^\d\d/],
  "5": ["second", /^\d\d?/],
};

function namesFor(token: string): string[] | undefined {
  const names = token.startsWith("Jan") ? MONTHS : token.startsWith("Mon") ? WEEKDAYS : undefined;
  return token.length === 3 ? names?.map((name) => name.slice(0, 3)) : names;
}

function formatOffset(token: string, offset: number): string {
  if (offset === 0 && token.startsWith("Z")) return "Z";
  const clock = new Date(Math.abs(offset) * 1000).toISOString().slice(11, 19);
  return (
    (offset < 0 ? "-" : "+") + (token.includes(":") ? clock : clock.replaceAll(":", "")).slice(0, token.length - 1)
  );
}

export function formatTime(moment: Moment, layout: string): string {
  const [[year, month, day], [hour, minute, second]] = [dateOf(moment), clockOf(moment)];
  const yearDay = (Date.UTC(year, month - 1, day) - Date.UTC(year, 0, 0)) / DAY_MS;
  const weekday = moment.wall.getUTCDay();
  const fields = { year, month, day, yearDay, hour, hour12: hour % 12 || 12, minute, second, weekday };
  const write = (token: string): string => {
    const [field] = NUMBERS[token] ?? [];
    if (field)
      return String(token === "06" ? year % 100 : fields[field]).padStart(
        token.length,
        token.startsWith("_") ? " " : "0",
      );
    if (token === "MST") return abbreviationOf(moment) ?? formatOffset("-0700", moment.offset);
    if (token === "PM" || token === "pm") return hour < 12 ? token.replace("P", "A").replace("p", "a") : token;
    if (/^[-Z]/.test(token)) return formatOffset(token, moment.offset);
    const name = namesFor(token)?.[token.startsWith("Jan") ? month - 1 : weekday];
    const fraction = (token.charAt(0) + String(moment.nanoseconds).padStart(9, "0")).slice(0, token.length);
    return name ?? (token.endsWith("9") ? fraction.replace(/[.,]?0*$/, "") : fraction);
  };
  return partsOf(layout)
    .map((part, index) => (index % 2 ? write(part) : part))
    .join("");
}

function patternOf(token: string): RegExp {
  const names = namesFor(token);
  if (names) return new RegExp(`^(?:${names.join("|")})`, "i");
  if (token === "MST")
    return /^(?:UTC|ChST|MeST|WITA|(?:GMT)?[-+](?:2[0-3]|[01]?\d)(?!\d)|[A-Z]{3,4}T(?![A-Z])|[A-Z]{3}(?![A-Z]))/;
  if (token === "PM" || token === "pm") return token === "PM" ? /^[AP]M/ : /^[ap]m/;
  if (/^[.,]/.test(token))
    return token.endsWith("9") ? /^(?:[.,]\d+)?/ : new RegExp(`^[.,]\\d{${String(token.length - 1)}}`);
  const rest = token.slice(3).replaceAll("00", "(?:[0-5]\\d|60)");
  return new RegExp(`^(?:${token.startsWith("Z") ? "Z|" : ""}[-+](?:[01]\\d|2[0-4])${rest})`);
}

/** A zone's abbreviation is read as UTC, as Go does for any but the machine's own. */
export function parseTime(layout: string, text: string): bigint | undefined {
  const fields: Partial<Record<Field, number>> = {};
  let [rest, fraction, meridiem, offset] = [text, "", "", 0];
  const take = (pattern: RegExp): string | undefined => {
    const found = pattern.exec(rest)?.[0];
    rest = rest.slice(found?.length ?? 0);
    return found;
  };
  const parts = partsOf(layout);
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 0) {
      if (take(new RegExp(`^${escapeRegExp(part).replace(/ +/g, "(?: +|$$)")}`)) === undefined) return undefined;
      continue;
    }
    const [field, pattern = patternOf(part)] = NUMBERS[part] ?? [];
    const found = take(pattern);
    if (found === undefined) return undefined;
    if (field) fields[field] = Number(found) + (part !== "06" ? 0 : Number(found) < 69 ? 2000 : 1900);
    else if (part.startsWith("Jan"))
      fields.month = MONTHS.findIndex((name) => name.toLowerCase().startsWith(found.toLowerCase())) + 1;
    else if (/^pm/i.test(part)) meridiem = found.toLowerCase();
    else if (/^[-Z]/.test(part)) offset = parseOffset(found);
    else if (/^[.,]/.test(part)) fraction = found;
    // Seconds may have a fraction that the layout does not show.
    if (field === "second" && !/^[.,]/.test(parts[index + 2] ?? "")) fraction = take(/^[.,]\d+/) ?? "";
  }
  const { year = 0, yearDay, hour12 = 0, minute = 0, second = 0 } = fields;
  const counted = new Date(Date.UTC(year, 0, yearDay ?? 1));
  const { month = counted.getUTCMonth() + 1, day = counted.getUTCDate(), hour = hour12 } = fields;
  const midnight = Date.UTC(year, month - 1, day);
  const isDate =
    counted.getUTCFullYear() === year && month >= 1 && month <= 12 && day >= 1 && day <= daysIn(year, month);
  if (rest !== "" || !isDate || hour > 23 || hour12 > 12 || minute > 59 || second > 59) return undefined;
  if (yearDay !== undefined && midnight !== counted.getTime()) return undefined;
  const hours = meridiem === "pm" && hour < 12 ? hour + 12 : meridiem === "am" && hour === 12 ? 0 : hour;
  const seconds = midnight / 1000 + hours * 3600 + minute * 60 + second - offset;
  return BigInt(seconds) * 1_000_000_000n + BigInt(fraction.slice(1, 10).padEnd(9, "0"));
}
