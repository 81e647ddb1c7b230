import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { packagePath } from "../runtime/assets.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { writeAtomically } from "../runtime/storage.ts";
import { PACK_FILE } from "./pack.ts";

/** Writes a pack that passes its tests as it stands, and gives its files. Nothing is written over. */
export function scaffoldPack(folder: string, isYamlOnly: boolean): string[] {
  const name =
    basename(resolve(folder))
      .toLowerCase()
      .match(/[a-z][a-z\d]*/g)
      ?.join("-") ?? "policy";
  const template = packagePath("templates", "pack");
  const files = new Map<string, string>([
    [PACK_FILE, `# yaml-language-server: $schema=.schemas/pack.schema.json\nname: ${name}\nversion: 0.1.0\n`],
    ...readdirSync(template)
      .filter((file) => !isYamlOnly || !file.endsWith(".rego"))
      .map((file) => [file, readFileSync(join(template, file), "utf8")] as const),
    ...["pack", "policy"]
      .map((it) => `${it}.schema.json`)
      .map((file) => [`.schemas/${file}`, readFileSync(packagePath("schemas", file), "utf8")] as const),
  ]);
  const taken = [...files.keys()].find((file) => existsSync(join(folder, file)));
  if (taken !== undefined)
    throw new GatewrightError("usage", `${join(folder, taken)} is already there`, "give a new or empty folder");
  for (const [file, text] of files) writeAtomically(join(folder, file), text);
  return [...files.keys()];
}
