import { Command } from "commander";
import { buildInfo } from "../runtime/assets.ts";
import { addAdvisories } from "./commands/advisories.ts";
import { addAgents } from "./commands/agents.ts";
import { addApprove } from "./commands/approve.ts";
import { addAssist } from "./commands/assist.ts";
import { addBaseline } from "./commands/baseline.ts";
import { addBrief } from "./commands/brief.ts";
import { addCheck } from "./commands/check.ts";
import { addCompletion } from "./commands/completion.ts";
import { addCriticality } from "./commands/criticality.ts";
import { addDetect } from "./commands/detect.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addExplain } from "./commands/explain.ts";
import { addFix } from "./commands/fix.ts";
import { addGen } from "./commands/gen.ts";
import { addGraph } from "./commands/graph.ts";
import { addGuard } from "./commands/guard.ts";
import { addHook } from "./commands/hook.ts";
import { addHooks } from "./commands/hooks.ts";
import { addIndex } from "./commands/index.ts";
import { addInit } from "./commands/init.ts";
import { addLog } from "./commands/log.ts";
import { addMap } from "./commands/map.ts";
import { addMemory } from "./commands/memory.ts";
import { addModel } from "./commands/model.ts";
import { addNew } from "./commands/new.ts";
import { addPin } from "./commands/pin.ts";
import { addPlan } from "./commands/plan.ts";
import { addPlugin } from "./commands/plugin.ts";
import { addPolicyBuild } from "./commands/policy-build.ts";
import { addPolicyDiff } from "./commands/policy-diff.ts";
import { addPolicyFacts } from "./commands/policy-facts.ts";
import { addPolicyInspect } from "./commands/policy-inspect.ts";
import { addPolicyNew } from "./commands/policy-new.ts";
import { addPolicyPull } from "./commands/policy-pull.ts";
import { addPolicyPush } from "./commands/policy-push.ts";
import { addPolicyShow } from "./commands/policy-show.ts";
import { addPolicySign } from "./commands/policy-sign.ts";
import { addPolicyTest } from "./commands/policy-test.ts";
import { addPolicyVerify } from "./commands/policy-verify.ts";
import { addPresets } from "./commands/presets.ts";
import { addReport } from "./commands/report.ts";
import { addRoute } from "./commands/route.ts";
import { addRules } from "./commands/rules.ts";
import { addRun } from "./commands/run.ts";
import { addScan } from "./commands/scan.ts";
import { addSearch } from "./commands/search.ts";
import { addSkills } from "./commands/skills.ts";
import { addStatus } from "./commands/status.ts";
import { addTests } from "./commands/tests.ts";
import { addTokenSaver } from "./commands/token-saver.ts";
import { addTrust } from "./commands/trust.ts";
import { addUndo } from "./commands/undo.ts";
import { examplesOf, withExamples } from "./options.ts";

function addPolicy(root: Command): void {
  const policy = root.command("policy").description("write, test, sign and ship policy");
  for (const add of [
    addPolicyNew,
    addPolicyFacts,
    addPolicyTest,
    addPolicyBuild,
    addPolicyShow,
    addPolicyInspect,
    addPolicyDiff,
    addPolicySign,
    addPolicyVerify,
    addPolicyPush,
    addPolicyPull,
  ])
    add(policy);
}

/** A group and its commands each show the other's examples where they have none. */
function shareExamples(group: Command): void {
  const shared = examplesOf(group);
  if (shared.length === 0) withExamples(group, ...group.commands.flatMap((it) => examplesOf(it).slice(0, 1)));
  for (const command of group.commands.filter((it) => examplesOf(it).length === 0))
    withExamples(command, ...shared.filter((it) => it.startsWith(`${group.name()} ${command.name()}`)));
}

const GROUPS = {
  Judge: [addScan, addCheck, addGuard, addRun, addFix, addBaseline],
  "Set up": [
    addInit,
    addDetect,
    addHooks,
    addHook,
    addApprove,
    addTrust,
    addPin,
    addPresets,
    addAdvisories,
    addDoctor,
    addNew,
    addGen,
    addCompletion,
  ],
  Policy: [addRules, addExplain, addPolicy],
  "Know the code": [addIndex, addSearch, addMap, addGraph, addCriticality, addBrief, addTests],
  Agents: [addAgents, addSkills, addRoute, addModel, addTokenSaver, addPlugin],
  Assistant: [addAssist, addPlan, addUndo, addMemory],
  Records: [addStatus, addLog, addReport],
};

export function program(): Command {
  const root = new Command("gatewright")
    .description("Judges code, commands and agents' actions with one compiled policy bundle.")
    .version(buildInfo().version)
    .showHelpAfterError("(add --help for usage)")
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .helpCommand(true)
    .exitOverride();
  for (const [group, adders] of Object.entries(GROUPS)) for (const add of adders) add(root.commandsGroup(`${group}:`));
  root.commands.forEach(shareExamples);
  return withExamples(root, "init", "scan", "check --changed", "guard 'git push --force'");
}
