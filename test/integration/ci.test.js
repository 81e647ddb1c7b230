import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { FLASK_INJECTION, project, ROOT } from "../support/project.js";

const tool = (app, name, ...args) =>
  spawnSync(`${ROOT}/.tools/shipping/bin/${name}`, args, {
    cwd: app.root,
    encoding: "utf8",
    env: {
      ...process.env,
      HOME: process.env.REAL_HOME,
      PRE_COMMIT_HOME: project().root,
      GATEWRIGHT_CACHE_DIR: project().root,
    },
  });

test.each([
  {},
  { "pytest.ini": "" },
  { "go.mod": "module a\n" },
  { "package.json": '{"scripts": {"test": "jest"}}', "package-lock.json": "{}" },
])("the workflow for %j passes actionlint, zizmor and our own scan", (files) => {
  const app = project(files, { git: true });
  for (const system of ["github", "gitlab"]) app.run(["init", "--ci", system]);
  expect(tool(app, "actionlint")).toMatchObject({ status: 0, stdout: "" });
  expect(tool(app, "zizmor", "--offline", ".github/workflows")).toMatchObject({ status: 0 });
  expect(app.scan("--gate", "config").places).toEqual([]);
});

test("pre-commit runs the hook", () => {
  const { status, stdout } = tool(
    project({ "a.py": FLASK_INJECTION }, { git: true }),
    "pre-commit",
    "try-repo",
    ROOT,
    "gatewright",
  );
  expect([status, stdout]).toEqual([1, expect.stringContaining("command-injection")]);
}, 600_000);
