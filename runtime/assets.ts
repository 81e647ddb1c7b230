import { readFileSync } from "node:fs";
import { join } from "node:path";

/** A path inside the installed package. This file and the built code both sit one folder below its root. */
export const packagePath = (...segments: string[]): string => join(import.meta.dirname, "..", ...segments);

export interface BuildInfo {
  readonly version: string;
  /** Changes with the built code, so that no cache outlives the build that wrote it. */
  readonly id: string;
}

let info: BuildInfo | undefined;

export function buildInfo(): BuildInfo {
  return (info ??= JSON.parse(readFileSync(packagePath("dist", "build.json"), "utf8")) as BuildInfo);
}
