import type { Command } from "commander";
import { Lines } from "../../runtime/text.ts";
import { bundleOption, formatOption, positiveInteger, withExamples, type ResultOptions } from "../options.ts";
import { note, painter, print, printable, printJson } from "../terminal.ts";
import { withProjectIndex } from "../with-index.ts";

const PREVIEW_LENGTH = 140;

async function run(words: string[], options: ResultOptions & { limit: number }): Promise<void> {
  const [{ search, termsOf }, { shownText }, { maskLiterals }] = await Promise.all([
    import("../../project/index/search.ts"),
    import("../../runtime/scan/shown-text.ts"),
    import("../../runtime/facts/quality/possible-secrets.ts"),
  ]);
  const query = words.join(" ");
  const terms = termsOf(query);
  const results = await withProjectIndex([], options, (index, project) =>
    search(index, query, options.limit).map(({ is_masked: isMasked, ...hit }) => {
      const shown = isMasked ? shownText(project, hit.file).text : (project.files.read(hit.file) ?? "");
      const text = new Lines(maskLiterals(shown, index.codebase.outline(hit.file)?.possibleSecrets ?? []));
      const lines = Array.from({ length: hit.end_line - hit.line + 1 }, (_, offset) =>
        text.line(hit.line + offset).trim(),
      );
      const matches = (line: string): number => terms.filter((term) => line.toLowerCase().includes(term)).length;
      return {
        ...hit,
        preview: lines
          .reduce((best, line) => (best === "" || matches(line) > matches(best) ? line : best))
          .slice(0, PREVIEW_LENGTH),
      };
    }),
  );
  const paint = painter(process.stdout);
  if (options.format === "json") return printJson({ schema_version: 1, results });
  if (results.length === 0) note("nothing matches");
  for (const { file, line, symbol, preview } of results)
    print(
      `${paint("blue", `${printable(file)}:${String(line)}`)} ${paint("bold", printable(symbol))}\n    ${printable(preview)}`,
    );
}

export const withSearch = (command: Command): Command =>
  command
    .argument("<query...>")
    .option("--limit <count>", "how many results", positiveInteger, 10)
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(run);

export function addSearch(program: Command): void {
  const command = withSearch(program.command("search").description("find code by names or by words"));
  withExamples(command, "search database connection pooling", "search parseHttpDate --limit 3");
}
