import type { ShownExample } from "../runtime/bundle/data.ts";
import { ruleLanguages } from "./code/compile.ts";
import type { Rule } from "./merge.ts";
import type { Example, RuleSource } from "./sources.ts";

const EXTENSIONS = {
  python: "py",
  javascript: "js",
  typescript: "ts",
  tsx: "tsx",
  java: "java",
  go: "go",
  ruby: "rb",
  rust: "rs",
  c: "c",
  cpp: "cpp",
  csharp: "cs",
} as const;
type Syntax = keyof typeof EXTENSIONS;

/** A comment that says a line must be reported, optionally by which rules. */
export const MARKER = /\s*(?:#|\/\/|\/\*|--|<!--) finding(?:: ([a-z0-9, -]*[a-z0-9]))?(?: \*\/\}?| -->)?\s*$/;

/** An example as a small project. */
export function exampleFiles(example: Example, language: Syntax): Record<string, string> {
  const fields = typeof example === "string" ? { code: example } : example;
  const files = { ...fields.files };
  if (fields.code !== undefined) files[`example.${EXTENSIONS[language]}`] = fields.code;
  for (const [syntax, extension] of Object.entries(EXTENSIONS)) {
    const text = fields[syntax as Syntax];
    if (text !== undefined) files[`example.${extension}`] = text;
  }
  return files;
}

export const exampleLanguage = (rule: RuleSource): Syntax => ruleLanguages(rule)[0] ?? "python";

/** The first example of each sort, for `explain`. */
export function shownExamples({ source: rule, gate }: Rule): { flagged: ShownExample[]; passed: ShownExample[] } {
  const show = (examples: readonly Example[]): ShownExample[] =>
    gate === "actions"
      ? [
          {
            label: "",
            text: examples
              .map((it) => (typeof it === "string" ? it : it.command))
              .filter(Boolean)
              .slice(0, 4)
              .join("\n"),
          },
        ]
      : Object.entries(exampleFiles(examples[0] ?? "", exampleLanguage(rule))).map(([label, text]) => ({
          label,
          text: text.trimEnd(),
        }));
  return { flagged: show(rule.examples.invalid), passed: show(rule.examples.valid) };
}
