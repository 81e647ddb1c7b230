import type { Lines } from "../../text.ts";
import type { Range } from "../code/syntax/tree.ts";
import type { TextFacts } from "./facts.ts";

const MARKS = /^\s*(?:#+|\/\/+!?|\/\*+|\*+(?!\/))[ \t]?|\s*\*+\/\s*$/gm;
const DIRECTIVE = /^(?:[A-Z]{3,}\b|@[a-z]+-|[a-z]+:)/;
const STATEMENT =
  /^(?:[\w.[\]"']+ *[-+:]?= *\S|(?:await |return )?[\w.]+\(.*[(),]$|(?:import [\w.{*]+(?:$| as |.* from )|from [\w.]+ import )|(?:def|class|if|elif|else|for|while|try|except|with|finally)\b.*:$|return(?: \S+)?$|[)\]}]+,?$)|(?:[)\w\]"'];|[{}])$/;
const PROSE = /^(?:[A-Za-z']+,? ){5}/;
const DIRECTIVE_LENGTH = 80;

export const withoutMarks = (comment: string): string => comment.replace(MARKS, "").trim();

/** A file's comments, with secrets masked. */
export class Comments {
  readonly facts: Pick<TextFacts, "directives" | "comment_runs"> = { directives: [], comment_runs: [] };
  lineCount = 0;
  readonly #lines: Lines;
  /** Comments that stand alone on consecutive lines, by their last line. */
  readonly #runs = new Map<number, Range>();

  constructor(comments: readonly Range[], lines: Lines) {
    this.#lines = lines;
    for (const { start, end } of comments) {
      const span = lines.span(start, end);
      const text = withoutMarks(lines.text.slice(start, Math.min(end, start + 2 * DIRECTIVE_LENGTH)));
      if (DIRECTIVE.test(text)) this.facts.directives.push({ text: text.slice(0, DIRECTIVE_LENGTH), span });
      this.lineCount += span.end_line - span.line + 1;
      if (span.column > 200 || lines.text.slice(start - span.column + 1, start).trim() !== "") continue;
      const run = this.#runs.get(span.line - 1);
      this.#runs.delete(span.line - 1);
      this.#runs.set(lines.lineOf(end - 1), { start: run?.start ?? start, end });
    }
    for (const { start, end } of this.#runs.values()) {
      const text = lines.text.slice(start, end);
      // A documentation comment may well show code.
      if (!text.includes("\n") || /^\/(\*\*|\/\/)/.test(text)) continue;
      const all = withoutMarks(text)
        .split("\n")
        .map((line) => line.trim().slice(0, 200))
        .filter(Boolean);
      const code = all.filter((line) => STATEMENT.test(line) && !PROSE.test(line));
      if (code.length > 0)
        this.facts.comment_runs.push({ lines: all.length, code_lines: code.length, span: lines.span(start, end) });
    }
  }

  /** The comment that ends just above a line. */
  above(line: number): Range | undefined {
    return this.#runs.get(line - 1);
  }

  textAbove(line: number): string {
    const run = this.above(line);
    return run ? withoutMarks(this.#lines.text.slice(run.start, run.end)) : "";
  }
}
