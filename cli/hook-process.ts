import { readFileSync, writeSync } from "node:fs";
import type * as Feedback from "../agents/hooks/feedback.ts";
import { answerHook } from "../agents/hooks/hook.ts";
import { HOST_NAMES, refusal, type Reply } from "../agents/hosts/hosts.ts";
import { runCompiled, tuneForShortRuns } from "../runtime/code-cache.ts";
import { messageOf } from "../runtime/errors.ts";

/** Writing to the descriptors spares the loading of Node's streams. */
function finish({ stdout, stderr, exitCode }: Reply): void {
  process.exitCode = exitCode;
  try {
    if (stdout !== "") writeSync(1, stdout);
    if (stderr !== "") writeSync(2, stderr);
  } catch {
    // An answer that was lost may have been an objection, and the exit code is all that is left to carry it.
    process.exitCode = refusal("").exitCode;
  }
}

function fail(error: unknown): void {
  finish(refusal(`Gatewright could not check this call, so it is blocked: ${messageOf(error)}`));
  process.exit();
}

function answerAfter(call: Feedback.FeedbackCall): Promise<Reply> {
  tuneForShortRuns();
  return (runCompiled("feedback", `feedback-${call.moment}`) as typeof Feedback).answerAfter(call);
}

export async function runHook(name: string): Promise<void> {
  // Node's own exit code for a crash is 1, on which most hosts let the call through.
  process.on("uncaughtException", fail);
  try {
    const host = HOST_NAMES.find((it) => it === name);
    if (!host) throw new Error(`there is no host \`${name}\`; use one of: ${HOST_NAMES.join(", ")}`);
    const { env } = process;
    // An agent can change folder, but the host keeps naming the project that it was started in.
    const variable = { claude: env.CLAUDE_PROJECT_DIR, cursor: env.CURSOR_PROJECT_DIR, gemini: env.GEMINI_PROJECT_DIR }[
      name
    ];
    finish(
      await answerHook({
        host,
        input: readFileSync(0, "utf8").replace(/^\uFEFF/, ""),
        bundle: env.GATEWRIGHT_BUNDLE || undefined,
        answerAfter,
        folder: variable || process.cwd(),
      }),
    );
  } catch (error) {
    fail(error);
  }
}
