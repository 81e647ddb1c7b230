import { execFileSync, spawn, spawnSync } from "node:child_process";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { quickBundle } from "../support/packs.js";
import { CLI, project, ROOT } from "../support/project.js";

const TOOLS = `${ROOT}/.tools/shipping`;
const PASSWORD = ["only", "for", "this", "test"].join("-");
const LOGIN = Buffer.from(`team:${PASSWORD}`).toString("base64");

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return port;
}

/** A private one has a login, and a certificate of its own. */
async function startRegistry(isPrivate) {
  const [folder, host] = [project(), `127.0.0.1:${await freePort()}`];
  const config = {
    version: "0.1",
    storage: { filesystem: { rootdirectory: folder.path("data") } },
    http: { addr: host },
  };
  if (isPrivate) {
    const request =
      "req -x509 -newkey rsa:2048 -nodes -keyout tls.key -out tls.crt -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", request.split(" "), { cwd: folder.root, stdio: "pipe" });
    const hash = execFileSync("perl", ["-e", "print crypt($ARGV[0], '$2y$04$' . 'a' x 21 . 'e')", PASSWORD]);
    folder.write({ users: `team:${hash}\n` });
    config.auth = { htpasswd: { realm: "test", path: folder.path("users") } };
    config.http.tls = { certificate: folder.path("tls.crt"), key: folder.path("tls.key") };
  }
  folder.write({ "config.yml": JSON.stringify(config) });
  const child = spawn(`${TOOLS}/usr/bin/docker-registry`, ["serve", folder.path("config.yml")], { env: {} });
  onTestFinished(() => child.kill());
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log += chunk));
  await vi.waitFor(() => expect(log).toContain("listening on"), 10_000);
  return { host, certificate: isPrivate ? folder.path("tls.crt") : undefined };
}

test.each([false, true])(
  "the guide's commands work, and ORAS pulls what they push (private: %s)",
  async (isPrivate) => {
    const { host, certificate } = await startRegistry(isPrivate);
    const app = project({
      "bin/gatewright": `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`,
      "docker/config.json": JSON.stringify({ auths: isPrivate ? { [host]: { auth: LOGIN } } : {} }),
    });
    chmodSync(app.path("bin/gatewright"), 0o755);
    const env = {
      ...process.env,
      REGISTRY: host,
      DOCKER_CONFIG: app.path("docker"),
      NODE_EXTRA_CA_CERTS: certificate,
      PATH: `${app.path("bin")}:${process.env.PATH}`,
    };
    const script = [...readFileSync(`${ROOT}/docs/shipping.md`, "utf8").matchAll(/^```sh\n(.*?)^```/gms)]
      .map(([, text]) => text)
      .join("\n");
    const guide = spawn("bash", ["-ec", script], { cwd: app.root, env });
    let output = "";
    for (const stream of [guide.stdout, guide.stderr]) stream.on("data", (chunk) => (output += chunk));
    expect(await new Promise((resolve) => guide.on("close", resolve)), output).toBe(0);
    expect(JSON.parse(app.read("shop/gatewright.lock"))).toMatchObject({
      version: "0.2.0",
      source: `oci://${host}/security/acme:0.2.0`,
    });

    const clone = project({ "gatewright.lock": app.read("shop/gatewright.lock") });
    expect(
      (await clone.start(["pin", "--install"], { env: { ...env, GATEWRIGHT_CACHE_DIR: app.path("cache") } })).status,
    ).toBe(0);
    const transport = isPrivate ? ["--ca-file", certificate] : ["--plain-http"];
    expect(
      spawnSync(`${TOOLS}/bin/oras`, ["pull", ...transport, `${host}/security/acme:0.2.0`], { cwd: clone.root, env })
        .status,
    ).toBe(0);
    expect(readFileSync(clone.path("acme-0.2.0.tar.gz")).equals(readFileSync(app.path("acme-0.2.0.tar.gz")))).toBe(
      true,
    );

    const push = (file) => app.start(["policy", "push", file, `oci://${host}/security/acme`], { env });
    app.write({ "other.tar.gz": await quickBundle("0.2.0") });
    expect((await push("acme-0.2.0.tar.gz")).status).toBe(0);
    expect(await push("other.tar.gz")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("already holds other bytes"),
    });
  },
  600_000,
);

test("a private registry takes a helper's or the environment's login, and says what is missing", async () => {
  const { host, certificate } = await startRegistry(true);
  const app = project({
    "a.tar.gz": await quickBundle("1.0.0"),
    "docker/config.json": JSON.stringify({ credHelpers: { [host]: "test" } }),
    "docker-credential-test": `#!/bin/sh\necho '{"Username": "team", "Secret": "${PASSWORD}"}'\n`,
  });
  chmodSync(app.path("docker-credential-test"), 0o755);
  const push = (env) =>
    app.start(["policy", "push", "a.tar.gz", `oci://${host}/acme`], {
      env: { NODE_EXTRA_CA_CERTS: certificate, ...env },
    });
  const login = { GATEWRIGHT_REGISTRY_USERNAME: "team", GATEWRIGHT_REGISTRY_PASSWORD: PASSWORD };
  expect((await push({ NODE_EXTRA_CA_CERTS: undefined })).stderr).toContain("NODE_EXTRA_CA_CERTS");
  expect((await push({ ...login, GATEWRIGHT_REGISTRY_HOST: "other.example" })).stderr).toContain("access was refused");
  expect((await push({ ...login, GATEWRIGHT_REGISTRY_HOST: host })).status).toBe(0);
  expect((await push({ DOCKER_CONFIG: app.path("docker"), PATH: `${app.root}:${process.env.PATH}` })).status).toBe(0);
});
