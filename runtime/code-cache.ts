import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Script } from "node:vm";
import { buildInfo, packagePath } from "./assets.ts";
import { cacheDirectory, writeCache } from "./storage.ts";

/** V8 does not check the bytes of its cache, and crashes on damaged ones. */
function checksum(bytes: Buffer): number {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = bytes.length;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + (words[index] ?? 0)) | 0;
  return sum;
}

function readCompiled(path: string): Buffer | undefined {
  try {
    const stored = readFileSync(path);
    const compiled = stored.subarray(0, -4);
    return stored.readInt32LE(compiled.length) === checksum(compiled) ? compiled : undefined;
  } catch {
    return undefined;
  }
}

/** Runs one of the package's built scripts, reusing the bytecode of an earlier run of the same `task`. */
export function runCompiled(name: string, task = name): void {
  const filename = packagePath("dist", `${name}.cjs`);
  const path = join(cacheDirectory(), "bytecode", `${task}-${buildInfo().id}-${process.versions.v8}`);
  const cachedData = readCompiled(path);
  const script = new Script(`(function (require, __dirname) {${readFileSync(filename, "latin1")}\n})`, {
    filename,
    cachedData,
  });
  if (!cachedData || script.cachedDataRejected) {
    // By the end, the functions that this task uses have been compiled.
    process.once("exit", () => {
      const compiled = script.createCachedData();
      const sum = Buffer.alloc(4);
      sum.writeInt32LE(checksum(compiled));
      writeCache(path, Buffer.concat([compiled, sum]));
    });
  }
  (script.runInThisContext() as (load: NodeJS.Require, folder: string) => void)(require, dirname(filename));
}
