import { rmSync } from "node:fs";
import type { Chosen } from "../bundle/choose.ts";
import { readConfigText } from "../config.ts";
import type { Lock } from "../lock.ts";
import { projectRecordPath, readRecord, writeRecord } from "../storage.ts";
import { sha256 } from "../text.ts";

const recordOf = (project: string): Record<string, unknown> => readRecord(projectRecordPath("trust", project)) ?? {};

/** Line endings differ between checkouts of the same config. */
const contentDigest = (project: string): string => sha256((readConfigText(project) ?? "").replaceAll("\r\n", "\n"));

/** Whether the user has accepted the project's settings as they now stand. */
export const isTrusted = (project: string): boolean => recordOf(project).config === contentDigest(project);

/** Trust in a pin follows the key that signed it, or with no key its content. */
export function isPinTrusted(project: string, { bundle, pin }: Chosen): boolean {
  if (!pin) return true;
  const { digest, keys } = recordOf(project);
  return digest === bundle.digest || (Array.isArray(keys) && keys.includes(pin.signer));
}

export function trust(project: string): void {
  writeRecord(projectRecordPath("trust", project), { ...recordOf(project), project, config: contentDigest(project) });
}

export function trustPin(project: string, { digest, keys }: Lock): void {
  writeRecord(projectRecordPath("trust", project), { ...recordOf(project), project, digest, keys });
}

export function revokeTrust(project: string): void {
  rmSync(projectRecordPath("trust", project), { force: true });
}
