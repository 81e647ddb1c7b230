import { fstatSync, writeFileSync } from "node:fs";
import { codeOf } from "../runtime/errors.ts";
import type { Report } from "../runtime/findings.ts";
import { printable } from "../runtime/text.ts";

export const EXIT = { passed: 0, failed: 1, usage: 2, unchecked: 3 } as const;

export const exitCodeOf = ({ not_checked: notes, passed }: Report): number =>
  notes.some(({ blocking }) => blocking) ? EXIT.unchecked : passed ? EXIT.passed : EXIT.failed;

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, blue: 34, magenta: 35, cyan: 36 } as const;
export type Style = keyof typeof STYLES;
export type Paint = (style: Style, text: string) => string;

export function painter(stream: NodeJS.WriteStream): Paint {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  const hasColour = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : stream.isTTY && TERM !== "dumb");
  return (style, text) => (hasColour ? `\x1b[${String(STYLES[style])}m${text}\x1b[0m` : text);
}

export { printable };

export const printableLines = (text: string): string => text.split(/\r?\n/).map(printable).join("\n");

export const plural = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${count === 1 ? "" : "s"}`;

/** GitHub's runner obeys a line that starts with `::`, and `##[` anywhere. The escapes are also valid in JSON. */
const inertInLog = (text: string, descriptor: number): string =>
  process.env.GITHUB_ACTIONS === "true" && !fstatSync(descriptor).isFile()
    ? text.replace(/^([^\S\r\n]*)::/gm, "$1\\u003a:").replaceAll("##[", "##\\u005b")
    : text;

export function print(text: string): void {
  printVerbatim(inertInLog(text, 1));
}

export function printVerbatim(text: string): void {
  if (text === "") return;
  const lines = text.endsWith("\n") ? text : `${text}\n`;
  // Node's stream does not notice when a file takes only part of a write.
  if (!fstatSync(1).isFile()) process.stdout.write(lines);
  else
    try {
      writeFileSync(1, lines);
    } catch (error) {
      process.stdout.emit("error", error);
    }
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, null, 2));
}

export function note(text: string): void {
  process.stderr.write(`${inertInLog(text, 2)}\n`);
}

/** Columns that line up. The last one is not padded. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
  );
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}

/** A reader that stops early, as `head` does, leaves the verdict as it is. Any other lost output is a failure. */
export function watchOutput(): void {
  process.stderr.on("error", () => undefined);
  process.stdout.on("error", (error: Error) => {
    if (codeOf(error) === "EPIPE") return;
    note(`error: cannot write the output: ${error.message}`);
    process.exit(EXIT.unchecked);
  });
}
