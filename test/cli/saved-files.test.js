import { expect, test } from "vitest";
import { BREAKPOINT_RULE } from "../support/packs.js";
import { FLASK_INJECTION, project } from "../support/project.js";
import { EXPRESS_INJECTION, SAMPLES } from "../support/samples.js";

const windows = (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

const SAVED = {
  plain: (text) => text,
  "from Windows": windows,
  "UTF-16 é 日本": (text) => Buffer.from(windows(text), "utf16le"),
  "no final newline": (text) => text.trimEnd(),
  "blank lines": (text) => text + "\n".repeat(100_000),
};

test("every format gives the same findings at the same places, however it is saved", () => {
  const files = Object.entries(SAVED).flatMap(([folder, save]) =>
    Object.entries(SAMPLES).map(([path, text]) => [`${folder}/${path}`, save(text)]),
  );
  const { findings, not_checked: notes } = project(Object.fromEntries(files)).scan();
  const [plain, ...others] = Object.keys(SAVED).map((folder) =>
    findings
      .filter(({ file }) => file.startsWith(`${folder}/`))
      .map(({ rule, file, line, column }) => [file.slice(folder.length + 1), rule, line, column]),
  );
  expect(new Set(plain.map(([file]) => file))).toEqual(new Set(Object.keys(SAMPLES)));
  for (const other of others) expect(other).toEqual(plain);
  expect(notes.filter(({ reason }) => !reason.includes("lockfile"))).toEqual([]);
});

test("empty files are clean", () => {
  const app = project(Object.fromEntries([...Object.keys(SAMPLES), "gatewright.yaml"].map((path) => [path, ""])));
  expect(app.scan()).toMatchObject({ status: 0, findings: [], not_checked: [] });
});

test("a config saved on Windows applies, and a tsconfig with comments resolves imports", () => {
  const app = project({
    "gatewright.yaml": windows("exclude:\n  - a b/é.py\n"),
    "a b/é.py": FLASK_INJECTION,
    "tsconfig.json": windows('{\n\t// Aliases\n\t"compilerOptions": { "paths": { "@/*": ["./lib/*"], }, },\n}'),
    "lib/run.ts": 'import { exec } from "child_process";\nexport const run = (a: string) => exec(a);\n',
    "app.ts":
      'import express from "express";\nimport { run } from "@/run";\nexpress().get("/", (r) => run(r.query.q));',
  });
  expect(app.scan().places).toEqual(["command-injection lib/run.ts:2"]);
});

test("padding or minifying a file leaves its finding, or is reported", () => {
  const { places, not_checked: notes } = project({
    "minified.js": EXPRESS_INJECTION.replace(/\n */g, "") + "var a=1;".repeat(5000),
    "long.sh": `${":\n".repeat(60_000)}${SAMPLES["a.sh"]}`,
    "nested.sh": `${"( ".repeat(60)}true${" )".repeat(60)}\n${SAMPLES["a.sh"]}`,
    "nuls.js": `// ${"\0".repeat(500)}\n${EXPRESS_INJECTION}`,
    "a.min.js": EXPRESS_INJECTION,
    "vendor/a.js": EXPRESS_INJECTION,
    "video.ts": `G@${"\0".repeat(500)}`,
    "._a.py": `\0\x05\x16\x07${"\0".repeat(500)}`,
  }).scan();
  expect(places).toEqual(["download-piped-to-shell long.sh:60007", "command-injection minified.js:1"]);
  expect(Object.fromEntries(notes.map(({ file, blocking }) => [file, blocking]))).toEqual({
    "._a.py": false,
    "a.min.js": false,
    "nested.sh": false,
    "nuls.js": true,
    "vendor/a.js": false,
    "video.ts": false,
  });
});

test("YAML that does not parse is exit 3, unless it is a template or a fixture, and an agent may still edit it", () => {
  const broken = "services:\n  a:\n\tprivileged: true\n";
  const app = project({ "tests/compose.yaml": broken, "chart/compose.yaml": `${broken}<% end %>\n` });
  expect(app.scan()).toMatchObject({ status: 0, not_checked: { length: 2 } });
  expect(app.write({ "compose.yaml": broken }).scan().status).toBe(3);
  const input = JSON.stringify({
    tool_name: "Write",
    tool_input: { file_path: "compose.yaml", content: `${broken}#` },
  });
  expect(app.run(["hook", "claude"], { input })).toMatchObject({ status: 0, stdout: "" });
});

test("Terraform's JSON syntax is judged as its own is", () => {
  const policy = JSON.stringify({ Statement: [{ Effect: "Allow", Action: "*", Resource: "*" }] });
  const ingress = { content: { from_port: 22, to_port: 22, protocol: "tcp", cidr_blocks: ["0.0.0.0/0"] } };
  const resource = [
    { aws_iam_policy: { a: { policy } } },
    { aws_security_group: { a: { dynamic: { ingress } } } },
    { aws_db_instance: { a: { publicly_accessible: "${var.elsewhere}", storage_encrypted: "${var.elsewhere}" } } },
  ];
  const { findings } = project({ "a.tf.json": JSON.stringify({ resource }) }).scan();
  expect(findings.map(({ rule }) => rule)).toEqual(["wildcard-iam", "open-admin-port"]);
});

test("a file that a Conftest policy cannot be given is exit 3, and no rule hides in a test file", () => {
  const app = project({
    "pack/pack.yaml": windows("name: acme\nversion: 1.0.0\nextends: engine\n"),
    "pack/rules.yaml": windows(BREAKPOINT_RULE),
    "pack/conftest/a.rego": windows('package main\n\ndeny contains "debug" if input.debug\n'),
    "a.json": '{"debug": true',
  });
  const build = () => app.run(["policy", "build", "pack", "--output", "b.tar.gz"]);
  expect(build().status).toBe(0);
  expect(app.scan("a.json", "--bundle", "b.tar.gz").status).toBe(3);
  app.write({ "pack/no_test.rego": 'package rules.file["no-test"]\n\nreport contains 1 if true\n' });
  expect(build()).toMatchObject({ status: 1, stderr: expect.stringContaining("no_test.rego:3: a file named") });
});
