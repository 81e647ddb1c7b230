import { GatewrightError } from "../../errors.ts";
import type { Scalar } from "../code/form.ts";

/** A configuration file of any format, with the place of each part. */
export interface DataNode {
  /** `unknown` is an expression whose value cannot be told; `value` is then its text. */
  readonly kind: "literal" | "unknown" | "list" | "map";
  readonly value?: Scalar;
  /** A list's keys are "". A map's may repeat. */
  readonly children?: readonly Child[];
  readonly start: number;
  readonly end: number;
}

export interface Child {
  readonly key: string;
  /** Where the key is written. */
  readonly start: number;
  readonly node: DataNode;
}

export interface Parsed {
  readonly roots: readonly DataNode[];
  /** Why some of the file could not be read. */
  readonly problem?: string | undefined;
  /** A template has parts that are not there yet, so nothing can be said to be missing from it. */
  readonly isTemplate?: boolean;
}

/** Aliases and references can multiply a small file into billions of nodes. */
export const MAX_EXPANDED_NODES = 2_000_000;

export const tooLarge = (reason: string): GatewrightError =>
  new GatewrightError("unchecked", reason, "simplify it, or add it to `exclude`");

export const literal = (value: Scalar, start: number, end: number): DataNode => ({
  kind: "literal",
  value,
  start,
  end,
});

export const entry = (key: string, node: DataNode, start = node.start): Child => ({ key, start, node });

export const mapOf = (children: readonly Child[], start: number, end = start): DataNode => ({
  kind: "map",
  children,
  start,
  end,
});

export const listNode = (items: readonly DataNode[], start: number, end = start): DataNode => ({
  kind: "list",
  children: items.map((item) => entry("", item)),
  start,
  end,
});

export interface Selected extends Child {
  /** The keys that lead here. */
  readonly path: string;
}

/** A list stands for its items, unless it has none. */
function itemsOf(selected: Selected): Selected[] {
  const { kind, children = [] } = selected.node;
  return kind === "list" && children.length > 0
    ? children.flatMap(({ node }) => itemsOf({ ...selected, node, start: node.start }))
    : [selected];
}

function childrenOf({ node, path }: Selected, accepts: (key: string) => boolean): Selected[] {
  const children = node.kind === "map" ? (node.children ?? []) : [];
  return children.flatMap((child) => (accepts(child.key) ? itemsOf({ ...child, path: `${path}.${child.key}` }) : []));
}

/** An alias makes one node appear in many places, so each is visited once. */
function descendants(from: Selected, seen: Set<DataNode>): Selected[] {
  if (seen.has(from.node) || from.node.kind !== "map") return [];
  seen.add(from.node);
  return [from, ...childrenOf(from, () => true).flatMap((child) => descendants(child, seen))];
}

/** Follows keys joined by dots. `*` is any key, `a*` any with that start, `**` any depth, and `\.` a dot in a key. */
export function select(from: Selected, selector: string): Selected[] {
  const steps = selector === "" ? [] : selector.split(/(?<!\\)\./).map((step) => step.replaceAll("\\.", "."));
  return steps.reduce((found, step) => {
    const seen = new Set<DataNode>();
    const accepts = (key: string): boolean => (step.endsWith("*") ? key.startsWith(step.slice(0, -1)) : key === step);
    return found.flatMap((it) => (step === "**" ? descendants(it, seen) : childrenOf(it, accepts)));
  }, itemsOf(from));
}
