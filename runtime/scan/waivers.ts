import type { Range } from "../facts/code/syntax/tree.ts";
import type { WaiverFact } from "../facts/repo.ts";
import type { Lines } from "../text.ts";

const WAIVER = /gatewright:[ \t]*ignore\[([^\]\n]*)\]([^\r\n]*)/g;

export const hasWaivers = (text: string): boolean => text.includes("gatewright:") && text.search(WAIVER) >= 0;

/** For files that no grammar reads: from any common comment sign to the end of its line. */
export const commentsIn = (text: string): Range[] =>
  [...text.matchAll(/(?<=^|\s)(?:#|\/\/|--|;|<!--|\/\*).*/gm)].map(({ index, 0: comment }) => ({
    start: index,
    end: index + comment.length,
  }));

/** Only comments count: the same words in a string waive nothing. */
export function waiversIn(file: string, lines: Lines, comments: readonly Range[]): WaiverFact[] {
  const standsAlone = (comment: Range): boolean =>
    lines.text
      .slice(lines.offsetOf(lines.lineOf(comment.start)), comment.start)
      .trim()
      .replace(/^\{$/, "") === "";
  // Comments that stand alone, one above the other, are all about the line below the last of them.
  const subjects = new Map<number, number>();
  return comments.toReversed().flatMap((comment) => {
    const [first, last] = [lines.lineOf(comment.start), lines.lineOf(comment.end - 1)];
    const isFollowedByCode = /[^\s}]/.test(lines.text.slice(comment.end, lines.offsetOf(last + 1)));
    const line = standsAlone(comment) && !isFollowedByCode ? (subjects.get(last + 1) ?? last + 1) : first;
    if (line !== first) subjects.set(first, line);
    return [...lines.text.slice(comment.start, comment.end).matchAll(WAIVER)].flatMap(([, rules = "", rest = ""]) => {
      const reason = rest
        .replace(/\*\/\s*$|-->\s*$/, "")
        .replace(/^[\s:–—-]+/, "")
        .trim();
      return rules.split(",").map((rule) => ({ rule: rule.trim(), reason, file, line }));
    });
  });
}
