// Times an input and ten times as much, in each way that one can grow: node bench/growth.mjs
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, copyOfDjango, race, scratchFolder } from "./timing.mjs";

const scratch = scratchFolder();
const django = await copyOfDjango(scratch);
const env = { ...process.env, GATEWRIGHT_CACHE_DIR: join(scratch, "cache") };
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const cli = (...args) => ({ argv: [process.execPath, CLI, ...args], env });
const scan = (folder, ...args) => cli("scan", folder, "--no-cache", ...args);

function write(path, text) {
  mkdirSync(dirname(join(scratch, path)), { recursive: true });
  writeFileSync(join(scratch, path), text);
  return dirname(join(scratch, path));
}

const rule = (index) => ({
  id: `call-${index}`,
  severity: "high",
  message: "it is called",
  help: "call another",
  language: "python",
  match: { call: `vendor.call${index}` },
  examples: { invalid: [`import vendor\nvendor.call${index}()  # finding\n`], valid: ["a = 1\n"] },
});

const GROWTH = {
  "more files"(scale) {
    times(scale, (index) =>
      cpSync(join(django, "db"), join(scratch, `files${scale}/${index}/db`), { recursive: true }),
    );
    return scan(join(scratch, `files${scale}`));
  },
  "one longer file": (scale) =>
    scan(
      write(`long${scale}/views.py`, readFileSync(join(django, "contrib/auth/views.py"), "utf8").repeat(20 * scale)),
    ),
  "a longer command": (scale) => ({
    ...cli("guard", "--batch"),
    input: JSON.stringify({ command: times(200 * scale, (index) => `cp a${index}.txt b${index}.txt`).join(" && ") }),
  }),
  "more rules"(scale) {
    write(`pack${scale}/pack.yaml`, "name: many\nversion: 1.0.0\n");
    const pack = write(`pack${scale}/rules.yaml`, JSON.stringify({ rules: times(300 * scale, rule) }));
    execFileSync(process.execPath, [CLI, "policy", "build", pack, "--output", `${pack}.tar.gz`], { env });
    return scan(join(django, "db"), "--bundle", `${pack}.tar.gz`);
  },
};

for (const [name, command] of Object.entries(GROWTH)) {
  const { one, ten } = race({ one: command(1), ten: command(10) }, 3);
  console.log(
    `${name.padEnd(18)}${one.toFixed(0).padStart(6)} ms${ten.toFixed(0).padStart(7)} ms${(ten / one).toFixed(1).padStart(6)}x`,
  );
}
