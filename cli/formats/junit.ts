import type { Finding, NotChecked } from "../../runtime/findings.ts";
import type { Format } from "./format.ts";
import { markup, type Markup } from "./markup.ts";

/** A finding that does not fail the gate is shown as skipped. */
function findingCase({ rule, gate, file, line, column, severity, message, help, blocking }: Finding): Markup {
  const place = `${file}:${String(line)}:${String(column)}`;
  const outcome = blocking
    ? markup`<failure type="${severity}" message="${message}">${place}: ${help}</failure>`
    : markup`<skipped message="${severity}: ${message}"/>`;
  return markup`    <testcase classname="${gate}.${rule}" name="${rule} at ${place}">${outcome}</testcase>\n`;
}

const errorCase = ({ file, reason, help }: NotChecked): Markup =>
  markup`    <testcase classname="not-checked" name="${file}"><error message="${reason}">${help}</error></testcase>\n`;

export const junit: Format = ({ findings, not_checked: notes, summary }) => {
  const errors = notes.filter(({ blocking }) => blocking);
  const cases = [...findings.map(findingCase), ...errors.map(errorCase)];
  // Some systems take a report with no tests for a broken one.
  if (cases.length === 0) cases.push(markup`    <testcase classname="gatewright" name="scan"/>\n`);
  const counts = markup`name="gatewright" tests="${cases.length}" failures="${summary.blocking}" errors="${errors.length}"`;
  return markup`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts}>\n  <testsuite ${counts} skipped="${findings.length - summary.blocking}">\n${cases}  </testsuite>\n</testsuites>`
    .text;
};
