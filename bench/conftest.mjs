// Compares messages with `conftest test`, for each folder of policies and each file of a format that we parse:
//   node bench/conftest.mjs <the examples folder of open-policy-agent/conftest>
import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { globbySync } from "globby";
import { CLI, scratchFolder, TOOLS } from "./timing.mjs";

const examples = resolve(process.argv[2]);
const scratch = scratchFolder();
const run = (program, args, cwd) => spawnSync(program, args, { cwd, encoding: "utf8" });
const counts = { policies: 0, files: 0, messages: 0, different: 0 };

for (const policies of new Set(globbySync("*/**/*.rego", { cwd: examples }).map(dirname))) {
  const example = join(examples, policies.split("/")[0]);
  // Conftest's own examples keep their data in this folder.
  const data = existsSync(join(example, "exclusions")) ? ["exclusions"] : [];
  const files = globbySync("**/{*.{yaml,yml,json,toml,tf},Dockerfile}", { cwd: example, ignore: data });
  if (files.length === 0) continue;
  const pack = mkdtempSync(join(scratch, "pack-"));
  writeFileSync(join(pack, "pack.yaml"), "name: examples\nversion: 1.0.0\nextends: engine\n");
  writeFileSync(join(pack, "files.yaml"), "documents: { dockerfile: { files: [Dockerfile], format: dockerfile } }\n");
  for (const folder of [join(examples, policies), ...data.map((it) => join(example, it))])
    cpSync(folder, join(pack, "conftest"), {
      recursive: true,
      filter: (path) => path === folder || /\.rego$/.test(path) || folder.endsWith("exclusions"),
    });
  const built = run(process.execPath, [CLI, "policy", "build", "--output", "b.tar.gz"], pack);
  if (built.status !== 0) {
    console.log(`${policies}: not built: ${built.stderr.split("\n")[0]}`);
    continue;
  }
  const { findings } = JSON.parse(
    run(process.execPath, [CLI, "scan", "--format=json", "--no-cache", `--bundle=${pack}/b.tar.gz`], example).stdout,
  );
  counts.policies++;
  for (const file of files) {
    const flags = [
      "--all-namespaces",
      "--output=json",
      `--policy=${join(pack, "conftest")}`,
      ...data.map((it) => `--data=${it}`),
    ];
    const answer = run(join(TOOLS, "shipping/bin/conftest"), ["test", ...flags, file], example);
    if (!answer.stdout.startsWith("[")) {
      console.log(`${policies}, ${file}: Conftest itself fails: ${answer.stderr.slice(0, 100).trim()}`);
      continue;
    }
    const theirs = JSON.parse(answer.stdout).flatMap(({ failures = [], warnings = [] }) => [
      ...failures.map(({ msg }) => `deny ${msg}`),
      ...warnings.map(({ msg }) => `warn ${msg}`),
    ]);
    const ours = findings
      .filter((it) => it.file === file)
      .map(({ blocking, message }) => `${blocking ? "deny" : "warn"} ${message}`);
    counts.files++;
    counts.messages += theirs.length;
    if (JSON.stringify(theirs.sort()) === JSON.stringify(ours.sort())) continue;
    counts.different++;
    console.log(`${policies}, ${file}:`, { theirs, ours });
  }
}
console.log(counts);
process.exitCode = counts.different > 0 ? 1 : 0;
