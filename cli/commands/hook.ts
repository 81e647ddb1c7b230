import { Argument, type Command } from "commander";
import { HOST_NAMES } from "../../agents/hosts/hosts.ts";
import { withExamples } from "../options.ts";

export function addHook(program: Command): void {
  const command = program
    .command("hook")
    .description("answer an agent host's event on stdin, in that host's protocol")
    .addArgument(new Argument("<host>").choices(HOST_NAMES))
    .action(async (host: string) => (await import("../hook-process.ts")).runHook(host));
  withExamples(command, "hook claude < event.json");
}
