import type { Node, ParseError } from "jsonc-parser";
import { lazy } from "../../lazy.ts";
import type { Scalar } from "../code/form.ts";
import { entry, listNode, literal, mapOf, type DataNode, type Parsed } from "./tree.ts";

function convert(node: Node, base: number): DataNode {
  const [start, children] = [base + node.offset, node.children ?? []];
  if (node.type === "array")
    return listNode(
      children.map((child) => convert(child, base)),
      start,
    );
  if (node.type !== "object")
    return node.type === "string"
      ? literal(String(node.value), start + 1, start + node.length - 1)
      : literal(node.value as Scalar, start, start + node.length);
  return mapOf(
    children.flatMap(({ children: [key, value] = [] }) =>
      key && value ? [entry(String(key.value), convert(value, base), base + key.offset)] : [],
    ),
    start,
  );
}

/** Comments and trailing commas are accepted. `base` is where the text stands in its file. */
export function readJson(text: string, base = 0): Parsed {
  const errors: ParseError[] = [];
  const root = lazy.jsonc().parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  return {
    roots: root ? [convert(root, base)] : [],
    problem: error && `syntax error at line ${String(text.slice(0, error.offset).split("\n").length)}`,
  };
}
