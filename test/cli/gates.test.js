import { expect, test } from "vitest";
import { project } from "../support/project.js";

const LINTER = `
import { readFileSync } from "node:fs";
const lines = readFileSync("a.txt", "utf8").split("\\n");
lines.forEach((line, at) => line.startsWith("bad") && console.log("a.txt:" + (at + 1) + ": " + line));
process.exitCode = lines.some((line) => line.startsWith("bad")) ? 1 : 0;`;
const TOOL = {
  name: "lint",
  command: "node lint.mjs",
  format: "lines",
  pattern: "^(?<file>.+?):(?<line>\\d+): (?<message>.*)",
};
const MARKS = "node -e \"require('fs').writeFileSync('ran.log', '')\"";

function withTool(text, config = {}) {
  const settings = JSON.stringify({ tools: [TOOL], test_command: [], ...config });
  const app = project(
    { "gatewright.yaml": settings, "lint.mjs": LINTER, "a.txt": text, ".gitignore": "*.log\n" },
    { git: true },
  );
  app.git("commit", "--message", "Start");
  return app;
}
const check = (app, ...args) => JSON.parse(app.run(["check", "--format", "json", ...args]).stdout);
const statusOf = ({ gates }, name) => gates.find((gate) => gate.name === name).status;

test("slow gates wait for the fast ones, unless all are asked for", () => {
  const app = withTool("bad\n", { test_command: MARKS });
  const report = check(app);
  expect([statusOf(report, "lint"), statusOf(report, "tests"), report.passed]).toEqual(["failed", "skipped", false]);
  expect(report.findings).toMatchObject([{ gate: "lint", file: "a.txt", line: 1 }]);
  expect(() => app.read("ran.log")).toThrow();
  expect(statusOf(check(app, "--all"), "tests")).toBe("passed");
  expect(app.read("ran.log")).toBe("");
});

test("violations are merged and capped, and the cap never changes the verdict", () => {
  const app = withTool("bad a\nbad a\nbad b\nbad c\n");
  const { stdout, status } = app.run(["check", "--max-violations", "1"]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/lint: 4 failing\n {2}a.txt:1:1 bad a\n {4}also at a.txt:2\n {4}fix: .*\n {2}2 more hidden\n/);
  expect(stdout.trim().split("\n").at(-1)).toMatch(/^next: /);
  expect(check(app, "--max-violations", "1").findings).toHaveLength(4);
});

test("a tool that is missing, or that fails without a report, is exit 3", () => {
  const missing = withTool("", { tools: ["tsc"] }).run(["check"]);
  expect([missing.status, missing.stdout]).toEqual([
    3,
    expect.stringContaining("next: run `npm install --save-dev typescript`"),
  ]);
  expect(withTool("", { tools: [{ ...TOOL, command: "node absent.mjs" }] }).run(["check"]).status).toBe(3);
  expect(withTool("", { tools: [{ name: "odd", command: "node --version" }] }).run(["check"]).status).toBe(3);
  expect(withTool("", { tools: ["rufff"] }).run(["check"]).stderr).toContain("ruff");
});

