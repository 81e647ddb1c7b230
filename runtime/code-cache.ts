import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { buildInfo, packagePath } from "./assets.ts";
import { lazy } from "./lazy.ts";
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

/** A command is over in seconds. V8's default effort to optimise it costs more than it saves, and is waited for at exit. */
export function tuneForShortRuns(): void {
  lazy
    .v8()
    .setFlagsFromString(
      "--no-turbo-inlining --interrupt-budget=1000000 --always-sparkplug --semi-space-growth-factor=16 --wasm-tiering-budget=200000000 --no-wasm-tier-up",
    );
}

/** After `tuneForShortRuns`, Wasm that `load` compiles is never optimised. Node does not exit until an optimisation that has begun is over. */
export function withoutOptimising(load: () => unknown): void {
  lazy.v8().setFlagsFromString("--no-wasm-dynamic-tiering");
  try {
    load();
  } finally {
    lazy.v8().setFlagsFromString("--wasm-dynamic-tiering");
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
    process.once("exit", (status) => {
      // A mistyped command has no code worth keeping.
      if (status === 2 && task.startsWith("cli-")) return;
      const compiled = script.createCachedData();
      writeCache(path, Buffer.concat([compiled, compiled]));
    });
  }
  const module = { exports: undefined };
  (script.runInThisContext() as (...context: unknown[]) => void)(require, dirname(filename), module);
  return module.exports;
}
