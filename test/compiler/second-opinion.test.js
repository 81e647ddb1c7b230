import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import Ajv from "ajv";
import { beforeAll, expect, test } from "vitest";
import { compilePack, runExamples } from "../../compiler/build.ts";
import { project, ROOT } from "../support/project.js";

const evaluations = { action: new Map(), file: new Map(), repo: new Map() };

/** Sets come out of the two evaluators in different orders. */
function sorted(value) {
  if (Array.isArray(value)) return value.map(sorted).sort((a, b) => JSON.stringify(a).localeCompare(JSON.stringify(b)));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.keys(value)
      .sort()
      .map((key) => [key, sorted(value[key])]),
  );
}

beforeAll(async () => {
  const compiled = await compilePack(join(ROOT, "rules"));
  const evaluate = compiled.bundle.evaluate.bind(compiled.bundle);
  compiled.bundle.evaluate = (entry, input, ...rest) => {
    const answer = evaluate(entry, input, ...rest);
    evaluations[entry].set(JSON.stringify(input), structuredClone(answer));
    return answer;
  };
  await runExamples(compiled);
}, 300_000);

test.each(Object.keys(evaluations))(
  "`opa eval -b` on the shipped file agrees with the Wasm on every example's %s facts",
  { timeout: 300_000 },
  (entry) => {
    const inputs = [...evaluations[entry].keys()];
    const folder = project({ "input.json": `[${inputs.join()}]` });
    const query = `[answer | some facts in input; answer := data.entry.${entry} with input as facts]`;
    const args = [
      "eval",
      "--bundle",
      join(ROOT, "dist", "builtin.tar.gz"),
      "--input",
      folder.path("input.json"),
      "--format",
      "raw",
      query,
    ];
    const answers = JSON.parse(execFileSync("opa", args, { encoding: "utf8", maxBuffer: Infinity }));
    expect(inputs.length).toBeGreaterThan(100);
    expect(answers.length).toBe(inputs.length);
    inputs.forEach((input, index) =>
      expect(JSON.stringify(sorted(answers[index])), input.slice(0, 300)).toBe(
        JSON.stringify(sorted(evaluations[entry].get(input))),
      ),
    );
  },
);

test.each(Object.keys(evaluations))("real %s facts fit their published schema", (entry) => {
  const validate = new Ajv({ allowUnionTypes: true }).compile(
    JSON.parse(readFileSync(join(ROOT, "schemas", `facts-${entry}.schema.json`), "utf8")),
  );
  for (const input of evaluations[entry].keys())
    expect(validate(JSON.parse(input)), JSON.stringify(validate.errors)).toBe(true);
});
