import { symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { project, ROOT } from "../support/project.js";

const env = {
  GATEWRIGHT_PYTHON: join(ROOT, ".tools/python/bin/python"),
  PATH: process.env.PATH + delimiter + join(ROOT, ".tools/python/bin"),
};

function installed(app, folder = "") {
  symlinkSync(join(ROOT, ".tools/node/node_modules"), app.path(`${folder}node_modules`));
  const run = (...args) => app.run(args, { cwd: app.path(folder), env });
  const json = (...args) => JSON.parse(run(...args, "--format", "json").stdout);
  const blocking = (...args) =>
    json("check", ...args)
      .findings.filter((it) => it.blocking)
      .map((it) => `${it.gate} ${it.file}:${it.line}`);
  return { ...app, run, json, blocking };
}

function scaffold(language, ...args) {
  const app = project();
  expect(app.run(["new", "shop", "--language", language, ...args]).stderr).toBe("");
  app.write({ "shop/.git/info/exclude": "node_modules\n" });
  return installed(app, "shop/");
}

const KINDS = ["cli", "api", "worker", "mcp"];
test.each([
  ...KINDS.flatMap((kind) => [
    ["python", kind],
    ["typescript", kind],
  ]),
  ["python", "mcp", "--mcp-sdk=official"],
])("a new %s %s project passes every gate, with a module added", (language, kind, ...more) => {
  const app = scaffold(language, "--kind", kind, ...more);
  expect(app.run("gen", "module", "order-items").status).toBe(0);
  const { findings, gates, passed } = app.json("check");
  expect([findings, gates.filter(({ status }) => status !== "passed"), passed]).toEqual([[], [], true]);
});

test("Python's tools report at their places, and fix converges", () => {
  const app = scaffold("python");
  const code = "import os\nimport yaml\n\n\ndef size( text:str )->int:\n    return text + str(yaml.load(text))\n";
  app.write({
    "shop/src/shop/domain/bad.py": code,
    "shop/tests/test_bad.py": "def test_sum() -> None:\n    assert 1 + len('a') == 3\n",
    "shop/gatewright.yaml": "tools: [ruff, mypy, deptry, bandit, pytest]",
  });
  const places = [
    "ruff src/shop/domain/bad.py:1",
    "mypy src/shop/domain/bad.py:6",
    "deptry src/shop/domain/bad.py:2",
    "bandit src/shop/domain/bad.py:6",
    "pytest tests/test_bad.py:1",
  ];
  expect(app.blocking("--all")).toEqual(expect.arrayContaining(places));
  expect(app.run("fix", "--dry-run").stdout).toContain("+def size(text: str) -> int:");
  expect(app.read("shop/src/shop/domain/bad.py")).toBe(code);
  expect(app.run("fix").status).toBe(0);
  expect(app.read("shop/src/shop/domain/bad.py")).toMatch(/^import yaml\n/);
  expect(app.run("fix").stderr).toContain("fixed 0 of");
});

test("Node's tools report at their places, fix converges, and coverage has a floor", () => {
  const app = scaffold("typescript");
  app.write({
    "shop/src/domain/bad.ts": "export function size( text:string ):number {\n  let same = text;\n  return same;\n}\n",
    "shop/gatewright.yaml": "tools: [eslint, prettier, tsc, vitest]\nthresholds: { coverage_percent: 99 }",
  });
  expect(app.blocking("--all")).toEqual(
    expect.arrayContaining([
      "eslint src/domain/bad.ts:2",
      "prettier src/domain/bad.ts:1",
      "tsc src/domain/bad.ts:3",
      "vitest gatewright.yaml:1",
    ]),
  );
  expect(app.run("fix").status).toBe(0);
  expect(app.read("shop/src/domain/bad.ts")).toContain("size(text: string): number {\n  const same");
});

test("Jest, go vet and gofmt report at their places", () => {
  const app = project({
    "package.json": "{}",
    "a.test.js": 'test("passes", () => expect(1).toBe(1));\ntest("adds", () => expect(1 + 1).toBe(3));\n',
    "tool/go.mod": "module example.com/tool\n",
    "tool/main.go": 'package main\nimport "fmt"\nfunc main() { fmt.Printf("%d", "a") }\n',
    "gatewright.yaml": "tools: [jest, { name: go-vet, path: tool }, gofmt]",
  });
  expect(installed(app).blocking("--all").sort()).toEqual([
    "go-vet tool/main.go:3",
    "gofmt tool/main.go:1",
    "jest a.test.js:2",
  ]);
});

test("Stryker exposes a weak test, and the baseline accepts its survivors", () => {
  const app = installed(
    project({
      "package.json": '{ "type": "module" }',
      "age.js": `export function isAdult(age) {\n  return age >= 18;\n}\n`,
      "uses.js": `import { isAdult } from "./age.js";\n${["a", "b", "c"].map((name) => `export const ${name} = () => isAdult(1);\n`).join("")}`,
      "age.test.js":
        'import assert from "node:assert";\nimport { isAdult } from "./age.js";\nassert(isAdult(30) && !isAdult(3));\n',
      "gatewright.yaml": "test_command: node age.test.js",
    }),
  );
  expect(app.run("tests", "mutation")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^age.js:2:10 .*age > 18\n/),
  });
  expect([app.run("tests", "mutation", "--update-baseline").status, app.run("tests", "mutation").status]).toEqual([
    0, 0,
  ]);
});

