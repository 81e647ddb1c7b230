import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { remarksOf } from "../../project/tools/reports.ts";
import { changesSettings } from "../../project/tools/settings.ts";
import { builtinBundle } from "../../runtime/bundle/bundle.ts";
import { memoryWorkspace } from "../../runtime/facts/workspace.ts";
import { LIMITS } from "../../runtime/limits.ts";
import { CLI, FLASK_INJECTION, project, ROOT } from "../support/project.js";
import { SAMPLES } from "../support/samples.js";

// Every command in a hook's event is data. It is only ever judged.

const CAPPED = { env: { NODE_OPTIONS: "--max-old-space-size=256" }, timeout: 15_000, killSignal: "SIGKILL" };
const event = (command) => JSON.stringify({ tool_name: "Bash", tool_input: { command } });
const STOPPED = event("git push --force origin main");
const many = (count) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`m${index}.py`, FLASK_INJECTION]));
const doubling = (line) => Array.from({ length: 40 }, (_, index) => line(index + 1, index)).join("\n");

test("files past a limit are refused by name, within caps on memory and time", () => {
  const refused = {
    "a.py": [FLASK_INJECTION, "larger than 16 MiB"],
    script: [`#!/usr/bin/python3\n${FLASK_INJECTION}`, "larger than 16 MiB"],
    "pod.yaml": [SAMPLES["pod.yaml"], "larger than 16 MiB"],
    "compose.yaml": [`services: ${"[".repeat(5000)}`, "nested too deeply"],
    "compose.b.yaml": [`services: &a0 [1]\n${doubling((a, b) => `x${a}: &a${a} [*a${b}, *a${b}]`)}`, "expand too far"],
    "a.tf": [`locals {\na0 = 1\n${doubling((a, b) => `a${a} = [local.a${b}, local.a${b}]`)}\n}`, "expand too far"],
    "yarn.lock": ['"a@^1', "not a valid lockfile"],
    "package.json": ['{"a":'.repeat(500_000), "nested too deeply"],
  };
  const app = project({
    ...Object.fromEntries(Object.entries(refused).map(([path, [text]]) => [path, text + "\n".repeat(8000)])),
    "requirements.txt": `a${" ".repeat(200_000)}b\n`,
    "data.json": "[1]".padEnd(8000),
  });
  for (const path of ["a.py", "script", "pod.yaml", "data.json"])
    truncateSync(app.path(path), 64 * LIMITS.sourceFileBytes);
  const { status, stdout } = app.run(["scan", "--format", "json"], CAPPED);
  expect(status).toBe(3);
  const failures = JSON.parse(stdout).not_checked.filter(({ blocking }) => blocking);
  expect(Object.fromEntries(failures.map(({ file, reason }) => [file, reason]))).toEqual(
    Object.fromEntries(Object.entries(refused).map(([path, [, reason]]) => [path, expect.stringContaining(reason)])),
  );
});

test.each([
  ["long", `echo ${"a ".repeat(LIMITS.commandBytes)}`],
  ["deep", `echo ${"$(".repeat(20_000)}${")".repeat(20_000)}`],
])("a command that is too %s is not let through, within the caps", (_, command) => {
  const { stdout } = project().run(["hook", "claude"], { ...CAPPED, input: event(command) });
  expect(stdout).toContain("unreadable-command");
});

test("one dangerous path among thousands is found, within the caps", () => {
  const paths = Object.keys(many(3000)).join(" ");
  const answer = (command) => project().run(["hook", "claude"], { ...CAPPED, input: event(command) });
  expect(answer(`rm -rf ${paths}`)).toMatchObject({ status: 0, stdout: "" });
  expect(answer(`rm -rf ${paths} /etc`).stdout).toContain('"deny"');
});

test("a bundle that is too large, packed or unpacked, is refused within the caps", () => {
  const member = gzipSync(Buffer.alloc(LIMITS.unpackedBundleBytes / 64));
  const app = project({ "a.py": "", "big.tar.gz": "", "bomb.tar.gz": Buffer.concat(Array(256).fill(member)) });
  truncateSync(app.path("big.tar.gz"), LIMITS.bundleBytes + 1);
  for (const bundle of ["big.tar.gz", "bomb.tar.gz"])
    expect(app.run(["scan", "a.py", "--bundle", bundle], CAPPED)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining("MiB"),
    });
});

test.each([
  ["a home that cannot be written", 'export HOME="$PWD/m0.py"'],
  ["a disk that takes no more", 'export HOME="$PWD/home"; ulimit -f 0'],
])("%s changes no verdict", (_, fault) => {
  const { root } = project(many(1));
  const run = (...args) =>
    spawnSync("sh", ["-c", `${fault}; exec "$@"`, "sh", process.execPath, CLI, ...args], {
      cwd: root,
      encoding: "utf8",
      input: STOPPED,
    });
  expect(run("scan")).toMatchObject({ status: 1, stdout: expect.stringContaining("command-injection") });
  expect(run("hook", "claude").stdout).toContain("permissionDecision");
});

