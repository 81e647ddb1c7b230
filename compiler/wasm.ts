import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { packagePath } from "../runtime/assets.ts";
import { readArchive } from "../runtime/bundle/archive.ts";
import { WASM } from "../runtime/bundle/image.ts";
import { ENTRY_POINTS, type EntryPoint } from "../runtime/bundle/manifest.ts";
import { hostBuiltinsOf } from "../runtime/bundle/policy.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { cacheDirectory, writeCache } from "../runtime/storage.ts";
import { sha256 } from "../runtime/text.ts";
import { findOpa, runOpa } from "./opa.ts";
import { packageOf, type RegoFile } from "./pack.ts";
import { throwProblems } from "./problems.ts";
import { checkBuiltins, checkPatterns, checkWithOpa } from "./rego-checks.ts";

const HASH_LENGTH = 64;

export const entryPointsOf = (files: readonly RegoFile[]): EntryPoint[] =>
  ENTRY_POINTS.filter((entry) => files.some(({ text }) => packageOf(text).path.join() === `entry,${entry}`));

export const builtinsOf = (wasm: Uint8Array): string[] => hostBuiltinsOf(new WebAssembly.Module(wasm as BufferSource));

function writeTree(folder: string, files: readonly { name: string; text: string }[]): string {
  for (const { name, text } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

async function build(
  files: readonly RegoFile[],
  schemas: readonly { name: string; text: string }[],
): Promise<Uint8Array> {
  const scratch = mkdtempSync(join(tmpdir(), "gatewright-"));
  try {
    // Paths end up in the Wasm, so opa runs inside a folder whose contents are named the same on every machine.
    const folder = writeTree(join(scratch, "rego"), files);
    throwProblems(checkWithOpa(folder, writeTree(join(scratch, "schemas"), schemas), files));
    throwProblems(checkPatterns(files));
    const output = join(scratch, "bundle.tar.gz");
    // A package as entry point keeps its source; a rule would lose it.
    const { ok, stdout, stderr } = runOpa(
      [
        "build",
        "--target=wasm",
        ...entryPointsOf(files).map((entry) => `--entrypoint=entry/${entry}`),
        `--output=${output}`,
        "--bundle",
        ".",
      ],
      folder,
    );
    const wasm = ok ? (await readArchive(readFileSync(output))).get(WASM) : undefined;
    if (!wasm)
      throw new GatewrightError("usage", `opa build failed: ${(stderr + stdout).trim()}`, "fix the Rego that it names");
    throwProblems(checkBuiltins(builtinsOf(wasm), files));
    return wasm;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** Checks Rego and compiles it. The result is kept, since most edits of a pack touch only its YAML. */
export async function compileWasm(files: readonly RegoFile[]): Promise<Uint8Array> {
  const entries = entryPointsOf(files);
  if (entries.length === 0)
    throw new GatewrightError(
      "usage",
      "the pack has no entry points",
      "remove `extends: none` from pack.yaml, or write `extends: engine`",
    );
  const schemas = entries.map((entry) => ({
    name: `${entry}.json`,
    text: readFileSync(packagePath("schemas", `facts-${entry}.schema.json`), "utf8"),
  }));
  const { size, mtimeMs } = statSync(findOpa());
  const cached = join(
    cacheDirectory(),
    "wasm",
    sha256(JSON.stringify([size, mtimeMs, schemas, files.map(({ name, text }) => [name, text])])),
  );
  try {
    const stored = readFileSync(cached);
    if (stored.toString("latin1", 0, HASH_LENGTH) === sha256(stored.subarray(HASH_LENGTH)))
      return stored.subarray(HASH_LENGTH);
  } catch {
    // It has not been built yet.
  }
  const wasm = await build(files, schemas);
  writeCache(cached, Buffer.concat([Buffer.from(sha256(wasm)), wasm]));
  return wasm;
}
