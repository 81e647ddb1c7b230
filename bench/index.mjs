// Measures the index on Django: its speed, its complexity figures against radon's, and its search: node bench/index.mjs
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, copyOfDjango, race, scratchFolder, TOOLS } from "./timing.mjs";

const QUERIES = 200;
const TOP = 5;

const PARSE_ALL = `
const { Parser, Language } = require("${join(CLI, "../vendor/web-tree-sitter.cjs")}");
const { readdirSync, readFileSync } = require("node:fs");
const grammar = (name) => readFileSync("${join(CLI, "../grammars")}/" + name + ".wasm");
Parser.init({ wasmBinary: grammar("tree-sitter") }).then(async () => {
  for (const [ending, name] of [[".py", "python"], [".js", "javascript"]]) {
    const parser = new Parser().setLanguage(await Language.load(grammar(name)));
    for (const file of readdirSync(".", { recursive: true }))
      if (file.endsWith(ending)) parser.parse(readFileSync(file, "utf8")).delete();
  }
});`;

/** Blanks every docstring, keeping the lines, and prints each function with its text and its docstring's first line. */
const STRIP = `
import ast, json, pathlib
found = []
for path in sorted(pathlib.Path(".").rglob("*.py")):
    text = path.read_text()
    lines = text.split("\\n")
    nodes = [it for it in ast.walk(ast.parse(text)) if isinstance(it, (ast.Module, ast.ClassDef, ast.FunctionDef, ast.AsyncFunctionDef))]
    for node in filter(ast.get_docstring, nodes):
        first = node.body[0]
        lines[first.lineno - 1 : first.end_lineno] = [" " * first.col_offset + "pass"] + [""] * (first.end_lineno - first.lineno)
    path.write_text("\\n".join(lines))
    found += [dict(file=str(path), line=it.lineno, query=(ast.get_docstring(it) or "").split("\\n")[0], text=" ".join(lines[it.lineno - 1 : it.end_lineno]))
              for it in nodes if isinstance(it, (ast.FunctionDef, ast.AsyncFunctionDef))]
print(json.dumps(found))`;

const scratch = scratchFolder();
const cwd = await copyOfDjango(scratch);
const options = { cwd, env: { ...process.env, GATEWRIGHT_CACHE_DIR: join(scratch, "cache") }, maxBuffer: Infinity };
const command = (...args) => ({ argv: [process.execPath, CLI, ...args], ...options });
const json = (program, ...args) => JSON.parse(execFileSync(program, args, { ...options, stdio: "pipe" }));
const ours = (...args) => json(process.execPath, CLI, ...args, "--format", "json");

function speed() {
  const forget = () => rmSync(join(scratch, "cache/index"), { recursive: true, force: true });
  const cold = race(
    { parse: { argv: [process.execPath, "-e", PARSE_ALL], cwd }, index: { ...command("index"), before: forget } },
    3,
  );
  console.log(`cold index ${cold.index.toFixed(0)} ms, ${(cold.index / cold.parse).toFixed(2)}x parsing on one thread`);
  const warm = race(
    { node: { argv: [process.execPath, "-e", "0"] }, search: command("search", "database", "connection", "pooling") },
    11,
  );
  console.log(`search ${warm.search.toFixed(0)} ms, ${(warm.search / warm.node).toFixed(1)}x bare Node`);
}

async function complexity() {
  const { default: sqlite } = await import("node-sqlite3-wasm");
  const copy = join(scratch, "index.sqlite");
  writeFileSync(copy, readFileSync(ours("index").path));
  const rows = new sqlite.Database(copy).all("SELECT path, measures FROM files JOIN surveys ON file = id");
  const known = new Map(
    rows.flatMap(({ path, measures }) =>
      JSON.parse(measures).functions.map((it) => [`${path}:${it.span.line}`, it.cyclomatic]),
    ),
  );
  const within = (block) => [
    ...(block.type === "class" ? block.methods : [block]),
    ...(block.closures ?? []).flatMap(within),
  ];
  const theirs = new Map(
    Object.entries(json(join(TOOLS, "peers/bin/radon"), "cc", "--json", ".")).flatMap(([path, blocks]) =>
      blocks.flatMap(within).map((it) => [`${path}:${it.lineno}`, it.complexity]),
    ),
  );
  const differing = [...theirs].filter(([place, value]) => known.get(place) !== value);
  console.log(
    `complexity equals radon's on ${theirs.size - differing.length} of ${theirs.size} functions`,
    differing.slice(0, 5),
  );
}

/** Okapi BM25 over functions split at whitespace, in lower case. */
function plainSearch(functions) {
  const wordsOf = (text) => text.toLowerCase().split(/\s+/).filter(Boolean);
  const texts = functions.map(({ text }) => wordsOf(text));
  const average = texts.reduce((sum, words) => sum + words.length, 0) / texts.length;
  return (query) => {
    const scores = texts.map(() => 0);
    for (const term of new Set(wordsOf(query))) {
      const counts = texts.map((words) => words.filter((word) => word === term).length);
      const holders = counts.filter(Boolean).length;
      const weight = Math.log(1 + (texts.length - holders + 0.5) / (holders + 0.5));
      counts.forEach(
        (count, at) =>
          (scores[at] += (weight * count * 2.2) / (count + 1.2 * (0.25 + (0.75 * texts[at].length) / average))),
      );
    }
    return [...scores.keys()]
      .sort((a, b) => scores[b] - scores[a])
      .slice(0, TOP)
      .map((at) => functions[at]);
  };
}

function retrieval() {
  const functions = json(join(TOOLS, "peers/bin/python"), "-c", STRIP);
  const documented = functions.filter(({ query }) => query.split(" ").length >= 4);
  const asked = Array.from({ length: QUERIES }, (_, at) => documented[Math.floor((at * documented.length) / QUERIES)]);
  const plain = plainSearch(functions);
  const holds = (hit, { file, line }) => hit.file === file && hit.line <= line && line <= hit.end_line;
  const found = asked.filter((it) =>
    ours("search", it.query.replace(/^-+/, ""), "--limit", String(TOP)).results.some((hit) => holds(hit, it)),
  );
  console.log(
    `in the top ${TOP}: ours ${found.length}, plain BM25 ${asked.filter((it) => plain(it.query).includes(it)).length}, of ${QUERIES}`,
  );
}

for (const measure of [speed, complexity, retrieval])
  if ((process.argv[2] ?? measure.name) === measure.name) await measure();
