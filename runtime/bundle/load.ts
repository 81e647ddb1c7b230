import { readFileSync, statSync } from "node:fs";
import { GatewrightError, messageOf } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import { sha256 } from "../text.ts";
import { oversized, readArchive, type Entries } from "./archive.ts";
import { BUILTINS } from "./builtins/index.ts";
import { builtinBundle, Bundle } from "./bundle.ts";
import { makeImage } from "./image.ts";
import { damaged, tooNew } from "./manifest.ts";
import { hostBuiltinsOf } from "./policy.ts";

export const digestOf = (bytes: Uint8Array): string => `sha256:${sha256(bytes)}`;

/** @internal */
export function readBundleFile(path: string): Buffer {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) throw new Error("it is not a file");
    if (stats.size <= LIMITS.bundleBytes) return readFileSync(path);
  } catch (error) {
    throw new GatewrightError(
      "unchecked",
      `cannot read the bundle ${path}: ${messageOf(error)}`,
      "give the path of a .tar.gz made by `gatewright policy build`",
    );
  }
  throw oversized(LIMITS.bundleBytes);
}

/** Checks up front what would otherwise fail only when some rule is reached. */
export function openBundle(entries: Entries, digest: string): Bundle {
  const bundle = new Bundle(makeImage(entries, digest));
  const { module } = bundle;
  let needed: string[];
  try {
    needed = hostBuiltinsOf(module);
  } catch (error) {
    throw damaged(`its Wasm is not an OPA policy: ${messageOf(error)}`);
  }
  const missing = needed.filter((name) => !Object.hasOwn(BUILTINS, name));
  if (missing.length > 0) throw tooNew(`the builtins ${missing.join(", ")}`);
  return bundle;
}

/** Opens a bundle from a path or from its bytes. With neither, gives the built-in bundle. */
export async function loadBundle(source?: string | Uint8Array): Promise<Bundle> {
  if (source === undefined) return builtinBundle();
  const bytes = typeof source === "string" ? readBundleFile(source) : source;
  if (bytes.length > LIMITS.bundleBytes) throw oversized(LIMITS.bundleBytes);
  return openBundle(await readArchive(bytes), digestOf(bytes));
}
