import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readConfigText } from "../config.ts";
import { stateDirectory, writeAtomically } from "../storage.ts";
import { sha256 } from "../text.ts";

const FORMAT = 1;

const recordPath = (project: string): string => join(stateDirectory(), "trust", `${sha256(project).slice(0, 32)}.json`);

/** Line endings differ between checkouts of the same config. */
const contentDigest = (project: string): string => sha256((readConfigText(project) ?? "").replaceAll("\r\n", "\n"));

/** Whether the user has accepted the project's settings as they now stand. */
export function isTrusted(project: string): boolean {
  try {
    return (
      (JSON.parse(readFileSync(recordPath(project), "utf8")) as { config?: unknown }).config === contentDigest(project)
    );
  } catch {
    return false;
  }
}

export function trust(project: string): void {
  writeAtomically(
    recordPath(project),
    `${JSON.stringify({ version: FORMAT, project, config: contentDigest(project) })}\n`,
    0o600,
  );
}

export function revokeTrust(project: string): void {
  rmSync(recordPath(project), { force: true });
}
