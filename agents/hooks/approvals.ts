import { readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { GatewrightError } from "../../runtime/errors.ts";
import type { Action } from "../../runtime/guard/actions.ts";
import { readRecord, stateDirectory, writeRecord } from "../../runtime/storage.ts";
import { sha256 } from "../../runtime/text.ts";

const ID_LENGTH = 12;
const ONCE_VALID_MS = 60 * 60_000;
const REQUEST_KEPT_MS = 7 * 24 * 60 * 60_000;

export interface Request {
  readonly project: string;
  /** With secrets masked. */
  readonly action: string;
  readonly rules: readonly string[];
}

export interface Approval extends Request {
  readonly scope: "once" | "project";
  readonly time: number;
}

const pathOf = (folder: "requests" | "approvals", id = ""): string =>
  join(stateDirectory(), folder, id && `${id}.json`);

/** An approval covers these very actions, in this folder, and only the objections that the user was shown. */
export const approvalId = (
  project: string,
  cwd: string,
  actions: readonly Action[],
  rules: readonly string[],
): string => sha256(JSON.stringify([project, cwd, actions, rules.toSorted()])).slice(0, ID_LENGTH);

export function requestApproval(id: string, request: Request): void {
  writeRecord(pathOf("requests", id), request);
}

export function approve(id: string, scope: Approval["scope"]): Request {
  const request = /^[\da-f]+$/.test(id) ? (readRecord(pathOf("requests", id)) as Request | undefined) : undefined;
  if (!request)
    throw new GatewrightError(
      "usage",
      `no call is waiting for the approval ${id}`,
      "copy the id from the agent's message; `gatewright log` shows what was blocked",
    );
  writeRecord(pathOf("approvals", id), { ...request, scope, time: Date.now() } satisfies Approval);
  for (const path of readdirSync(pathOf("requests")).map((name) => join(pathOf("requests"), name))) {
    if (Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > REQUEST_KEPT_MS)
      rmSync(path, { force: true });
  }
  return request;
}

export function revoke(id: string): boolean {
  const isKnown = /^[\da-f]+$/.test(id) && readRecord(pathOf("approvals", id)) !== undefined;
  if (isKnown) rmSync(pathOf("approvals", id), { force: true });
  return isKnown;
}

export function useApproval(id: string): boolean {
  const path = pathOf("approvals", id);
  const approval = readRecord(path) as Approval | undefined;
  if (approval?.scope !== "once") return approval?.scope === "project";
  try {
    // Of several hooks at once, only one can take the file.
    renameSync(path, `${path}.used`);
  } catch {
    return false;
  }
  rmSync(`${path}.used`, { force: true });
  return Date.now() - approval.time < ONCE_VALID_MS;
}
