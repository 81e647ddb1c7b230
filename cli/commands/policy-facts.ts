import type { Command } from "commander";
import { bundleOption, givenBundle, withExamples, type BundleOption } from "../options.ts";
import { printJson } from "../terminal.ts";

interface Options extends BundleOption {
  readonly needed?: boolean;
  readonly command?: string;
}

async function run(path: string, options: Options): Promise<void> {
  if (options.command !== undefined) {
    const [{ settingFor }, { observe }] = await Promise.all([
      import("../../runtime/guard/guard.ts"),
      import("../../runtime/guard/observe.ts"),
    ]);
    const setting = await settingFor({ cwd: path, bundle: await givenBundle(options) });
    const {
      recorder: { commands, effects },
    } = await observe([{ tool: "shell", command: options.command }], setting, !options.needed);
    printJson({ config: setting.configs().at(-1), commands, effects, introduced: [] });
    return;
  }
  const { factsOf } = await import("../../runtime/scan/show-facts.ts");
  printJson(await factsOf(path, await givenBundle(options), options.needed ?? false));
}

export function addPolicyFacts(policy: Command): void {
  const command = policy
    .command("facts")
    .description("print the facts that Rego gets for a file, a repository or a command")
    .argument("[path]", "a file or a folder", ".")
    .option("--command <command>", "print the facts of this command, as if it ran in the folder")
    .option("--needed", "only the facts that the bundle's rules ask for")
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "policy facts app.py");
}
