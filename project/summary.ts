import { ensure } from "../runtime/collections.ts";
import { SEVERITIES, type Finding } from "../runtime/findings.ts";

const SHOWN_PLACES = 5;

/** How many distinct violations are shown of a gate that fails, and of one that only informs. */
const DEFAULT_CAPS = { failing: 25, informing: 3 } as const;

const placeOf = ({ file, line }: Finding): string => `${file}:${String(line)}`;

const weightOf = ({ blocking, severity }: Finding): number =>
  Number(blocking) * SEVERITIES.length + SEVERITIES.indexOf(severity);

function gateLines(gate: string, findings: readonly Finding[], cap: number | undefined): string[] {
  const blocking = findings.filter((it) => it.blocking).length;
  const alike = new Map<string, Finding[]>();
  for (const it of findings.toSorted((a, b) => weightOf(b) - weightOf(a)))
    ensure(alike, JSON.stringify([it.rule, it.message, it.blocking]), () => []).push(it);
  const shown = [...alike.values()].slice(0, cap ?? DEFAULT_CAPS[blocking > 0 ? "failing" : "informing"]);
  const hidden = findings.length - shown.flat().length;
  const counts = [
    blocking > 0 && `${String(blocking)} failing`,
    findings.length > blocking && `${String(findings.length - blocking)} for information`,
  ];
  return [
    `${gate}: ${counts.filter(Boolean).join(", ")}`,
    ...shown.flatMap(([first, ...others], index) => {
      if (!first) return [];
      const more = others.length > SHOWN_PLACES ? ` and ${String(others.length - SHOWN_PLACES)} more` : "";
      const label = first.is_from_tool ? (first.blocking ? "" : "warning: ") : `${first.severity}[${first.rule}] `;
      return [
        `  ${placeOf(first)}:${String(first.column)} ${label}${first.message}`,
        ...(first.trace[0]
          ? [`    from ${first.trace[0].file}:${String(first.trace[0].line)}: ${first.trace[0].message}`]
          : []),
        ...(others.length > 0 ? [`    also at ${others.slice(0, SHOWN_PLACES).map(placeOf).join(", ")}${more}`] : []),
        `    fix: ${index > 0 && first.help === shown[index - 1]?.[0]?.help ? "as above" : first.help}`,
      ];
    }),
    ...(hidden > 0 ? [`  ${String(hidden)} more hidden`] : []),
  ];
}

/** Findings in few tokens: by gate, those alike merged, and each gate capped. The failing gates come last. */
export function summaryLines(findings: readonly Finding[], cap?: number): string[] {
  const gates = new Map<string, Finding[]>();
  for (const finding of findings) ensure(gates, finding.gate, () => []).push(finding);
  const fails = (all: readonly Finding[]): number => Number(all.some(({ blocking }) => blocking));
  return [...gates].sort(([, a], [, b]) => fails(a) - fails(b)).flatMap(([gate, all]) => gateLines(gate, all, cap));
}
