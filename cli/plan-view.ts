import type { Result, User } from "../agents/assistant/assistant.ts";
import type { Desk } from "../agents/assistant/desk.ts";
import { objectionLine } from "../agents/plans/apply.ts";
import type { Edit, Version } from "../agents/plans/edits.ts";
import type { Review } from "../agents/plans/review.ts";
import { diffOf } from "./diff.ts";
import type { Prompter } from "./prompter.ts";
import { EXIT, note, painter, print, printable, printableLines } from "./terminal.ts";

export interface ApprovalOptions {
  readonly yes?: boolean | undefined;
  readonly dryRun?: boolean | undefined;
}

function editView({ mask }: Desk, edit: Edit, all: readonly Edit[]): string[] {
  const { path, from, after } = edit;
  if (!after && all.some((it) => it.from === path && it.after)) return [];
  const before = (after && all.find((it) => it.path === from)?.before) ?? edit.before;
  const title = printable(
    `${!after ? "delete" : from !== undefined ? `rename ${from} to` : before ? "modify" : "create"} ${path}`,
  );
  if (before?.bytes.includes(0) && !after?.bytes.length) return [`${title} (binary)`];
  const textOf = (version: Version | null): string | undefined =>
    version ? mask(version.bytes.toString(), path) : undefined;
  return before && after?.bytes.equals(before.bytes)
    ? [title]
    : [title, diffOf(from ?? path, path, textOf(before), textOf(after))];
}

export function showReview(desk: Desk, { plan, edits, commands, objections }: Review): void {
  const [paint, shown] = [painter(process.stdout), (text: string): string => printable(desk.mask(text))];
  print(
    [
      ...(plan.summary ? [paint("bold", shown(plan.summary))] : []),
      ...edits.flatMap((edit) => editView(desk, edit, edits)),
      ...commands.map((command) => `run: ${desk.mask(command).split("\n").map(printable).join("\n     ")}`),
      ...objections.map((it) =>
        paint(it.verdict === "allow" ? "dim" : it.verdict === "ask" ? "yellow" : "red", shown(objectionLine(it))),
      ),
    ].join("\n"),
  );
}

/** `prompter` is absent where there is no terminal. */
export function userAt(
  desk: Desk,
  options: ApprovalOptions,
  prompter: Prompter | undefined,
  signal?: AbortSignal,
): User {
  return {
    isDryRun: options.dryRun ?? false,
    saysYes: options.yes ?? false,
    signal,
    show: (review) => showReview(desk, review),
    tell: (line) => line === "" || note(printableLines(line)),
    hear: (line) => print(`${printable(line)}\n`),
    // Nobody can approve a diff that went to a file.
    confirm: prompter && process.stdout.isTTY ? (question) => prompter.confirm(printable(question)) : undefined,
    answer: prompter && ((question) => prompter.line(`${printable(question)}\n> `)),
  };
}

const ENDINGS: Readonly<Record<Result["outcome"], string>> = {
  applied: "applied; `gatewright undo` takes the files back",
  shown: "nothing was changed",
  answered: "",
  denied: "the policy refuses this plan; nothing was changed",
  declined: "nothing was changed",
  unapproved:
    "this plan needs approval, and there is no terminal; --yes approves only creates and modifies that no rule objects to. Nothing was changed",
  failed: "`gatewright undo` takes the files back",
  refused: "there is no plan",
  unclear: "there is no plan until that is answered",
};

/** Gives the exit code. */
export function tellResult({ outcome, detail }: Result): number {
  const isNews = ["answered", "refused", "unclear"].includes(outcome) || detail.startsWith("no plan passed");
  if (isNews) print(printableLines(detail));
  if (outcome === "failed") note(printable(detail.split("\n", 1)[0] ?? ""));
  if (ENDINGS[outcome] !== "") note(ENDINGS[outcome]);
  return ["applied", "shown", "answered"].includes(outcome) ? EXIT.passed : EXIT.failed;
}