test("a closed pipe keeps the verdict, and Ctrl-C is no pass and spoils no later run", async () => {
  const app = project(many(200));
  const start = (...args) => spawn(process.execPath, [...args, CLI, "scan"], { cwd: app.root });
  // The signal comes once the scan has begun to read files.
  app.write({
    ".interrupt.cjs": `const fs = require("fs"), { readFileSync } = fs;
      fs.readFileSync = (path, ...rest) => (/m1\\.py$/.test(path) && process.kill(process.pid, "SIGINT"), readFileSync(path, ...rest));`,
  });
  expect(await once(start("--require", "./.interrupt.cjs"), "exit")).toEqual([null, "SIGINT"]);
  const unread = start();
  unread.stdout.destroy();
  expect(await once(unread, "exit")).toEqual([1, null]);
  expect(app.scan().findings).toHaveLength(200);
});

test("files whose worker dies are reported, and the others keep their findings", () => {
  const app = project({
    ...many(3),
    "deep/package.json": '{"a":'.repeat(50_000),
    ".die.cjs": `const threads = require("worker_threads"), { Worker } = threads;
      threads.Worker = class extends Worker { constructor() { super("process.exit(1)", { eval: true, env: {} }); } };`,
  });
  const env = { NODE_OPTIONS: "--require ./.die.cjs" };
  const { status, stdout } = app.run(["scan", "--format", "json", "--threads", "3"], { ...CAPPED, env });
  expect(status).toBe(3);
  expect(JSON.parse(stdout)).toMatchObject({ findings: { length: 3 }, not_checked: [{ file: "deep/package.json" }] });
});

test("a changed byte in a pinned bundle's cached image turns no rule off", () => {
  const app = project({ ...many(1), "a.tar.gz": readFileSync(`${ROOT}/dist/builtin.tar.gz`) }, { git: true });
  expect(app.run(["pin", "a.tar.gz"])).toMatchObject({ status: 0 });
  const store = `${process.env.HOME}/.cache/gatewright/bundles`;
  const image = `${store}/${readdirSync(store).find((name) => name.endsWith(".image"))}`;
  const whole = readFileSync(image, "latin1");
  writeFileSync(image, whole.replaceAll("flask", "flasj"), "latin1");
  expect(app.scan("--no-cache").places).toEqual(["command-injection m0.py:5"]);
  expect(readFileSync(image, "latin1") === whole).toBe(true);
});

test("a change to a file that a tool's command names has it check every file", () => {
  const tool = { name: "lint", command: "node lint.js {files}", format: "lines", pattern: "^(?<file>.+)" };
  const config = JSON.stringify({ tools: [{ ...tool, extensions: [".txt"] }], test_command: [] });
  const app = project({ "gatewright.yaml": config, "lint.js": "", "a.txt": "a" }, { git: true });
  app.git("commit", "--message", "Start");
  app.write({ "lint.js": 'console.log("a.txt");\nprocess.exitCode = 1;\n' });
  expect(app.run(["check", "--changed", "--gate", "lint"]).status).toBe(1);
});

test.each([
  ["ruff.toml", "", "line-length = 1", true],
  ["api/pyproject.toml", "", "[tool.ruff]\nline-length = 1", true],
  ["pyproject.toml", "[tool.ruff]\na = 1", "[project]\nversion = '2'\n[tool.ruff]\na = 1", false],
])("whether %s, from %j to %j, changes Ruff's settings: %s", (path, before, after, expected) => {
  const side = (text) => ({ files: memoryWorkspace({ [path]: text }) });
  const sides = { touched: [path], before: side(before), after: side(after) };
  expect(changesSettings(builtinBundle().part("tools", "all").ruff, "", sides)).toBe(expected);
});

test("a file that Bandit skips is a violation", () => {
  const report = { errors: [{ filename: "./a.py", reason: "syntax error" }], results: [] };
  expect(remarksOf({ format: "bandit" }, JSON.stringify(report))).toMatchObject([{ file: "./a.py" }]);
});

test("a config that is a named pipe is refused, and a patch of blank lines is judged in time", () => {
  const app = project(many(1));
  const patch = `*** Begin Patch\n*** Add File: a.txt${" ".repeat(100_000)}b\n${"\n".repeat(200_000)}`;
  const input = JSON.stringify({ tool_name: "apply_patch", tool_input: { command: patch } });
  expect(app.run(["hook", "codex"], { ...CAPPED, input }).status).not.toBeNull();
  spawnSync("mkfifo", [app.path("gatewright.yaml")]);
  expect(app.run(["scan"], CAPPED)).toMatchObject({ status: 3, stderr: expect.stringContaining("not a regular file") });
});

test("a report that its file cuts short fails, and a hook that cannot answer blocks", async () => {
  const { root } = project(many(30));
  const script = 'ulimit -f 1; exec "$@" > report.json';
  const cut = spawnSync("sh", ["-c", script, "sh", process.execPath, CLI, "scan", "--format", "json"], { cwd: root });
  expect([cut.status, cut.stderr.toString()]).toEqual([3, expect.stringContaining("cannot write the output")]);
  const hook = spawn(process.execPath, [CLI, "hook", "claude"], { cwd: root });
  hook.stdout.destroy();
  hook.stderr.destroy();
  hook.stdin.end(STOPPED);
  expect(await once(hook, "exit")).toEqual([2, null]);
});
