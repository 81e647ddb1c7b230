import { gzipSync } from "node:zlib";
import type { Entries } from "../runtime/bundle/archive.ts";
import type { Bundle } from "../runtime/bundle/bundle.ts";
import { WASM } from "../runtime/bundle/image.ts";
import { digestOf, openBundle } from "../runtime/bundle/load.ts";
import { BUNDLE_FORMAT, FACT_KINDS, OPERATORS, type Metadata } from "../runtime/bundle/manifest.ts";
import { unique } from "../runtime/collections.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { FACTS_VERSION } from "../runtime/facts/file.ts";
import { compareText } from "../runtime/text.ts";
import { compileData } from "./data.ts";
import { checksOf, type Check } from "./examples.ts";
import { mergeSources } from "./merge.ts";
import { readPack } from "./pack.ts";
import { loadParent, SOURCES_ENTRY } from "./parent.ts";
import { throwProblems, type Problem } from "./problems.ts";
import { builtinsOf, compileWasm, entryPointsOf } from "./wasm.ts";

/** Where the gzip header names the system that wrote it. */
const GZIP_SYSTEM_BYTE = 9;

export interface Compiled {
  readonly entries: Entries;
  readonly bytes: Uint8Array;
  readonly bundle: Bundle;
  readonly checks: readonly Check[];
  /** Where the checks note what is wrong. */
  readonly problems: readonly Problem[];
}

/** As OPA writes one: leading slashes, and no times or owners, so the same entries give the same bytes. */
export async function writeArchive(entries: Entries): Promise<Uint8Array> {
  const { packTar } = await import("modern-tar");
  const files = [...entries].sort(([a], [b]) => compareText(a, b));
  const tar = await packTar(
    files.map(([name, body]) => ({
      header: { name: `/${name}`, size: body.length, mode: 0o600, mtime: new Date(0) },
      body,
    })),
  );
  return gzipSync(tar).fill(0xff, GZIP_SYSTEM_BYTE, GZIP_SYSTEM_BYTE + 1);
}

/** Compiles a pack, without running its examples. */
export async function compilePack(folder: string, cwd?: string): Promise<Compiled> {
  const pack = await readPack(folder, cwd);
  const parent = await loadParent(pack);
  const problems: Problem[] = [];
  const policy = mergeSources(problems, pack, parent);
  const data = compileData(policy);
  throwProblems(problems);
  const hasParentsRego = pack.rego.length === 0 && policy.rego.length === parent?.rego.length;
  const wasm = (hasParentsRego ? parent.wasm : undefined) ?? (await compileWasm(policy.rego));

  const { name, version } = pack.manifest;
  const metadata: Metadata = {
    format: BUNDLE_FORMAT,
    name,
    version,
    extends: parent?.identity,
    // Under `wasm`, an OPA without a Wasm engine would refuse to load the bundle.
    entrypoints: entryPointsOf(policy.rego).map((entry) => `entry/${entry}`),
    rego_rules: unique(policy.rules.flatMap((rule) => rule.regoEntry ?? [])).sort(),
    requires: { facts_version: FACTS_VERSION, facts: FACT_KINDS, operators: OPERATORS, builtins: builtinsOf(wasm) },
  };
  const json = (value: unknown): Uint8Array => Buffer.from(JSON.stringify(value));
  const entries = new Map([
    [".manifest", json({ revision: `${name}-${version}`, roots: [""], rego_version: 1, metadata })],
    ["data.json", json({ policy: data })],
    [SOURCES_ENTRY, json({ documents: policy.documents.map(({ content, regoEntry }) => ({ content, regoEntry })) })],
    [WASM, wasm],
    ...policy.rego.map(({ name: file, text }) => [file, Buffer.from(text)] as const),
  ]);
  const bytes = await writeArchive(entries);
  return { entries, bytes, bundle: openBundle(entries, digestOf(bytes)), checks: checksOf(policy), problems };
}

/** Runs examples, and throws if one is wrong. `only` picks them by rule, model, stack or part of a file's path. */
export async function runExamples(
  { bundle, checks, problems }: Compiled,
  only: readonly string[] = [],
): Promise<number> {
  const chosen = checks.filter(
    ({ subject, place }) =>
      only.length === 0 || only.some((word) => word === subject || place.origin.file.includes(word)),
  );
  if (chosen.length === 0 && only.length > 0)
    throw new GatewrightError(
      "usage",
      `no examples match ${only.join(", ")}`,
      "give the id of a rule, or part of a file's path",
    );
  for (const { run, place } of chosen) {
    await run(bundle).catch((error: unknown) => {
      if (!(error instanceof GatewrightError)) throw error;
      place.report(error.message, error.help);
    });
  }
  throwProblems(problems);
  return chosen.length;
}
