import { Option, type Command } from "commander";
import { actionOf, agentsOption, currentSituation, showChanges, type AgentOptions } from "../agent-files.ts";
import { bundleOption, formatOption, withExamples, type ResultOptions } from "../options.ts";
import { EXIT, note, plural, print, printable, printJson, table } from "../terminal.ts";

async function sync(options: AgentOptions & { dryRun?: boolean; check?: boolean }): Promise<void> {
  const [{ situation, agents, root }, { planSync, applyChanges }] = await Promise.all([
    currentSituation(options),
    import("../../agents/context/sync.ts"),
  ]);
  const changes = await planSync(situation, agents, {});
  const stale = changes.filter(({ before, after }) => before !== after);
  if (!options.dryRun && !options.check) applyChanges(root, changes);
  showChanges(changes);
  if (options.dryRun) note("nothing was written");
  if (!options.check || stale.length === 0) return;
  note(`${plural(stale.length, "file")} out of date; run \`gatewright agents sync\``);
  process.exitCode = EXIT.failed;
}

async function status(options: AgentOptions & ResultOptions): Promise<void> {
  const [{ situation, agents }, { planSync }, { asText, partsOf }, { countTokens }] = await Promise.all([
    currentSituation(options),
    import("../../agents/context/sync.ts"),
    import("../../agents/context/block.ts"),
    import("../../project/tokens.ts"),
  ]);
  const states: Record<string, string> = { unchanged: "current", create: "missing" };
  const files = (await planSync(situation, agents, {})).map(({ file, before, after }) => ({
    file,
    state: states[actionOf({ before, after })] ?? "stale",
    tokens: countTokens(asText(before ?? "")),
    block_tokens: countTokens(asText(partsOf(file, before ?? "").block)),
  }));
  if (options.format === "json") return printJson({ schema_version: 1, agents, files });
  print(
    table([
      ["state", "tokens", "ours", "file"],
      ...files.map((it) => [it.state, String(it.tokens), String(it.block_tokens), printable(it.file)]),
    ]),
  );
}

export function addAgents(program: Command): void {
  const agents = program.command("agents").description("tell agents the policy that is enforced on them");
  const syncing = agents
    .command("sync")
    .description("write each agent's instructions, skills and subagents; only Gatewright's marked blocks change")
    .addOption(agentsOption())
    .option("--dry-run", "show what would change")
    .addOption(new Option("--check", "write nothing, and exit 1 if a file is out of date").conflicts("dryRun"))
    .addOption(bundleOption())
    .action(sync);
  withExamples(syncing, "agents sync --agents claude,cursor", "agents sync --check");
  const showing = agents
    .command("status")
    .description("show whether each file is current, and its tokens")
    .addOption(agentsOption())
    .addOption(formatOption("text", "json"))
    .addOption(bundleOption())
    .action(status);
  withExamples(showing, "agents status");
}
