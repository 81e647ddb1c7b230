import { appendToLog } from "../../project/audit-log.ts";
import { execute } from "../../project/execute.ts";
import { unique } from "../../runtime/collections.ts";
import type { Setting } from "../../runtime/guard/guard.ts";
import { askRepo } from "../../runtime/scan/verdict.ts";
import { withoutKeys, type Desk } from "../assistant/desk.ts";
import { commandObjections, SHELL, type Objection, type Review } from "./review.ts";
import { applyEdits } from "./transaction.ts";

const KEPT_BYTES = 16 * 1024;

/** The person, as far as there is one. */
export interface Approver {
  /** Shows the diff, the commands and the objections. */
  show(review: Review): void;
  /** Absent where there is no terminal. */
  readonly confirm?: ((question: string) => Promise<boolean>) | undefined;
  tell(line: string): void;
  readonly isDryRun: boolean;
  readonly saysYes: boolean;
  /** Stops what is running. */
  readonly signal?: AbortSignal | undefined;
}

export interface Applied {
  readonly outcome: "applied" | "shown" | "denied" | "declined" | "unapproved" | "failed";
  /** What its commands printed, or why it stopped. */
  readonly detail: string;
}

export const objectionLine = ({ verdict, rule, subject, message, help }: Objection): string =>
  `${verdict === "allow" ? "note" : verdict}[${rule}] ${subject}: ${message}; ${help}`;

async function consentTo(review: Review, approver: Approver): Promise<Applied["outcome"]> {
  if (review.verdict === "deny") return "denied";
  if (approver.isDryRun) return "shown";
  if (review.verdict === "allow" && approver.saysYes) return "applied";
  if (!approver.confirm) return "unapproved";
  return (await approver.confirm("Apply this plan?")) ? "applied" : "declined";
}

/** An earlier command may have changed what a later one would do, so each is judged once more just before it runs. */
async function runCommands(desk: Desk, { commands, objections }: Review, approver: Approver): Promise<Applied> {
  const { bundle, config } = desk.project;
  const outputs: string[] = [];
  for (const command of commands) {
    const setting: Setting = await desk.setting();
    const fresh = (await commandObjections(command, setting)).find(
      ({ rule, verdict }) =>
        verdict === "deny" ||
        (verdict === "ask" && !objections.some((it) => it.rule === rule && it.subject === command)),
    );
    if (fresh)
      return {
        outcome: "failed",
        detail: desk.mask(
          `the files are changed, but this command now does more than was approved: ${objectionLine(fresh)}`,
        ),
      };
    const argv =
      SHELL === "bash"
        ? ["bash", "-c", command]
        : ["powershell", "-NoProfile", "-EncodedCommand", Buffer.from(command, "utf16le").toString("base64")];
    const seconds = askRepo(bundle, { config }).limits?.test_seconds;
    approver.tell(desk.mask(`$ ${command}`));
    const { status, stopped, stdout } = await execute(argv, {
      cwd: desk.root,
      env: withoutKeys(process.env),
      seconds,
      isMerged: true,
      keptBytes: KEPT_BYTES,
      signal: approver.signal,
    });
    outputs.push(desk.mask(stdout.trimEnd()));
    approver.tell(outputs.at(-1) ?? "");
    if (status !== 0)
      return {
        outcome: "failed",
        detail: `the command ${stopped ?? (status === null ? "was stopped" : `ended with status ${String(status)}`)}, and no later one ran\n${outputs.join("\n")}`,
      };
  }
  return { outcome: "applied", detail: outputs.join("\n") };
}

/** Shows a plan, gets the approval that it needs, and does just what was shown. */
export async function settle(desk: Desk, review: Review, approver: Approver): Promise<Applied> {
  const { plan, edits, commands, objections, verdict } = review;
  approver.signal?.throwIfAborted();
  approver.show(review);
  const outcome = await consentTo(review, approver);
  const summary = desk.mask(plan.summary ?? "");
  if (!approver.isDryRun) {
    const action = desk.mask(["plan", ...edits.map(({ path }) => path), ...commands].join("\n"));
    const rules = unique(objections.map(({ rule }) => rule));
    appendToLog({
      project: desk.root,
      host: "plan",
      action,
      verdict,
      outcome: outcome === "applied" ? "approved" : "blocked",
      rules,
      bundle: desk.project.bundle.digest,
    });
  }
  if (outcome !== "applied")
    return {
      outcome,
      detail: desk.mask(
        objections
          .filter((it) => it.verdict !== "allow")
          .map(objectionLine)
          .join("\n"),
      ),
    };
  if (edits.length > 0) applyEdits(desk.root, edits, summary, commands.length);
  return runCommands(desk, review, approver);
}
