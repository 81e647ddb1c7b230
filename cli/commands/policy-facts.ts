import type { Command } from "commander";
import { bundleOption, chosenBundle, withExamples, type BundleOption } from "../options.ts";
import { printJson } from "../terminal.ts";

interface Options extends BundleOption {
  readonly needed?: boolean;
}

async function run(path: string, options: Options): Promise<void> {
  const { factsOf } = await import("../../runtime/scan/show-facts.ts");
  printJson(await factsOf(path, await chosenBundle(options), options.needed ?? false));
}

export function addPolicyFacts(policy: Command): void {
  const command = policy
    .command("facts")
    .description("print the facts that Rego gets for a file, or for a folder's repository")
    .argument("[path]", "a file or a folder", ".")
    .option("--needed", "only the facts that the bundle's rules ask for")
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "policy facts app.py");
}
