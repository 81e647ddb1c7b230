import { own } from "../collections.ts";
import type { EvidenceFact } from "../facts/repo.ts";
import { gatherEvidence } from "../facts/stack/evidence.ts";
import type { BundleIdentity } from "../findings.ts";
import { compareText } from "../text.ts";
import { openProject, type Project, type ScanOptions } from "./scan.ts";
import { askRepo } from "./verdict.ts";

export interface Technology {
  readonly id: string;
  readonly name: string;
  readonly category: string;
  /** From 0 to 1. */
  readonly confidence: number;
  /** Empty when the config says that it is used. */
  readonly evidence: readonly Pick<EvidenceFact, "kind" | "name" | "file" | "line">[];
}

export interface Detection {
  readonly schema_version: 1;
  readonly bundle: BundleIdentity;
  /** The root's path is ".". */
  readonly packages: readonly { readonly path: string; readonly stack: readonly Technology[] }[];
}

export async function detectProject({ bundle, config, files, selected }: Project): Promise<Detection> {
  const { evidence } = await gatherEvidence(bundle, files, selected);
  const detected = askRepo(bundle, { config, evidence }).stack.toSorted(
    (a, b) => compareText(a.package, b.package) || b.confidence - a.confidence || compareText(a.id, b.id),
  );
  const packages = new Map<string, Technology[]>();
  for (const { id, package: folder, confidence, evidence: positions } of detected) {
    const signs = positions
      .toSorted((a, b) => a - b)
      .flatMap((position) => evidence[position] ?? [])
      .map(({ kind, name, file, line }) => ({ kind, name, file, line }));
    const technology = {
      id,
      name: id,
      category: "",
      ...own(bundle.part("stacks", "catalog"), id),
      confidence,
      evidence: signs,
    };
    packages.set(folder, [...(packages.get(folder) ?? []), technology]);
  }
  return {
    schema_version: 1,
    bundle: bundle.identity,
    packages: [...packages].map(([path, stack]) => ({ path: path || ".", stack })),
  };
}

/** The technologies that each package of a project uses. */
export async function detect(
  options: Pick<ScanOptions, "paths" | "cwd" | "bundle" | "config"> = {},
): Promise<Detection> {
  return detectProject(await openProject(options));
}
