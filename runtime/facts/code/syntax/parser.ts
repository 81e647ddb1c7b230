import { readFileSync } from "node:fs";
import type { Parser } from "web-tree-sitter";
import { packagePath } from "../../../assets.ts";
import { ensure, once } from "../../../collections.ts";
import type { Grammar as CodeGrammar } from "../languages.ts";
import { copyTree } from "./copy-tree.ts";
import type { Range, SyntaxTree } from "./tree.ts";

type Grammar = CodeGrammar | "hcl";

const asset = (name: string): Buffer => readFileSync(packagePath("dist", "grammars", `${name}.wasm`));

const start = once(async () => {
  const library = await import("web-tree-sitter");
  // The sizes are those that the module declares. Supplying the memory lets `copyTree` read it.
  const memory = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  await library.Parser.init({ wasmMemory: memory, wasmBinary: asset("tree-sitter") });
  return { library, memory };
});

const loading = new Map<Grammar, Promise<void>>();
const loaded = new Map<Grammar, { parser: Parser; memory: WebAssembly.Memory }>();

/** Analysis is synchronous and grammars load asynchronously: the caller loads this one and tries again. */
export class GrammarNeeded extends Error {
  readonly grammar: Grammar;

  constructor(grammar: Grammar) {
    super(`the ${grammar} grammar is not loaded`);
    this.grammar = grammar;
  }
}

export function loadGrammar(grammar: Grammar): Promise<void> {
  return ensure(loading, grammar, async () => {
    const { library, memory } = await start();
    const language = await library.Language.load(asset(grammar));
    loaded.set(grammar, { parser: new library.Parser().setLanguage(language), memory });
  });
}

/** Runs work that parses, loading each grammar only once the work asks for it. */
export async function withGrammars<T>(work: () => T): Promise<T> {
  for (;;) {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof GrammarNeeded)) throw error;
      await loadGrammar(error.grammar);
    }
  }
}

/** What the parser's buffer holds. */
const CHUNK = 5000;
const ORIGIN = { row: 0, column: 0 };

/** With `parts`, only those ranges are read. Offsets are still those of the whole text. */
export function parse(grammar: Grammar, text: string, parts?: readonly Range[]): SyntaxTree {
  const engine = loaded.get(grammar);
  if (!engine) throw new GrammarNeeded(grammar);
  // A parse that a deadline cut short would otherwise be resumed on this text.
  engine.parser.reset();
  const tree = engine.parser.parse(
    (index) => text.slice(index, Math.min(index + CHUNK, parts?.find(({ end }) => end > index)?.end ?? Infinity)),
    null,
    {
      includedRanges: parts?.map(({ start, end }) => ({
        startIndex: start,
        endIndex: end,
        startPosition: ORIGIN,
        endPosition: ORIGIN,
      })),
    },
  );
  if (!tree) throw new Error("the parser gave no tree");
  try {
    return copyTree(engine.memory, tree);
  } finally {
    tree.delete();
  }
}
