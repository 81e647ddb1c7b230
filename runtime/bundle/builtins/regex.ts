import type { Matcher } from "re2js";
import { compilePattern } from "../../patterns.ts";
import { escapeRegExp } from "../../text.ts";
import { onStrings, type Family } from "./values.ts";

/** Visits matches as Go does: an empty match right after another match does not count. */
function eachMatch<T>(pattern: string, text: string, visit: (matcher: Matcher) => T): T[] | undefined {
  let matcher: Matcher;
  try {
    matcher = compilePattern(pattern).matcher(text);
  } catch {
    return undefined;
  }
  const visited: T[] = [];
  for (let previousEnd = -1; matcher.find(); previousEnd = matcher.end())
    if (matcher.end() !== previousEnd) visited.push(visit(matcher));
  return visited;
}

function split(pattern: string, text: string): string[] | undefined {
  const matches = eachMatch(pattern, text, (matcher) => ({ start: matcher.start(), end: matcher.end() }));
  if (!matches || text === "") return matches && (pattern === "" ? [] : [""]);
  const parts = matches.flatMap(({ start, end }, index) =>
    end === 0 ? [] : [text.slice(matches[index - 1]?.end ?? 0, start)],
  );
  const last = matches.at(-1);
  return last?.start === text.length ? parts : [...parts, text.slice(last?.end ?? 0)];
}

function replace(text: string, pattern: string, template: string): string | undefined {
  let position = 0;
  const pieces = eachMatch(pattern, text, (matcher) => {
    const names = matcher.pattern().namedGroups();
    const expanded = template.replace(/\$(?:\$|\{(\w+)\}|(\w+))/g, (_, braced?: string, bare?: string) => {
      const name = braced ?? bare;
      if (name === undefined) return "$";
      const group = /^\d+$/.test(name) ? Number(name) : names[name];
      return typeof group === "number" && group <= matcher.groupCount() ? (matcher.group(group) ?? "") : "";
    });
    const before = text.slice(position, matcher.start());
    position = matcher.end();
    return before + expanded;
  });
  return pieces && pieces.join("") + text.slice(position);
}

/** The template is literal text, but for patterns between the delimiters, which may nest. */
function templateMatch(template: string, text: string, open: string, close: string): boolean | undefined {
  if (Buffer.byteLength(open) !== 1 || Buffer.byteLength(close) !== 1) return undefined;
  let [pattern, depth] = ["", 0];
  for (const character of template) {
    if (character === open) pattern += depth++ === 0 ? "(" : character;
    else if (character === close) pattern += --depth === 0 ? ")" : character;
    else pattern += depth === 0 ? escapeRegExp(character) : character;
    if (depth < 0) return undefined;
  }
  return depth === 0 ? eachMatch(`^${pattern}$`, text, () => true)?.includes(true) : undefined;
}

export const REGEX: Family = {
  "regex.split": onStrings(2, split),
  "regex.replace": onStrings(3, replace),
  "regex.find_n": onStrings(2, (pattern: string, text: string, limit: number) =>
    Number.isInteger(limit)
      ? eachMatch(pattern, text, (matcher) => matcher.group())?.slice(0, limit < 0 ? undefined : limit)
      : undefined,
  ),
  "regex.template_match": onStrings(4, templateMatch),
};
