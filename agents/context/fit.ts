import { countTokens } from "../../project/tokens.ts";

export interface FilledSection {
  readonly title: string;
  readonly share: number;
  /** The most needed first. */
  readonly lines: readonly string[];
}

/** Sections come in order of priority. Each first gets its share, and what is left then goes round again. No line is said twice. */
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
  for (const isShared of [true, false]) {
    for (const part of parts) {
      for (let line = part.waiting[0]; line !== undefined; line = part.waiting[0]) {
        part.taken.push(line);
        const isOver = isShared && part.taken.length > 1 && countTokens(textOf(part)) > part.share * budget;
        if (isOver || countTokens(whole()) > budget) {
          part.taken.pop();
          break;
        }
        part.waiting.shift();
      }
    }
  }
  return whole();
}
