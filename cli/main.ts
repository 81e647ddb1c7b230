import { existsSync, readdirSync } from "node:fs";
import { Command } from "commander";
import { buildInfo } from "../runtime/assets.ts";
import { pendingFolder } from "../runtime/storage.ts";
import { addAdvisories } from "./commands/advisories.ts";
import { addAgents } from "./commands/agents.ts";
import { addApprove } from "./commands/approve.ts";
import { addAssist } from "./commands/assist.ts";
import { addBaseline } from "./commands/baseline.ts";
import { addBrief } from "./commands/brief.ts";
import { addCheck } from "./commands/check.ts";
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
import { reportFailure } from "./failure.ts";
import { note, printable, watchOutput } from "./terminal.ts";

/** No command may see the half of a plan that a killed process left. */
async function settleInterrupted(): Promise<void> {
  const folder = pendingFolder();
  if (!existsSync(folder) || readdirSync(folder).length === 0) return;
  for (const line of (await import("../agents/plans/transaction.ts")).recover()) note(`note: ${printable(line)}`);
}

function program(): Command {
  const root = new Command("gatewright")
    .description("Judges code, commands and agents' actions with one compiled policy bundle.")
    .version(buildInfo().version)
    .showHelpAfterError("(add --help for usage)")
    .hook("preAction", settleInterrupted)
    .exitOverride();
  for (const add of [
    addInit,
    addScan,
    addCheck,
    addRun,
    addBaseline,
    addReport,
    addAdvisories,
    addGuard,
    addDetect,
    addHooks,
    addHook,
    addApprove,
    addTrust,
    addPin,
    addDoctor,
    addLog,
    addPresets,
    addRules,
    addExplain,
    addIndex,
    addSearch,
    addMap,
    addCriticality,
    addGraph,
    addBrief,
    addFix,
    addStatus,
    addTests,
    addNew,
    addGen,
    addAgents,
    addSkills,
    addRoute,
    addModel,
    addTokenSaver,
    addPlugin,
    addAssist,
    addPlan,
    addUndo,
    addMemory,
  ])
    add(root);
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
  return root;
}

// Node's own exit code for a crash is 1, which would read as findings.
process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
watchOutput();
program()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
