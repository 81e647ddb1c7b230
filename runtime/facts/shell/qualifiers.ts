import { forEachChild, parse, type ParsedScript, type SyntaxNode } from "unbash";

const MAX_QUALIFIERS = 16;

/** zsh's qualifiers that only filter or sort. Those that run code (`e`, `+`) or rewrite the names (`:h`, `P`) are left out. */
const QUALIFIERS =
  /\((?<=[*?][^\s()]{0,200}\()(?:#q)?(?:[-./@=*%^,prwxstnAIERWXSUGFNDMT]|(?:[amc][Mwhms]?|L[kKmM]?|Y)[+-]?\d+|[oO][nLlamcdN]|\[-?\d+(?:,-?\d+)?\]){1,16}\)(?=[\s;&|)]|$)/g;

function errorOffsets(node: SyntaxNode, offsets = new Set<number>()): Set<number> {
  if (node.type === "Script") for (const { pos } of node.errors ?? []) offsets.add(pos);
  forEachChild(node, (child) => {
    errorOffsets(child, offsets);
  });
  return offsets;
}

/** Parses as bash, but reads zsh's `*.log(N)` as the whole glob, which covers all that the qualifiers select. */
export function parseWithQualifiers(source: string, left = MAX_QUALIFIERS): ParsedScript {
  const script = parse(source);
  const candidates = source.includes("(") && left > 0 ? [...source.matchAll(QUALIFIERS)] : [];
  if (candidates.length === 0) return script;
  // Only where bash fails, so that quoted text stays as it is. Blanks keep the offsets.
  const offsets = errorOffsets(script);
  const found = candidates.find(({ index }) => offsets.has(index) || offsets.has(index + 1));
  if (!found) return script;
  const { index, 0: text } = found;
  return parseWithQualifiers(
    source.slice(0, index) + " ".repeat(text.length) + source.slice(index + text.length),
    left - 1,
  );
}
