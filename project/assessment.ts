import type { BlastRadius } from "../runtime/bundle/data.ts";
import { own, unique } from "../runtime/collections.ts";
import { redact } from "../runtime/facts/text/redact.ts";
import { GATES, type Gate, type Report, type Severity } from "../runtime/findings.ts";
import type { Judgement, Project, ScanOptions } from "../runtime/scan/scan.ts";

const RADII: readonly BlastRadius[] = ["project", "machine", "account", "shared"];

export interface ControlResult {
  readonly id: string;
  readonly title: string;
  /** `no findings` says only that the rules which ran found nothing. */
  readonly status: "findings" | "accepted findings" | "incomplete" | "no findings" | "not covered";
  readonly rules: readonly string[];
  readonly findings: number;
  /** Waived, or in the baseline. */
  readonly accepted: number;
}

export interface AcceptedFinding {
  readonly rule: string;
  readonly severity: Severity;
  readonly file: string;
  readonly line: number;
  readonly advisory: string | undefined;
  /** The waiver's reason, or that it is in the baseline. */
  readonly reason: string;
}

/** A scan, summed up for auditors. */
export interface Assessment {
  readonly project: string;
  readonly time: string;
  readonly report: Report;
  /** From 0 to 100: the chance that some finding leads to harm, were the bundle's weights true and independent. */
  readonly risk_score: number;
  readonly blast_radius: BlastRadius | "none";
  readonly files_affected: number;
  readonly accepted: readonly AcceptedFinding[];
  readonly frameworks: readonly { readonly name: string; readonly controls: readonly ControlResult[] }[];
}

export function assess(project: Project, judgement: Judgement, options: ScanOptions): Assessment {
  const { bundle, config, files } = project;
  const { report, levels, decisions, candidates, facts, expired } = judgement;
  const { findings, summary } = report;
  const risk = bundle.part("report", "risk");
  const radii = findings.map(
    ({ rule, gate }) =>
      own(bundle.part("catalog", "rules"), rule)?.blast_radius ?? own<BlastRadius>(risk?.blast_radius, gate),
  );
  // A scan gives no evidence of the guard's rules, nor of a gate that did not run or had no lockfile to read.
  const gates: readonly Gate[] = (options.gates ?? GATES).filter(
    (gate) =>
      gate !== "packages" ||
      (summary.packages_checked && facts.databases.length > 0) ||
      findings.some((it) => it.gate === gate),
  );
  const isActive = (rule: string): boolean =>
    Object.hasOwn(levels, rule) && gates.some((gate) => gate === own(bundle.part("settings", "rules"), rule)?.gate);
  const acceptedFindings = decisions.flatMap(({ index, severity, waived, baselined }): AcceptedFinding[] => {
    const candidate = candidates[index];
    if (!candidate || !(waived || baselined)) return [];
    const { rule, file, span, details } = candidate;
    const waivers = [
      ...facts.waivers.filter(
        (it) => it.rule === rule && it.file === file && [span.line, span.end_line].includes(it.line),
      ),
      ...(facts.candidates[index]?.waivers ?? [])
        .filter((position) => !expired.includes(position))
        .flatMap((position) => config.waivers?.[position] ?? []),
    ];
    const reason = waived ? `waived: ${waivers.find((it) => it.reason !== "")?.reason ?? ""}` : "in the baseline";
    return [
      { rule, severity, file, line: span.line, advisory: details?.advisories[0], reason: redact(bundle, reason, file) },
    ];
  });
  const isIncomplete = report.not_checked.some(({ blocking }) => blocking);

  const chosen = Object.entries(bundle.part("report", "frameworks") ?? {}).filter(
    ([key]) => config.compliance?.includes(key) ?? true,
  );
  const frameworks = chosen.map(([, { name, controls }]) => ({
    name,
    controls: controls.map(({ id, title, rules: covering }): ControlResult => {
      const rules = covering.filter(isActive);
      const [open, accepted] = [
        findings.filter(({ rule }) => covering.includes(rule)).length,
        acceptedFindings.filter(({ rule }) => covering.includes(rule)).length,
      ];
      const quiet = rules.length === 0 ? "not covered" : isIncomplete ? "incomplete" : "no findings";
      return {
        id,
        title,
        status: open > 0 ? "findings" : accepted > 0 ? "accepted findings" : quiet,
        rules,
        findings: open,
        accepted,
      };
    }),
  }));
  return {
    project: files.name,
    time: new Date().toISOString(),
    report,
    risk_score:
      Math.ceil(
        100 * (1 - findings.reduce((safe, { severity }) => safe * (1 - (risk?.weights[severity] ?? 0)), 1)) - 1e-9,
      ) || 0,
    blast_radius: RADII.findLast((radius) => radii.includes(radius)) ?? "none",
    files_affected: unique(findings.map(({ file }) => file)).length,
    accepted: acceptedFindings,
    frameworks,
  };
}
