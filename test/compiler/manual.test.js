import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { project } from "../support/project.js";

const blocksOf = (page, language) =>
  [...readFileSync(`docs/${page}.md`, "utf8").matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
    ([, text]) => text,
  );

test("the pack in the manual builds, and its grammar feeds the built-in rules", () => {
  const pack = project({
    ...Object.fromEntries(blocksOf("policy", "yaml").map((text) => [/^# (\S+)/.exec(text)[1], text])),
    "lock.rego": blocksOf("policy", "rego")[0],
  });
  expect(pack.run(["policy", "build", "--output", "acme.tar.gz"])).toMatchObject({ status: 0, stderr: "" });
  expect(pack.run(["guard", "--bundle", "acme.tar.gz", "ledger export /etc/passwd"]).status).toBe(1);
}, 180_000);

test("the config and the waiver in the manual are accepted", () => {
  const app = project({
    "gatewright.yaml": blocksOf("configuration", "yaml")[0],
    "cache.py": `import hashlib\n${blocksOf("configuration", "python")[0]}`,
  });
  const { status, stdout } = app.run(["scan", "--format", "json"]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout).findings.filter(({ rule }) => rule === "weak-hash")).toEqual([]);
});
