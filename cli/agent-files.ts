import { Option } from "commander";
import type { Situation } from "../agents/context/situation.ts";
import type { FileChange } from "../agents/context/sync.ts";
import { AGENT_NAMES, agentsOf } from "../agents/context/targets.ts";
import { unique } from "../runtime/collections.ts";
import type { AgentName } from "../runtime/config.ts";
import { currentProject, eachOf, givenBundle, type BundleOption } from "./options.ts";
import { print, printable, table } from "./terminal.ts";

export interface AgentOptions extends BundleOption {
  readonly agents?: AgentName[] | undefined;
}

export const agentsOption = (): Option =>
  new Option(
    "--agents <names>",
    `${AGENT_NAMES.join(", ")} (default: the config's, or those that the project uses)`,
  ).argParser(eachOf(AGENT_NAMES));

/** The whole of the current project, and the agents that it is set up for. */
export async function currentSituation(
  options: AgentOptions,
): Promise<{ situation: Situation; agents: AgentName[]; root: string }> {
  const [{ openProject }, { situationOf }] = await Promise.all([
    import("../runtime/scan/scan.ts"),
    import("../agents/context/situation.ts"),
  ]);
  const project = await openProject({ cwd: await currentProject(), bundle: await givenBundle(options) });
  const root = project.files.root ?? "";
  return {
    situation: await situationOf(project),
    agents: unique(options.agents ?? agentsOf(root, project.config)),
    root,
  };
}

export const actionOf = ({ before, after }: Omit<FileChange, "file">): string =>
  before === after ? "unchanged" : before === undefined ? "create" : after === undefined ? "delete" : "update";

export function showChanges(changes: readonly FileChange[]): void {
  print(table(changes.map((change) => [actionOf(change), printable(change.file)])));
}
