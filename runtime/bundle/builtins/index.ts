import type { Matcher } from "re2js";
import { compilePattern } from "../../patterns.ts";
import { print } from "./print.ts";
import { sprintf } from "./sprintf.ts";

type Builtin = (...args: unknown[]) => unknown;

/** In OPA, an argument of the wrong type or an invalid pattern makes a call undefined. */
const onStrings =
  (count: number, compute: (...args: never[]) => unknown): Builtin =>
  (...args) =>
    args.slice(0, count).every((arg) => typeof arg === "string") ? compute(...(args as never[])) : undefined;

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

const anyMatch =
  (test: (text: string, affix: string) => boolean): Builtin =>
  (texts, affixes) => {
    const [left, right] = [[texts].flat(), [affixes].flat()];
    const isText = (item: unknown): item is string => typeof item === "string";
    return left.every(isText) && right.every(isText)
      ? left.some((text) => right.some((affix) => test(text, affix)))
      : undefined;
  };

function indexesOf(text: string, part: string): number[] | undefined {
  const [characters, sought] = [Array.from(text), Array.from(part)];
  if (sought.length === 0) return undefined;
  return characters.flatMap((_, start) =>
    sought.every((character, offset) => characters[start + offset] === character) ? [start] : [],
  );
}

/** The built-ins that OPA does not compile into Wasm and that this runtime supplies. A policy may use no others. */
export const BUILTINS: Readonly<Record<string, Builtin>> = {
  sprintf,
  "internal.print": print,
  indexof_n: onStrings(2, indexesOf),
  "regex.split": onStrings(2, split),
  "regex.replace": onStrings(3, replace),
  "regex.find_n": onStrings(2, (pattern: string, text: string, limit: number) =>
    Number.isInteger(limit)
      ? eachMatch(pattern, text, (matcher) => matcher.group())?.slice(0, limit < 0 ? undefined : limit)
      : undefined,
  ),
  "strings.count": onStrings(2, (text: string, part: string) =>
    part === "" ? Array.from(text).length + 1 : text.split(part).length - 1,
  ),
  "strings.any_prefix_match": anyMatch((text, prefix) => text.startsWith(prefix)),
  "strings.any_suffix_match": anyMatch((text, suffix) => text.endsWith(suffix)),
};
