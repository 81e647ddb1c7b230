import type { ShownExample } from "../runtime/bundle/data.ts";
import { sha256 } from "../runtime/text.ts";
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

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";
const ALPHABETS: Readonly<Record<string, string>> = {
  random: LETTERS + LETTERS.toUpperCase() + DIGITS,
  hex: `${DIGITS}abcdef`,
  upper: `${LETTERS.toUpperCase()}234567`,
  lower: LETTERS + DIGITS,
  digits: DIGITS,
};

/** Fills in `{{random:36}}`, and likewise `hex`, `upper`, `lower` and `digits`, so that no pack need hold what looks like a secret. */
export const withRandomText = (text: string): string =>
  text.replace(
    /\{\{(random|hex|upper|lower|digits):(\d{1,4})\}\}/g,
    (_, name: string, length: string, offset: number) => {
      const alphabet = ALPHABETS[name] ?? "";
      return Array.from({ length: Number(length) }, (__, index) =>
        alphabet.charAt(parseInt(sha256(`${String(offset)} ${String(index)}`).slice(0, 8), 16) % alphabet.length),
      ).join("");
    },
  );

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
