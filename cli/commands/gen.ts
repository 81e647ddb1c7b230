import type { Command } from "commander";
import { currentProject, withExamples } from "../options.ts";
import { print, printable } from "../terminal.ts";

async function run(name: string): Promise<void> {
  const [{ moduleFiles }, { writeInProject }] = await Promise.all([
    import("../../project/scaffolds.ts"),
    import("../../project/files.ts"),
  ]);
  const root = await currentProject();
  for (const [path, text] of moduleFiles(root, name)) {
    writeInProject(root, path, text);
    print(`wrote ${printable(path)}`);
  }
}

export function addGen(program: Command): void {
  const gen = program.command("gen").description("add to a project that `new` made");
  const command = gen
    .command("module")
    .description("add a domain file, a service and its test")
    .argument("<name>")
    .action(run);
  withExamples(command, "gen module payments");
}
