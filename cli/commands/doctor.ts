import type { Command } from "commander";
import { currentProject, formatOption, withExamples } from "../options.ts";
import { EXIT, print, printable, printJson, table } from "../terminal.ts";

async function run({ format }: { format: string }): Promise<void> {
  const checks = await (await import("../../agents/hooks/doctor.ts")).diagnose(await currentProject());
  if (format === "json") printJson({ schema_version: 1, checks });
  else
    print(
      table(
        checks.map(({ name, ok, is_gap: isGap, detail, help }) => [
          isGap ? "note" : ok ? "ok" : "FAIL",
          name,
          printable(help === undefined ? detail : `${detail}; ${help}`),
        ]),
      ),
    );
  process.exitCode = checks.every(({ ok }) => ok) ? EXIT.passed : EXIT.unchecked;
}

export function addDoctor(program: Command): void {
  const command = program
    .command("doctor")
    .description("check the bundle, config, hooks, advisories and tools, and say how to repair them")
    .addOption(formatOption("text", "json"))
    .action(run);
  withExamples(command, "doctor");
}
