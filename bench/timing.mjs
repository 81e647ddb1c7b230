import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

export const CLI = resolve(import.meta.dirname, "../dist/gatewright.cjs");
export const TOOLS = resolve(import.meta.dirname, "../.tools");

// Extra certificates add 50 ms to every start of Node.
delete process.env.NODE_EXTRA_CA_CERTS;

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "gatewright-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function copyOfDjango(scratch) {
  const python = readdirSync(join(TOOLS, "peers/lib")).find((name) => /^python3\.\d\d$/.test(name));
  const folder = join(scratch, "django");
  cpSync(join(TOOLS, "peers/lib", python, "site-packages/django"), folder, {
    recursive: true,
    filter: (path) => !path.endsWith("__pycache__"),
  });
  // The cache does not trust the times of a file that has only just been written.
  await setTimeout(2500);
  return folder;
}

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The median milliseconds of each command. They take turns, so that a busy moment falls on all alike. */
export function race(commands, rounds) {
  const times = Object.fromEntries(Object.keys(commands).map((name) => [name, []]));
  for (let round = 0; round <= rounds; round++) {
    for (const [name, { argv, before, ...options }] of Object.entries(commands)) {
      before?.();
      const start = performance.now();
      const { status, stderr } = spawnSync(argv[0], argv.slice(1), { maxBuffer: Infinity, ...options });
      if (status !== 0 && status !== 1) throw new Error(`${name} failed: ${stderr}`);
      // The first round fills the system's caches.
      if (round > 0) times[name].push(performance.now() - start);
    }
  }
  return Object.fromEntries(Object.entries(times).map(([name, all]) => [name, median(all)]));
}
