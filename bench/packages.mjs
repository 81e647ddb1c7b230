// Compares the packages gate with osv-scanner 2, offline and on the same records:
//   node bench/packages.mjs <osv folder> <lockfile>...
// OSV_SCANNER names the program where it is not on the PATH. Exits with 1 if the two differ.
import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";

const CLI = fileURLToPath(new URL("../dist/gatewright.cjs", import.meta.url));
const ECOSYSTEMS = ["npm", "PyPI", "crates.io", "Go"];

const [folder, ...lockfiles] = process.argv.slice(2);
if (lockfiles.length === 0) throw new Error("give a folder of OSV records, and at least one lockfile");

const records = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith(".json"))
  .map((path) => JSON.parse(readFileSync(join(folder, path), "utf8")));
const recordIds = new Set(records.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id));

const scratch = mkdtempSync(join(tmpdir(), "gatewright-packages-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const env = {
  ...process.env,
  GATEWRIGHT_CACHE_DIR: join(scratch, "cache"),
  OSV_SCANNER_LOCAL_DB_CACHE_DIRECTORY: scratch,
};

/** Both programs exit with 1 when they find something. */
function run(program, args, cwd) {
  const { error, status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
  });
  if (error) throw error;
  if (status !== 0 && status !== 1) throw new Error(`${program} exited with ${status}: ${stderr || stdout}`);
  return stdout;
}

function pair({ ecosystem, name, version }, id) {
  return `${ecosystem === "PyPI" ? name.replace(/[-_.]+/g, "-").toLowerCase() : name} ${version} ${id}`;
}

/** A finding stands for all the records of one flaw, and lists their aliases too. */
function ours(project) {
  const { findings } = JSON.parse(run(process.execPath, [CLI, "scan", "--gate=packages", "--format=json"], project));
  return findings.flatMap((it) => it.advisories.filter((id) => recordIds.has(id)).map((id) => pair(it.package, id)));
}

function theirs(project, name) {
  const args = ["scan", "source", "--offline", "--no-resolve", "--format=json", "--lockfile", name];
  const { results } = JSON.parse(run(process.env.OSV_SCANNER ?? "osv-scanner", args, project));
  return (results ?? [])
    .flatMap(({ packages }) => packages)
    .flatMap((it) => (it.vulnerabilities ?? []).map(({ id }) => pair(it.package, id)));
}

run(process.execPath, [CLI, "advisories", "import", folder]);
for (const ecosystem of ECOSYSTEMS) {
  const files = records
    .filter(({ affected }) => affected?.some((it) => it.package?.ecosystem === ecosystem))
    .map((record) => [`${record.id}.json`, Buffer.from(JSON.stringify(record))]);
  mkdirSync(join(scratch, "osv-scanner", ecosystem), { recursive: true });
  writeFileSync(join(scratch, "osv-scanner", ecosystem, "all.zip"), zipSync(Object.fromEntries(files)));
}

let [shared, differing] = [0, 0];
for (const lockfile of lockfiles) {
  // A copy by itself, so that neither program reads the settings or waivers of its repository.
  const [project, name] = [mkdtempSync(join(scratch, "project-")), basename(lockfile)];
  copyFileSync(lockfile, join(project, name));
  const [found, expected] = [new Set(ours(project)), new Set(theirs(project, name))];
  const extra = [...found].filter((it) => !expected.has(it));
  const missed = [...expected].filter((it) => !found.has(it));
  const verdict = extra.length + missed.length === 0 ? "equal" : "differ";
  console.log(`${verdict.padEnd(6)} ${String(found.size - extra.length).padStart(5)}  ${lockfile}`);
  for (const it of extra) console.log(`  only Gatewright: ${it}`);
  for (const it of missed) console.log(`  only osv-scanner: ${it}`);
  shared += found.size - extra.length;
  differing += extra.length + missed.length;
}
console.log(`${shared} pairs found by both, ${differing} by only one`);
process.exitCode = differing === 0 ? 0 : 1;
