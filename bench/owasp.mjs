// Scores a checkout of an OWASP Benchmark suite: node bench/owasp.mjs <checkout> [--wrong]
import { readdirSync, readFileSync } from "node:fs";
import { basename, extname, join } from "node:path";
import { parseArgs } from "node:util";
import gatewright from "../dist/library.cjs";

const { values, positionals } = parseArgs({ options: { wrong: { type: "boolean" } }, allowPositionals: true });
const [checkout] = positionals;
if (!checkout) throw new Error("give the path of a checkout of the suite");

const answers = readdirSync(checkout).find((name) => /^expectedresults.*\.csv$/.test(name));
const cases = readFileSync(join(checkout, answers), "utf8")
  .split(/\r?\n/)
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => line.split(","));

const { findings } = await gatewright.scan({ paths: [checkout], gates: ["code"], cache: false });
const flagged = new Set(
  findings
    .filter(({ severity }) => severity !== "low")
    .flatMap(({ file, cwe }) => cwe.map((id) => `${basename(file, extname(file))} ${id}`)),
);

const categories = new Map();
for (const [name, category, label, cwe] of cases) {
  const tally = categories.get(category) ?? { true: { all: 0, flagged: 0 }, false: { all: 0, flagged: 0 } };
  const isFlagged = flagged.has(`${name} ${cwe}`);
  tally[label].all++;
  tally[label].flagged += Number(isFlagged);
  categories.set(category, tally);
  if (values.wrong && String(isFlagged) !== label) console.log(category, name, isFlagged ? "false alarm" : "missed");
}

const rate = ({ all, flagged: count }) => (all === 0 ? 0 : (100 * count) / all);
const share = ({ all, flagged: count }) => `${count}/${all}`.padStart(9);
console.log(`${"category".padEnd(16)}    found     false  score`);
let total = 0;
for (const [category, tally] of [...categories].sort()) {
  const score = rate(tally.true) - rate(tally.false);
  total += score;
  console.log(`${category.padEnd(16)}${share(tally.true)} ${share(tally.false)} ${score.toFixed(1).padStart(6)}`);
}
console.log(`${"mean".padEnd(35)} ${(total / categories.size).toFixed(1).padStart(6)}`);
