import fc from "fast-check";
import { test } from "vitest";
import { mutationsOf, TARGETS } from "./targets.js";

const seconds = Number(process.env.FUZZ_SECONDS ?? 60);
const seed = Number(process.env.FUZZ_SEED ?? Date.now() % 2 ** 31);
/** A piece repeated this often shows up a reader that takes quadratic time, or that recurses. */
const REPEATS = [1, 1, 1, 1, 2, 3, 100, 5000];

test.each(Object.entries(TARGETS))(`%s, with FUZZ_SEED=${seed}`, async (_, { sample, check }) => {
  await fc.assert(fc.asyncProperty(mutationsOf(sample, REPEATS), check), {
    seed,
    numRuns: Infinity,
    interruptAfterTimeLimit: (seconds * 1000) / Object.keys(TARGETS).length,
  });
});
