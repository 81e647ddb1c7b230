import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { GatewrightError } from "../runtime/errors.ts";
import { cacheDirectory } from "../runtime/storage.ts";
import { runProgram } from "../runtime/processes.ts";

/** The release that builds the built-in bundle. Another gives other Wasm bytes. */
export const OPA_VERSION = "1.17.0";

const EXECUTABLE = process.platform === "win32" ? "opa.exe" : "opa";

export function findOpa(): string {
  const named = process.env.GATEWRIGHT_OPA;
  const prefix = join(cacheDirectory(), `opa-${OPA_VERSION}`);
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), join(prefix, "bin")];
  const found = (named ? [named] : folders.map((folder) => join(folder, EXECUTABLE))).find((path) => existsSync(path));
  if (found !== undefined) return found;
  throw new GatewrightError(
    "unchecked",
    named
      ? `GATEWRIGHT_OPA names ${named}, which does not exist`
      : "compiling Rego needs `opa`, which is not installed",
    `run \`micromamba create -y -p ${prefix} -c conda-forge opa=${OPA_VERSION}\`, or put opa ${OPA_VERSION} on PATH`,
  );
}

export interface OpaRun {
  readonly ok: boolean;
  readonly stdout: string;
  readonly stderr: string;
}

export function runOpa(args: readonly string[], cwd = "."): OpaRun {
  const opa = findOpa();
  const { status, stdout, stderr, error } = runProgram(opa, args, { cwd, encoding: "utf8", maxBuffer: Infinity });
  if (error)
    throw new GatewrightError("unchecked", `cannot run ${opa}: ${error.message}`, `install opa ${OPA_VERSION}`);
  return { ok: status === 0, stdout, stderr };
}

/** Paths end up in the Wasm, so opa runs inside a folder whose contents are named the same on every machine. */
export function withTree<T>(files: readonly { name: string; text: string }[], work: (folder: string) => T): T {
  const folder = mkdtempSync(join(tmpdir(), "gatewright-"));
  try {
    for (const { name, text } of files) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
    }
    return work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
