import { execFileSync, spawn, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT = join(import.meta.dirname, "..", "..");
export const CLI = join(ROOT, "dist", "gatewright.cjs");

export const FLASK_INJECTION =
  'import os\nfrom flask import request\n\ndef view():\n    os.system(request.args["q"])\n';

/** Made at run time, so that the repository holds nothing that looks like a secret. */
export const fakeToken = (seed) =>
  `ghp_${createHash("sha512").update(seed).digest("base64").replace(/\W/g, "").slice(0, 36)}`;

/** A scratch folder in the test's home, with ways to run the built CLI in it. */
export function project(files = {}, { git = false } = {}) {
  const root = mkdtempSync(join(process.env.HOME, "project-"));
  const self = {
    root,
    path: (file) => join(root, file),
    read: (file) => readFileSync(join(root, file), "utf8"),
    write(texts) {
      for (const [file, text] of Object.entries(texts)) {
        mkdirSync(dirname(join(root, file)), { recursive: true });
        writeFileSync(join(root, file), text);
      }
      return self;
    },
    git: (...args) =>
      execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.com", ...args], {
        cwd: root,
        stdio: "pipe",
      }),
    run: (args, { env, ...options } = {}) =>
      spawnSync(process.execPath, [CLI, ...args], {
        cwd: root,
        encoding: "utf8",
        maxBuffer: Infinity,
        env: { ...process.env, ...env },
        ...options,
      }),
    /** For a test that serves requests meanwhile, or runs several at once. */
    start: (args, { input = "", env } = {}) =>
      new Promise((resolve) => {
        const child = spawn(process.execPath, [CLI, ...args], { cwd: root, env: { ...process.env, ...env } });
        const output = { stdout: "", stderr: "" };
        for (const name of Object.keys(output)) child[name].on("data", (chunk) => (output[name] += chunk));
        child.on("close", (status) => resolve({ status, ...output })).stdin.end(input);
      }),
    scan(...args) {
      const { status, stdout, stderr } = self.run(["scan", "--format", "json", ...args]);
      if (stdout === "") throw new Error(stderr);
      const report = JSON.parse(stdout);
      return { status, ...report, places: report.findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`) };
    },
  };
  self.write(files);
  if (git)
    for (const args of [
      ["init", "--quiet"],
      ["add", "."],
    ])
      self.git(...args);
  return self;
}

/** Builds a pack, and gives its bundle's path. */
export function buildPack(files, options) {
  const pack = project(files);
  const { status, stderr } = pack.run(["policy", "build", ".", "--output", "bundle.tar.gz"], options);
  if (status !== 0) throw new Error(stderr);
  return pack.path("bundle.tar.gz");
}
