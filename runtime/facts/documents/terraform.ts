import type { Lines } from "../../text.ts";
import { unescape } from "../code/lower/lowering.ts";
import { parse } from "../code/syntax/parser.ts";
import type { Syntax } from "../code/syntax/tree.ts";
import { readJson } from "./json.ts";
import {
  entry,
  listNode,
  literal,
  mapOf,
  MAX_EXPANDED_NODES,
  tooLarge,
  type Child,
  type DataNode,
  type Parsed,
} from "./tree.ts";

const WRAPPERS = /^(expression|literal_value|collection_value|template_expr)$/;

/** A block's labels become keys: `resource.aws_s3_bucket.logs`. A `dynamic` block stands as the block that it makes. */
class TerraformReader {
  readonly #text: string;
  /** The file's own `var.x` defaults and `local.x` values. */
  readonly #known = new Map<string, Syntax>();
  readonly #resolving = new Set<string>();
  #expanded = 0;

  constructor(text: string, body: Syntax | undefined) {
    this.#text = text;
    for (const block of body?.all("block") ?? []) {
      const [type, name] = this.#labels(block);
      for (const { first, last } of block.child("body")?.all("attribute") ?? []) {
        if (last && type === "locals") this.#known.set(`local.${this.#source(first)}`, last);
        if (last && type === "variable" && this.#source(first) === "default")
          this.#known.set(`var.${name ?? ""}`, last);
      }
    }
  }

  #source(node: Syntax | undefined): string {
    return node ? this.#text.slice(node.start, node.end) : "";
  }

  #labels(block: Syntax): string[] {
    return block.children
      .filter(({ type }) => type === "identifier" || type === "string_lit")
      .map((label) => this.#source(label).replaceAll('"', ""));
  }

  body(node: Syntax | undefined, start: number): DataNode {
    return mapOf(
      (node?.children ?? []).flatMap((item) => this.#member(item)),
      start,
    );
  }

  #member(item: Syntax): Child[] {
    if (item.type === "attribute" && item.last)
      return [entry(this.#source(item.first), this.#value(item.last), item.start)];
    if (item.type !== "block") return item.children.flatMap((child) => this.#member(child));
    const [type = "", ...labels] = this.#labels(item);
    const body = this.body(item.child("body"), item.start);
    if (type === "dynamic")
      return (body.children ?? [])
        .filter(({ key }) => key === "content")
        .map(({ node }) => entry(labels[0] ?? "", node, item.start));
    return [
      entry(
        type,
        labels.reduceRight((node, label) => mapOf([entry(label, node)], item.start), body),
      ),
    ];
  }

  #value(node: Syntax): DataNode {
    if (this.#resolving.size > 0 && ++this.#expanded > MAX_EXPANDED_NODES) throw tooLarge("its locals expand too far");
    const { start, end, type, children, first } = node;
    const source = this.#source(node);
    const referred = this.#known.get(source.replace(/^"\$\{(.*)\}"$/, "$1"));
    if (referred && !this.#resolving.has(source)) {
      this.#resolving.add(source);
      const value = this.#value(referred);
      this.#resolving.delete(source);
      return value;
    }
    if (WRAPPERS.test(type) && first && children.length === 1) return this.#value(first);
    if (type === "bool_lit" || type === "numeric_lit" || type === "null_lit")
      return literal(
        type === "numeric_lit" ? Number(source) : type === "null_lit" ? null : source === "true",
        start,
        end,
      );
    if (type === "string_lit") return literal(unescape(source.slice(1, -1)), start + 1, end - 1);
    if (type === "tuple")
      return listNode(
        node.all("expression").map((item) => this.#value(item)),
        start,
      );
    if (type === "object")
      return mapOf(
        node
          .all("object_elem")
          .map((it) => entry(this.#source(it.first).replaceAll('"', ""), this.#value(it.last ?? it), it.start)),
        start,
      );
    const argument = node.child("function_arguments")?.first;
    if (type === "function_call" && argument && /^(jsonencode|yamlencode|toset|tolist)$/.test(this.#source(first)))
      return this.#value(argument);
    // Policies are often JSON in a heredoc.
    const json = type === "heredoc_template" ? /^([^\n]*\n\s*)([[{][^]*[\]}])\s*\w+\s*$/.exec(source) : null;
    const root = json && readJson(json[2] ?? "", start + (json[1]?.length ?? 0)).roots[0];
    return root ?? { kind: "unknown", value: source, start, end };
  }
}

export function readTerraform(lines: Lines): Parsed {
  const { root, errorAt } = parse("hcl", lines.text);
  const body = root.child("body") ?? root;
  return {
    roots: [new TerraformReader(lines.text, body).body(body, 0)],
    problem: errorAt === undefined ? undefined : `syntax error at line ${String(lines.lineOf(errorAt))}`,
  };
}
