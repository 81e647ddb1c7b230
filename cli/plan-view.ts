import type { Result, User } from "../agents/assistant/assistant.ts";
import type { Desk } from "../agents/assistant/desk.ts";
import { objectionLine } from "../agents/plans/apply.ts";
import type { Edit } from "../agents/plans/edits.ts";
import type { Review } from "../agents/plans/review.ts";
import { diffOf } from "./diff.ts";
import type { Prompter } from "./prompter.ts";
import { EXIT, note, painter, print, printable, printableLines } from "./terminal.ts";

export interface ApprovalOptions {
  readonly yes?: boolean | undefined;
  readonly dryRun?: boolean | undefined;
}

/** Only someone at a terminal can approve, and they must see all that could run, even where it passes for a secret. */
const withCodeShown = (text: string, masked: string, isOld: (value: string) => boolean = () => false): string =>
  !process.stdout.isTTY
    ? masked
    : masked.replace(/\*+/g, (stars, at: number) => {
        const value = text.slice(at, at + stars.length);
        return /[$`;|&<>()]|\S\s+\S/.test(value) && !isOld(value) ? value : stars;
      });

function editView(desk: Desk, edit: Edit, all: readonly Edit[]): string[] {
  const { path, from, after } = edit;
  const isMovedAway = all.some((it) => it.from === path);
  if (!after && isMovedAway) return [];
  const source = all.find((it) => it.path === from)?.before;
  const replaced =
    source && edit.before && !isMovedAway ? editView(desk, { ...edit, from: undefined, after: null }, all) : [];
  const before = source ?? edit.before;
  const title = printable(
    `${!after ? "delete" : source ? `rename ${from ?? ""} to` : before ? "modify" : "create"} ${path}`,
  );
  if (before && after?.bytes.equals(before.bytes)) return [...replaced, title];
  if (before?.bytes.includes(0) && !after?.bytes.length) return [...replaced, `${title} (binary)`];
  const [old, fresh] = [before, after].map((version) => version?.bytes.toString());
  // A file of secrets is still one under its new name.
  const masked = (text = ""): string => desk.mask(from === undefined ? text : desk.mask(text, from), path);
  const faces = [
    masked(old),
    withCodeShown(fresh ?? "", masked(fresh), (value) => old?.includes(value) ?? false),
  ] as const;
  const changesEndings =
    old?.includes("\n") && fresh?.includes("\n") && old.includes("\r\n") !== fresh.includes("\r\n");
  return [
    ...replaced,
    changesEndings ? `${title} (its line endings change)` : title,
    diffOf((source && from) ?? path, path, old, fresh, faces),
  ];
}

export function showReview(desk: Desk, { plan, edits, commands, objections }: Review): void {
  const [paint, shown] = [painter(process.stdout), (text: string): string => printable(desk.mask(text))];
  print(
    [
      ...(plan.summary ? [paint("bold", shown(plan.summary))] : []),
      ...edits.flatMap((edit) => editView(desk, edit, edits)),
      ...commands.map(
        (command) => `run: ${withCodeShown(command, desk.mask(command)).split("\n").map(printable).join("\n     ")}`,
      ),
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
  invalid: "nothing was changed",
  unclear: "there is no plan until that is answered",
};

/** Gives the exit code. */
export function tellResult({ outcome, detail }: Result): number {
  const isNews = ["answered", "refused", "unclear", "invalid"].includes(outcome);
  if (isNews) print(printableLines(detail));
  if (outcome === "failed") note(printable(detail.split("\n", 1)[0] ?? ""));
  if (ENDINGS[outcome] !== "") note(ENDINGS[outcome]);
  return ["applied", "shown", "answered"].includes(outcome) ? EXIT.passed : EXIT.failed;
}
