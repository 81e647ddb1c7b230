import type { Definition } from "../facts/quality/survey.ts";
import type { Lines } from "../text.ts";

const MAX_LINES = 80;

/** A stretch of a file that `search` can find. */
export interface Chunk {
  readonly line: number;
  readonly endLine: number;
  /** The function or class that it belongs to, or "". */
  readonly symbol: string;
  /** An earlier chunk holds the start of its symbol. */
  readonly isSequel: boolean;
  readonly words: string;
}

/** Parts `parseHTTPDate` into its words. The tokeniser parts the rest at punctuation, underscores included. */
export const splitWords = (text: string): string => text.replace(/[a-z\d](?=[A-Z])|[A-Z](?=[A-Z][a-z]{2})/g, "$& ");

/** Each outermost function is a chunk, with the comments and decorators above it. The rest is cut by its classes. */
export function chunksOf(lines: Lines, definitions: readonly Definition[]): Chunk[] {
  const last = lines.lineOf(Math.max(0, lines.text.length - 1));
  const owners = new Array<Definition | undefined>(definitions.length > 0 ? last + 1 : 0);
  for (const definition of definitions) {
    if (definition.kind === "object" || owners[definition.line]?.kind === "function") continue;
    let first = definition.line;
    while (first > 1 && owners[first - 1]?.kind !== "function" && /^\s*(@|#|\/[/*]|\*)/.test(lines.line(first - 1)))
      first--;
    owners.fill(definition, first, definition.endLine + 1);
  }
  const chunks: Chunk[] = [];
  for (let line = 1, next = 2; line <= last; line = next++) {
    while (next <= last && next - line < MAX_LINES && owners[next] === owners[line]) next++;
    const text = lines.text.slice(lines.offsetOf(line), lines.offsetOf(next));
    const { name: symbol = "", line: start = line } = owners[line] ?? {};
    if (/[^\s{}();]/.test(text))
      chunks.push({ line, endLine: next - 1, symbol, isSequel: start < line, words: splitWords(text) });
  }
  return chunks;
}
