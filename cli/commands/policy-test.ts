import { existsSync, watch } from "node:fs";
import type { Command } from "commander";
import { reportFailure } from "../failure.ts";
import { repeated, withExamples } from "../options.ts";
import { note, plural, print, printable } from "../terminal.ts";

/** An editor saves a file in several steps. */
const SETTLE_MS = 50;

interface Options {
  readonly only?: string[];
  readonly all?: boolean;
  readonly watch?: boolean;
}

async function test(folder: string, { only, all = false }: Options): Promise<void> {
  const [{ compilePack, runExamples }, { runRegoTests }, { onPrint }] = await Promise.all([
    import("../../compiler/build.ts"),
    import("../../compiler/rego-tests.ts"),
    import("../../runtime/bundle/builtins/print.ts"),
  ]);
  const show = (line: string): void => {
    note(`print: ${printable(line)}`);
  };
  onPrint(show);
  const compiled = await compilePack(folder, { prints: true, isDraft: !all && !only });
  const examples = await runExamples(compiled, { only, inherited: all });
  const tests = only ? 0 : runRegoTests(compiled.rego, compiled.tests, show);
  print(`${plural(examples, "example")}${tests > 0 ? ` and ${plural(tests, "Rego test")}` : ""} passed`);
}

async function run(folder: string, options: Options): Promise<void> {
  if (!options.watch || !existsSync(folder)) return test(folder, options);
  let timer: NodeJS.Timeout | undefined;
  let running = Promise.resolve();
  const again = (): void => {
    running = running
      .then(() => test(folder, options).catch(reportFailure))
      .then(() => {
        note("watching for changes; Ctrl-C stops");
      });
  };
  watch(folder, { recursive: true }, (_, file) => {
    if (!/\.(ya?ml|rego|json)$/.test(file ?? "")) return;
    clearTimeout(timer);
    timer = setTimeout(again, SETTLE_MS);
  });
  again();
}

export function addPolicyTest(policy: Command): void {
  const command = policy
    .command("test")
    .description("run a pack's examples through the real extractors and the compiled Wasm, and its _test.rego files")
    .argument("[dir]", "the pack's folder", ".")
    .option("--only <name>", "only this rule, model or stack, or files with this in their path; repeatable", repeated)
    .option("--all", "run the parent bundle's examples too, as `policy build` does")
    .option("--watch", "run again whenever a file of the pack changes")
    .action(run);
  withExamples(command, "policy test policy", "policy test policy --only no-raw-sql --watch");
}
