import { lazy } from "../runtime/lazy.ts";
import { painter, printable } from "./terminal.ts";

const MILLISECONDS = 5000;

/** A unified diff. An absent text is a file that is not there. */
export function diffOf(from: string, to: string, before: string | undefined, after: string | undefined): string {
  const paint = painter(process.stdout);
  const { structuredPatch } = lazy.diff();
  const whole = (mark: string, text = ""): string[] => text.split("\n").map((line) => mark + line);
  const hunks = structuredPatch("", "", before ?? "", after ?? "", "", "", {
    context: 3,
    timeout: MILLISECONDS,
  })?.hunks;
  const lines = hunks?.flatMap((it) => [
    `@@ -${String(it.oldLines ? it.oldStart : 0)},${String(it.oldLines)} +${String(it.newLines ? it.newStart : 0)},${String(it.newLines)} @@`,
    ...it.lines,
  ]) ?? [...whole("-", before), ...whole("+", after)];
  const shown = (line: string): string => line.replace(/\r$/, "").split("\t").map(printable).join("\t");
  return [
    paint(
      "bold",
      `--- ${before === undefined ? "/dev/null" : `a/${printable(from)}`}\n+++ ${after === undefined ? "/dev/null" : `b/${printable(to)}`}`,
    ),
    ...lines.map((line) =>
      /^[-+@]/.test(line)
        ? paint(line.startsWith("+") ? "green" : line.startsWith("-") ? "red" : "cyan", shown(line))
        : shown(line),
    ),
  ].join("\n");
}
