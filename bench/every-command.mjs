// Times the commands and the library on ten files, on Django and on any other folder: node bench/every-command.mjs [folder]
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CLI, copyOfDjango, scratchFolder, TOOLS } from "./timing.mjs";

const COMMANDS =
  `--version; --help; guard ls; rules; explain sql-injection; presets list; policy show; doctor; log; status; detect;
  route fix the login; model list; scan; scan --changed; report --format json; index; search read file; map; criticality; check; check --changed;
  brief; fix; tests spec; tests flaky; graph --no-open; skills list; agents sync --dry-run; token-saver status; memory list;
  plan check .git/plan.json; init --dry-run --force`.split(/;\s*/);
const LIBRARY = { "library scan": "scan()", "library guard": 'guard("ls")', "library detect": "detect()" };

const scratch = scratchFolder();
const django = await copyOfDjango(scratch);
const small = join(scratch, "small");
cpSync(join(django, "middleware"), small, { recursive: true });
const other = process.argv[2] && join(scratch, "other");
if (other) cpSync(process.argv[2], other, { recursive: true });
const folders = { "ten files": small, Django: django, ...(other && { other }) };
await setTimeout(2500);
for (const cwd of Object.values(folders)) {
  writeFileSync(join(cwd, "gatewright.yaml"), "test_command: []\n");
  for (const args of ["init -q", "add .", "-c user.name=a -c user.email=a@example.com -c gc.auto=0 commit -qm Start"])
    execFileSync("git", args.split(" "), { cwd });
  writeFileSync(join(cwd, "added.py"), "def added():\n    return 1\n");
  writeFileSync(
    join(cwd, ".git/plan.json"),
    JSON.stringify({ files: [{ action: "create", path: "planned.py", content: "a = 1\n" }] }),
  );
}

mkdirSync(join(scratch, "home"));
function timed(args, cwd) {
  const [usage, start] = [join(scratch, "usage"), performance.now()];
  const options = { cwd, env: { PATH: process.env.PATH, HOME: join(scratch, "home") }, stdio: "ignore" };
  const { status } = spawnSync(
    join(TOOLS, "peers/bin/time"),
    ["--quiet", "--format=%M", `--output=${usage}`, process.execPath, ...args],
    options,
  );
  return {
    time: (performance.now() - start).toFixed(0),
    megabytes: Math.round(readFileSync(usage, "utf8") / 1024),
    status,
  };
}

const runs = [
  ["bare Node", ["-e", "0"]],
  ...COMMANDS.map((command) => [command, [CLI, ...command.split(" ")]]),
  ...Object.entries(LIBRARY).map(([name, call]) => [
    name,
    ["-e", `require(${JSON.stringify(join(CLI, "../library.cjs"))}).${call}`],
  ]),
];
console.log(`The first and the second run in ms, and peak MB, on: ${Object.keys(folders).join(", ")}`);
for (const [name, args] of runs) {
  const cells = Object.values(folders).map((cwd) => {
    const [first, second] = [timed(args, cwd), timed(args, cwd)];
    return `${first.time.padStart(7)}${second.time.padStart(7)}${String(Math.max(first.megabytes, second.megabytes)).padStart(6)}${second.status > 1 ? "!" : " "}`;
  });
  console.log(name.padEnd(28) + cells.join("  |"));
}
