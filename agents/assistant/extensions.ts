import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { GatewrightError } from "../../runtime/errors.ts";
import { configDirectory, projectRecordPath, readRecord, writeRecord } from "../../runtime/storage.ts";
import { sha256 } from "../../runtime/text.ts";

/** A project's subagents and tool plugins. It is committed, unlike `.gatewright`. */
export const PROJECT_FOLDER = ".agents/gatewright";
const MAX_FILES = 2000;

export type Kind = "agents" | "plugins";

export const userFolder = (kind: Kind): string => join(configDirectory(), kind);
export const projectFolder = (root: string, kind: Kind): string => join(root, PROJECT_FOLDER, kind);

/** Links are followed, since it is their targets that would be read. */
function filesUnder(folder: string, found: string[] = [], inner = ""): string[] {
  for (const name of existsSync(join(folder, inner)) ? readdirSync(join(folder, inner)).sort() : []) {
    const stat = statSync(join(folder, inner, name), { throwIfNoEntry: false });
    if (found.length > MAX_FILES || inner.split("/").length > 20)
      throw new GatewrightError("usage", `${folder} holds too many files`, "keep only the plugins' own code there");
    if (stat?.isDirectory()) filesUnder(folder, found, `${inner}${name}/`);
    else if (stat?.isFile()) found.push(inner + name);
  }
  return found;
}

export const filesIn = (folder: string, ending: RegExp): string[] =>
  filesUnder(folder)
    .filter((file) => !file.includes("/") && ending.test(file))
    .map((file) => join(folder, file));

/** Of all in the folder, so that a plugin's own imports count. */
const digestOf = (folder: string): string =>
  sha256(JSON.stringify(filesUnder(folder).map((file) => [file, sha256(readFileSync(join(folder, file)))])));

export const isExtensionTrusted = (root: string, kind: Kind): boolean =>
  readRecord(projectRecordPath("extensions", root))?.[kind] === digestOf(projectFolder(root, kind));

/** Gives the files that are now trusted. */
export function trustExtensions(root: string, isTrusted: boolean): string[] {
  const kinds: Kind[] = isTrusted ? ["agents", "plugins"] : [];
  writeRecord(projectRecordPath("extensions", root), {
    project: root,
    ...Object.fromEntries(kinds.map((kind) => [kind, digestOf(projectFolder(root, kind))])),
  });
  return kinds.flatMap((kind) =>
    filesUnder(projectFolder(root, kind)).map((file) => `${PROJECT_FOLDER}/${kind}/${file}`),
  );
}
