import type { Verdict } from "../../runtime/guard/guard.ts";
import { printable, type Paint } from "../terminal.ts";
import { severityLabel } from "./text.ts";

export function verdictText({ verdict, risk, blast_radius: radius, findings }: Verdict, paint: Paint): string {
  const details = findings.flatMap(({ rule, severity, message, help, safer }) => [
    `${severityLabel(paint, severity, `${severity}[${rule}]`)}: ${printable(message)}`,
    `  help: ${printable(help)}`,
    ...(safer === undefined ? [] : [`  safer: ${printable(safer)}`]),
  ]);
  const label = paint("bold", paint(verdict === "allow" ? "green" : verdict === "ask" ? "yellow" : "red", verdict));
  return [risk === "none" ? label : `${label} (risk: ${risk}, blast radius: ${radius})`, ...details].join("\n");
}
