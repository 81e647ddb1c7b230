import type { Command } from "commander";
import { withExamples, writeResult } from "../options.ts";
import { plural, print, printable } from "../terminal.ts";

async function run(folder: string, { output }: { output?: string }): Promise<void> {
  const [{ compilePack, runExamples, writeArchive }, { digestOf }] = await Promise.all([
    import("../../compiler/build.ts"),
    import("../../runtime/bundle/load.ts"),
  ]);
  const compiled = await compilePack(folder);
  const examples = await runExamples(compiled);
  const [{ bundle }, bytes] = [compiled, await writeArchive(compiled.entries)];
  const path = output ?? `${bundle.name}-${bundle.version}.tar.gz`;
  writeResult(path, bytes);
  const rules = Object.keys(bundle.part("settings", "rules") ?? {}).length;
  print(
    `wrote ${printable(path)}: ${bundle.name} ${bundle.version}, ${plural(rules, "rule")}, ${plural(examples, "example")} passed\n${digestOf(bytes)}`,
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
