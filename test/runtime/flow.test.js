import { join } from "node:path";
import { expect, test } from "vitest";
import { exampleFiles } from "../../compiler/example-files.ts";
import { readPack } from "../../compiler/pack.ts";
import gatewright from "../../dist/library.cjs";
import { project, ROOT } from "../support/project.js";

const HEAD = "import os\nfrom flask import request\n";
const PADDING = Array.from({ length: 40 }, (_, index) => `    step_${index} = other(${index})\n`).join("");

async function places(files, options) {
  const { findings } = await gatewright.scan({ cwd: project(files).root, cache: false, gates: ["code"], ...options });
  return findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);
}

test("skipping files and functions changes no finding, on the examples of every model", async () => {
  const { documents } = await readPack(join(ROOT, "rules"));
  const models = documents.flatMap(({ content }) => content.models ?? []);
  const files = models.flatMap(({ name, language, examples }) =>
    examples.flatMap((example, index) =>
      Object.entries(exampleFiles(example, language)).map(([path, text]) => [`${name}-${index}/${path}`, text]),
    ),
  );
  const filtered = await places(Object.fromEntries(files));
  expect(filtered.length).toBeGreaterThan(300);
  expect(filtered).toEqual(await places(Object.fromEntries(files), { prefilter: false }));
});

test.each([
  [
    "a long function that reads the source",
    `def read():\n${PADDING}    return request.args["q"]\n\ndef view():\n    os.system(read())\n`,
  ],
  [
    "a long function that is passed the data",
    `def view():\n    run(request.args["q"])\n\ndef run(command):\n${PADDING}    os.system(command)\n`,
  ],
  [
    "helpers in a chain",
    'def view():\n    os.system(c())\n\ndef c():\n    return b()\n\ndef b():\n    return a()\n\ndef a():\n    return request.args["q"]\n',
  ],
  [
    "a field that the constructor sets",
    'class Job:\n    def __init__(self):\n        self.q = request.args["q"]\n\n    def run(self):\n        os.system(self.q)\n',
  ],
  [
    "a closure",
    `def view():\n    q = request.args["q"]\n    def later():\n${PADDING.replace(/^ /gm, "     ")}        os.system(q)\n    return later\n`,
  ],
  ["an alias of the source", 'given = request.args\n\ndef view():\n    os.system(given["q"])\n'],
  [
    "twelve calls",
    `def view():\n    f0(request.args["q"])\n${Array.from({ length: 12 }, (_, n) => `def f${n}(q):\n    f${n + 1}(q)\n`).join("")}def f12(q):\n    os.system(q)\n`,
  ],
])("a flow is found through %s", async (_, code) => {
  const line = (HEAD + code).split("\n").findIndex((text) => text.includes("os.system")) + 1;
  expect(await places({ "app.py": HEAD + code })).toEqual([`command-injection app.py:${line}`]);
});

test("JavaScript with Flow types is read whole", () => {
  const code = `import { exec } from "child_process";
type Options = {| depth: number |};
export function list(folder: string, options?: ?Options): void { exec("ls " + folder); }`;
  expect(project({ "a.js": code }).scan()).toMatchObject({ places: ["shell-from-variable a.js:3"], not_checked: [] });
});

test("a source in one file reaches a sink in another, through a helper in a third", async () => {
  const files = {
    "inputs.py": 'from flask import request\n\nclass Form:\n    def query(self):\n        return request.args["q"]\n',
    "views.py": "from inputs import Form\nimport jobs\n\ndef view():\n    jobs.run(Form().query())\n",
    "jobs.py": "import os\n\ndef run(command):\n    os.system(command)\n",
  };
  expect(await places(files)).toEqual(["command-injection jobs.py:4"]);
});

test.each([
  'const cp = require("child_process"); const run = cp.exec.bind(cp); run(req.query.q);',
  'import("child_process").then(({ exec }) => exec(req.query.q));',
  'import("node:child_process").then((cp) => cp.exec(req.query.q));',
])("the callee is resolved in %s", async (code) => {
  const files = { "a.js": `require("express")().get("/", (req) => { ${code} });` };
  expect(await places(files)).toEqual(["command-injection a.js:1"]);
});

test("an edit to one file updates a finding that passes through it", () => {
  const app = project({
    "app.py": `${HEAD}from clean import clean\n\ndef view():\n    os.system(clean(request.args["q"]))\n`,
    "clean.py": "def clean(text):\n    return text\n",
  });
  const [finding] = app.scan().findings;
  expect(finding.trace.map(({ file }) => file)).toContain("clean.py");
  app.write({ "clean.py": "import shlex\ndef clean(text):\n    return shlex.quote(text)\n" });
  expect(app.scan().findings.filter(({ blocking }) => blocking)).toEqual([]);
});

test("a declared type is modelled as its constructor's result is", async () => {
  const code = `import type { Pool } from "pg";
export class Notes {
  constructor(private readonly store: Pool) {}
  find(title: string) {
    return this.store.query("select * from notes where title = " + title);
  }
}`;
  expect(await places({ "a.ts": code })).toEqual(["sql-built-from-strings a.ts:5"]);
});

test("callees resolve through aliases, and not through shadowed names, comments or strings", async () => {
  const python =
    'from pickle import loads as l\n\ndef a(x):\n    l(x)\n\ndef b(l, x, model):\n    l(x)\n    model.eval()  # eval(x)\n    return "eval(x)"\n';
  const script =
    'const { exec: run } = require("node:child_process");\nexport const f = (s, regex) => {\n  regex.exec(s);\n  run(s);\n};\n';
  expect(await places({ "a.py": python, "b.ts": script })).toEqual([
    "unsafe-deserialization a.py:4",
    "shell-from-variable b.ts:4",
  ]);
});
