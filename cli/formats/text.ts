import { ensure } from "../../runtime/collections.ts";
import { SEVERITIES, type Finding, type NotChecked, type Report, type Severity } from "../../runtime/findings.ts";
import { plural, printable, type Paint, type Style } from "../terminal.ts";
import { shownLine, type Format, type FormatContext } from "./format.ts";

const COLOURS: Readonly<Record<Severity, Style>> = { low: "cyan", medium: "yellow", high: "red", critical: "magenta" };
const FRAME_WIDTH = 140;
const FRAME_LEAD = 40;
const NOTES_PER_REASON = 5;

export const severityLabel = (paint: Paint, severity: Severity, text: string = severity): string =>
  paint("bold", paint(COLOURS[severity], text));

function codeFrame(finding: Finding, gutter: string, context: FormatContext): string[] {
  const { paint } = context;
  const line = shownLine(finding, context);
  if (line === undefined || line.trim() === "") return [];
  const start = finding.column - 1;
  const end = finding.end_line === finding.line ? finding.end_column - 1 : line.length;
  // A minified line is shown only around the finding.
  const from = line.length > FRAME_WIDTH ? Math.max(0, start - FRAME_LEAD) : 0;
  const to = from + FRAME_WIDTH;
  const before = (from > 0 ? "…" : "") + printable(line.slice(from, start));
  const marked = printable(line.slice(start, Math.min(end, to)));
  const after = printable(line.slice(Math.min(end, to), to)) + (line.length > to ? "…" : "");
  const bar = paint("blue", "|");
  return [
    `${gutter} ${bar}`,
    `${paint("blue", String(finding.line))} ${bar} ${before}${marked}${after}`,
    `${gutter} ${bar} ${" ".repeat(before.length)}${paint(COLOURS[finding.severity], "^".repeat(Math.max(1, marked.length)))}`,
  ];
}

function describe(finding: Finding, context: FormatContext): string {
  const { paint } = context;
  const gutter = " ".repeat(String(finding.line).length);
  const label = (name: string): string => `${gutter} ${paint("blue", "=")} ${paint("bold", name)}:`;
  const steps = finding.trace.map(
    (step) => `${gutter}     ${printable(step.file)}:${String(step.line)}: ${printable(step.message)}`,
  );
  return [
    `${severityLabel(paint, finding.severity, `${finding.severity}[${finding.rule}]`)}: ${paint("bold", printable(finding.message))}`,
    `${gutter}${paint("blue", "-->")} ${printable(finding.file)}:${String(finding.line)}:${String(finding.column)}`,
    ...codeFrame(finding, gutter, context),
    ...(steps.length > 0 ? [label("flow"), ...steps] : []),
    `${label("help")} ${printable(finding.help)}`,
  ].join("\n");
}

/** Every file that fails the scan, with its fix; of mere notes, the first few of each sort. */
export function notCheckedLines(notes: readonly NotChecked[], paint: Paint): string[] {
  const sorts = new Map<string, NotChecked[]>();
  for (const note of notes) if (!note.blocking) ensure(sorts, note.reason.split(":", 1)[0] ?? "", () => []).push(note);
  const line = ({ file, reason }: NotChecked): string => `${printable(file)}: ${printable(reason)}`;
  return [
    ...[...sorts].flatMap(([sort, all]) => [
      ...all
        .slice(0, NOTES_PER_REASON)
        .map((note) => `${paint("dim", "note:")} ${line(note)}${note.help ? `; ${note.help}` : ""}`),
      ...(all.length > NOTES_PER_REASON
        ? [`${paint("dim", "note:")} ${String(all.length - NOTES_PER_REASON)} more (${sort}); --format json lists them`]
        : []),
    ]),
    ...notes
      .filter((note) => note.blocking)
      .map((note) => `${paint("red", "error:")} could not check ${line(note)}\nhelp: ${note.help ?? ""}`),
  ];
}

export function summaryLine({ summary, passed }: Report, paint: Paint): string {
  const counts = SEVERITIES.toReversed()
    .filter((severity) => summary.by_severity[severity] > 0)
    .map((severity) => `${String(summary.by_severity[severity])} ${severity}`);
  const found = [
    plural(summary.findings, summary.existing === undefined ? "finding" : "new finding") +
      (counts.length > 0 ? ` (${counts.join(", ")})` : ""),
    ...(summary.existing ? [`${String(summary.existing)} existing`] : []),
    ...(summary.resolved ? [`${String(summary.resolved)} resolved`] : []),
    ...(summary.waived > 0 ? [`${String(summary.waived)} waived`] : []),
    ...(summary.baselined > 0 ? [`${String(summary.baselined)} in the baseline`] : []),
  ];
  const covered = [
    `${plural(summary.files, "file")} checked`,
    ...(summary.not_checked > 0 ? [`${String(summary.not_checked)} not fully checked`] : []),
    ...(summary.packages_checked ? [] : ["packages not checked (run `gatewright advisories update`)"]),
  ];
  const verdict = passed
    ? paint("green", "passed")
    : paint(
        "red",
        summary.blocking > 0
          ? `failed: ${String(summary.blocking)} at ${summary.fail_on} or above`
          : "failed: could not check everything",
      );
  return `${found.join(", ")}; ${covered.join(", ")}; ${verdict}`;
}

export const text: Format = (report, context) =>
  [...report.findings.map((finding) => describe(finding, context)), summaryLine(report, context.paint)].join("\n\n");
