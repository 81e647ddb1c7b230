// Builds the package for npm. In `npm install --global <git URL>`, which is how pre-commit installs a hook, npm passes
// `--global` on to the clone, whose build tools are then never installed.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";

if (!existsSync("node_modules/esbuild")) {
  const flags = [
    "--ignore-scripts",
    "--include=dev",
    "--global=false",
    "--location=project",
    `--prefix=${process.cwd()}`,
  ];
  execFileSync(process.execPath, [process.env.npm_execpath, "ci", ...flags], { stdio: "inherit" });
}
await import("./build.mjs");
