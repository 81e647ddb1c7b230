import { AGENT_NAMES, agentsOf } from "../agents/context/targets.ts";
import type { InitOptions } from "../project/init/plan.ts";
import { inferTests } from "../project/init/test-command.ts";
import type { Mode } from "../runtime/bundle/agent-data.ts";
import type { Bundle } from "../runtime/bundle/bundle.ts";
import { own } from "../runtime/collections.ts";
import type { AgentName } from "../runtime/config.ts";
import { diskFiles } from "../runtime/scan/disk.ts";
import { Prompter } from "./prompter.ts";
import { requireKnown } from "../runtime/schema.ts";

export type Answers = InitOptions &
  Pick<Mode, "requires_hooks" | "token_saver"> & { readonly agents?: AgentName[] | undefined };

async function asked(
  prompter: Prompter,
  root: string,
  bundle: Bundle,
  given: Answers,
  offered: Answers,
): Promise<Answers> {
  const presets = Object.keys(bundle.part("settings", "presets") ?? {});
  const preset = given.preset ?? (await prompter.choose("Which preset?", presets, offered.preset));
  const names =
    given.agents?.join() ??
    (await prompter.text(`Which agents, of ${AGENT_NAMES.join(", ")}, or none?`, offered.agents?.join()));
  const agents = names.split(/[\s,]+/).filter((name) => name !== "none" && name !== "");
  for (const name of agents) requireKnown("agent", name, AGENT_NAMES);
  const ci = given.ci ?? (await prompter.choose("A pull-request gate for which system?", ["none", "github", "gitlab"]));
  const testCommand =
    given.testCommand ?? (await prompter.text("Which command runs the tests?", inferTests(diskFiles(root))?.command));
  return {
    ...offered,
    preset,
    agents: agents.length > 0 ? (agents as AgentName[]) : undefined,
    ci: ci === "github" || ci === "gitlab" ? ci : false,
    testCommand: testCommand || undefined,
  };
}

/** A mode's defaults, under the flags that were given. */
export async function withMode(root: string, bundle: Bundle, name: string, given: Answers): Promise<Answers> {
  const modes = bundle.part("agents", "modes") ?? {};
  requireKnown("mode", name, Object.keys(modes));
  const { asks, agents: fallback, description: _, ...defaults } = own(modes, name) as Mode;
  const used = agentsOf(root, {});
  const offered = { ...defaults, agents: fallback && (used.length > 0 ? used : (fallback as AgentName[])), ...given };
  if (!asks) return offered;
  return Prompter.open("use another --mode, or the flags").closeAfter((prompter) =>
    asked(prompter, root, bundle, given, offered),
  );
}
