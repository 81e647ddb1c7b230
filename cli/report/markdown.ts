import type { Assessment } from "../../project/assessment.ts";
import { SEVERITIES, type Finding } from "../../runtime/findings.ts";
import { shownLine, worstFirst, type FormatContext } from "../formats/format.ts";
import { summaryLine } from "../formats/text.ts";
import { printable } from "../terminal.ts";

export const CAVEAT =
  "Rules give evidence for a control; they do not show that it is met. A control that no active rule covers is marked so. " +
  "No findings can also mean that the project has no files of the kind that the rules read.";

export const ACCEPTED_NOTE = "These count towards neither the gate nor the risk score.";

/** Punctuation is escaped, so that no name becomes a link, an image, a mention, a list or HTML. */
export const text = (given: string | number): string =>
  printable(String(given))
    .trimStart()
    .replace(/[\\`*_{}[\]<>#+!|~&@$]|:(?=\/\/)|(?<=www)\.|^-|(?<=^\d+)[.)](?= )/g, "\\$&");

/** Nothing in a code span is markup, but a backtick would end it, and a bar its table's cell. */
export const code = (given: string): string => `\`${printable(given).replace(/[`|]/g, "?")}\``;

export const table = (head: readonly string[], rows: readonly (readonly (string | number)[])[]): string =>
  [head, head.map(() => "---"), ...rows.map((row) => row.map(text))]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");

/** The part of a finding's line around it. */
export function excerpt(finding: Finding, context: FormatContext): string {
  const [line, from] = [shownLine(finding, context) ?? "", Math.max(0, finding.column - 80)];
  return line.slice(from, from + 240).trim();
}

function describe(finding: Finding, context: FormatContext): string {
  const { severity, rule, file, line, message, help, trace } = finding;
  const code = excerpt(finding, context);
  return [
    `### ${severity}: ${text(rule)}`,
    `${text(file)}, line ${String(line)}: ${text(message)}`,
    ...(code === "" ? [] : [`    ${printable(code)}`]),
    ...(trace.length > 0
      ? [
          trace
            .map(
              (step, index) =>
                `${String(index + 1)}. ${text(step.file)}, line ${String(step.line)}: ${text(step.message)}`,
            )
            .join("\n"),
        ]
      : []),
    `Fix: ${text(help)}`,
  ].join("\n\n");
}

export function markdown({ project, time, report, frameworks, ...totals }: Assessment, context: FormatContext): string {
  const { bundle, findings, summary, not_checked: notes } = report;
  return [
    `# Security report: ${text(project)}`,
    `${time}, with ${text(`${bundle.name} ${bundle.version} (${bundle.digest})`)}`,
    summaryLine(report, (_, plain) => plain),
    table(
      ["Risk score", "Blast radius", "Files affected", ...SEVERITIES.toReversed()],
      [
        [
          `${String(totals.risk_score)} of 100`,
          totals.blast_radius,
          totals.files_affected,
          ...SEVERITIES.toReversed().map((it) => summary.by_severity[it]),
        ],
      ],
    ),
    "## Findings",
    ...(findings.length > 0 ? worstFirst(findings).map((finding) => describe(finding, context)) : ["None."]),
    ...(totals.accepted.length > 0
      ? [
          "## Accepted findings",
          ACCEPTED_NOTE,
          table(
            ["Severity", "Rule", "Place", "Reason"],
            totals.accepted.map((it) => [
              it.severity,
              `${it.rule} ${it.advisory ?? ""}`.trim(),
              `${it.file}:${String(it.line)}`,
              it.reason,
            ]),
          ),
        ]
      : []),
    "## Compliance",
    CAVEAT,
    ...frameworks.flatMap(({ name, controls }) => [
      `### ${text(name)}`,
      table(
        ["Control", "Subject", "Status", "Findings", "Accepted", "Active rules"],
        controls.map((it) => [it.id, it.title, it.status, it.findings, it.accepted, it.rules.length]),
      ),
    ]),
    ...(notes.length > 0
      ? [
          "## Not checked",
          table(
            ["File", "Reason"],
            notes.map(({ file, reason }) => [file, reason]),
          ),
        ]
      : []),
  ].join("\n\n");
}
