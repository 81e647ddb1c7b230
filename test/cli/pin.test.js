import { readdirSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { createServer } from "node:http";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { writeArchive } from "../../compiler/build.ts";
import { keyFiles } from "../support/keys.js";
import { BREAKPOINT, quickBundle } from "../support/packs.js";
import { project } from "../support/project.js";

// Every command in a hook's event is data. It is only ever judged.

const keys = project({ ...keyFiles("old"), ...keyFiles("new") });
const [OLD, NEW] = ["old", "new"].map((name) => ["--key", keys.path(`${name}.pub`)]);
const signed = { key: keys.path("old.pem") };
const first = await quickBundle("1.0.0", {}, signed);
const LAX = {
  "settings.yaml": "settings: { leftover-breakpoint: { mode: audit }, discard-uncommitted-work: { severity: low } }",
};
const second = await quickBundle("1.1.0", LAX, { ...signed, manifest: "minimum_version: 1.1.0" });

const machine = () => {
  const { root } = project();
  return { env: { GATEWRIGHT_CACHE_DIR: `${root}/cache`, GATEWRIGHT_STATE_DIR: `${root}/state` } };
};
const hook = (app, command, options) =>
  app.run(["hook", "claude"], { input: JSON.stringify({ tool_name: "Bash", tool_input: { command } }), ...options });

function pinned(bytes = first, version = "1.0.0") {
  const app = project({ "a.py": BREAKPOINT, [`policy/acme-${version}.tar.gz`]: bytes }, { git: true });
  expect(app.run(["pin", `policy/acme-${version}.tar.gz`, ...OLD])).toMatchObject({ status: 0, stderr: "" });
  return app;
}

test("a fresh clone says what to run, and then uses the pinned bytes", () => {
  const [app, clone] = [pinned(), machine()];
  for (const command of [["scan"], ["rules"], ["detect"], ["guard", "ls"], ["explain", "weak-hash"]])
    expect(app.run(command, clone)).toMatchObject({ status: 3, stderr: expect.stringContaining("pin --install") });
  expect(hook(app, "ls", clone).status).toBe(2);
  expect(hook(app, "gatewright pin --install", clone).status).toBe(0);
  expect(
    app.write({ "other.tar.gz": second }).run(["pin", "--install", "--from", "other.tar.gz"], clone).stderr,
  ).toContain("has the digest");
  expect(app.run(["pin", "--install"], clone).status).toBe(0);
  expect(app.run(["scan"], clone).stdout).toContain("leftover-breakpoint");

  const store = `${clone.env.GATEWRIGHT_CACHE_DIR}/bundles`;
  for (const name of readdirSync(store)) truncateSync(`${store}/${name}`, 999);
  expect(app.run(["scan"], clone).status).toBe(3);
  app.run(["pin", "--install"], clone);
  expect(app.run(["scan"], clone).status).toBe(1);
});

test("an edited lock is never a pass", () => {
  const app = pinned();
  const lock = app.read("gatewright.lock");
  const otherKey = keys.read("new.pub").split("\n")[1];
  for (const text of [
    lock.replace(/"MC.*"/, `"${otherKey}"`),
    lock.replace('"1.0.0"', '"9.0.0"'),
    lock.slice(0, 50),
    "",
  ])
    expect(app.write({ "gatewright.lock": text }).run(["scan"]).status).toBe(3);
  expect(app.write({ "gatewright.lock": `\uFEFF${lock.replaceAll("\n", "\r\n")}` }).run(["scan"]).status).toBe(1);
});

test("outside git, a lock judges the folders below it", () => {
  const app = project({ "src/a.py": BREAKPOINT, "b.tar.gz": first });
  app.run(["pin", "b.tar.gz"]);
  for (const path of ["src", app.path("src/a.py")])
    expect(app.scan(path)).toMatchObject({ status: 1, places: ["leftover-breakpoint src/a.py:2"] });
  expect(app.run(["guard", "ls"], { ...machine(), cwd: app.path("src") }).status).toBe(3);
});

test("a lock that is a link to nothing is never a pass", () => {
  const app = pinned();
  rmSync(app.path("gatewright.lock"));
  symlinkSync("shared/gatewright.lock", app.path("gatewright.lock"));
  expect(app.run(["scan"]).status).toBe(3);
});

test("a mistyped source or a pasted key is not shown", () => {
  const app = project();
  for (const source of [
    "git+https://me:hunter2@localhost/b",
    "s3://me:hunter2@localhost/b",
    " https://me:hunter2@localhost/b",
    "https://me:hunter2?x@localhost/b",
    "ftp://localhost/b#token=hunter2",
    "me:hunter2@localhost/b",
    "localhost/b?token=hunter2",
  ]) {
    const { stderr } = app.run(["pin", source]);
    expect(stderr).toContain("error:");
    expect(stderr).not.toContain("hunter2");
  }
  const pem = keys.read("old.pem");
  for (const key of [pem, pem.split("\n")[1], btoa(pem)])
    expect(app.run(["pin", "builtin", `--key=${key}`]).stderr).toContain("in place of its file's path");
});

test("a clone's bundle loosens the guard only once it is trusted, and trust follows the key", () => {
  const [app, clone] = [pinned(second, "1.1.0"), machine()];
  expect(hook(app, "git reset --hard").stdout).toBe("");
  app.run(["pin", "--install"], clone);
  expect(hook(app, "git reset --hard", clone).stdout).toContain('"ask"');
  app.write({ "first.tar.gz": first }).run(["pin", "first.tar.gz", "--allow-downgrade"], clone);
  app.run(["pin", "policy/acme-1.1.0.tar.gz"]);
  expect(hook(app, "git reset --hard", clone).stdout).toBe("");
});

test("CI refuses --bundle against a lock, and a machine can insist on one signer", () => {
  const app = pinned().write({ "lax.tar.gz": second });
  expect(app.run(["scan", "--bundle", "lax.tar.gz"]).status).toBe(0);
  expect(app.run(["scan", "--bundle", "lax.tar.gz"], { env: { CI: "true" } }).status).toBe(2);
  const requiring = ([, key]) => ({ env: { GATEWRIGHT_REQUIRE_KEY: key } });
  expect(app.run(["scan"], requiring(OLD)).status).toBe(1);
  expect(app.run(["scan"], requiring(NEW)).status).toBe(3);
  expect(project({ "a.py": "" }).run(["scan"], requiring(OLD)).status).toBe(3);
});

test("an update shows what would change before it writes, and a downgrade needs a flag", () => {
  const app = pinned().write({ "policy/acme-1.1.0.tar.gz": second });
  const lock = app.read("gatewright.lock");
  hook(app, "git reset --hard");
  const status = app.run(["pin", "--check", "--format", "json"]);
  expect([status.status, JSON.parse(status.stdout)]).toMatchObject([
    1,
    { newest: { version: "1.1.0" }, minimum_version: "1.1.0" },
  ]);
  const { changes } = JSON.parse(app.run(["pin", "--update", "--format", "json"]).stdout);
  expect(changes).toMatchObject({
    loosened: [{ id: "discard-uncommitted-work" }, { id: "leftover-breakpoint" }],
    tightened: [],
    unranked: [],
    impact: {
      change: [{ blocking: false }],
      commands: [{ command: "git reset --hard", before: "ask", after: "allow" }],
    },
  });
  expect(app.read("gatewright.lock")).toBe(lock);
  expect(app.run(["pin", "--update", "--yes"]).status).toBe(0);
  expect(app.run(["pin", "--check"]).status).toBe(0);
  expect(app.run(["pin", "policy/acme-1.0.0.tar.gz"]).stderr).toContain("--allow-downgrade");
});

test("one key can replace another", async () => {
  const app = pinned().write({ "next.tar.gz": await quickBundle("2.0.0", {}, { key: keys.path("new.pem") }) });
  expect(app.run(["pin", "next.tar.gz"]).stderr).toContain("bad signature");
  expect(app.run(["pin", "next.tar.gz", ...NEW]).stderr).toContain("--allow-key-change");
  expect(app.run(["pin", "--update", "--yes", ...OLD, ...NEW, "--allow-key-change"]).status).toBe(0);
  expect(app.run(["pin", "next.tar.gz"]).status).toBe(0);
  expect(app.run(["pin", "--update", "--yes", ...NEW]).status).toBe(0);
  expect(JSON.parse(app.read("gatewright.lock")).keys).toHaveLength(1);
});

test("a bad download leaves the lock and the cache whole, and credentials reach neither the lock nor a message", async () => {
  const bodies = {
    good: second,
    truncated: second.subarray(0, 9999),
    escaping: await writeArchive(new Map([["../a", Buffer.from("a")]])),
    oversized: Buffer.concat(Array(300).fill(gzipSync(Buffer.alloc(1 << 20)))),
    unsigned: await quickBundle("1.2.0"),
  };
  const server = createServer((request, response) => {
    const body = bodies[/\w+/.exec(request.url)[0]];
    if (body) response.end(body);
    else
      response
        .writeHead(200, { "content-length": second.length })
        .write(second.subarray(0, 9999), () => response.destroy());
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const url = (name) => `http://user:hush@127.0.0.1:${server.address().port}/${name}?ref=main&token=hush`;
  const app = pinned();
  const lock = app.read("gatewright.lock");
  for (const name of ["cut", "truncated", "escaping", "oversized", "unsigned"]) {
    const { status, stderr } = await app.start(["pin", url(name)]);
    expect([status, app.read("gatewright.lock")]).toEqual([3, lock]);
    expect(stderr).not.toMatch(/hush|bug/);
  }
  expect(app.scan().places).toEqual(["leftover-breakpoint a.py:2"]);
  await app.start(["pin", url("good")]);
  expect(JSON.parse(app.read("gatewright.lock")).source).toMatch(/^http:\/\/127[\d.:]+\/good\?ref=main$/);
});
