import { Argument, type Command } from "commander";
import { GIT_HOOKS } from "../../agents/hooks/git-hooks.ts";
import { HOST_NAMES } from "../../agents/hosts/hosts.ts";
import { withExamples } from "../options.ts";

export function addHook(program: Command): void {
  const command = program
    .command("hook")
    .description("answer an agent host's event on stdin, in that host's protocol, or serve as a git hook")
    .addArgument(new Argument("<host>").choices([...HOST_NAMES, ...GIT_HOOKS]))
    .action(async (host: string) => {
      const gitHook = GIT_HOOKS.find((name) => name === host);
      await (gitHook
        ? (await import("../git-hook.ts")).runGitHook(gitHook)
        : (await import("../hook-process.ts")).runHook(host));
    });
  withExamples(command, "hook claude < event.json");
}
