import { unique } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import { splitWords } from "../../runtime/quality/chunks.ts";
import type { CodeIndex } from "./index.ts";

const MAX_TERMS = 64;
/** For a chunk's own name, its path and class, and its text. */
const WEIGHTS = "8.0, 2.0, 1.0";
/** Queries are often sentences, and code seldom says these. */
const FILLER = new Set(
  "a an and are as at be by does how in is it its of on or that the this to we what where which with".split(" "),
);

export interface Hit {
  readonly file: string;
  readonly line: number;
  readonly end_line: number;
  /** "" outside any function or class. */
  readonly symbol: string;
  readonly score: number;
  readonly is_masked: number;
}

/** A query's words, and each of its identifiers also as one word, which is how a symbol's own name is indexed. */
export function termsOf(query: string): string[] {
  const identifiers = query.match(/[\p{L}\p{N}_]+/gu) ?? [];
  const terms = unique(
    identifiers
      .flatMap((it) => [...splitWords(it).split(/[ _]/), it.replaceAll("_", "")])
      .map((it) => it.replace(/[A-Z]/g, (letter) => letter.toLowerCase())),
  ).filter(Boolean);
  const telling = terms.filter((term) => !FILLER.has(term));
  return (telling.length > 0 ? telling : terms).slice(0, MAX_TERMS);
}

/** The best chunks by BM25. */
export function search({ store }: CodeIndex, query: string, limit: number): Hit[] {
  const terms = termsOf(query);
  if (terms.length === 0) throw new GatewrightError("usage", "the query has no words", "give a name, or a few words");
  const ranked = `SELECT rowid, -bm25(words, ${WEIGHTS}) AS score FROM words WHERE words MATCH ? ORDER BY score DESC LIMIT ?`;
  // Of two chunks that match alike, code is more often meant than prose, and a definition than the text around it.
  return store.database.all(
    `SELECT files.path AS file, line, end_line, symbol, round(score * iif(symbol = '', 0.8, 1), 3) AS score, is_masked
      FROM (${ranked}) AS ranked JOIN chunks ON chunks.id = ranked.rowid JOIN files ON files.id = chunks.file
      ORDER BY 5 DESC, 1, 2 LIMIT ?`,
    [terms.map((term) => `"${term}"`).join(" OR "), 50 * limit, limit],
  ) as unknown as Hit[];
}
