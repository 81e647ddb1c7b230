import { join } from "node:path";
import type { Command } from "commander";
import { withExamples } from "../options.ts";
import { print, printable } from "../terminal.ts";

async function run(folder: string, { yamlOnly = false }: { yamlOnly?: boolean }): Promise<void> {
  const files = (await import("../../compiler/scaffold.ts")).scaffoldPack(folder, yamlOnly);
  for (const file of files) print(`wrote ${printable(join(folder, file))}`);
  print(`next: gatewright policy test ${printable(folder)}`);
}

export function addPolicyNew(policy: Command): void {
  const command = policy
    .command("new")
    .description("start a pack that extends the built-in bundle")
    .argument("<dir>", "the pack's folder, which gives it its name")
    .option("--yaml-only", "leave the Rego rule out, so that the pack needs no opa")
    .action(run);
  withExamples(command, "policy new acme");
}
