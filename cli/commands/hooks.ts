import { InvalidArgumentError, Option, type Command } from "commander";
import { gitHookStatus, installGitHooks, uninstallGitHooks, type GitHookState } from "../../agents/hooks/git-hooks.ts";
import type { SettingsChange } from "../../agents/hooks/install.ts";
import { MAX_PAUSE_MINUTES, pause, pausedUntil } from "../../agents/hooks/pause.ts";
import { HOST_NAMES, type HostName } from "../../agents/hosts/hosts.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import { currentProject, currentSetting, eachOf, formatOption, withExamples } from "../options.ts";
import { note, plural, print, printable, printJson, table } from "../terminal.ts";

interface Options {
  readonly agents?: HostName[];
  readonly git?: boolean;
  readonly required?: boolean;
  readonly format?: string;
}

const agentsOption = (fallback: string): Option =>
  new Option("--agents <hosts>", `${HOST_NAMES.join(", ")} (default: ${fallback})`).argParser(eachOf(HOST_NAMES));

function report(changes: readonly SettingsChange[], done: string): void {
  print(table(changes.map(({ host, file, before, after }) => [host, file, before === after ? "unchanged" : done])));
}

function reportGit(hooks: readonly GitHookState[]): void {
  print(
    table(hooks.map(({ hook, file, installed }) => [hook, installed ? "installed" : "not installed", printable(file)])),
  );
}

async function install({ agents, git, required }: Options): Promise<void> {
  const [{ applyChange, hostsInUse, planInstall }, { writeLauncher }, { REGISTRATIONS }] = await Promise.all([
    import("../../agents/hooks/install.ts"),
    import("../../agents/hooks/launcher.ts"),
    import("../../agents/hooks/registrations.ts"),
  ]);
  const project = await currentProject();
  if (git) {
    writeLauncher();
    reportGit(installGitHooks(project));
    if (!agents) return;
  }
  const wanted = agents ?? (await currentSetting({})).config.agents ?? hostsInUse(project);
  const hosts = HOST_NAMES.filter((host) => wanted.includes(host));
  if (hosts.length === 0)
    throw new GatewrightError(
      "usage",
      "this project shows no sign of an agent host",
      "name yours: gatewright hooks install --agents claude,codex",
    );
  const changes = hosts.map((host) => planInstall(project, host, required));
  writeLauncher();
  changes.forEach(applyChange);
  report(changes, "installed");
  for (const { next } of hosts.map((host) => REGISTRATIONS[host])) if (next) note(`note: ${next}`);
}

async function uninstall({ agents, git }: Options): Promise<void> {
  const { applyChange, planUninstall } = await import("../../agents/hooks/install.ts");
  const project = await currentProject();
  if (git) reportGit(uninstallGitHooks(project));
  if (git && !agents) return;
  const changes = [...new Set(agents ?? HOST_NAMES)]
    .map((host) => planUninstall(project, host))
    .filter(({ before, after }) => before !== after);
  changes.forEach(applyChange);
  if (changes.length === 0) print("no hooks were installed");
  report(changes, "removed");
}

async function status({ agents = [...HOST_NAMES], git, format }: Options): Promise<void> {
  const { hookStatus } = await import("../../agents/hooks/install.ts");
  const project = await currentProject();
  if (git) {
    if (format === "json") printJson({ schema_version: 1, git: gitHookStatus(project) });
    else reportGit(gitHookStatus(project));
    return;
  }
  const [hosts, until] = [agents.map((host) => hookStatus(project, host)), pausedUntil(project)?.toISOString()];
  if (format === "json") printJson({ schema_version: 1, hosts, paused_until: until ?? null });
  else
    print(
      table(
        hosts.map(({ host, file, installed, required }) => [
          host,
          installed ? `installed${required ? ", required" : ""}` : "not installed",
          file,
        ]),
      ) + (until ? `\npaused until ${until}` : ""),
    );
}

function minutesOf(given: string): number {
  if (!/^\d+$/.test(given) || Number(given) > MAX_PAUSE_MINUTES)
    throw new InvalidArgumentError(`It must be a whole number up to ${String(MAX_PAUSE_MINUTES)}.`);
  return Number(given);
}

export function addHooks(program: Command): void {
  const hooks = program
    .command("hooks")
    .description("manage the hooks that guard this project's agents, commits and pushes");
  hooks
    .command("install")
    .description("add the hook to each host's settings, and keep all else in them")
    .addOption(agentsOption("those that the project uses"))
    .option("--git", "install the pre-commit and pre-push gates")
    .option("--required", "block agents on machines where Gatewright is not installed")
    .option("--no-required", "only warn there")
    .action(install);
  hooks
    .command("status")
    .description("show which hosts have the hook")
    .addOption(agentsOption("all"))
    .addOption(formatOption("text", "json"))
    .option("--git", "show the git hooks instead")
    .action(status);
  hooks
    .command("uninstall")
    .description("take the hook out of each host's settings")
    .addOption(agentsOption("all"))
    .option("--git", "take out the git hooks")
    .action(uninstall);
  hooks
    .command("pause")
    .description("let every call in this project through for a while; 0 ends a pause")
    .argument("<minutes>", "how long", minutesOf)
    .action(async (minutes: number) => {
      pause(await currentProject(), minutes);
      print(
        minutes === 0
          ? "hooks are on again"
          : `hooks are paused for ${plural(minutes, "minute")}; calls are still logged`,
      );
    });
  withExamples(
    hooks,
    "hooks install --agents claude,codex",
    "hooks install --git",
    "hooks status",
    "hooks uninstall --git",
    "hooks pause 10",
  );
}
