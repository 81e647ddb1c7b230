import type { Differences } from "../../compiler/diff.ts";
import type { Impact } from "../../project/shipping/impact.ts";
import type { BundleIdentity, Finding } from "../../runtime/findings.ts";
import { printable } from "../terminal.ts";

const MAX_LINES = 50;

export interface Upgrade extends Differences {
  readonly before: BundleIdentity;
  readonly after: BundleIdentity;
  readonly impact?: Impact | undefined;
}

function section(title: string, lines: readonly string[]): string[] {
  const hidden =
    lines.length > MAX_LINES ? [`and ${String(lines.length - MAX_LINES)} more; --format json lists them`] : [];
  const shown = [...lines.slice(0, MAX_LINES), ...hidden].map((line) => `  ${printable(line)}`);
  return lines.length === 0 ? [] : [[`${title} (${String(lines.length)})`, ...shown].join("\n")];
}

function impactSections({ appear, vanish, change, commands, passed, not_checked: failures }: Impact): string[] {
  const place = ({ file, line, rule, severity, blocking }: Finding): string =>
    `${file}:${String(line)}: ${rule} (${severity}${blocking ? ", fails the gate" : ""})`;
  const gate = (passes: boolean): string => (passes ? "passes" : "fails");
  const sections = [
    ...section("Findings that would appear", appear.map(place)),
    ...section("Findings that would vanish", vanish.map(place)),
    ...section("Findings that would change", change.map(place)),
    ...section(
      "Logged commands whose verdict would change",
      commands.map((it) => `${it.before} to ${it.after}: ${it.command}`),
    ),
    ...section(
      "Could not check",
      failures.map(({ file, reason }) => `${file}: ${reason}`),
    ),
  ];
  return [
    ...(sections.length > 0 ? sections : ["No finding or logged command of this project would change."]),
    `The gate ${gate(passed.before)} before, and ${gate(passed.after)} after.`,
  ];
}

export function upgradeText(upgrade: Upgrade): string {
  const { before, after, impact } = upgrade;
  const titles = {
    added: "Added",
    removed: "Removed",
    tightened: "Tightened",
    loosened: "Loosened",
    unranked: "Changed in a way that cannot be ranked",
  };
  const changes = (Object.keys(titles) as (keyof Differences)[]).flatMap((sort) =>
    section(
      titles[sort],
      upgrade[sort].map(({ id, details }) => `${id}: ${details.join("; ")}`),
    ),
  );
  return [
    `${before.name} ${before.version} to ${after.name} ${after.version}`,
    ...(changes.length > 0 ? changes : ["No rule changed."]),
    ...(impact ? impactSections(impact) : []),
  ].join("\n\n");
}
