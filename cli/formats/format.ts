import type { Bundle } from "../../runtime/bundle/bundle.ts";
import { own } from "../../runtime/collections.ts";
import { maskStrings } from "../../runtime/facts/text/redact.ts";
import { SEVERITIES, type Finding, type Report } from "../../runtime/findings.ts";
import type { Lines } from "../../runtime/text.ts";
import type { Paint } from "../terminal.ts";

export interface FormatContext {
  readonly bundle: Bundle;
  readonly paint: Paint;
  /** A file's text, fit to be shown. */
  readonly source: (file: string) => Lines | undefined;
}

export type Format = (report: Report, context: FormatContext) => string;

/** The line of a finding. Where a rule about secrets found it by other means than a pattern, all its strings are masked. */
export function shownLine({ file, line, rule, gate }: Finding, { source, bundle }: FormatContext): string | undefined {
  const text = source(file)?.line(line);
  if (text === undefined || gate === "secrets" || !own(bundle.part("settings", "rules"), rule)?.secret) return text;
  return maskStrings(text).replace(/(?<=[:=]\s*)[^\s"'`(){}[\]]+(?=\s*$)/, (value) => "*".repeat(value.length));
}

export const worstFirst = (findings: readonly Finding[]): Finding[] =>
  findings.toSorted((a, b) => SEVERITIES.indexOf(b.severity) - SEVERITIES.indexOf(a.severity));
