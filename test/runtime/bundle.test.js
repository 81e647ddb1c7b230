import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { compilePack, writeArchive } from "../../compiler/build.ts";
import { readArchive } from "../../runtime/bundle/archive.ts";
import { FLASK_INJECTION, project, ROOT } from "../support/project.js";

const BUILTIN = readFileSync(join(ROOT, "dist", "builtin.tar.gz"));

async function edited(name, edit) {
  const entries = new Map(await readArchive(BUILTIN));
  return writeArchive(entries.set(name, edit(Buffer.from(entries.get(name) ?? ""))));
}

const withRequirement = (change) =>
  edited(".manifest", (bytes) => {
    const manifest = JSON.parse(bytes);
    Object.assign(manifest.metadata.requires, change);
    return Buffer.from(JSON.stringify(manifest));
  });

async function withRule(condition) {
  const rule = `# METADATA\n# custom: {severity: low, message: m, help: h, examples: {invalid: [a], valid: [b]}}\npackage rules.file.faulty\n\n${condition}`;
  const pack = project({ "pack.yaml": "name: a\nversion: 1.0.0\nextends: engine\n", "rule.rego": rule });
  return writeArchive((await compilePack(pack.root)).entries);
}

const reporting = (condition) => `report contains {"span": input.calls[0].span} if {\n${condition}\n}\n`;

test.each([
  ["cut short", () => BUILTIN.subarray(0, 5000), /damaged/],
  ["no archive", () => Buffer.from("text"), /damaged/],
  ["with broken Wasm", () => edited("policy.wasm", (bytes) => bytes.subarray(0, 999)), /damaged/],
  ["with a path that escapes", () => edited("../x", (bytes) => bytes), /not a file inside it/],
  ["for newer facts", () => withRequirement({ facts_version: 99 }), /needs facts version 99/],
  ["with an unknown built-in", () => withRequirement({ builtins: ["a.b"] }), /needs the builtins a\.b/],
  [
    "that traps",
    () => withRule(`_a := 1 if input.path\n\n_a := 2 if input.language\n\n${reporting("_a > 0")}`),
    /policy failed.*conflict/,
  ],
  [
    "that never returns",
    () =>
      withRule(
        reporting(
          "r := numbers.range(1, 3000)\nsome a in r\nsome b in r\nsome c in r\na == b\nb == c\nc == count(input.path) - 1000",
        ),
      ),
    /policy (timed out|failed: it ran out of memory)/,
  ],
  [
    "that wants all memory",
    () => withRule(reporting("count(numbers.range(1, 2000000000)) == 0")),
    /policy (failed|timed out)/,
  ],
])("a bundle %s is exit 3, never a pass", async (_, make, message) => {
  const app = project({ "app.py": FLASK_INJECTION, "bundle.tar.gz": await make() });
  const { status, stderr } = app.run(["scan", "app.py", "--bundle", "bundle.tar.gz"]);
  expect(stderr).toMatch(message);
  expect(status).toBe(3);
});
