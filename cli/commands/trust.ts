import type { Command } from "commander";
import { LOCK_FILE, readLock } from "../../runtime/lock.ts";
import { currentBundle, currentProject, withExamples } from "../options.ts";
import { print, printable } from "../terminal.ts";

async function run({ revoke }: { revoke?: boolean }): Promise<void> {
  const [{ trust, trustPin, revokeTrust }, { loadConfig, CONFIG_FILE }, { appendToLog }] = await Promise.all([
    import("../../runtime/guard/trust.ts"),
    import("../../runtime/config.ts"),
    import("../../project/audit-log.ts"),
  ]);
  const project = await currentProject();
  const config = revoke ? {} : loadConfig(project, await currentBundle());
  const lock = revoke ? undefined : readLock(project);
  if (lock) trustPin(project, lock);
  (revoke ? revokeTrust : trust)(project);
  appendToLog({
    project,
    host: "user",
    action: "trust",
    verdict: "none",
    outcome: revoke ? "revoked" : "trusted",
    rules: Object.keys(config.rules ?? {}),
  });
  const levels = Object.entries(config.rules ?? {})
    .map(([rule, level]) => `\n  ${rule}: ${level}`)
    .join("");
  print(
    revoke
      ? `${printable(project)} is no longer trusted`
      : `trusted ${CONFIG_FILE} of ${printable(project)}, until it changes${levels}`,
  );
  for (const file of (await import("../../agents/assistant/extensions.ts")).trustExtensions(project, !revoke))
    print(`trusted ${printable(file)}, until its folder changes`);
  if (lock)
    print(
      `trusted ${lock.name} ${lock.version} in ${LOCK_FILE}${lock.keys.length > 0 ? ", and other bundles that its keys sign" : ""}`,
    );
}

export function addTrust(program: Command): void {
  const command = program
    .command("trust")
    .description("let this project's settings loosen the guard, and its subagents and plugins act, as they now stand")
    .option("--revoke", "take the trust back")
    .action(run);
  withExamples(command, "trust");
}
