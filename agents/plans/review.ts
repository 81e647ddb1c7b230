import { join } from "node:path";
import { candidatesOf } from "../../project/gates.ts";
import { distinct, own } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import { portable, type Disk } from "../../runtime/facts/paths/disk.ts";
import type { Finding } from "../../runtime/findings.ts";
import type { Action } from "../../runtime/guard/actions.ts";
import { judgeCall } from "../../runtime/guard/calls.ts";
import { judge, type GuardFinding, type Setting } from "../../runtime/guard/guard.ts";
import { passesOver } from "../../runtime/scan/discover.ts";
import { diskFiles, overlaid } from "../../runtime/scan/disk.ts";
import { observeChange } from "../../runtime/scan/observe-change.ts";
import { judgeProject, type Project } from "../../runtime/scan/scan.ts";
import { decode } from "../../runtime/text.ts";
import { introducedInFiles } from "../hooks/introduced.ts";
import { editsOf, type Edit } from "./edits.ts";
import type { Plan } from "./plan.ts";

export interface Objection extends Pick<GuardFinding, "rule" | "severity" | "verdict" | "message" | "help"> {
  /** The file or the command. */
  readonly subject: string;
}

export interface Review {
  readonly plan: Plan;
  readonly edits: readonly Edit[];
  readonly commands: readonly string[];
  readonly objections: readonly Objection[];
  /** `allow` is all that `--yes` approves. */
  readonly verdict: "allow" | "ask" | "deny";
  /** The kinds of step in it that only a person may approve. */
  readonly attended: readonly string[];
}

export const SHELL = process.platform === "win32" ? "powershell" : "bash";

/** The disk as the plan leaves it, so that a script that it writes is read when a command runs it. */
function diskAfter(disk: Disk, root: string, edits: readonly Edit[]): Disk {
  const changed = new Map(edits.map(({ path, after }) => [portable(join(root, path)), after]));
  const holdsNew = (folder: string): boolean =>
    [...changed].some(([path, after]) => after && path.startsWith(`${folder}/`));
  return {
    ...disk,
    kind: (path) =>
      changed.has(path)
        ? changed.get(path)
          ? "file"
          : undefined
        : (disk.kind(path) ?? (holdsNew(path) ? "folder" : undefined)),
    read: (path) =>
      changed.has(path)
        ? decode(changed.get(path)?.bytes ?? Buffer.alloc(0)).replaceAll("\r\n", "\n")
        : disk.read(path),
  };
}

async function objectionsTo(subject: string, action: Action, setting: Setting): Promise<Objection[]> {
  return (await judge([action], setting)).findings.map(({ rule, severity, verdict, message, help }) => ({
    subject,
    rule,
    severity,
    verdict,
    message,
    help,
  }));
}

/** The commands share no shell, so each is judged alone. */
export const commandObjections = (command: string, setting: Setting): Promise<Objection[]> =>
  objectionsTo(command, { tool: "shell", command, shell: SHELL }, setting);

/** What the scan, the quality gates and the change gates find in the new files, and did not find in the old. */
async function findingsIn(given: Project, edits: readonly Edit[]): Promise<Finding[]> {
  const { bundle, config } = given;
  const before = diskFiles(given.files.root ?? "");
  const files = overlaid(before, new Map(edits.map(({ path, after }) => [path, after && new Uint8Array(after.bytes)])));
  const paths = edits.map(({ path }) => path).sort();
  const project = {
    ...given,
    files,
    config: { ...config, tools: [] },
    selected: paths.filter((path) => !passesOver(bundle, config)(path)),
    isWhole: false,
  };
  const { findings, failures } = await introducedInFiles(project, before);
  if (failures[0])
    throw new GatewrightError(
      "unchecked",
      `cannot check ${failures[0].file}: ${failures[0].reason}`,
      failures[0].help ?? "",
    );
  const candidates = candidatesOf(project, { change: await observeChange(bundle, config, before, files, paths) });
  return [
    ...findings,
    ...(await judgeProject({ ...project, selected: [], checks: { candidates } }, { gates: [] })).report.findings,
  ];
}

/** Says what the bundle makes of a plan. Nothing is changed. */
export async function reviewPlan(project: Project, setting: Setting, plan: Plan): Promise<Review> {
  const root = project.files.root ?? "";
  const [edits, commands] = [editsOf(root, plan.files ?? []), (plan.commands ?? []).map(({ cmd }) => cmd)];
  const objections: Objection[] = [];
  for (const { path, after } of edits)
    objections.push(
      ...(await objectionsTo(
        path,
        after
          ? { tool: "write", path: join(root, path), content: decode(after.bytes) }
          : { tool: "delete", path: join(root, path) },
        setting,
      )),
    );
  const later = {
    ...setting,
    surroundings: { ...setting.surroundings, disk: diskAfter(setting.surroundings.disk, root, edits) },
  };
  for (const command of commands) objections.push(...(await commandObjections(command, later)));
  // As in the guard, a config or a pin that the user has not trusted can only add to the defaults.
  const policies = [
    ...setting.configs().map((config) => ({ config })),
    ...(setting.floor ? [{ bundle: setting.floor, config: {} }] : []),
  ];
  for (const policy of edits.length > 0 ? policies : [])
    for (const { rule, severity, blocking, file, line, message, help } of await findingsIn(
      { ...project, ...policy },
      edits,
    ))
      if (!objections.some((it) => it.rule === rule && it.subject === file))
        objections.push({
          subject: `${file}:${String(line)}`,
          rule,
          severity,
          verdict: blocking ? "ask" : "allow",
          message,
          help,
        });
  const steps = [...(plan.files ?? []).map(({ action }) => action), ...commands.map(() => "command")];
  const { attended } = judgeCall(setting, { steps });
  const gravest = objections.reduce(
    (worst, { verdict }) => Math.max(worst, own({ ask: 1, deny: 2 }, verdict) ?? 0),
    Number(attended.length > 0),
  );
  return {
    plan,
    edits,
    commands,
    objections: distinct(objections),
    attended,
    verdict: (["allow", "ask", "deny"] as const)[gravest] ?? "deny",
  };
}
