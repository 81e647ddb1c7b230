import type { Workspace } from "../../workspace.ts";
import { noCodeFacts, type CodeFacts, type SiteKind } from "../facts.ts";
import type { Programs, SourceFile } from "../programs.ts";
import { MARKS } from "../triggers.ts";
import { flowFacts, type Arrival } from "./flows.ts";
import { Focus } from "./focus.ts";
import type { Run } from "./frame.ts";
import { FUNCTION_BUDGET } from "./functions.ts";
import { deepTaints } from "./heap.ts";
import type { Library } from "./library.ts";
import { runModule } from "./modules.ts";
import { runDeferred } from "./schedule.ts";
import { State } from "./state.ts";

const STEPS_PER_CHARACTER = 4;

export interface AnalysisSettings {
  readonly library: Library;
  readonly workspace: Workspace;
  readonly programs: Programs;
  readonly wantsAll: readonly SiteKind[];
  readonly suppliers: readonly string[];
  /** From the triggers that the file meets. By default, all of it is in focus. */
  readonly pivots?: readonly string[];
  readonly runsAll?: boolean;
}

export interface Analysis {
  readonly facts: CodeFacts;
  /** Names by which this file hands out untrusted data without being given any. "" is a nameless export. */
  readonly supplies: string[];
  /** Some calls were answered from summaries, because following them all would have cost too much. */
  readonly isApproximate: boolean;
}

export function analyse(file: SourceFile, settings: AnalysisSettings): Analysis {
  const run: Run = {
    ...settings,
    file,
    focus: new Focus(file.lines.text, [
      ...(settings.pivots ?? [""]),
      ...settings.suppliers.map((name) => MARKS.source + name),
    ]),
    runsAll: settings.runsAll ?? false,
    wantsAll: new Set(settings.wantsAll),
    suppliers: new Set(settings.suppliers),
    state: new State(),
    facts: noCodeFacts(),
    supplies: new Set(),
    modules: new Map(),
    origins: new Map(),
    assumedInstances: new Map(),
    plainResults: new Map(),
    repeats: new Map(),
    heated: 0,
    summaries: new Map(),
    recorded: new Set(),
    active: new Set(),
    budget: FUNCTION_BUDGET,
    fileBudget: FUNCTION_BUDGET * 5 + file.lines.text.length * STEPS_PER_CHARACTER,
    isApproximate: false,
  };
  const arrivals: Arrival[] = [];
  const top = runModule(run, file, { records: true, arrivals });
  for (const [name, { content }] of top.module.scope.cells)
    if (content && deepTaints(content).length > 0) run.supplies.add(name);
  // What the top level's calls returned was worked out while later definitions were still missing.
  run.plainResults.clear();
  run.repeats.clear();
  runDeferred(top);
  return {
    facts: { ...run.facts, flows: flowFacts(run.library, arrivals) },
    supplies: [...run.supplies].sort(),
    isApproximate: run.isApproximate,
  };
}
