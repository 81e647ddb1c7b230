// Scores `route` on model-labelled tasks that its signals were not tuned on: node bench/routing.mjs
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { CLI, scratchFolder } from "./timing.mjs";

const cwd = scratchFolder();
const tasks = readFileSync(new URL("routing-tasks.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map(JSON.parse);
const routes = tasks.map(({ task }) =>
  JSON.parse(execFileSync(process.execPath, [CLI, "route", "--format", "json", "--", task], { cwd })),
);
for (const key of ["class", "purpose"])
  console.log(`${key}: ${tasks.filter((task, index) => task[key] === routes[index][key]).length} of ${tasks.length}`);
