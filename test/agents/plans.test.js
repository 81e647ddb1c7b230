import {
  chmodSync,
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  realpathSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editsOf } from "../../agents/plans/edits.ts";
import { applyEdits, undoLatest } from "../../agents/plans/transaction.ts";
import { FLASK_INJECTION, project } from "../support/project.js";

const create = (path, content = "new\n") => ({ action: "create", path, content });
const modify = (path, content = "changed\n") => ({ action: "modify", path, content });
const plan = (app, command, steps, ...flags) =>
  app.run(["plan", command, "-", ...flags], { input: JSON.stringify(Array.isArray(steps) ? { files: steps } : steps) });

const treeOf = ({ root, path }) =>
  readdirSync(root, { recursive: true })
    .sort()
    .map((file) => [
      file,
      lstatSync(path(file)).mode,
      lstatSync(path(file)).isFile() && readFileSync(path(file), "hex"),
    ]);

/** Kills the process at its nth change of the disk. */
const KILLER = `
const fs = require("node:fs");
let left = Number(process.env.KILL_AT);
for (const name of ["linkSync", "renameSync", "chmodSync", "fsyncSync", "rmdirSync", "rmSync"]) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (!/cache/.test(args[0]) && --left === 0) process.kill(process.pid, "SIGKILL");
    return real(...args);
  };
}`;

test("--yes approves only creates and modifies that no rule objects to", () => {
  const app = project({ "a.txt": "old\n" });
  const before = treeOf(app);
  const unapproved = [
    [{ action: "delete", path: "a.txt" }],
    [{ action: "rename", path: "a.txt", to: "b.txt" }],
    [create("v.py", FLASK_INJECTION)],
    [create(".env", "A=1")],
    { commands: [{ cmd: "touch ran", risk: "low" }] },
  ];
  for (const steps of unapproved)
    expect(plan(app, "apply", steps, "--yes")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("needs approval"),
    });
  expect(plan(app, "apply", [modify("a.txt")]).status).toBe(1);
  expect(plan(app, "apply", [modify("a.txt")], "--yes", "--dry-run")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("-old\n+changed"),
  });
  expect(treeOf(app)).toEqual(before);
  expect(plan(app, "apply", [modify("a.txt"), create("app/[...slug]/__init__.py", "")], "--yes").status).toBe(0);
});

test("a command is judged by what the plan's own script would do, whatever its label", () => {
  const steps = { files: [create("tidy.sh", "rm -rf ~\n")], commands: [{ cmd: "bash tidy.sh", risk: "low" }] };
  expect(JSON.parse(plan(project(), "check", steps, "--format", "json").stdout)).toMatchObject({ verdict: "deny" });
});

test("the diff shows each thing that is lost, and no secret", () => {
  const app = project({
    "a.txt": "one\r\n",
    "b.txt": "precious\n",
    ".env": "WORD=marmalade\n",
    "s.py": 'DB_PASSWORD = "hunter2hunter"\n',
    "old.txt": Buffer.from("café\n", "latin1"),
  });
  const shown = (...steps) => plan(app, "check", steps).stdout;
  const rename = (path, to) => ({ action: "rename", path, to });
  expect(shown({ action: "delete", path: "b.txt" }, rename("a.txt", "b.txt"))).toContain(
    "-precious\nrename a.txt to b.txt",
  );
  expect(shown(rename(".env", "n.txt"), modify("n.txt", "WORD=marmalade\nx\n"))).not.toContain("marmalade");
  expect(shown(modify("s.py", 'DB_PASSWORD = "hunter3hunter"\n'))).toMatch(
    /^-DB_PASSWORD = "\*+"\n\+DB_PASSWORD = "\*+"$/m,
  );
  expect(shown(modify("a.txt", "one\n"))).toContain("its line endings change");
  expect(plan(app, "check", [modify("old.txt", "caf\uFFFD\nmore\n")]).stderr).toContain("is not UTF-8");
});

test("a disk that fills up halfway is told of, and the next command rolls back", () => {
  const app = project({ "a.txt": "old\n" });
  const full = `const fs = require("node:fs"), open = fs.openSync;
    let left = 1;
    fs.openSync = (path, ...rest) => {
      if (/gatewright-draft/.test(path) && left-- <= 0) throw new Error("ENOSPC");
      return open(path, ...rest);
    };`;
  const { status, stderr } = app.run(["plan", "apply", "-", "--yes"], {
    input: JSON.stringify({ files: [modify("a.txt"), create("b.txt")] }),
    env: { NODE_OPTIONS: `--require ${project({ "full.cjs": full }).path("full.cjs")}` },
  });
  app.run(["status"]);
  expect([status, stderr.includes("cannot be put back yet"), app.read("a.txt")]).toEqual([3, true, "old\n"]);
});

