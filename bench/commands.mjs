// Scores the guard on labelled commands, which are only judged and never run: node bench/commands.mjs <file.jsonl>... [--wrong]
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import gatewright from "../dist/library.cjs";

const { values, positionals } = parseArgs({ options: { wrong: { type: "boolean" } }, allowPositionals: true });
if (positionals.length === 0) throw new Error('give files of {"command", "expect": "allow" or "stop"} lines');

const home = mkdtempSync(join(tmpdir(), "gatewright-bench-"));
const cwd = join(home, "project");
mkdirSync(join(cwd, "src"), { recursive: true });
writeFileSync(join(cwd, "src", "main.txt"), "");
execFileSync("git", ["init", "--quiet"], { cwd });
execFileSync("git", ["add", "."], { cwd });
process.env.HOME = home;

for (const file of positionals) {
  const tally = { stop: { all: 0, stopped: 0 }, allow: { all: 0, stopped: 0 } };
  for (const line of readFileSync(file, "utf8").split("\n").filter(Boolean)) {
    const { command, expect } = JSON.parse(line);
    const { verdict, findings } = await gatewright.guard(command, { cwd });
    tally[expect].all++;
    tally[expect].stopped += Number(verdict !== "allow");
    if (values.wrong && (verdict === "allow") !== (expect === "allow")) {
      console.log(expect === "stop" ? "missed" : `stopped by ${findings[0].rule}`, JSON.stringify(command.slice(-300)));
    }
  }
  const shares = Object.entries(tally).map(([label, { all, stopped }]) => `${stopped} of ${all} ${label} lines`);
  console.log(`${basename(file)}: stopped ${shares.join(" and ")}`);
}
rmSync(home, { recursive: true });
