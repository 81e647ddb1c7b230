import { unescape } from "../code/lower/lowering.ts";
import { parse } from "../code/syntax/parser.ts";
import type { Syntax } from "../code/syntax/tree.ts";

type Body = Record<string, unknown>;

const WRAPPERS = /^(expression|literal_value|collection_value|template_expr)$/;

/** A key may be any word, `__proto__` too. */
const newBody = (): Body => Object.create(null) as Body;

function heredoc(source: string): string {
  const [opening = "", ...rest] = source.split("\n");
  const lines = rest.slice(0, -1);
  const indents = lines.filter((line) => line.trim() !== "").map((line) => line.length - line.trimStart().length);
  const indent = opening.startsWith("<<-") ? indents.reduce((least, it) => Math.min(least, it), Infinity) : 0;
  return lines.map((line) => `${line.slice(indent)}\n`).join("");
}

/** Labels are keys, blocks are lists, and an expression that is not a literal stays text inside `${…}`. */
export function terraformInput(given: string): Body {
  const text = given.replaceAll("\r\n", "\n");
  const sourceOf = (node: Syntax | undefined): string => (node ? text.slice(node.start, node.end) : "");
  const nameOf = (node: Syntax | undefined): string => sourceOf(node).replace(/^"(.*)"$/s, "$1");

  function valueOf(node: Syntax): unknown {
    const [{ type, children, first }, source] = [node, sourceOf(node)];
    if (WRAPPERS.test(type) && first && children.length === 1) return valueOf(first);
    if (/^(-?\d[\d.]*(e[+-]?\d+)?)$/i.test(source)) return Number(source);
    if (type === "bool_lit" || type === "null_lit") return JSON.parse(source);
    if (type === "string_lit") return unescape(source.slice(1, -1));
    if (type === "quoted_template")
      return source.slice(1, -1).replace(/\$\{[^}]*\}|\\./g, (it) => (it.startsWith("$") ? it : unescape(it)));
    if (type === "heredoc_template") return heredoc(source);
    if (type === "tuple") return node.all("expression").map(valueOf);
    if (type === "object")
      return Object.fromEntries(node.all("object_elem").map((it) => [nameOf(it.first), valueOf(it.last ?? it)]));
    return `\${${source}}`;
  }

  function bodyOf(node: Syntax | undefined): Body {
    const body = newBody();
    for (const item of node?.children ?? []) {
      if (item.type === "attribute" && item.last) body[sourceOf(item.first)] = valueOf(item.last);
      if (item.type !== "block") continue;
      const labels = item.children.filter(({ type }) => type === "identifier" || type === "string_lit").map(nameOf);
      const last = labels.pop() ?? "";
      const parent = labels.reduce((outer, label) => (outer[label] ??= newBody()) as Body, body);
      const siblings = parent[last];
      if (Array.isArray(siblings)) siblings.push(bodyOf(item.child("body")));
      else parent[last] = [bodyOf(item.child("body"))];
    }
    return body;
  }

  const { root, errorAt } = parse("hcl", text);
  if (errorAt !== undefined)
    throw new Error(`syntax error at line ${String(text.slice(0, errorAt).split("\n").length)}`);
  return bodyOf(root.child("body"));
}