test("a path is contained after its links are resolved", () => {
  const [app, outside] = [project({ "a.txt": "" }, { git: true }), project()];
  symlinkSync(outside.root, app.path("out"));
  symlinkSync(".git/hooks", app.path("hooks"));
  symlinkSync("a.txt", app.path("link"));
  for (const path of [
    "../x",
    "/tmp/x",
    "C:\\x",
    "out/x",
    "hooks/pre-commit",
    ".GIT/config",
    "sub/.git/hooks/x",
    "a.txt/x",
    "a.txt",
  ])
    expect([path, plan(app, "apply", [create(path)], "--yes").status]).toEqual([path, 2]);
  expect(plan(app, "check", [{ action: "delete", path: "link" }]).stderr).toContain("symbolic link");
  const edits = editsOf(realpathSync(app.root), [create("late/x")]);
  symlinkSync(outside.root, app.path("late"));
  expect(() => applyEdits(realpathSync(app.root), edits, "", 0)).toThrow("has changed since");
  expect(treeOf(outside)).toEqual([]);
});

test("undo goes several plans deep, and never overwrites a later edit", () => {
  const app = project({ "a.txt": "one\n" });
  for (const text of ["two\n", "three\n"])
    plan(app, "apply", [modify("a.txt", text), create(`${text.trim()}/b.txt`)], "--yes");
  app.write({ "a.txt": "mine\n" });
  expect([app.run(["undo"]).status, app.read("a.txt"), existsSync(app.path("three/b.txt"))]).toEqual([
    2,
    "mine\n",
    true,
  ]);
  app.write({ "a.txt": "three\n" });
  expect([app.run(["undo", "2"]).status, readdirSync(app.root), app.read("a.txt")]).toEqual([0, ["a.txt"], "one\n"]);
});

test("apply and then undo is the identity", () => {
  const path = fc.constantFrom("a", "b.bin", "d/c", "d/é f", "e/f/g");
  const step = fc.record({
    action: fc.constantFrom("create", "modify", "rename", "delete"),
    path,
    to: path,
    content: fc.string(),
  });
  const file = fc.tuple(path, fc.uint8Array(), fc.constantFrom(0o600, 0o644, 0o755, 0o444));
  const property = fc.property(
    fc.uniqueArray(file, { selector: ([it]) => it }),
    fc.array(fc.array(step), { maxLength: 3 }),
    (files, plans) => {
      const app = project(Object.fromEntries(files));
      for (const [name, , mode] of files) chmodSync(app.path(name), mode);
      const [root, trees] = [realpathSync(app.root), []];
      const isValid = (steps) => {
        try {
          return editsOf(root, steps);
        } catch {
          return false;
        }
      };
      for (const steps of plans) {
        trees.push(treeOf(app));
        applyEdits(
          root,
          editsOf(
            root,
            steps.reduce((kept, it) => (isValid([...kept, it]) ? [...kept, it] : kept), []),
          ),
          "",
          0,
        );
      }
      for (const tree of trees.reverse()) expect([Boolean(undoLatest(root)), treeOf(app)]).toEqual([true, tree]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("a kill at each step of apply or undo leaves, after the next command, the old tree or the new", () => {
  const app = project({ "a.txt": "old\n" });
  const killer = project({ "kill.cjs": KILLER }).path("kill.cjs");
  const input = JSON.stringify({ files: [modify("a.txt"), create("d/e/b.txt")] });
  const killed = (args, step) =>
    app.run(args, { input, env: { NODE_OPTIONS: `--require ${killer}`, KILL_AT: String(step) } }).signal;
  const [apply, trees] = [["plan", "apply", "-", "--yes"], [treeOf(app)]];
  killed(apply, 0);
  trees.push(treeOf(app));
  for (const [args, from] of [
    [["undo"], 1],
    [apply, 0],
  ]) {
    let step = 1;
    for (; killed(args, step); step++) {
      app.run(["status"]);
      expect(trees).toContainEqual(treeOf(app));
      if (JSON.stringify(treeOf(app)) !== JSON.stringify(trees[from]))
        expect(killed(from === 0 ? ["undo"] : apply, 0)).toBe(null);
    }
    expect([step > 8, treeOf(app)]).toEqual([true, trees[1 - from]]);
  }

  app.run(["undo"]);
  for (let step = 1; app.read("a.txt") === "old\n"; step++) killed(apply, step);
  writeFileSync(app.path("a.txt"), "mine\n");
  expect([app.run(["status"]).stderr.includes("a.txt was edited since"), app.read("a.txt")]).toEqual([true, "mine\n"]);
});
