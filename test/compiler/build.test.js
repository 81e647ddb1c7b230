import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPack, FLASK_INJECTION, project, ROOT } from "../support/project.js";

const ENGINE_PACK = "name: acme\nversion: 1.0.0\nextends: engine\n";

const YAML_RULE = `rules:
  - id: legacy-client
    severity: high
    language: python
    message: the legacy client is used
    help: use the new one
    match: { call: legacy.connect, keyword: { retries: 0 } }
    examples:
      invalid: ["import legacy\\nlegacy.connect(retries=0)"]
      valid: ["import legacy\\nother.connect(retries=0)"]
`;

const regoRule = (body) => `# METADATA
# custom:
#   severity: high
#   language: python
#   message: connected twice
#   help: connect once
#   needs: { calls: [legacy.connect] }
#   examples:
#     invalid: ["import legacy\\nlegacy.connect()\\nlegacy.connect()"]
#     valid: ["import legacy\\nlegacy.connect()"]
package rules.file["connects-twice"]

import data.lib.finding

report contains finding.at(call.span) if {
	count(input.calls) > 1
	some call in input.calls
	${body}
}
`;

test("a bundle with no rules reports nothing, and objects to nothing", () => {
  const bundle = buildPack({ "pack.yaml": ENGINE_PACK });
  const app = project({ "app.py": FLASK_INJECTION });
  expect(app.scan().findings).not.toEqual([]);
  expect(app.scan("--bundle", bundle)).toMatchObject({ status: 0, findings: [] });
  expect(app.run(["guard", "--bundle", bundle, "git reset --hard"]).stdout).toBe("allow\n");
});

test("a new YAML rule fires beside the built-in ones, and needs no opa", () => {
  const bundle = buildPack({ "rules.yaml": YAML_RULE }, { env: { PATH: "" } });
  const app = project({
    "a.py": "from legacy import connect as c\nc(retries=0)\nc(retries=1)\n",
    "b.py": FLASK_INJECTION,
  });
  expect(app.scan("--bundle", bundle).places).toEqual(["legacy-client a.py:2", "command-injection b.py:5"]);
});

test("a pack with a Rego rule extends the built bundle", () => {
  const bundle = buildPack({ "twice.rego": regoRule('call.callee == "legacy.connect"') });
  const app = project({ "a.py": "import legacy\nlegacy.connect()\nlegacy.connect()\n", "b.py": FLASK_INJECTION });
  expect(app.scan("--bundle", bundle).places).toEqual([
    "connects-twice a.py:2",
    "connects-twice a.py:3",
    "command-injection b.py:5",
  ]);
});

test("editing only a Rego matcher changes a YAML rule's verdict", () => {
  const places = (edit) => {
    const pack = project({ "pack.yaml": "name: acme\nversion: 1.0.0\nextends: none\n", "rules.yaml": YAML_RULE });
    for (const folder of ["entry", "lib"]) cpSync(join(ROOT, "rego", folder), pack.path(folder), { recursive: true });
    pack.write({ "lib/code/conditions.rego": edit(pack.read("lib/code/conditions.rego")) });
    expect(pack.run(["policy", "build", "--output", "b.tar.gz"]).stderr).toBe("");
    return project({ "a.py": "import legacy\nlegacy.connect(retries=5)\n" }).scan("--bundle", pack.path("b.tar.gz"))
      .places;
  };
  expect(places((rego) => rego)).toEqual([]);
  expect(places((rego) => rego.replace("constant in wanted", "constant >= wanted[0]"))).toEqual([
    "legacy-client a.py:2",
  ]);
});

test("builds are reproducible, wherever they are made", () => {
  const files = { "pack.yaml": ENGINE_PACK, "rules.yaml": YAML_RULE, "twice.rego": regoRule("true") };
  const [first, second] = [1, 2].map(() =>
    readFileSync(buildPack(files, { env: { GATEWRIGHT_CACHE_DIR: project().root } })),
  );
  expect(first.equals(second)).toBe(true);
});

test("2,000 rules with distinct patterns give the right answers", () => {
  const call = (index) => `import db\ndb.run("key-${index}-x")`;
  const rules = Array.from({ length: 2000 }, (_, index) => ({
    id: `rule-${index}`,
    severity: "high",
    language: "python",
    message: "m",
    help: "h",
    match: { call: index < 150 ? "db.run" : `db${index}.run`, args: { 0: { pattern: `^key-${index}-[a-z]$` } } },
    examples: {
      invalid: [index < 150 ? call(index) : call(index).replaceAll("db", `db${index}`)],
      valid: [call("none")],
    },
  }));
  const bundle = buildPack({ "pack.yaml": ENGINE_PACK, "rules.yaml": JSON.stringify({ rules }) });
  const app = project({
    "a.py":
      'import db, db1999\ndb.run("key-7-x")\ndb.run("key-149-y")\ndb1999.run("key-1999-z")\ndb.run("key-1999-z")\n',
  });
  expect(app.scan("--bundle", bundle).places).toEqual(["rule-7 a.py:2", "rule-149 a.py:3", "rule-1999 a.py:4"]);
});

test.each([
  [
    "an unknown key",
    { "r.yaml": YAML_RULE.replace("keyword:", "keywrod:") },
    /r\.yaml:7: unknown key `keywrod`\nhelp: did you mean `keyword`/,
  ],
  [
    "a duplicate id",
    { "a.yaml": YAML_RULE, "b.yaml": YAML_RULE },
    /b\.yaml:2: duplicate rule id `legacy-client`, first defined at a\.yaml:2/,
  ],
  [
    "an invalid pattern",
    { "r.yaml": YAML_RULE.replace("retries: 0 }", 'retries: { pattern: "(?=a)" } }') },
    /r\.yaml:7: invalid pattern.*\nhelp: write it in RE2/,
  ],
  [
    "a wrong example",
    { "r.yaml": YAML_RULE.replace("other.", "legacy.") },
    /r\.yaml:10: legacy-client reports .* in a valid example/,
  ],
  ["a misspelt fact", { "r.rego": regoRule("input.cals") }, /r\.rego:18: .*\nhelp: did you mean `calls`/],
  [
    "a built-in that the runtime lacks",
    { "r.rego": regoRule('http.send({"url": call.callee})') },
    /r\.rego:18: the runtime lacks the built-in `http\.send`/,
  ],
])("%s fails the build with its place and the fix", (_, files, message) => {
  const { status, stderr } = project({ "pack.yaml": ENGINE_PACK, ...files }).run(["policy", "build"]);
  expect(stderr).toMatch(message);
  expect(status).toBe(1);
});
