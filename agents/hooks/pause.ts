import { appendToLog } from "../../project/audit-log.ts";
import { projectRecordPath, readRecord, writeRecord } from "../../runtime/storage.ts";

export const MAX_PAUSE_MINUTES = 24 * 60;

export function pausedUntil(project: string): Date | undefined {
  const until = readRecord(projectRecordPath("pauses", project))?.until;
  return typeof until === "number" && until > Date.now() ? new Date(until) : undefined;
}

/** Zero minutes ends a pause. Calls are still judged and logged meanwhile. */
export function pause(project: string, minutes: number): void {
  writeRecord(projectRecordPath("pauses", project), { project, until: Date.now() + minutes * 60_000 });
  appendToLog({
    project,
    host: "user",
    action: `hooks pause ${String(minutes)}`,
    verdict: "none",
    outcome: minutes > 0 ? "paused" : "resumed",
    rules: [],
  });
}
