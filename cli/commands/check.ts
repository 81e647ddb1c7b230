import type { Command } from "commander";
import { CHECK_GATES, GATES, type CheckGate, type Gate } from "../../runtime/findings.ts";
import { givenBundle, withExamples } from "../options.ts";
import { note, printable } from "../terminal.ts";
import { changeOf, showJudgement, withScanOptions, type ChangeOptions, type ScanFlags } from "./scan.ts";

const SHOWN_LINES = 40;

async function run(
  paths: string[],
  options: Omit<ScanFlags, "gate"> & ChangeOptions & { gate?: (Gate | CheckGate)[] },
): Promise<void> {
  const { checkProject } = await import("../../project/check.ts");
  const { gate: named, cache, threads } = options;
  const { tests, ...judged } = await checkProject(changeOf(options), named, {
    paths,
    cache,
    threads,
    bundle: await givenBundle(options),
  });
  for (const { output } of tests.filter(({ outcome }) => outcome !== "passed"))
    for (const line of output.split(/\r?\n/).filter(Boolean).slice(-SHOWN_LINES)) note(`| ${printable(line)}`);
  showJudgement(judged, options.format);
}

export function addCheck(program: Command): void {
  const command = program.command("check").description("scan, judge the change itself, and run the project's tests");
  withScanOptions(command, [...GATES, ...CHECK_GATES]).action(run);
  withExamples(command, "check", "check --since origin/main --gate changes");
}
