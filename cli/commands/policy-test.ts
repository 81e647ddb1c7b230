import type { Command } from "commander";
import { withExamples } from "../options.ts";
import { plural, print } from "../terminal.ts";

async function run(folder: string, { only }: { only?: string[] }): Promise<void> {
  const { compilePack, runExamples } = await import("../../compiler/build.ts");
  print(`${plural(await runExamples(await compilePack(folder), only), "example")} passed`);
}

export function addPolicyTest(policy: Command): void {
  const command = policy
    .command("test")
    .description("run a pack's examples through the real extractors and the compiled Wasm")
    .argument("[dir]", "the pack's folder", ".")
    .option(
      "--only <name>",
      "only this rule, model or stack, or files with this in their path; repeatable",
      (name: string, names: string[] = []) => [...names, name],
    )
    .action(run);
  withExamples(command, "policy test policy", "policy test policy --only no-raw-sql");
}
