import type { Command } from "commander";
import { GatewrightError, messageOf } from "../../runtime/errors.ts";
import { writeOutput } from "../../runtime/storage.ts";
import { withExamples } from "../options.ts";
import { plural, print, printable } from "../terminal.ts";

async function run(folder: string, { output }: { output?: string }): Promise<void> {
  const { compilePack, runExamples } = await import("../../compiler/build.ts");
  const compiled = await compilePack(folder);
  const examples = await runExamples(compiled);
  const { bundle, bytes } = compiled;
  const path = output ?? `${bundle.name}-${bundle.version}.tar.gz`;
  try {
    writeOutput(path, bytes);
  } catch (error) {
    throw new GatewrightError(
      "unchecked",
      `cannot write ${path}: ${messageOf(error)}`,
      "give --output the path of a file in a folder that you can write to",
    );
  }
  const rules = Object.keys(bundle.part("settings", "rules") ?? {}).length;
  print(
    `wrote ${printable(path)}: ${bundle.name} ${bundle.version}, ${plural(rules, "rule")}, ${plural(examples, "example")} passed\n${bundle.digest}`,
  );
}

export function addPolicyBuild(policy: Command): void {
  const command = policy
    .command("build")
    .description("compile a pack of YAML and Rego into a bundle, and run its examples")
    .argument("[dir]", "the pack's folder", ".")
    .option("-o, --output <file>", "where to write the bundle (default: <name>-<version>.tar.gz)")
    .action(run);
  withExamples(command, "policy build policy --output acme-1.0.0.tar.gz");
}
