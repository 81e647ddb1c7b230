import { onStrings, type Builtin, type Family } from "./values.ts";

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

export const STRINGS: Family = {
  indexof_n: onStrings(2, indexesOf),
  "glob.quote_meta": onStrings(1, (text: string) => text.replace(/[*?\\[\]{}]/g, "\\$&")),
  "strings.count": onStrings(2, (text: string, part: string) =>
    part === "" ? Array.from(text).length + 1 : text.split(part).length - 1,
  ),
  "strings.any_prefix_match": anyMatch((text, prefix) => text.startsWith(prefix)),
  "strings.any_suffix_match": anyMatch((text, suffix) => text.endsWith(suffix)),
};
