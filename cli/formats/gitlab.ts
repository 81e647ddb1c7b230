import { buildInfo } from "../../runtime/assets.ts";
import type { Finding, Severity } from "../../runtime/findings.ts";
import { sha256 } from "../../runtime/text.ts";
import type { Format } from "./format.ts";

const QUALITY_LEVELS: Readonly<Record<Severity, string>> = {
  low: "minor",
  medium: "major",
  high: "critical",
  critical: "blocker",
};
const SAST_LEVELS: Readonly<Record<Severity, string>> = {
  low: "Low",
  medium: "Medium",
  high: "High",
  critical: "Critical",
};
const MAX_NAME_LENGTH = 255;

export const codeQuality: Format = ({ findings, not_checked: notes }) => {
  const issues = findings.map(({ rule, message, help, fingerprint, severity, file, line }) => ({
    description: `${message}; ${help}`,
    check_name: rule,
    fingerprint,
    severity: QUALITY_LEVELS[severity],
    location: { path: file, lines: { begin: line } },
  }));
  // The format has no other way to say that a file was not checked.
  const failures = notes
    .filter(({ blocking }) => blocking)
    .map(({ file, reason }) => ({
      description: reason,
      check_name: "not-checked",
      fingerprint: sha256(file + reason).slice(0, 32),
      severity: "blocker",
      location: { path: file, lines: { begin: 1 } },
    }));
  return JSON.stringify([...issues, ...failures], null, 2);
};

function vulnerability({
  rule,
  message,
  help,
  fingerprint,
  severity,
  cwe,
  advisories = [],
  file,
  line,
  end_line: endLine,
}: Finding): object {
  const weaknesses = cwe.map(String).map((id) => ({
    type: "cwe",
    name: `CWE-${id}`,
    value: id,
    url: `https://cwe.mitre.org/data/definitions/${id}.html`,
  }));
  // GitLab takes findings with the same place and first identifier for one.
  const records = advisories.map((id) => ({ type: id.replace(/-.*/, "").toLowerCase(), name: id, value: id }));
  return {
    id: fingerprint.replace(/^(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
    name: message.slice(0, MAX_NAME_LENGTH),
    description: message,
    solution: help,
    severity: SAST_LEVELS[severity],
    identifiers: [...records, { type: "gatewright_rule", name: rule, value: rule }, ...weaknesses],
    location: { file, start_line: line, end_line: endLine },
  };
}

export const sast: Format = ({ findings, not_checked: notes }) => {
  const tool = { id: "gatewright", name: "Gatewright", version: buildInfo().version, vendor: { name: "Gatewright" } };
  const time = (milliseconds: number): string => new Date(milliseconds).toISOString().replace(/\..*/, "");
  const status = notes.some(({ blocking }) => blocking) ? "failure" : "success";
  const scan = {
    analyzer: tool,
    scanner: tool,
    type: "sast",
    status,
    messages: notes
      .filter(({ blocking }) => blocking)
      .map(({ file, reason }) => ({ level: "warn", value: `could not check ${file}: ${reason}` })),
    start_time: time(performance.timeOrigin),
    end_time: time(Date.now()),
  };
  return JSON.stringify({ version: "15.0.0", scan, vulnerabilities: findings.map(vulnerability) }, null, 2);
};
