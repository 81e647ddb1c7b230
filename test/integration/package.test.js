import { execFileSync, spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FLASK_INJECTION, project, ROOT } from "../support/project.js";

// npm needs the user's own settings to reach its registry.
const npm = (cwd, ...args) =>
  execFileSync("npm", args, { cwd, encoding: "utf8", env: { ...process.env, HOME: process.env.REAL_HOME } });

function packed() {
  const clone = project();
  clone.git("clone", "--quiet", ROOT, ".");
  npm(clone.root, "ci", "--ignore-scripts");
  return clone.path(npm(clone.root, "pack", "--silent").trim().split("\n").at(-1));
}

test.each([
  ["npm pack", packed],
  ["a git URL", () => `git+file://${ROOT}`],
])(
  "installed from %s, with no opa, it scans and guards, as a program and as a typed library",
  { timeout: 600_000 },
  (_, source) => {
    const user = project({
      "package.json": '{"type": "module"}',
      "app/a.py": FLASK_INJECTION,
      "use.mts":
        'import { guard, loadBundle, scan } from "gatewright";\nconst bundle = await loadBundle();\nconsole.log((await scan({ paths: ["app"], bundle })).findings[0]?.rule, (await guard("git reset --hard")).verdict);\n',
    });
    npm(user.root, "install", "--silent", source());
    const env = { HOME: process.env.HOME, PATH: `${dirname(process.execPath)}:/usr/bin:/bin` };
    const run = (file, ...args) => spawnSync(file, args, { cwd: user.root, encoding: "utf8", env });
    expect(run(user.path("node_modules/.bin/gatewright"), "scan", "app")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining("command-injection"),
    });
    expect(
      run(join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2022", "use.mts")
        .stdout,
    ).toBe("");
    expect(run(process.execPath, "use.mjs").stdout).toBe("command-injection ask\n");
  },
);

test("installed globally from a git URL, it outlives npm's temporary clone", { timeout: 600_000 }, () => {
  const prefix = project();
  npm(prefix.root, "install", "--silent", "--global", "--prefix", prefix.root, `git+file://${ROOT}`);
  expect(spawnSync(prefix.path("bin/gatewright"), ["guard", "ls"], { encoding: "utf8" }).stdout).toBe("allow\n");
});
