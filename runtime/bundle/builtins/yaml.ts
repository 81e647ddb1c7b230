import type { Schema } from "js-yaml";
import { lazy } from "../../lazy.ts";
import { compareText } from "../../text.ts";
import { onStrings, validIf, type Family } from "./values.ts";

const MAX_REPAIRS = 200;

let schema: Schema | undefined;

function numberOf(source: string): number | undefined {
  const [, sign, digits = ""] =
    /^([-+]?)([\d.][^]*)$/.exec(source.startsWith("_") ? "" : source.replaceAll("_", "")) ?? [];
  const magnitude = /^\.inf$/i.test(digits) ? Infinity : Number(digits.replace(/^0(?=[0-7]+$)/, "0o"));
  if (/^\.nan$/i.test(source)) return NaN;
  // Go leaves as text what overflows a double.
  if (digits === "" || !(Number.isFinite(magnitude) || /^\.inf$/i.test(digits))) return undefined;
  return sign === "-" ? -magnitude : magnitude;
}

/** OPA reads YAML 1.1, in which `yes` is true and `010` is 8, but leaves dates and `1:30` as text. */
function makeSchema(): Schema {
  const yaml = lazy.yaml();
  const numbers = ["int", "float"].map((name) =>
    yaml.defineScalarTag(`tag:yaml.org,2002:${name}`, {
      implicit: true,
      resolve: (source) => numberOf(source) ?? yaml.NOT_RESOLVED,
      identify: () => false,
    }),
  );
  // A tag such as CloudFormation's `!Ref` is dropped.
  const local = { matchByTagPrefix: true, implicit: false, identify: () => false } as const;
  return yaml.FAILSAFE_SCHEMA.withTags(
    [yaml.nullYaml11Tag, yaml.boolYaml11Tag, yaml.mergeTag, ...numbers],
    ["!", "tag:"].flatMap((tagName) =>
      [yaml.strTag, yaml.seqTag, yaml.mapTag].map((tag) => ({ ...tag, ...local, tagName })),
    ),
    yaml.defineScalarTag("tag:yaml.org,2002:binary", {
      resolve: (source) => Buffer.from(source, "base64").toString(),
      identify: () => false,
    }),
  );
}

/** Go lets the lines of a bracketed or quoted value start in any column. Those that YAML refuses are indented. */
export function loadGoYaml(text: string, repairs = MAX_REPAIRS): unknown[] {
  const yaml = lazy.yaml();
  try {
    return yaml.loadAll(text, { schema: (schema ??= makeSchema()), json: true });
  } catch (error) {
    if (!(error instanceof yaml.YAMLException) || error.reason !== "deficient indentation" || repairs === 0)
      throw error;
    const start = text.lastIndexOf("\n", error.mark?.position) + 1;
    const above = text.slice(0, start).trimEnd();
    const indent = " ".repeat(above.slice(above.lastIndexOf("\n") + 1).search(/[^ -]|$/) + 1);
    return loadGoYaml(text.slice(0, start) + indent + text.slice(start), repairs - 1);
  }
}

/** A lone surrogate would abort Wasm's JSON parser. */
const isJson = (item: unknown): boolean =>
  typeof item === "string" ? item.isWellFormed() : typeof item !== "number" || Number.isFinite(item);

function unmarshal(text: string): unknown {
  // Aliases can make a short text into an endless value.
  let budget = 500_000 + text.length;
  try {
    const [value = null] = loadGoYaml(text);
    JSON.stringify(value, (key, item: unknown) => {
      if (budget-- < 0 || !isJson(key) || !isJson(item)) throw new RangeError("not JSON");
      return item;
    });
    return value;
  } catch {
    return undefined;
  }
}

/** Runs of digits are ordered by value, and letters come after everything else. */
const sortKey = (key: string): string =>
  key.replace(/(\d+)|(\p{L})|[^]/gu, (part, digits?: string, letter?: string) =>
    digits ? `b${digits.padStart(20, "0")}` : (letter ? "c" : "a") + part,
  );

function marshal(value: unknown): string {
  const yaml = lazy.yaml();
  const reader = (schema ??= makeSchema());
  const { PLAIN, DOUBLE_QUOTED } = yaml.SCALAR_STYLE;
  return yaml.dump(value, {
    seqNoIndent: true,
    lineWidth: -1,
    sortKeys: (a: string, b: string) => compareText(sortKey(a), sortKey(b)),
    scalarStyleRules: [
      (layout) => {
        const { tag, value: text } = layout.node;
        if (tag !== yaml.strTag.tagName || layout.style !== PLAIN) return;
        const looksTyped =
          reader.resolveImplicitScalarTag(text).value !== text ||
          /^\d{4}-\d\d?-\d\d?(?:$|[Tt ]\d\d?:)|^[-+]?\d[\d_]*(?::[0-5]?\d)+$/.test(text);
        if (looksTyped) layout.style = DOUBLE_QUOTED;
      },
      ...Object.values(yaml.DEFAULT_SCALAR_STYLE_RULES),
    ],
  });
}

export const YAML: Family = {
  "yaml.marshal": marshal,
  "yaml.unmarshal": onStrings(1, unmarshal),
  "yaml.is_valid": validIf(unmarshal),
};
