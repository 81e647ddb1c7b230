import { rmSync } from "node:fs";
import { readConfigText } from "../config.ts";
import { projectRecordPath, readRecord, writeRecord } from "../storage.ts";
import { sha256 } from "../text.ts";

/** Line endings differ between checkouts of the same config. */
const contentDigest = (project: string): string => sha256((readConfigText(project) ?? "").replaceAll("\r\n", "\n"));

/** Whether the user has accepted the project's settings as they now stand. */
export const isTrusted = (project: string): boolean =>
  readRecord(projectRecordPath("trust", project))?.config === contentDigest(project);

export function trust(project: string): void {
  writeRecord(projectRecordPath("trust", project), { project, config: contentDigest(project) });
}

export function revokeTrust(project: string): void {
  rmSync(projectRecordPath("trust", project), { force: true });
}
