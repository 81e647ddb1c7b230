const MAX_RANGE = 32;
const TOKEN = /\\[^]|'[^']*'|"(?:\\[^]|[^"\\])*"|\$\{[^}]*\}|\$\([^)]*\)|[{},]/g;

/** Past its limit a range keeps only its ends, since the numbers between them are alike. */
function rangeOf(inner: string): string[] | undefined {
  const [, from = "", to = ""] = /^(-?\d{1,9}|[a-z])\.\.(-?\d{1,9}|[a-z])(?:\.\.-?\d+)?$/i.exec(inner) ?? [];
  if (from === "" || /\d/.test(from) !== /\d/.test(to)) return undefined;
  const isNumber = /\d/.test(from);
  const [first = 0, last = 0] = [from, to].map((end) => (isNumber ? Number(end) : end.charCodeAt(0)));
  if (Math.abs(last - first) > MAX_RANGE) return [from, to];
  const steps = Array.from({ length: Math.abs(last - first) + 1 }, (_, step) => first + step * Math.sign(last - first));
  return steps.map((step) => (isNumber ? String(step) : String.fromCharCode(step)));
}

function expandOnce(source: string): string[] | undefined {
  const open: number[][] = [];
  for (const { 0: token, index } of source.matchAll(TOKEN)) {
    if (token === "{") open.push([index]);
    else if (token === ",") open.at(-1)?.push(index);
    else if (token === "}") {
      const marks = open.pop() ?? [];
      const pieces = marks.map((mark, position) => source.slice(mark + 1, marks[position + 1] ?? index));
      const choices = pieces.length > 1 ? pieces : rangeOf(pieces[0] ?? "");
      if (choices) return choices.map((choice) => source.slice(0, marks[0]) + choice + source.slice(index + 1));
    }
  }
  return undefined;
}

/** Expands `{a,b}` and `{1..3}` in a word as it is written. Undefined if that gives more than `limit` words. */
export function expandBraces(source: string, limit = Infinity): string[] | undefined {
  const done = new Set<string>();
  const waiting = [source];
  for (let steps = 0, word = waiting.pop(); word !== undefined; word = waiting.pop()) {
    const choices = expandOnce(word);
    if (choices) waiting.push(...choices.reverse());
    else done.add(word);
    if (++steps > limit * 2) return undefined;
  }
  return [...done];
}
