// Builds the package for npm. In `npm install --global <git URL>`, which is how pre-commit installs a hook, npm passes
// `--global` on to the clone, whose build tools are then never installed.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { basename, join } from "node:path";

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

// It also links the temporary clone where the package is to go. The package would be unpacked through that link, and
// deleted with the clone.
const { npm_config_global_prefix: prefix } = process.env;
if (prefix && basename(process.cwd()).startsWith("git-clone")) {
  const place = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", "gatewright");
  if (existsSync(place) && realpathSync(place) === realpathSync(".")) {
    unlinkSync(place);
    mkdirSync(place);
  }
}
