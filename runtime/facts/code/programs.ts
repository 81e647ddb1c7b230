import { Lines } from "../../text.ts";
import type { Program } from "./form.ts";
import type { Dialect, Grammar } from "./languages.ts";
import { CLowering } from "./lower/c.ts";
import { CSharpLowering } from "./lower/csharp.ts";
import { GoLowering } from "./lower/go.ts";
import { JavaLowering } from "./lower/java.ts";
import { JavaScriptLowering } from "./lower/javascript.ts";
import type { Lowering } from "./lower/lowering.ts";
import { PythonLowering } from "./lower/python.ts";
import { lowerOutline } from "./lower/python-outline.ts";
import { RubyLowering } from "./lower/ruby.ts";
import { RustLowering } from "./lower/rust.ts";
import { parse } from "./syntax/parser.ts";
import type { SyntaxTree } from "./syntax/tree.ts";

const LOWERINGS: Readonly<Record<Grammar, new (source: string) => Lowering>> = {
  python: PythonLowering,
  javascript: JavaScriptLowering,
  typescript: JavaScriptLowering,
  tsx: JavaScriptLowering,
  java: JavaLowering,
  go: GoLowering,
  ruby: RubyLowering,
  rust: RustLowering,
  cpp: CLowering,
  csharp: CSharpLowering,
};

export interface SourceFile {
  readonly path: string;
  readonly dialect: Dialect;
  readonly lines: Lines;
  readonly program: Program;
}

/** A lowered file takes some forty times the memory of its text. */
const CACHED_CHARACTERS = 2_000_000;

/** Parses and lowers files, and keeps the most recently used, since one file is imported by many. */
export class Programs {
  readonly #recent = new Map<string, SourceFile>();
  #characters = 0;

  load(path: string, text: string, dialect: Dialect): SourceFile {
    const known = this.#recent.get(path);
    const file = known?.lines.text === text ? known : lowerFile(path, text, dialect);
    if (known) this.#forget(known);
    for (const oldest of this.#recent.values()) {
      if (this.#characters + text.length <= CACHED_CHARACTERS) break;
      this.#forget(oldest);
    }
    this.#recent.set(path, file);
    this.#characters += text.length;
    return file;
  }

  #forget(file: SourceFile): void {
    this.#recent.delete(file.path);
    this.#characters -= file.lines.text.length;
  }
}

/** A JavaScript file may hold Flow's types, nearly all of which the TSX grammar reads. */
export function treeOf(grammar: Grammar, text: string): SyntaxTree {
  const tree = parse(grammar, text);
  if (grammar !== "javascript" || tree.errorAt === undefined) return tree;
  const typed = parse("tsx", text);
  return (typed.errorAt ?? Infinity) > tree.errorAt ? typed : tree;
}

export const lowerTree = (grammar: Grammar, text: string, tree: SyntaxTree): Program =>
  new LOWERINGS[grammar](text).program(tree);

function lowerFile(path: string, text: string, dialect: Dialect): SourceFile {
  const program =
    (dialect.grammar === "python" ? lowerOutline(text) : undefined) ??
    lowerTree(dialect.grammar, text, treeOf(dialect.grammar, text));
  return { path, dialect, lines: new Lines(text), program };
}
