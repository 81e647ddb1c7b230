import { isRecord } from "../collections.ts";
import { GatewrightError } from "../errors.ts";
import { FACTS_VERSION } from "../facts/file.ts";
import type { BundleIdentity } from "../findings.ts";
import { BUILTINS } from "./builtins/index.ts";

export const BUNDLE_FORMAT = 1;
export const ENTRY_POINTS = ["action", "file", "repo"] as const;
export type EntryPoint = (typeof ENTRY_POINTS)[number];

/** The kinds of fact that this runtime extracts. */
export const FACT_KINDS = [
  "imports",
  "definitions",
  "calls",
  "assignments",
  "handlers",
  "flows",
  "evidence",
  "commands",
  "effects",
  "matches",
  "nodes",
  "quality",
];

/** The tests on a value that need this runtime's help. */
export const OPERATORS = ["pattern", "glob"];

/** The `metadata` of a bundle's `.manifest`. */
export interface Metadata {
  readonly format: number;
  readonly name: string;
  readonly version: string;
  /** The oldest version that its publisher still accepts. */
  readonly minimum_version?: string | undefined;
  readonly extends?: BundleIdentity | undefined;
  readonly entrypoints: readonly string[];
  /** The entry points that have rules written in Rego, besides those that only `check` runs. */
  readonly rego_rules: readonly string[];
  readonly requires: {
    readonly facts_version: number;
    readonly facts: readonly string[];
    readonly operators: readonly string[];
    readonly builtins: readonly string[];
  };
}

export const damaged = (problem: string): GatewrightError =>
  new GatewrightError(
    "unchecked",
    `the bundle is damaged: ${problem}`,
    "fetch it again, or rebuild it with `gatewright policy build`",
  );

export const tooNew = (problem: string): GatewrightError =>
  new GatewrightError(
    "unchecked",
    `the bundle needs ${problem}, which this Gatewright lacks`,
    "upgrade: npm install --global gatewright@latest",
  );

export function checkMetadata(metadata: unknown): Metadata {
  if (!isRecord(metadata) || typeof metadata.format !== "number") {
    throw new GatewrightError(
      "unchecked",
      "this is not a Gatewright bundle: its manifest has no `metadata.format`",
      "build it with `gatewright policy build`",
    );
  }
  if (metadata.format > BUNDLE_FORMAT) throw tooNew(`bundle format ${String(metadata.format)}`);
  const { name, version, requires, entrypoints, rego_rules: regoRules } = metadata;
  if (
    typeof name !== "string" ||
    typeof version !== "string" ||
    !/^[\w-]+ [\w.-]+$/.test(`${name} ${version}`) ||
    !isRecord(requires) ||
    typeof requires.facts_version !== "number" ||
    !Array.isArray(entrypoints) ||
    !Array.isArray(regoRules)
  ) {
    throw damaged("its manifest is incomplete");
  }
  if (requires.facts_version > FACTS_VERSION) throw tooNew(`facts version ${String(requires.facts_version)}`);
  for (const [key, supported] of Object.entries({
    facts: FACT_KINDS,
    operators: OPERATORS,
    builtins: Object.keys(BUILTINS),
  })) {
    const needed = requires[key];
    if (!Array.isArray(needed)) throw damaged(`its manifest does not list its ${key}`);
    const missing = needed.map(String).filter((item) => !supported.includes(item));
    if (missing.length > 0) throw tooNew(`the ${key} ${missing.join(", ")}`);
  }
  return metadata as unknown as Metadata;
}
