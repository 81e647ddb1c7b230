import { messageOf } from "../../errors.ts";
import { lazy } from "../../lazy.ts";
import { bareSql } from "../shell/sql.ts";
import { entry, listNode, literal, mapOf, type Parsed } from "./tree.ts";

/** How goose, dbmate, sql-migrate and Liquibase divide a migration. */
const SECTION = /^[ \t]*--[ \t]*(?:\+\w+[ \t]+|migrate:)?(up|down|rollback)\b/gim;

/** Gives `sections`, and `statements`, each with its `section` and its `code` less comments and the contents of strings. */
export function readSql(text: string): Parsed {
  const sections = [...text.matchAll(SECTION)].map((match) =>
    literal(match[1]?.toLowerCase() ?? "", match.index, match.index + match[0].length),
  );
  let found;
  try {
    found = lazy.sql().identify(text, { strict: false, dialect: text.includes("$$") ? "psql" : "generic" });
  } catch (error) {
    return { roots: [], problem: messageOf(error) };
  }
  const statements = found.map(({ start, end, text: statement }) => {
    const code = literal((bareSql(statement)[0] ?? "").replace(/\s+/g, " ").trim(), start, end + 1);
    const section =
      sections.findLast((it) => it.start <= start && it.value !== "rollback") ?? literal("up", start, start);
    return mapOf([entry("code", code), entry("section", section)], start);
  });
  return {
    roots: [
      mapOf(
        [entry("statements", listNode(statements, 0)), ...sections.map((section) => entry("sections", section))],
        0,
      ),
    ],
  };
}
