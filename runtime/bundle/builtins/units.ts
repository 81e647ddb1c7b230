import { exact, onStrings, type Family } from "./values.ts";

const AMOUNT = /^([-+]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([-+]?\d{1,6}))?([a-z]*)$/i;
const PLACES = 10;

function factorOf(unit: string): bigint | undefined {
  if (!/^(?:[kmgtpe]i?)?$/.test(unit)) return undefined;
  return (unit.endsWith("i") ? 1024n : 1000n) ** BigInt(" kmgtpe".indexOf(unit.charAt(0)));
}

/** The amount times ten to the power of `places`, less any fraction. */
function scaled(text: string, places: number, isBytes: boolean): bigint | undefined {
  const match = AMOUNT.exec(text.replaceAll('"', ""));
  if (!match) return undefined;
  const [, sign = "", whole = "", fraction = "", exponent = "0", unit = ""] = match;
  const isMilli = !isBytes && unit === "m";
  const factor = isMilli ? 1n : factorOf(isBytes ? unit.toLowerCase().replace(/(?<=.)b$/, "") : unit.toLowerCase());
  if (factor === undefined) return undefined;
  const digits = BigInt(sign + whole + fraction) * factor;
  const shift = BigInt(Number(exponent) + places - fraction.length - (isMilli ? 3 : 0));
  return shift < 0n ? digits / 10n ** -shift : digits * 10n ** shift;
}

function parse(text: string): ArrayBuffer | undefined {
  const amount = scaled(text, PLACES + 1, false);
  if (amount === undefined) return undefined;
  const digits = String(((amount < 0n ? -amount : amount) + 5n) / 10n).padStart(PLACES + 1, "0");
  const fraction = `.${digits.slice(-PLACES)}`.replace(/\.?0*$/, "");
  return exact((amount < 0n ? "-" : "") + digits.slice(0, -PLACES) + fraction);
}

function parseBytes(text: string): ArrayBuffer | undefined {
  const amount = scaled(text, 0, true);
  return amount === undefined ? undefined : exact(amount);
}

export const UNITS: Family = { "units.parse": onStrings(1, parse), "units.parse_bytes": onStrings(1, parseBytes) };
