import { lazy } from "../runtime/lazy.ts";
import { painter, printable } from "./terminal.ts";

const MILLISECONDS = 5000;

/** What to show for each line of the two texts. */
type Faces = readonly [before: string, after: string];

/** A unified diff. An absent text is a file that is not there. With `faces`, a line that changes under its mask is still marked. */
export function diffOf(
  from: string,
  to: string,
  before: string | undefined,
  after: string | undefined,
  faces: Faces = [before ?? "", after ?? ""],
): string {
  const paint = painter(process.stdout);
  const { structuredPatch } = lazy.diff();
  const [olds = [], news = []] = faces.map((text) => text.split("\n"));
  const hunks = structuredPatch("", "", before ?? "", after ?? "", "", "", {
    context: 3,
    timeout: MILLISECONDS,
  })?.hunks;
  const lines = hunks?.flatMap((it) => {
    let [old, fresh] = [it.oldStart - 1, it.newStart - 1];
    return [
      `@@ -${String(it.oldLines ? it.oldStart : 0)},${String(it.oldLines)} +${String(it.newLines ? it.newStart : 0)},${String(it.newLines)} @@`,
      ...it.lines.map((line) => {
        if (line.startsWith("\\")) return line;
        if (line.startsWith("+")) return `+${news[fresh++] ?? ""}`;
        if (line.startsWith(" ")) fresh++;
        return line.charAt(0) + (olds[old++] ?? "");
      }),
    ];
  }) ?? [...olds.map((line) => `-${line}`), ...news.map((line) => `+${line}`)];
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
