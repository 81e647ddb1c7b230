import type { Finding } from "../../runtime/findings.ts";
import { printable } from "../terminal.ts";
import { worstFirst, type Format } from "./format.ts";
import { summaryLine } from "./text.ts";

const escapeMessage = (text: string): string => printable(text.replace(/[%\r\n]/g, encodeURIComponent));
const escapeProperty = (text: string): string => printable(text.replace(/[%\r\n:,]/g, encodeURIComponent));

function command(name: string, properties: Record<string, string | number>, message: string): string {
  return `::${name} ${Object.entries(properties)
    .map(([key, value]) => `${key}=${escapeProperty(String(value))}`)
    .join()}::${escapeMessage(message)}`;
}

function annotation({
  rule,
  severity,
  blocking,
  file,
  line,
  end_line: endLine,
  column: col,
  end_column: endColumn,
  message,
  help,
}: Finding): string {
  const place = { file, line, endLine, ...(line === endLine && { col, endColumn }), title: `${severity}: ${rule}` };
  return command(blocking ? "error" : severity === "low" ? "notice" : "warning", place, `${message}\n${help}`);
}

/** GitHub shows only the first ten annotations of each level, so the worst come first. */
export const github: Format = (report) =>
  [
    ...report.not_checked
      .filter(({ blocking }) => blocking)
      .map(({ file, reason, help }) => command("error", { file, title: "not checked" }, `${reason}\n${help ?? ""}`)),
    ...worstFirst(report.findings).map(annotation),
    summaryLine(report, (_, text) => text),
  ].join("\n");
