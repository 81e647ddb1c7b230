import { compareText } from "../../text.ts";

// Go's `fmt.Sprintf` as OPA calls it: numbers and strings pass as they are, and any other value as its Rego text.

const GO_ESCAPES: Readonly<Record<string, string>> = {
  "\x07": "a",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\v": "v",
  '"': '"',
  "\\": "\\",
};

function quote(text: string): string {
  const escaped = text.replace(/["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu, (character) => {
    const code = character.codePointAt(0) ?? 0;
    const [prefix, width] = code < 0x80 ? ["x", 2] : code < 0x10000 ? ["u", 4] : ["U", 8];
    return `\\${GO_ESCAPES[character] ?? prefix + code.toString(16).padStart(width, "0")}`;
  });
  return `"${escaped}"`;
}

/** JavaScript writes an exponent from 1e21 on. */
const decimal = (value: number): string =>
  String(value).replace(
    /(\d)\.?(\d*)e\+(\d+)/,
    (_, first: string, rest: string, exponent: string) => first + rest.padEnd(Number(exponent), "0"),
  );

/** A set reaches the host as an array, so Rego that cares gives its sorted items under this key. */
export const SET_KEY = "<gatewright set>";

function regoText(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `[${value.map(regoText).join(", ")}]`;
  if (typeof value === "number") return decimal(value);
  if (typeof value !== "object" || value === null) return String(value);
  if (SET_KEY in value)
    return regoText(value[SET_KEY]).replace(/^\[(.*)\]$/s, (_, items: string) =>
      items === "" ? "set()" : `{${items}}`,
    );
  const entries = Object.entries(value).sort(([a], [b]) => compareText(a, b));
  return `{${entries.map(([key, item]) => `${quote(key)}: ${regoText(item)}`).join(", ")}}`;
}

const exponential = (value: number, digits?: number): string =>
  value.toExponential(digits).replace(/e([+-])(\d)$/, "e$10$2");

function shortestFloat(value: number, exponentLimit: number): string {
  const exponent = Number(value.toExponential().split("e")[1]);
  return exponent < -4 || exponent >= exponentLimit ? exponential(value) : String(value);
}

const plain = (value: string | number): string =>
  typeof value === "number" && !Number.isInteger(value) ? shortestFloat(value, 21) : String(value);

const described = (value: string | number): string =>
  `${typeof value === "string" ? "string" : Number.isInteger(value) ? "int" : "float64"}=${plain(value)}`;

const RADIX: Readonly<Record<string, number>> = { d: 10, v: 10, b: 2, o: 8, x: 16, X: 16 };

function convert(verb: string, value: string | number, precision: number | undefined): string | undefined {
  if (typeof value === "string") {
    const text = precision === undefined ? value : Array.from(value).slice(0, precision).join("");
    if (verb === "s" || verb === "v") return text;
    return verb === "q" ? quote(text) : verb.toLowerCase() === "x" ? Buffer.from(text).toString("hex") : undefined;
  }
  if (Number.isInteger(value)) {
    if (verb === "c") return String.fromCodePoint(value);
    const radix = RADIX[verb];
    return radix === undefined
      ? undefined
      : (value < 0 ? "-" : "") +
          BigInt(decimal(Math.abs(value)))
            .toString(radix)
            .padStart(precision ?? 0, "0");
  }
  if (verb === "f" || verb === "F") return value.toFixed(precision ?? 6);
  if (verb === "e" || verb === "E") return exponential(value, precision ?? 6);
  if (verb !== "g" && verb !== "v") return undefined;
  return precision === undefined
    ? shortestFloat(value, 21)
    : shortestFloat(Number(value.toPrecision(precision || 1)), precision);
}

function pad(text: string, flags: string, width: number, isNumber: boolean): string {
  const signed =
    isNumber && !text.startsWith("-") ? (flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + text : text;
  const missing = Math.max(0, width - Array.from(signed).length);
  if (flags.includes("-")) return signed + " ".repeat(missing);
  if (!flags.includes("0")) return " ".repeat(missing) + signed;
  return signed.replace(isNumber ? /^[-+ ]?/ : /^/, (sign) => sign + "0".repeat(missing));
}

export function sprintf(format: unknown, values: unknown): string | undefined {
  if (typeof format !== "string" || !Array.isArray(values)) return undefined;
  const args = values.map((value: unknown) =>
    typeof value === "string" || typeof value === "number" ? value : regoText(value),
  );
  const cursor = { next: 0, isReordered: false };
  const text = format.replace(
    /%([-+# 0]*)(\d*)(?:\.(\d*))?(?:\[(\d+)\])?([^]?)/gu,
    (_, flags: string, width: string, precision: string | undefined, index: string | undefined, verb: string) => {
      if (verb === "") return "%!(NOVERB)";
      if (verb === "%") return "%";
      if (index !== undefined) Object.assign(cursor, { next: Number(index) - 1, isReordered: true });
      const value = args[cursor.next++];
      if (value === undefined) return `%!${verb}(${index === undefined ? "MISSING" : "BADINDEX"})`;
      const converted = convert(verb, value, precision === undefined ? undefined : Number(precision));
      if (converted === undefined) return `%!${verb}(${described(value)})`;
      return pad(
        verb === "X" || verb === "E" ? converted.toUpperCase() : converted,
        verb === "v" ? flags.replace("+", "") : flags,
        Number(width),
        typeof value === "number",
      );
    },
  );
  const extra = cursor.isReordered ? [] : args.slice(cursor.next);
  return extra.length === 0 ? text : `${text}%!(EXTRA ${extra.map(described).join(", ")})`;
}
