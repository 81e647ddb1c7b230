import { ensure } from "../../runtime/collections.ts";
import type { Codebase } from "../../runtime/quality/codebase.ts";
import { compareText, printable } from "../../runtime/text.ts";
import { countTokens } from "../tokens.ts";

const SIGNATURE_LENGTH = 120;
const SUMMARY_LENGTH = 80;

export interface MappedSymbol {
  readonly file: string;
  readonly line: number;
  readonly name: string;
  readonly kind: string;
  readonly signature: string;
  readonly summary: string;
}

export interface CodeMap {
  readonly symbols: readonly MappedSymbol[];
  readonly omitted: number;
  readonly text: string;
}

/** `holders` is how many listed symbols it stands in. A member of anything else shows whose it is. */
const lineOf = ({ name, signature, summary }: MappedSymbol, holders: number): string => {
  const parts = name.split(".");
  const [own = "", owner = ""] = [parts.at(-1), holders === 0 ? parts.at(-2) : ""];
  const whole = signature.includes(own) ? signature : `${own} = ${signature}`;
  const shown = whole.includes(owner) ? whole : whole.replace(own, () => `${owner}.${own}`);
  return `${"  ".repeat(holders + 1)}${shown.length > SIGNATURE_LENGTH ? `${shown.slice(0, SIGNATURE_LENGTH)}…` : shown}${summary && `  # ${summary}`}`;
};

const omission = (count: number): string => `(${String(count)} more; name a folder, or raise --budget)`;

/** The public symbols of some files. Where they do not all fit, those that most other files call come first. */
export function mapOf(codebase: Codebase, paths: readonly string[], budget: number): CodeMap {
  const graph = codebase.graph();
  const { nodes, calls } = graph;
  const wanted = new Set(paths.filter((path) => codebase.isOwn(path)));
  const parentOf = (node: number): number | undefined => {
    const { file = "", definition } = nodes[node] ?? {};
    return graph.idOf(codebase.outline(file)?.definitions[definition?.parent ?? -1]);
  };
  const users = nodes.map(() => new Set<string>());
  for (const [from, targets] of calls.entries())
    for (const to of targets) for (const node of [to, parentOf(to) ?? to]) users[node]?.add(nodes[from]?.file ?? "");
  const symbols = new Map<number, MappedSymbol>();
  for (const [node, { file, definition }] of nodes.entries()) {
    if (!definition?.isPublic || !wanted.has(file)) continue;
    const { line, name, kind, signature, doc } = definition;
    // A Java record's constructor is not written out.
    if (signature === nodes[parentOf(node) ?? -1]?.definition?.signature) continue;
    const [sentence = ""] = doc.split(/(?<=\.) /, 1);
    const summary =
      sentence.length > SUMMARY_LENGTH ? `${sentence.slice(0, SUMMARY_LENGTH).replace(/ \S*$/, "")}…` : sentence;
    symbols.set(node, { file, line, name, kind, signature, summary });
  }
  const lineage = (node: number): MappedSymbol[] => {
    const symbol = symbols.get(node);
    return symbol ? [...lineage(parentOf(node) ?? -1), symbol] : [];
  };
  const [chosen, files] = [new Map<MappedSymbol, string>(), new Set<string>()];
  let left = budget - countTokens(omission(symbols.size));
  for (const [node, symbol] of [...symbols].sort(([a], [b]) => (users[b]?.size ?? 0) - (users[a]?.size ?? 0))) {
    const added = new Map(lineage(node).flatMap((it, holders) => (chosen.has(it) ? [] : [[it, lineOf(it, holders)]])));
    left -= countTokens([...(files.has(symbol.file) ? [] : [symbol.file]), ...added.values(), ""].join("\n"));
    if (left < 0) break;
    for (const [it, line] of added) chosen.set(it, line);
    files.add(symbol.file);
  }
  const listed = [...chosen.keys()].sort((a, b) => compareText(a.file, b.file) || a.line - b.line);
  const byFile = new Map<string, string[]>();
  for (const symbol of listed)
    ensure(byFile, symbol.file, () => [printable(symbol.file)]).push(chosen.get(symbol) ?? "");
  const omitted = symbols.size - chosen.size;
  return {
    symbols: listed,
    omitted,
    text: [...[...byFile.values()].flat(), ...(omitted > 0 ? [omission(omitted)] : [])].join("\n"),
  };
}
