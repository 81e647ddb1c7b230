import { Command, CommanderError } from "commander";
import { PolicyError } from "../compiler/problems.ts";
import { buildInfo } from "../runtime/assets.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { addAdvisories } from "./commands/advisories.ts";
import { addApprove } from "./commands/approve.ts";
import { addBaseline } from "./commands/baseline.ts";
import { addDetect } from "./commands/detect.ts";
import { addDoctor } from "./commands/doctor.ts";
import { addExplain } from "./commands/explain.ts";
import { addGuard } from "./commands/guard.ts";
import { addHook } from "./commands/hook.ts";
import { addHooks } from "./commands/hooks.ts";
import { addLog } from "./commands/log.ts";
import { addPolicyBuild } from "./commands/policy-build.ts";
import { addPolicyFacts } from "./commands/policy-facts.ts";
import { addPolicyTest } from "./commands/policy-test.ts";
import { addReport } from "./commands/report.ts";
import { addRules } from "./commands/rules.ts";
import { addScan } from "./commands/scan.ts";
import { addTrust } from "./commands/trust.ts";
import { EXIT, note, painter, printable, watchOutput } from "./terminal.ts";

function program(): Command {
  const root = new Command("gatewright")
    .description("Judges code, commands and agents' actions with one compiled policy bundle.")
    .version(buildInfo().version)
    .showHelpAfterError("(add --help for usage)")
    .exitOverride();
  for (const add of [
    addScan,
    addBaseline,
    addReport,
    addAdvisories,
    addGuard,
    addDetect,
    addHooks,
    addHook,
    addApprove,
    addTrust,
    addDoctor,
    addLog,
    addRules,
    addExplain,
  ])
    add(root);
  const policy = root.command("policy").description("write, test and build policy");
  for (const add of [addPolicyFacts, addPolicyTest, addPolicyBuild]) add(policy);
  return root;
}

function reportFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.passed : EXIT.usage;
  const label = painter(process.stderr)("red", "error:");
  if (error instanceof PolicyError) {
    for (const { file, line, message, help } of error.problems)
      note(`${label} ${printable(`${file}:${String(line)}: ${message}`)}\nhelp: ${printable(help)}`);
    return EXIT.failed;
  }
  if (error instanceof GatewrightError) {
    note(`${label} ${printable(error.message)}\nhelp: ${printable(error.help)}`);
    return EXIT[error.kind];
  }
  note(
    `${label} ${error instanceof Error ? (error.stack ?? error.message) : String(error)}\nhelp: this is a bug in Gatewright; please report it`,
  );
  return EXIT.unchecked;
}

// Node's own exit code for a crash is 1, which would read as findings.
process.on("uncaughtException", (error) => process.exit(reportFailure(error)));
watchOutput();
program()
  .parseAsync()
  .catch((error: unknown) => {
    process.exitCode = reportFailure(error);
  });
