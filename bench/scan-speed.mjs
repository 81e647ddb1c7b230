// Times a scan of Django beside Bandit and ast-grep: node bench/scan-speed.mjs [folder]
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, copyOfDjango, race, scratchFolder, TOOLS } from "./timing.mjs";

const CALLS =
  `eval exec os.system os.popen subprocess.call subprocess.run subprocess.Popen pickle.loads pickle.load marshal.loads yaml.load
  hashlib.md5 hashlib.sha1 random.random random.choice tempfile.mktemp mark_safe RawSQL $A.execute requests.get`.split(
    /\s+/,
  );

const peer = (name) => join(TOOLS, "peers/bin", name);
const scratch = scratchFolder();
const folder = process.argv[2] ?? (await copyOfDjango(scratch));

const patterns = join(scratch, "patterns.yml");
writeFileSync(
  patterns,
  CALLS.map((call, index) =>
    JSON.stringify({ id: `p${index}`, language: "python", rule: { pattern: `${call}($$$)` } }),
  ).join("\n---\n"),
);
const env = { ...process.env, GATEWRIGHT_CACHE_DIR: join(scratch, "cache") };
const scan = (...args) => ({ argv: [process.execPath, CLI, "scan", folder, ...args], env });
const forget = () => rmSync(join(scratch, "cache/scans"), { recursive: true, force: true });

const times = race(
  {
    "bandit -r": { argv: [peer("bandit"), "--quiet", "-r", folder] },
    "ast-grep, 20 patterns": { argv: [peer("ast-grep"), "scan", "--rule", patterns, folder] },
    "cold, code gate": { ...scan("--gate", "code"), before: forget },
    "cold, all gates": { ...scan(), before: forget },
    "warm, all gates": scan(),
  },
  3,
);
for (const [name, time] of Object.entries(times))
  console.log(
    `${name.padEnd(24)}${time.toFixed(0).padStart(6)} ms ${(times["bandit -r"] / time).toFixed(1).padStart(6)}x Bandit`,
  );

const { stderr } = spawnSync(peer("time"), ["--format", "%M", ...scan("--no-cache").argv], { env, encoding: "utf8" });
console.log(`peak memory, cold       ${(stderr.trim().split("\n").at(-1) / 1024).toFixed(0).padStart(6)} MB`);
