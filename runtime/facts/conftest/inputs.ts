import type { ParseError } from "jsonc-parser";
import { loadGoYaml } from "../../bundle/builtins/yaml.ts";
import { messageOf } from "../../errors.ts";
import { lazy } from "../../lazy.ts";
import type { Lines } from "../../text.ts";
import { looksLikeTemplate, readYaml } from "../documents/yaml.ts";
import { dockerfileInput } from "./dockerfile.ts";
import { terraformInput } from "./terraform.ts";

// Configuration files in the shapes that Conftest gives them to its policies.

export type ConftestFormat = "yaml" | "json" | "toml" | "dockerfile" | "terraform";

export interface Input {
  readonly value: unknown;
  /** Where the document begins. */
  readonly start: number;
}

function yamlInputs(text: string): Input[] {
  try {
    // Strings often hold templates, as alerts do, so only a file that is not YAML as it stands is passed over.
    const { problem, roots } = readYaml(text, false);
    if (problem !== undefined) throw new Error(problem);
    return loadGoYaml(text).map((value, index) => ({ value, start: roots[index]?.start ?? 0 }));
  } catch (error) {
    throw looksLikeTemplate(text) ? new Error("it is a template") : error;
  }
}

function jsonInput(text: string): unknown {
  const errors: ParseError[] = [];
  const value: unknown = lazy.jsonc().parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  if (errors.length > 0) throw new Error("it is not valid JSON");
  return value;
}

function documents(format: ConftestFormat, lines: Lines): Input[] {
  const { text } = lines;
  if (format === "yaml") return yamlInputs(text);
  if (format === "dockerfile") return [{ value: [dockerfileInput(text)], start: 0 }];
  const value =
    format === "json" ? jsonInput(text) : format === "toml" ? lazy.toml().parse(text) : terraformInput(text);
  return [{ value, start: 0 }];
}

/** Each is judged by itself: the documents of a stream, or the items of a file that is one list. */
export function conftestInputs(format: ConftestFormat, lines: Lines): { inputs: Input[]; problem?: string } {
  try {
    const all = documents(format, lines).filter(({ value }) => value !== null && value !== undefined);
    const [{ value, start } = { start: 0 }] = all;
    return {
      inputs: all.length === 1 && Array.isArray(value) ? value.map((it: unknown) => ({ value: it, start })) : all,
    };
  } catch (error) {
    // A parser's own message may quote the file.
    if (error instanceof lazy.toml().TomlError)
      return { inputs: [], problem: `syntax error at line ${String(error.line)}` };
    if (error instanceof Error && error.constructor === Error) return { inputs: [], problem: messageOf(error) };
    if (error instanceof lazy.yaml().YAMLException) return { inputs: [], problem: error.reason };
    throw error;
  }
}
