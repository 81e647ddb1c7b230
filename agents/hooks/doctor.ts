import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { argumentsOf, testCommands } from "../../project/tests.ts";
import { isOnPath, launcherFor } from "../../project/tools/environment.ts";
import { configuredTools } from "../../project/tools/tools.ts";
import { chooseBundle } from "../../runtime/bundle/choose.ts";
import { once } from "../../runtime/collections.ts";
import { CONFIG_FILE, loadConfig } from "../../runtime/config.ts";
import { GatewrightError, messageOf } from "../../runtime/errors.ts";
import { gitRoot } from "../../runtime/git.ts";
import { isPinTrusted, isTrusted } from "../../runtime/guard/trust.ts";
import { scan } from "../../runtime/scan/scan.ts";
import { askRepo } from "../../runtime/scan/verdict.ts";
import { stateDirectory, writeRecord } from "../../runtime/storage.ts";
import { HOST_NAMES } from "../hosts/hosts.ts";
import { gitHookStatus } from "./git-hooks.ts";
import { hookStatus, planInstall } from "./install.ts";
import { launcherPath, launcherText } from "./launcher.ts";
import { pausedUntil } from "./pause.ts";

export interface Diagnosis {
  readonly name: string;
  readonly ok: boolean;
  readonly is_gap?: boolean;
  readonly detail: string;
  readonly help?: string;
}

/** A gap is something that goes unchecked, though nothing is broken. */
type Answer = string | { readonly gap: string };

function checkHooks(project: string): string {
  const hosts = HOST_NAMES.filter((host) => hookStatus(project, host).installed);
  if (hosts.length === 0) return "none installed; `gatewright hooks install` adds them";
  const isStale = hosts
    .map((host) => planInstall(project, host))
    .some(({ before, after }) => before?.replaceAll("\r", "") !== after?.replaceAll("\r", ""));
  if (isStale || !existsSync(launcherPath()) || readFileSync(launcherPath(), "utf8") !== launcherText()) {
    throw new GatewrightError("unchecked", "they do not lead to this installation", "run `gatewright hooks install`");
  }
  const until = pausedUntil(project);
  return hosts.join(", ") + (until ? `; paused until ${until.toISOString()}` : "");
}

/** Tries each thing that a hook depends on. */
export function diagnose(project: string): Promise<Diagnosis[]> {
  const choice = once(() => chooseBundle(project));
  const config = once(async () => loadConfig(project, (await choice()).bundle));
  const checks: Record<string, () => Answer | Promise<Answer>> = {
    async bundle() {
      const chosen = await choice();
      const { bundle } = chosen;
      const caveat = isPinTrusted(project, chosen)
        ? ""
        : "; it can only tighten the guard until you run `gatewright trust`";
      return `${bundle.name} ${bundle.version}, ${String(Object.keys(askRepo(bundle, {}).levels).length)} rules on${caveat}`;
    },
    async config() {
      if (Object.keys(await config()).length === 0) return "the defaults";
      return isTrusted(project)
        ? `${CONFIG_FILE}, trusted`
        : `${CONFIG_FILE}, which can only tighten the guard until you run \`gatewright trust\``;
    },
    state() {
      const probe = join(stateDirectory(), "probe.json");
      writeRecord(probe, {});
      rmSync(probe, { force: true });
      return stateDirectory();
    },
    hooks: () => checkHooks(project),
    git() {
      if (gitRoot(project) !== project) return "not a repository; `git init` makes the change gates work";
      const missing = gitHookStatus(project).filter(({ installed }) => !installed);
      return missing.length === 0
        ? "commits and pushes are checked"
        : "no gate on commits and pushes; `gatewright hooks install --git` adds it";
    },
    async advisories() {
      const { not_checked: notes } = await scan({ cwd: project, gates: ["packages"] });
      const failure = notes.find(({ blocking }) => blocking);
      return failure
        ? { gap: `${failure.file}: ${failure.reason}; ${failure.help ?? ""}` }
        : "as fresh as this project needs";
    },
    async tools() {
      const tools = configuredTools({ bundle: (await choice()).bundle, config: await config() });
      if (tools.length === 0) return "none; `tools` in gatewright.yaml names them";
      // Looking for a Python tool starts the project's own interpreter.
      if (!isTrusted(project)) return { gap: "not looked for until you run `gatewright trust`" };
      for (const tool of tools) (await launcherFor(tool, project, join(project, tool.path)))(tool.command);
      return tools.map(({ name }) => name).join(", ");
    },
    async tests() {
      const programs = testCommands(await config()).map(({ path, command }) => {
        const [program = ""] = argumentsOf(command);
        if (isOnPath(program, /[\\/]/.test(program) ? [join(project, path)] : undefined)) return program;
        throw new GatewrightError("unchecked", `${program} is not installed`, "install it, or correct `test_command`");
      });
      return programs.join(", ") || "none; `test_command` in gatewright.yaml names them";
    },
  };
  return Promise.all(
    Object.entries(checks).map(async ([name, check]) => {
      try {
        const answer = await check();
        return {
          name,
          ok: true,
          ...(typeof answer === "string" ? { detail: answer } : { is_gap: true, detail: answer.gap }),
        };
      } catch (error) {
        return {
          name,
          ok: false,
          detail: messageOf(error),
          help: error instanceof GatewrightError ? error.help : "install Gatewright again",
        };
      }
    }),
  );
}
