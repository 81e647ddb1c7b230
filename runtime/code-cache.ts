import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { buildInfo, packagePath } from "./assets.ts";
import { cacheDirectory, writeCache } from "./storage.ts";

/** V8 does not check the bytes of its cache, and crashes on damaged ones. They are stored twice, since comparing is far quicker than any checksum at hand. */
function readCompiled(path: string): Buffer | undefined {
  try {
    const stored = readFileSync(path);
    const compiled = stored.subarray(0, stored.length >> 1);
    return compiled.some(Boolean) && compiled.equals(stored.subarray(compiled.length)) ? compiled : undefined;
  } catch {
    return undefined;
  }
}

/** Runs one of the package's built scripts, reusing the bytecode of an earlier run of the same `task`. Gives its exports. */
export function runCompiled(name: string, task = name): unknown {
  const filename = packagePath("dist", `${name}.cjs`);
  const path = join(cacheDirectory(), "bytecode", `${task}-${buildInfo().id}-${process.versions.v8}`);
  const cachedData = readCompiled(path);
  const script = new Script(`(function (require, __dirname, module) {${readFileSync(filename, "latin1")}\n})`, {
    filename,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) {
    // By the end, the functions that this task uses have been compiled.
    process.once("exit", () => {
      const compiled = script.createCachedData();
      writeCache(path, Buffer.concat([compiled, compiled]));
    });
  }
  const module = { exports: undefined };
  (script.runInThisContext() as (...context: unknown[]) => void)(require, dirname(filename), module);
  return module.exports;
}