test("status and flaky read the journal", () => {
  const flips =
    "node -e \"const fs = require('fs'); process.exitCode = +fs.existsSync('n.log'); fs.writeFileSync('n.log', '')\"";
  const app = withTool("", { test_command: flips });
  expect(app.run(["status"]).stdout).toContain("no check has run");
  expect([check(app).passed, check(app).passed]).toEqual([true, false]);
  expect(app.run(["status"]).stdout).toMatch(/the last check failed[^]*tests: failed[^]*1 of the last 2 passed/);
  expect(app.run(["tests", "flaky"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("tests: failed 1 of 2 runs"),
  });
  app.write({ ".gatewright/journal.jsonl": `${app.read(".gatewright/journal.jsonl").repeat(600)}\n{"cut` });
  check(app);
  expect(JSON.parse(app.run(["status", "--format", "json"]).stdout).runs).toBeLessThanOrEqual(500);
});

test("only a quality finding that a change introduces fails it, and a baseline accepts the others", () => {
  const app = project(
    { "gatewright.yaml": "test_command: []\nforbidden_calls: { eval: parse it }", "old.py": "eval('1')\n" },
    { git: true },
  );
  app.git("commit", "--message", "Start");
  expect([check(app).passed, check(app, "--changed").passed]).toEqual([false, true]);
  app.write({ "new.py": "eval('2')\n" });
  expect(check(app, "--changed").findings.filter(({ blocking }) => blocking)).toMatchObject([
    { file: "new.py", help: "parse it" },
  ]);
  app.run(["baseline"]);
  expect(check(app, "--gate", "forbidden-calls").passed).toBe(true);
});

test("fix makes a rule's own fix in changed files, and a dry run only shows it", () => {
  const code = "\uFEFFtry:\r\n    é()\r\nexcept:\r\n    print(1)\r\n";
  const app = project({ "old.py": code }, { git: true });
  app.git("commit", "--message", "Start");
  app.write({ "new.py": code });
  expect(app.run(["fix", "--dry-run"]).stdout).toContain("-except:\n+except Exception:");
  expect(app.read("new.py")).toBe(code);
  app.run(["fix"]);
  expect([app.read("new.py"), app.read("old.py")]).toEqual([code.replace("except", "except Exception"), code]);
  expect(app.run(["fix"]).stderr).toContain("fixed 0 of 1");
});

test("spec and coverage show where critical functions are weakly tested", () => {
  const callers = ["a", "b", "c"].map((name) => `def ${name}():\n    return core(1) + wide(1)\n`).join("");
  const app = project({
    "lib.py": `def core(x):\n    if x:\n        return 1\n    return 2\ndef wide(x):\n    return x\n${callers}`,
    "test_lib.py":
      "from lib import core, wide\nclass TestCore:\n    def test_one_is_one(self):\n        assert core(1) == 1\n@given(integers())\ndef test_any(x):\n    'Any value comes back.'\n    assert wide(x) == x\n",
    "lcov.info": "SF:lib.py\nDA:2,1\nDA:3,1\nDA:4,0\nDA:6,1\nend_of_record\n",
  });
  expect(app.run(["tests", "spec"]).stdout).toBe(
    "test_lib.py\n  core\n    - one is one\n  - Any value comes back. [property]\ncritical functions with no property-based test:\n  lib.py:1 core: only example-based tests\n2 tests\n",
  );
  expect(app.run(["tests", "coverage", "--report", "lcov.info"]).stdout).toContain(
    "lib.py:4 core, fan-in 3: lines 4 never run\n1 critical",
  );
});

test("new refuses a name that shadows a library, and never overwrites", () => {
  const app = project();
  expect(["json", "mcp", "class", "A b"].map((name) => app.run(["new", name]).status)).toEqual([2, 2, 2, 2]);
  expect(app.run(["new", "mcp", "--package", "notes"]).status).toBe(0);
  expect(app.run(["new", "json", "--allow-shadowing"]).stderr).toContain("standard library");
  expect(app.run(["new", "json", "--allow-shadowing"]).status).toBe(2);
  const gen = (name) => app.run(["gen", "module", name], { cwd: app.path("mcp") }).status;
  expect([gen("order-items"), gen("order-items")]).toEqual([0, 2]);
  expect(app.read("mcp/src/notes/services/order_items.py")).toContain("OrderItems");
});

test("a SARIF result with no level has its rule's", () => {
  const rules = [{ id: "r", defaultConfiguration: { level: "error" } }];
  const report = { runs: [{ tool: { driver: { rules } }, results: [{ ruleId: "r", message: { text: "bad" } }] }] };
  const app = project({
    "gatewright.yaml": "tools: [{ name: lint, command: node lint.cjs }]",
    "lint.cjs": `console.log(JSON.stringify(${JSON.stringify(report)}));`,
  });
  expect(app.run(["check", "--gate", "lint"]).status).toBe(1);
});
