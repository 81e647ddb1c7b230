import { readFileSync } from "node:fs";
import { compilePack, writeArchive } from "../../compiler/build.ts";
import { readKey } from "../../runtime/bundle/keys.ts";
import { signEntries } from "../../runtime/bundle/signature.ts";
import { project, ROOT } from "./project.js";

export const BREAKPOINT_RULE = readFileSync(`${ROOT}/templates/pack/rules.yaml`, "utf8");
export const BREAKPOINT = "import pdb\npdb.set_trace()\n";

/** A bundle's bytes, without the half minute that its parent's examples take. */
export async function quickBundle(version, files = {}, { key, manifest = "" } = {}) {
  const pack = project({
    "pack.yaml": `name: acme\nversion: ${version}\n${manifest}`,
    "rules.yaml": BREAKPOINT_RULE,
    ...files,
  });
  const { entries } = await compilePack(pack.root);
  return writeArchive(key ? signEntries(entries, readKey(key, "private")) : entries);
}
