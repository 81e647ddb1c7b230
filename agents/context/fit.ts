import { countTokens } from "../../project/tokens.ts";

export interface FilledSection {
  readonly title: string;
  readonly share: number;
  /** The most needed first. */
  readonly lines: readonly string[];
}

/** Sections come in order of priority. Each first gets its share, and what is left then goes round a line at a time. No line is said twice. */
export function fit(sections: readonly FilledSection[], budget: number, frame: (body: string) => string): string {
  const seen = new Set<string>();
  const parts = sections.map(({ title, share, lines }) => ({
    title,
    share,
    waiting: lines.filter(
      (line) => seen.size < seen.add(line.toLowerCase().replace(/\s+/g, " ").replace(/\.$/, "")).size,
    ),
    taken: [] as string[],
  }));
  const textOf = ({ title, taken }: (typeof parts)[number]): string =>
    taken.length === 0 ? "" : `## ${title}\n\n${taken.map((line) => `- ${line}\n`).join("")}\n`;
  const whole = (): string => frame(parts.map(textOf).join(""));
  const take = (part: (typeof parts)[number], limit = Infinity): boolean => {
    const [line] = part.waiting;
    if (line === undefined) return false;
    part.taken.push(line);
    const fits = (part.taken.length === 1 || countTokens(textOf(part)) <= limit) && countTokens(whole()) <= budget;
    if (fits) part.waiting.shift();
    else part.taken.pop();
    return fits;
  };
  for (const part of parts) while (take(part, part.share * budget));
  for (let open = parts; open.length > 0;) open = open.filter((part) => take(part));
  return whole();
}
