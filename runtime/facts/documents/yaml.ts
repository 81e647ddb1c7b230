import { GatewrightError, messageOf } from "../../errors.ts";
import { lazy } from "../../lazy.ts";
import type { Scalar } from "../code/form.ts";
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

const MAX_REPAIRS = 50;
const TEMPLATE_PART = /(?<!\$)\{\{(?:(?!\{\{ *\{\{).)*?\}\}|\{%(?:(?!\{%).)*?%\}/gs;
const HOLE = "\u00a4";

function plainValue(text: string): Scalar {
  if (/^(true|false)$/i.test(text)) return text.toLowerCase() === "true";
  if (/^(~|null|)$/i.test(text)) return null;
  return /^-?(0|[1-9]\d{0,14})(\.\d+)?$/.test(text) ? Number(text) : text;
}

/** Keeps every offset. A line of nothing but template is blanked, and any other part becomes a plain word. */
function withoutTemplate(text: string): string {
  const marked = text.replace(TEMPLATE_PART, (part) => part.replace(/[^\r\n]/g, HOLE));
  return marked.replace(/^[ \t]*\u00a4[ \t\u00a4]*$/gm, (line) => " ".repeat(line.length));
}

/** Where a template's `if` or `with` may leave text out. One that opens before a document's first key is about all of it. */
function optionalParts(text: string): [start: number, end: number][] {
  const [open, parts]: [(number | undefined)[], [number, number][]] = [[], []];
  let hasBegun = false;
  for (const { 0: part, 1: word, index } of text.matchAll(
    /\{[{%]-?\s*(if|with|range|for|define|block|end)|^(?:---|\w+:)/gm,
  )) {
    if (word === undefined) hasBegun = part !== "---";
    else if (word !== "end") open.push(hasBegun && (word === "if" || word === "with") ? index : undefined);
    else {
      const start = open.pop();
      if (start !== undefined) parts.push([start, index]);
    }
  }
  return parts;
}

/**
 * GitHub and Kubernetes take a bracket that closes at its key's indentation, which YAML forbids. Such a line is joined
 * to the one before it, which keeps every offset.
 */
function leniently<T>(text: string, read: (text: string) => T, repairs = MAX_REPAIRS): T {
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof lazy.yaml().YAMLException) || error.reason !== "deficient indentation") throw error;
    const end = text.lastIndexOf("\n", error.mark?.position ?? 0);
    const hasComment = /(^|\s)#/.test(text.slice(text.lastIndexOf("\n", end - 1) + 1, end));
    if (repairs === 0 || end < 0 || hasComment) throw error;
    return leniently(`${text.slice(0, end).replace(/\r$/, " ")} ${text.slice(end + 1)}`, read, repairs - 1);
  }
}

function readEvents(text: string, optional: readonly [number, number][] = []): DataNode[] {
  const { parseEvents, getScalarValue, EVENT_ID } = lazy.yaml();
  const events = parseEvents(text, {});
  const anchors = new Map<string, { node: DataNode; size: number }>();
  let [next, size] = [0, 0];

  function read(near: number): DataNode {
    const event = events[next++];
    const before = size++;
    if (!event || event.type === EVENT_ID.POP) return literal(null, near, near);
    if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(text.slice(event.anchorStart, event.anchorEnd));
      if ((size += target?.size ?? 0) > MAX_EXPANDED_NODES) throw tooLarge("its aliases expand too far");
      return target?.node ?? { kind: "unknown", value: "", start: event.anchorStart, end: event.anchorEnd };
    }
    let node: DataNode;
    if (event.type === EVENT_ID.SCALAR) {
      const value = getScalarValue(text, event);
      const [start, end] = event.valueStart < 0 ? [near, near] : [event.valueStart, event.valueEnd];
      const isPlain = !/["']/.test(text.charAt(start - 1)) && text.slice(start, end) === value;
      node =
        value.includes(HOLE) || optional.some(([from, to]) => from < start && start < to)
          ? { kind: "unknown", value: value.replace(/\u00a4+/g, "{}"), start, end }
          : literal(isPlain ? plainValue(value) : value, start, end);
    } else {
      const start = "start" in event ? event.start : near;
      const items: DataNode[] = [];
      while ((events[next]?.type ?? EVENT_ID.POP) !== EVENT_ID.POP) items.push(read(items.at(-1)?.end ?? start));
      next++;
      node = event.type === EVENT_ID.MAPPING ? mapOf(entriesOf(items), start) : listNode(items, start);
    }
    if ("anchorStart" in event && event.anchorStart >= 0)
      anchors.set(text.slice(event.anchorStart, event.anchorEnd), { node, size: size - before });
    return node;
  }

  const roots: DataNode[] = [];
  while (next < events.length) roots.push(...(read(0).children ?? []).map(({ node }) => node));
  return roots;
}

/** Pairs keys with values, and applies `<<`. */
function entriesOf(items: readonly DataNode[]): Child[] {
  const pairs = items.flatMap((key, index) =>
    index % 2 === 0 ? [entry(String(key.value), items[index + 1] ?? key, key.start)] : [],
  );
  const own = pairs.filter(({ key }) => key !== "<<");
  const bases = pairs
    .filter(({ key }) => key === "<<")
    .flatMap(({ node }) => (node.kind === "list" ? (node.children ?? []).map((it) => it.node) : [node]));
  if (bases.length === 0) return own;
  const taken = new Set(own.map(({ key }) => key));
  return [
    ...own,
    ...bases.flatMap((base) => base.children ?? []).filter(({ key }) => !taken.has(key) && taken.add(key)),
  ];
}

export const looksLikeTemplate = (text: string): boolean =>
  /(?<!\$)\{\{-|\{\{\s*(\.|include |toYaml |if |range |template )|^[ \t]*\{%/m.test(text) && !text.includes("${{");

/** Whether a text that does not parse may do so once some program has filled it in. */
export const hasPlaceholders = (text: string): boolean => /(?<!\$)\{\{|\{%|<%|[$%]\{(?!\{)/.test(text);

export function readYaml(text: string, isTemplate = looksLikeTemplate(text)): Parsed {
  const optional = isTemplate ? optionalParts(text) : [];
  try {
    return {
      roots: leniently(isTemplate ? withoutTemplate(text) : text, (it) => readEvents(it, optional)),
      isTemplate,
    };
  } catch (error) {
    if (error instanceof RangeError || error instanceof GatewrightError) throw error;
    if (messageOf(error).includes("maxDepth")) throw tooLarge("it is nested too deeply");
    return {
      roots: [],
      problem: isTemplate ? "it is a template that is not YAML until it is filled" : messageOf(error).split("\n", 1)[0],
    };
  }
}
