import { ensure } from "../../collections.ts";
import type { Lines } from "../../text.ts";
import type { Syntax } from "../code/syntax/tree.ts";
import type { HalsteadFact, TextFacts } from "./facts.ts";
import { hashOf, mix, Sketch } from "./sketch.ts";

// Metrics read the syntax tree, since the form rewrites branches and operators. The grammars name these nodes nearly alike.
const TRAITS = {
  function:
    /^((generator_)?function_(definition|declaration|expression|item)|generator_function|arrow_function|func_literal|lambda_expression|(singleton_)?method|(method|constructor)_(definition|declaration))$/,
  class: /^((abstract_)?class|interface|enum|record|struct)(_(definition|declaration|item|specifier))?$|^type_spec$/,
  decision:
    /^((if|for|for_in|enhanced_for|while|do|assert)_statement|(elif|for_in|except|except_group|catch)_clause|(conditional|ternary)_expression|boolean_operator)$/,
  case: /^(switch_case|expression_case|type_case|communication_case|switch_label|case_clause)$/,
  nests:
    /^(if|for|for_in|enhanced_for|while|do|try|try_with_resources|match|(expression_|type_)?switch|select)_statement$|^switch_expression$/,
  statement: /_(statement|definition|declaration)$|^(elif|else|except|finally|catch)_clause$/,
  constant: /string$|literal$|^(integer|float|number)$/,
  annotation: /^(type|type_annotation|generic_type)$/,
};
type Traits = Record<keyof typeof TRAITS, boolean> & { hash: number };

const traits = new Map<string, Traits>();
const traitsOf = (type: string): Traits =>
  traits.get(type) ??
  ensure(traits, type, () => {
    const found = Object.entries(TRAITS).map(([name, pattern]) => [name, pattern.test(type)]);
    return { ...Object.fromEntries(found), hash: hashOf(type, 0, type.length) } as Traits;
  });

const SHORT_CIRCUITS = new Set(["&&", "||", "??"]);
/** The roles of the names that renaming a variable leaves as they are. */
const KEPT_NAMES = new Set(["attribute", "property", "field", "function", "name", "constructor", "operator"]);

/** The counts of one function, or of a file's top level. */
export class Tally {
  readonly node: Syntax;
  readonly sketch = new Sketch();
  readonly operators = new Set<string>();
  readonly operands = new Set<string | number>();
  operatorUses = 0;
  operandUses = 0;
  decisions = 0;
  cases = 0;
  nesting = 0;
  lines = 0;
  hash = 0;

  constructor(node: Syntax) {
    this.node = node;
  }

  get halstead(): HalsteadFact {
    const [operators, operands] = [this.operators.size, this.operands.size];
    const volume = (this.operatorUses + this.operandUses) * Math.log2(operators + operands || 1);
    const difficulty = (operators * this.operandUses) / (2 * operands || 1);
    const rounded = (value: number): number => Math.round(value * 100) / 100;
    return {
      volume: rounded(volume),
      difficulty: rounded(difficulty),
      effort: rounded(difficulty * volume),
      bugs: rounded(volume / 3000),
    };
  }
}

export const docstringOf = (body: Syntax | undefined): Syntax | undefined =>
  body?.type !== "statement_block" &&
  body?.first?.type === "expression_statement" &&
  body.first.first?.type === "string"
    ? body.first.first
    : undefined;

/** Walks a syntax tree once. It counts as radon does: a function's own branches, Boolean operators and assertions. */
export class MetricsWalk {
  readonly functions: Tally[] = [];
  readonly classes: { node: Syntax; lines: number }[] = [];
  readonly annotations: TextFacts["annotations"] = [];
  readonly #top: Tally;
  readonly #lines: Lines;
  #statements = 0;
  #codeLines = 0;
  #docLines = 0;
  /** Where the line after the last token starts. */
  #nextLine = 0;

  constructor(root: Syntax, lines: Lines) {
    this.#lines = lines;
    this.#top = new Tally(root);
    this.#children(root, this.#top, 0, docstringOf(root) && root.first);
  }

