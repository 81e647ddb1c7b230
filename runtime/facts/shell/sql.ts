import { unique } from "../../collections.ts";

// MySQL runs what stands in `/*! */`, so only its opening is dropped.
const STANDARD = /"[^"]*"|`[^`]*`|'[^']*'|--[^\n]*|\/\*!\d*|\/\*.*?\*\//gs;
const WITH_ESCAPES = /"[^"]*"|`[^`]*`|'(?:[^'\\]|\\.)*'|--[^\n]*|\/\*!\d*|\/\*.*?\*\//gs;

function emptied(token: string): string {
  if (token.startsWith("'")) return "''";
  return /^["`]/.test(token) ? '"_"' : " ";
}

/** SQL without its comments, strings and quoted names. Dialects differ on backslashes, so there may be two readings. */
export const bareSql = (text: string): string[] =>
  unique([STANDARD, WITH_ESCAPES].map((tokens) => text.replace(tokens, emptied)));
