import { readFileSync } from "node:fs";
import type { GitHook } from "../agents/hooks/git-hooks.ts";
import { mergedChanges } from "../project/changes/merges.ts";
import { pushedChanges } from "../project/changes/push.ts";
import { runScan } from "./commands/scan.ts";
import { note, printable } from "./terminal.ts";

export async function runGitHook(hook: GitHook): Promise<void> {
  const options = { format: "text", cache: true, bundle: process.env.GATEWRIGHT_BUNDLE } as const;
  if (hook === "pre-commit") return runScan([], options, { kind: "staged" }, mergedChanges(process.cwd()));
  let worst = 0;
  for (const { ref, change, others } of pushedChanges(process.cwd(), readFileSync(0, "utf8"))) {
    note(`gatewright: ${printable(ref)}`);
    await runScan([], options, change, others);
    worst = Math.max(worst, Number(process.exitCode));
  }
  process.exitCode = worst;
}
