// What the build scripts need of the product's own code.
import { PolicyError } from "../compiler/problems.ts";

export { compilePack, writeArchive } from "../compiler/build.ts";
export { OPA_VERSION } from "../compiler/opa.ts";
export { readArchive } from "../runtime/bundle/archive.ts";
export { loadBundle } from "../runtime/bundle/load.ts";

export function exitWithProblems(error: unknown): never {
  if (!(error instanceof PolicyError)) throw error;
  for (const { file, line, message, help } of error.problems)
    console.error(`${file}:${String(line)}: ${message}\n  help: ${help}`);
  process.exit(1);
}
export { examplesOf } from "../cli/options.ts";
export { program } from "../cli/program.ts";
