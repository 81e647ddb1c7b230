import type { Command } from "commander";
import { ensure } from "../../runtime/collections.ts";
import { GATES, type Gate } from "../../runtime/findings.ts";
import type { Lines } from "../../runtime/text.ts";
import { secretLinesOf, type Format } from "../formats/format.ts";
import { github } from "../formats/github.ts";
import { codeQuality, sast } from "../formats/gitlab.ts";
import { junit } from "../formats/junit.ts";
import { sarif } from "../formats/sarif.ts";
import { notCheckedLines, text } from "../formats/text.ts";
import {
  bundleOption,
  givenBundle,
  eachOf,
  formatOption,
  positiveInteger,
  withExamples,
  type BundleOption,
} from "../options.ts";
import { progressBar } from "../progress.ts";
import { exitCodeOf, note, painter, print, printable } from "../terminal.ts";

const FORMATS = {
  text,
  json: (report) => JSON.stringify(report, null, 2),
  sarif,
  github,
  "gitlab-code-quality": codeQuality,
  "gitlab-sast": sast,
  junit,
} satisfies Record<string, Format>;

interface Options extends BundleOption {
  readonly format: keyof typeof FORMATS;
  readonly gate?: Gate[];
  readonly cache: boolean;
  readonly threads?: number;
}

async function run(paths: string[], options: Options): Promise<void> {
  const { openProject, judgeProject, shownText } = await import("../../runtime/scan/scan.ts");
  const progress = progressBar();
  const settings = {
    paths,
    bundle: await givenBundle(options),
    gates: options.gate,
    cache: options.cache,
    threads: options.threads,
    onProgress: progress.update,
  };
  const project = await openProject(settings);
  const { report, candidates } = await judgeProject(project, settings).finally(progress.clear);

  const sources = new Map<string, Lines>();
  const source = (file: string): Lines => ensure(sources, file, () => shownText(project, file));
  const notes = options.format === "text" ? report.not_checked : report.not_checked.filter((it) => it.blocking);
  for (const line of notCheckedLines(notes, painter(process.stderr))) note(line);
  for (const { file, line, rule, problem } of report.stale_waivers)
    note(printable(`warning: ${file}:${String(line)}: waiver of ${rule}: ${problem}`));
  process.exitCode = exitCodeOf(report);
  const { bundle } = project;
  const context = { bundle, paint: painter(process.stdout), source, secretLines: secretLinesOf(bundle, candidates) };
  print(FORMATS[options.format](report, context));
}

export function addScan(program: Command): void {
  const command = program
    .command("scan")
    .description("apply the security rules to files")
    .argument("[paths...]", "files and folders (default: the current folder)")
    .addOption(formatOption(...Object.keys(FORMATS)))
    .option("--gate <name>", `run only this gate, repeatable (${GATES.join(", ")})`, eachOf(GATES))
    .addOption(bundleOption())
    .option("--no-cache", "neither read nor write the cache")
    .option("--threads <count>", "how many threads to use (default: as many as help)", positiveInteger)
    .action(run);
  withExamples(command, "scan", "scan src --format sarif > results.sarif");
}
