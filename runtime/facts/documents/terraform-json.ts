import { readJson } from "./json.ts";
import { entry, mapOf, type Child, type DataNode, type Parsed } from "./tree.ts";

const REFERENCE = /^\$\{\s*((?:var|local)\.[\w-]+)\s*\}$/;

/** The members of an object, or of each object in a list: Terraform takes either wherever blocks stand. */
const membersOf = ({ kind, children = [] }: DataNode): Child[] =>
  kind === "list" ? children.flatMap(({ node }) => membersOf(node)) : [...children];

const named = (node: DataNode, name: string): Child[] =>
  membersOf(node).flatMap((child) => (child.key === name ? membersOf(child.node) : []));

/** Escapes shift the offsets of JSON that stands in a string, so all of it is placed at the string. */
const placedAt = (node: DataNode, start: number, end: number): DataNode => ({
  ...node,
  start,
  end,
  ...(node.children && { children: node.children.map((it) => entry(it.key, placedAt(it.node, start, end))) }),
});

/** Terraform's JSON syntax, in the shape that `readTerraform` gives. */
export function readTerraformJson(text: string): Parsed {
  const { roots, problem } = readJson(text);
  const known = new Map<string, DataNode>(
    roots.flatMap((root) => [
      ...named(root, "locals").map(({ key, node }) => [`local.${key}`, node] as const),
      ...named(root, "variable").flatMap(({ key, node }) =>
        membersOf(node).flatMap((it) => (it.key === "default" ? [[`var.${key}`, it.node] as const] : [])),
      ),
    ]),
  );

  function member({ key, node, start }: Child, resolves: boolean): Child[] {
    if (key === "//") return [];
    if (key !== "dynamic") return [entry(key, convert(node, resolves), start)];
    return membersOf(node).map((block) =>
      entry(block.key, convert(mapOf(named(block.node, "content"), block.start), resolves), block.start),
    );
  }

  /** A reference is followed one step, which needs no guard against loops. */
  function convert(node: DataNode, resolves: boolean): DataNode {
    const { value, children, start, end } = node;
    if (children) return { ...node, children: children.flatMap((child) => member(child, resolves)) };
    if (typeof value !== "string") return node;
    const referred = resolves ? known.get(REFERENCE.exec(value)?.[1] ?? "") : undefined;
    if (referred) return convert(referred, false);
    const inner = /^\s*[[{]/.test(value) ? readJson(value) : undefined;
    if (inner?.roots[0] && inner.problem === undefined) return convert(placedAt(inner.roots[0], start, end), false);
    return /[$%]\{/.test(value) ? { ...node, kind: "unknown" } : node;
  }

  return { roots: roots.map((root) => convert(root, true)), problem };
}
