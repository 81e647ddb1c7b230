import { unique } from "../../collections.ts";

// MySQL runs what stands in `/*! */`, so only its opening is dropped.
const STANDARD = /"[^"]*"|`[^`]*`|'[^']*'|--[^\n]*|\/\*!\d*|\/\*.*?\*\//gs;
const WITH_ESCAPES = /"[^"]*"|`[^`]*`|'(?:[^'\\]|\\.)*'|--[^\n]*|\/\*!\d*|\/\*.*?\*\//gs;

const BEGIN = /^(begin(\s+(deferred|immediate|exclusive))?(\s+(work|tran|transaction))?|start\s+transaction)$/i;
const ROLLBACK = /^rollback(\s+(work|tran|transaction))?$/i;
const ON_ROWS = /^(select|insert|update|delete|with|explain|show)\b/i;
const ON_SCHEMA = /^(create|alter|drop|truncate)\s+(table|index|view|schema)\b|^truncate\s/i;
/** A client's own command, or a statement that needs no `;` before it, may commit or change the connection. */
const MAY_END = /\\|\b(commit|go)\b/i;

const CREATES_TEMPORARY = /^create\s+temp(?:orary)?\s+table\s+(?:if\s+not\s+exists\s+)?(\w+)[\s(]/i;
const ONLY_TARGETS =
  /^(drop\s+table(?:\s+if\s+exists)?|truncate(?:\s+table)?|delete\s+from)\s+([\w#.]+(?:\s*,\s*[\w#.]+)*)$/i;
/** After these, a temporary table's name may mean a lasting table again. */
const MAY_FORGET = /\\|^\.|\b(commit\s+drop|rollback|discard|rename|use|connect|search_path|drop)\b/i;

function emptied(token: string): string {
  if (token.startsWith("'")) return "''";
  return /^["`]/.test(token) ? '"_"' : " ";
}

function withoutRolledBack(statements: readonly string[], undoesSchema: boolean): string[] {
  const kept: string[] = [];
  let start: number | undefined;
  for (const statement of statements) {
    const text = statement.trim();
    const isUndoable = (ON_ROWS.test(text) || (undoesSchema && ON_SCHEMA.test(text))) && !MAY_END.test(text);
    if (start !== undefined && ROLLBACK.test(text)) kept.length = start;
    if (!isUndoable) start = BEGIN.test(text) ? kept.length + 1 : undefined;
    kept.push(statement);
  }
  return kept;
}

function withoutTemporary(statements: readonly string[]): string[] {
  const temporary = new Set<string>();
  return statements.filter((statement) => {
    const text = statement.trim().toLowerCase();
    const [, verb = "", list] = ONLY_TARGETS.exec(text) ?? [];
    const names = list?.split(",").map((name) => name.trim());
    if (
      names?.every(
        (name) =>
          /^(#|pg_temp\.)/.test(name) || (verb.startsWith("drop") ? temporary.delete(name) : temporary.has(name)),
      )
    )
      return false;
    const created = CREATES_TEMPORARY.exec(text)?.[1];
    if (MAY_FORGET.test(text)) temporary.clear();
    else if (created !== undefined) temporary.add(created);
    return true;
  });
}

/**
 * SQL without its comments, strings and quoted names, and without the statements that leave nothing behind. Dialects
 * differ on backslashes, so there may be two readings.
 */
export const bareSql = (text: string, undoesSchema = false): string[] =>
  unique([STANDARD, WITH_ESCAPES].map((tokens) => text.replace(tokens, emptied))).map((bare) =>
    withoutTemporary(withoutRolledBack(bare.split(";"), undoesSchema)).join(";"),
  );
