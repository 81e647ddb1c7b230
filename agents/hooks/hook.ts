import { resolve } from "node:path";
import { appendToLog } from "../../project/audit-log.ts";
import { isRecord } from "../../runtime/collections.ts";
import { GatewrightError, messageOf } from "../../runtime/errors.ts";
import { redact } from "../../runtime/facts/text/redact.ts";
import type { Action } from "../../runtime/guard/actions.ts";
import { judge, projectOf, settingFor, type Verdict } from "../../runtime/guard/guard.ts";
import { HOSTS, refusal, senderOf, type HostName, type Reply } from "../hosts/hosts.ts";
import { momentOf } from "../hosts/moments.ts";
import { fieldsOf, textAt, type Fields } from "../hosts/tools.ts";
import { approvalId, requestApproval, useApproval } from "./approvals.ts";
import type { FeedbackCall } from "./feedback.ts";
import { pausedUntil } from "./pause.ts";
import { Turn } from "./turn.ts";

/** What a user needs to repair a broken set-up. It passes even then. */
const REPAIR = /^\s*(npx +)?gatewright +(doctor|pin +--install)( +[\w./=:-]+)*\s*$/;

export interface HookCall {
  readonly host: HostName;
  readonly input: string;
  /** The project that the hook was installed in, or a folder inside it. */
  readonly folder: string;
  /** The path of a bundle to use in place of the built-in one. */
  readonly bundle?: string | undefined;
  /** Answers the events that come after the fact. Its code is loaded only for those. */
  readonly answerAfter: (call: FeedbackCall) => Promise<Reply>;
}

function describe(action: Action): string {
  if (action.tool === "shell") return action.command;
  return `${action.tool} ${action.tool === "fetch" ? action.url : action.tool === "mcp" ? `${action.server} ${action.name}` : action.path}`;
}

function reasonOf({ findings, risk, blast_radius: radius }: Verdict): string {
  const reasons = findings
    .filter(({ verdict }) => verdict !== "allow")
    .map(
      ({ rule, message, help, safer }) =>
        `[${rule}] ${message}. Instead: ${help}.${safer === undefined ? "" : ` Safer: \`${safer}\``}`,
    );
  return [`Gatewright (risk: ${risk}, blast radius: ${radius})`, ...reasons].join("\n");
}

function workingFolder(event: Fields, folder: string): string {
  const input = fieldsOf(event.tool_input ?? event.toolArgs ?? event.tool_info);
  const isShell = "command" in input || "command_line" in input;
  return resolve(
    folder,
    textAt(event, "cwd") ?? "",
    (isShell ? textAt(input, "working_directory", "workdir", "dir_path", "cwd") : undefined) ?? "",
  );
}

async function decide(
  host: HostName,
  event: Fields,
  actions: readonly Action[],
  { folder, bundle: path }: HookCall,
): Promise<Reply | undefined> {
  const chosen = path === undefined ? undefined : await (await import("../../runtime/bundle/load.ts")).loadBundle(path);
  const setting = await settingFor({ cwd: workingFolder(event, folder), project: folder, bundle: chosen });
  const verdict = await judge(actions, setting);
  const { bundle, cwd } = setting;
  const project = setting.surroundings.project ?? folder;
  const described = actions.map(describe).join("\n");
  const action = redact(bundle, setting.floor ? redact(setting.floor, described) : described);
  const rules = verdict.findings.map(({ rule }) => rule);
  const [first] = actions;
  const shell = actions.length === 1 && first?.tool === "shell" ? (first.shell ?? "bash") : undefined;
  const log = (outcome: string): void => {
    appendToLog({ project, host, cwd, action, shell, verdict: verdict.verdict, outcome, rules, bundle: bundle.digest });
  };
  try {
    if (setting.surroundings.project && verdict.verdict !== "deny") new Turn(project, event).prepare(actions, cwd);
  } catch {
    // Later feedback then compares with the last commit.
  }
  if (verdict.verdict === "allow") {
    log("passed");
    return undefined;
  }
  const id = approvalId(project, cwd, actions, rules);
  const release = pausedUntil(project)
    ? "paused"
    : verdict.verdict === "ask" && useApproval(id)
      ? "approved"
      : undefined;
  const { canAsk, object } = HOSTS[host];
  log(release ?? (verdict.verdict === "ask" && canAsk ? "asked" : "blocked"));
  if (release) return undefined;
  if (verdict.verdict === "deny" || canAsk) return object(verdict.verdict, reasonOf(verdict), event);
  requestApproval(id, { project, action, rules });
  return object(
    "deny",
    `${reasonOf(verdict)}\nIf this is meant, ask the user to run \`gatewright approve ${id}\` in their own terminal, then make the same call again.`,
    event,
  );
}

/** Answers one event of an agent host. Whatever goes wrong blocks the call and says why. */
export async function answerHook(call: HookCall): Promise<Reply> {
  const { host: installedFor, input, folder } = call;
  let [host, actions]: [HostName, Action[]] = [installedFor, []];
  try {
    let event: unknown;
    try {
      event = JSON.parse(input);
    } catch {
      // The parser's own message would quote the input, secrets and all.
    }
    if (!isRecord(event)) throw new Error("the hook's input is not a JSON object");
    host = senderOf(event, installedFor);
    const moment = momentOf(event);
    if (moment && moment !== "before")
      return await call.answerAfter({
        host,
        moment,
        event,
        folder,
        cwd: workingFolder(event, folder),
        bundle: call.bundle,
      });
    actions = moment ? HOSTS[host].actions(event, process.platform) : [];
    const objection = actions.length > 0 ? await decide(host, event, actions, call) : undefined;
    if (objection) return objection;
  } catch (error) {
    const project = projectOf(folder) ?? folder;
    const passes =
      pausedUntil(project) !== undefined || (actions.length === 1 && REPAIR.test(actions.map(describe).join()));
    appendToLog({
      project,
      host,
      action: messageOf(error),
      verdict: "error",
      outcome: passes ? "passed" : "blocked",
      rules: [],
    });
    const help = error instanceof GatewrightError ? `${error.help}. ` : "";
    if (!passes)
      return refusal(
        `Gatewright could not check this call, so it is blocked: ${messageOf(error)}. ${help}\`gatewright doctor\` finds the cause; the user can run \`gatewright hooks pause 10\` to go on meanwhile.`,
      );
  }
  return { stdout: HOSTS[host].noOpinion, stderr: "", exitCode: 0 };
}
