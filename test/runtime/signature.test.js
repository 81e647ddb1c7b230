import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { writeArchive } from "../../compiler/build.ts";
import { readArchive } from "../../runtime/bundle/archive.ts";
import { keyFiles } from "../support/keys.js";
import { quickBundle } from "../support/packs.js";
import { project } from "../support/project.js";

const bundle = await quickBundle("1.0.0");
const AWKWARD = '{ "\u{1f600}": 1.0, "\uff5e": 1e3, "9": "<\u2028>\\b\\u00e9", "10": [null, -0.50] }';

test.each(["EdDSA", "ES256", "RS256"])("opa verifies our %s signature, and we verify its own", (algorithm) => {
  const app = project({
    ...keyFiles("key", algorithm),
    "ours.tar.gz": bundle,
    "plain/data.json": AWKWARD,
    "plain/a.rego": "package a\n",
  });
  const opa = (...args) =>
    execFileSync("opa", ["build", "--signing-alg", algorithm, ...args], { cwd: app.root, stdio: "pipe" });
  expect(app.run(["policy", "sign", "ours.tar.gz", "--key", "key.pem"]).stdout).toContain(algorithm);
  opa("--bundle", "ours.tar.gz", "--verification-key", "key.pub");
  app.write(keyFiles("other", algorithm));
  expect(() => opa("--bundle", "ours.tar.gz", "--verification-key", "other.pub")).toThrow();

  opa("--bundle", "plain", "--signing-key", "key.pem", "--output", "theirs.tar.gz");
  expect(app.run(["policy", "verify", "theirs.tar.gz", "--key", "key.pub"]).status).toBe(0);
  expect(app.run(["policy", "verify", "theirs.tar.gz", "--key", "other.pub"]).status).toBe(3);
});

test.each([
  [/policy\.wasm was changed/, (entries) => entries.set("policy.wasm", Buffer.from("x"))],
  [/more\.rego was added/, (entries) => entries.set("more.rego", Buffer.from("x"))],
  [/sources\.json was removed/, (entries) => entries.delete("sources.json")],
  [/not signed/, (entries) => entries.delete(".signatures.json")],
  [/malformed/, (entries) => entries.set(".signatures.json", Buffer.from("[]"))],
])("an altered bundle is refused: %s", async (message, alter) => {
  const app = project({ ...keyFiles("key"), "a.tar.gz": bundle });
  app.run(["policy", "sign", "a.tar.gz", "--key", "key.pem"]);
  const entries = await readArchive(readFileSync(app.path("a.tar.gz")));
  alter(entries);
  app.write({ "a.tar.gz": await writeArchive(entries) });
  expect(app.run(["policy", "verify", "a.tar.gz", "--key", "key.pub"])).toMatchObject({
    status: 3,
    stderr: expect.stringMatching(message),
  });
});
