import type { Command } from "commander";
import { bundleOption, formatOption, withExamples, type ResultOptions } from "../options.ts";
import { plural, print, printable, printJson } from "../terminal.ts";
import { withProjectIndex } from "../with-index.ts";

export async function runIndex(options: ResultOptions & { force?: boolean }): Promise<void> {
  const { storeEdges } = await import("../../project/index/symbols.ts");
  const counts = await withProjectIndex([], options, (index) => {
    storeEdges(index);
    const count = (table: string): number =>
      index.store.database.get(`SELECT count(*) AS total FROM ${table}`)?.total as number;
    const symbols = index.codebase.surveys.paths.flatMap((path) => index.codebase.outline(path)?.definitions ?? []);
    return {
      path: index.store.path,
      files: count("files"),
      updated: index.updated,
      symbols: symbols.filter(({ kind }) => kind !== "object").length,
      calls: count("edges"),
      chunks: count("chunks"),
    };
  });
  const { path, files, updated, symbols, calls, chunks } = counts;
  if (options.format === "json") printJson({ schema_version: 1, ...counts });
  else
    print(
      `${plural(files, "file")} (${String(updated)} read anew), ${plural(symbols, "symbol")}, ${plural(calls, "call edge")}, ${plural(chunks, "chunk")}\n${printable(path)}`,
    );
}

export function addIndex(program: Command): void {
  const command = program
    .command("index")
    .description("update the code index now; the commands that read it also do so by themselves")
    .option("--force", "build it anew")
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(runIndex);
  withExamples(command, "index");
}