  maintainability(commentLines: number): number {
    const all = [this.#top, ...this.functions];
    const sum = (count: (tally: Tally) => number): number => all.reduce((total, tally) => total + count(tally), 0);
    const vocabulary = new Set(all.flatMap(({ operators }) => [...operators])).size + sum((it) => it.operands.size);
    const volume = sum((it) => it.operatorUses + it.operandUses) * Math.log2(vocabulary || 1);
    if (volume <= 0 || this.#statements === 0) return 100;
    const commented = ((commentLines + this.#docLines) / this.#codeLines) * 100;
    const index =
      171 -
      5.2 * Math.log(volume) -
      0.23 * (1 + sum((it) => it.decisions)) -
      16.2 * Math.log(this.#statements) +
      50 * Math.sin(Math.sqrt((2.46 * Math.min(commented, 100) * Math.PI) / 180));
    return Math.round(Math.min(100, Math.max(0, index / 1.71)) * 10) / 10;
  }

  #text({ start, end }: Syntax): string {
    return this.#lines.text.slice(start, end);
  }

  #children(node: Syntax, tally: Tally, depth: number, docstring?: Syntax): void {
    for (const child of node.children) {
      if (child === docstring) this.#docLines += this.#lines.lineOf(child.end) - this.#lines.lineOf(child.start) + 1;
      else this.#visit(child, node, tally, depth);
    }
  }

  #token(node: Syntax, tally: Tally, kind: Traits): void {
    const { text } = this.#lines;
    if (node.start >= this.#nextLine) {
      this.#nextLine = text.indexOf("\n", node.start) + 1 || Infinity;
      tally.lines++;
      this.#codeLines++;
    }
    const hash = hashOf(text, node.start, node.end);
    tally.hash = mix(tally.hash, hash);
    if (!kind.constant && KEPT_NAMES.has(node.role)) tally.sketch.add(hash);
  }

  #operation(node: Syntax, tally: Tally): void {
    for (const child of node.children) {
      if (child.role.startsWith("operator")) {
        tally.operatorUses++;
        tally.operators.add(child.type);
        if (SHORT_CIRCUITS.has(child.type)) tally.decisions++;
      } else {
        tally.operandUses++;
        const named = child.field("attribute") ?? child.field("property") ?? child;
        tally.operands.add(
          named.children.length === 0 || traitsOf(named.type).constant ? this.#text(named) : -1 - child.end,
        );
      }
    }
  }

  #annotation(node: Syntax): void {
    const text = this.#text(node).replace(/\s+|^:|"[^"]*"|'[^']*'|=>|\[\]/g, "");
    let [depth, deepest] = [0, 0];
    // The list of a `Callable`'s parameters is no level of its own.
    for (const [bracket] of text.replace(/\[\[([^[\]]*)\]/g, "[$1").matchAll(/[[\]<>]/g))
      deepest = Math.max(deepest, (depth += /[[<]/.test(bracket) ? 1 : -1));
    if (deepest === 0) return;
    const inner = node.type === "type_annotation" ? (node.first ?? node) : node;
    const span = this.#lines.span(inner.start, inner.end);
    this.annotations.push({ depth: deepest, length: text.length, has_members: /[{(]/.test(text), span });
  }

  #isDecision(node: Syntax, parent: Syntax, kind: Traits): boolean {
    if (kind.case)
      return node.type === "switch_label"
        ? node.children.length > 0
        : !/^case \w+ *:/.test(this.#text(node).replace(/^case (?=\d|None|True|False)/, "")) ||
            node.type !== "case_clause";
    if (node.type === "else_clause") return parent.type !== "if_statement";
    return kind.decision || (node.type === "if_clause" && parent.type !== "case_clause");
  }

  #visit(node: Syntax, parent: Syntax, tally: Tally, depth: number): void {
    const kind = traitsOf(node.type);
    tally.hash = mix(tally.hash, kind.hash);
    tally.sketch.add(kind.hash);
    if (kind.statement) this.#statements++;
    if (kind.annotation) this.#annotation(node);
    if (this.#isDecision(node, parent, kind)) {
      tally.decisions++;
      if (kind.case) tally.cases++;
    }
    const isConstant = kind.constant && node.children.every(({ children }) => children.length === 0);
    if (node.children.length === 0 || isConstant || kind.annotation) return this.#token(node, tally, kind);
    const body = kind.function || kind.class ? (node.field("body") ?? node.field("type")) : undefined;
    if (body) return this.#definition(node, body, tally, kind);
    const operator = node.field("operator") ?? node.field("operators");
    if (operator && operator.type !== "=" && !kind.statement) this.#operation(node, tally);
    const continues =
      node.type === "if_statement" &&
      (node.role === "alternative" || (parent.type === "else_clause" && parent.children.length === 1));
    const inner = kind.nests && !continues ? depth + 1 : depth;
    if (inner > tally.nesting) tally.nesting = inner;
    const { decisions } = tally;
    this.#children(node, tally, inner);
    if (node.type === "assert_statement") tally.decisions = decisions;
  }

  #definition(node: Syntax, body: Syntax, outer: Tally, kind: Traits): void {
    const [tally, before] = [kind.function ? new Tally(node) : outer, this.#codeLines];
    if (kind.function) this.functions.push(tally);
    for (const child of node.children) {
      const { decisions } = tally;
      if (child === body && docstringOf(body)) this.#children(body, tally, 0, body.first);
      else this.#visit(child, node, tally, 0);
      if (child !== body) tally.decisions = decisions;
    }
    if (kind.function) outer.hash = mix(outer.hash, tally.hash);
    else this.classes.push({ node, lines: this.#codeLines - before });
  }
}
