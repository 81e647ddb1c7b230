import type { Command } from "commander";
import { own } from "../../runtime/collections.ts";
import { agentsOption, currentSituation, showChanges, type AgentOptions } from "../agent-files.ts";
import { bundleOption, eachOf, formatOption, withExamples, type ResultOptions } from "../options.ts";
import { note, print, printable, printJson, table } from "../terminal.ts";
import { requireKnown } from "../../runtime/schema.ts";

async function list(options: ResultOptions): Promise<void> {
  const { situation } = await currentSituation(options);
  const skills = Object.values(situation.project.bundle.part("agents", "skills") ?? {}).map((skill) => {
    const { id, description, stack = [], rules } = skill;
    return { id, is_active: situation.skills.includes(skill), description, stack, rules };
  });
  if (options.format === "json") printJson({ schema_version: 1, skills });
  else print(table(skills.map((it) => [it.id, it.is_active ? "active" : "-", printable(it.description)])));
}

async function generate(options: AgentOptions & { skills?: string[]; dryRun?: boolean }): Promise<void> {
  const [{ situation, agents, root }, { planSkills, applyChanges }] = await Promise.all([
    currentSituation(options),
    import("../../agents/context/sync.ts"),
  ]);
  const all = situation.project.bundle.part("agents", "skills") ?? {};
  for (const id of options.skills ?? []) requireKnown("skill", id, Object.keys(all));
  const skills = options.skills?.flatMap((id) => own(all, id) ?? []) ?? situation.skills;
  const changes = planSkills({ ...situation, skills }, agents, false);
  if (!options.dryRun) applyChanges(root, changes);
  showChanges(changes);
  if (skills.some((skill) => !situation.skills.includes(skill)))
    note(
      "note: list these under `skills` in gatewright.yaml, or `agents sync` removes those that the stack does not call for",
    );
}

export function addSkills(program: Command): void {
  const skills = program.command("skills").description("guidance that an agent loads when its work calls for it");
  withExamples(
    skills
      .command("list")
      .description("list the bundle's skills, and which this project gets")
      .addOption(formatOption("text", "json"))
      .addOption(bundleOption())
      .action(list),
    "skills list",
  );
  const generating = skills
    .command("generate")
    .description("write the skills in each agent's own format")
    .option("--skills <ids>", "these in place of the project's", eachOf(undefined))
    .addOption(agentsOption())
    .option("--dry-run", "show what would change")
    .addOption(bundleOption())
    .action(generate);
  withExamples(generating, "skills generate --skills fastapi,postgresql --agents claude");
}
