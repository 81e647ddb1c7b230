import { isMap, isNode, isScalar, isSeq, parseDocument, type Document } from "yaml";
import { GatewrightError } from "../runtime/errors.ts";

// These edit one top-level key of a YAML file, and leave every other byte as it is.

function entryOf(file: string, text: string, key: string) {
  const document: Document = parseDocument(text);
  const { contents, errors } = document;
  const isEmpty = contents === null || (isScalar(contents) && contents.value === null);
  if (errors[0] ?? !(isEmpty || isMap(contents)))
    throw new GatewrightError(
      "usage",
      `${file}: ${errors[0]?.message.split("\n")[0] ?? "it is not a map of settings"}`,
      "fix that file first; nothing was changed",
    );
  const pair = isMap(contents) ? contents.items.find((it) => isScalar(it.key) && it.key.value === key) : undefined;
  const [start, end] = [pair?.key, pair?.value].map((node, side) => (isNode(node) ? node.range?.[side] : undefined));
  return { document, isFlow: isMap(contents) && contents.flow, value: pair?.value, start, end };
}

const newlineOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

export function withYamlValue(
  file: string,
  text: string,
  [key, ...inner]: readonly [string, ...string[]],
  value: unknown,
): string {
  const { document, isFlow, start, end = start } = entryOf(file, text, key);
  const edited = isFlow ? document : parseDocument(start === undefined ? "" : text.slice(start, end));
  if (isScalar(edited.get(key, true))) edited.delete(key);
  edited.setIn([key, ...inner], value);
  const written = edited.toString({ lineWidth: 0, flowCollectionPadding: false }).replaceAll("\n", newlineOf(text));
  if (isFlow) return written;
  if (start === undefined) return text + (/(^|\n)$/.test(text) ? "" : newlineOf(text)) + written;
  return text.slice(0, start) + (text.slice(start, end).endsWith("\n") ? written : written.trimEnd()) + text.slice(end);
}

/** `item` must need no quotes. */
export function withYamlItem(file: string, text: string, key: string, item: string): string {
  const { value } = entryOf(file, text, key);
  const items = (isSeq(value) ? value.items : [value]).filter(isScalar).filter((it) => it.value !== null);
  if (items.some((it) => it.value === item)) return text;
  const [start, end] = items.at(-1)?.range ?? [];
  if (start === undefined) return withYamlValue(file, text, [key], [item]);
  if (!isSeq(value)) return `${text.slice(0, start)}[${JSON.stringify(items[0]?.value)}, ${item}]${text.slice(end)}`;
  if (value.flow) return `${text.slice(0, end)}, ${item}${text.slice(end)}`;
  const lineEnd = text.slice(end).search(/\r?\n|$/) + (end ?? 0);
  return (
    text.slice(0, lineEnd) +
    newlineOf(text) +
    text.slice(text.lastIndexOf("\n", start) + 1, start) +
    item +
    text.slice(lineEnd)
  );
}
