import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { GatewrightError, messageOf } from "../runtime/errors.ts";
import { writeAtomically } from "../runtime/storage.ts";

/** Holds a project's journal and reports. A repository can ship any file, so nothing here may make a gate pass. */
export const RECORDS_FOLDER = ".gatewright";

/** A link counts, even one that leads nowhere. */
function isThere(path: string): boolean {
  try {
    return Boolean(lstatSync(path));
  } catch {
    return false;
  }
}

/** Where a write to the file would land. */
export function containedPath(root: string, file: string): string {
  const path = join(root, file);
  let known = path;
  while (!isThere(known)) known = dirname(known);
  if (!existsSync(known))
    throw new GatewrightError(
      "usage",
      `${relative(root, known)} is a symbolic link to nothing`,
      "create its target, or remove the link",
    );
  const real = join(realpathSync(known), relative(known, path));
  const steps = relative(root, real);
  if (/^(\.\.|\.git)([\\/]|$)/.test(steps) || isAbsolute(steps))
    throw new GatewrightError("usage", `${file} leads out of the project through a symbolic link`, "remove the link");
  if (known === path ? !statSync(real).isFile() : !statSync(known).isDirectory())
    throw new GatewrightError("usage", `${relative(root, known)} is in the way of the file ${file}`, "move it");
  return real;
}

export function readInProject(root: string, file: string): Buffer | undefined {
  const path = containedPath(root, file);
  return existsSync(path) ? readFileSync(path) : undefined;
}

/** Keeps the file's mode, and a link to it. */
export function writeInProject(root: string, file: string, content: string | Uint8Array): string {
  const path = containedPath(root, file);
  try {
    writeAtomically(path, content, statSync(path, { throwIfNoEntry: false })?.mode);
  } catch (error) {
    throw new GatewrightError("unchecked", `cannot write ${file}: ${messageOf(error)}`, "make its folder writable");
  }
  return path;
}

export function writeRecordFile(root: string, name: string, content: string): string {
  if (!existsSync(join(root, RECORDS_FOLDER))) writeInProject(root, `${RECORDS_FOLDER}/.gitignore`, "*\n");
  return writeInProject(root, `${RECORDS_FOLDER}/${name}`, content);
}