test("reruns expose a flaky test", () => {
  const flaky =
    "from pathlib import Path\n\ndef test_steady():\n    assert Path()\n\ndef test_turns():\n    turn = Path('turn')\n    had = turn.exists()\n    turn.unlink() if had else turn.touch()\n    assert had\n";
  const app = installed(project({ "test_a.py": flaky, "gatewright.yaml": "tools: [pytest]" }));
  expect(app.json("tests", "flaky", "--rerun", "4").flaky).toEqual([
    { name: "test_a.test_turns", where: "test_a.py:6", runs: 4, failures: 2 },
  ]);
});

test("mypy checks what its settings name, and the importers of a changed or deleted module", () => {
  const app = installed(
    project(
      {
        "gatewright.yaml": "tools: [mypy]",
        "pyproject.toml": '[tool.mypy]\nfiles = ["app"]\n',
        "app/__init__.py": "",
        "app/a.py": "def f(x: int) -> None: ...\n",
        "app/b.py": "from app.a import f\nf(1)\n",
        "script.py": 'x: int = "a"\n',
      },
      { git: true },
    ),
  );
  app.git("commit", "--message", "Start");
  expect(app.blocking("--gate", "mypy")).toEqual([]);
  app.write({ "app/a.py": "def f(x: str) -> None: ...\n" });
  expect(app.blocking("--changed", "--gate", "mypy")).toEqual(["mypy app/b.py:2"]);
  app.git("rm", "--force", "app/a.py");
  expect(app.blocking("--changed", "--gate", "mypy")).toEqual(["mypy app/b.py:1"]);
});

test("tsc follows a tsconfig.json that only lists references", () => {
  const app = project({
    "gatewright.yaml": "tools: [tsc]",
    "tsconfig.json": '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
    "tsconfig.app.json": '{ "compilerOptions": { "noEmit": true, "types": [] }, "include": ["src"] }',
    "src/a.ts": 'export const a: number = "x";\n',
  });
  expect(installed(app).blocking("--gate", "tsc")).toEqual(["tsc src/a.ts:1"]);
});

test("a suite whose tests are all skipped is not a pass", () => {
  const skipped = "import pytest\n\n@pytest.mark.skip\ndef test_a():\n    assert 1\n";
  const app = installed(project({ "test_a.py": skipped, "gatewright.yaml": "tools: [pytest]" }));
  expect(app.run("check", "--gate", "pytest")).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("pytest ran no tests"),
    stdout: expect.stringContaining("python -m pytest --quiet --exitfirst`"),
  });
});

test("fix keeps what a tool's arguments allow, and a template's braces", () => {
  const files = { "a.py": "import plugin\n\nx = 1\n", "chart.yaml": "name: {{ .Values.name }}\n" };
  const tools = "tools: [{ name: ruff, args: [--ignore, F401] }, prettier]\n";
  const app = installed(project({ ...files, "gatewright.yaml": tools }));
  expect(app.run("fix", "--all").stderr).toMatch(/chart.yaml is left as it is[^]*ruff fixed nothing/);
  expect(Object.keys(files).map((file) => app.read(file))).toEqual(Object.values(files));
});
