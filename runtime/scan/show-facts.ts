import { statSync } from "node:fs";
import type { Bundle } from "../bundle/bundle.ts";
import { GatewrightError } from "../errors.ts";
import type { FileFacts } from "../facts/file.ts";
import type { RepoFacts } from "../facts/repo.ts";
import { gatherEvidence } from "../facts/stack/evidence.ts";
import { maskedValues } from "../facts/text/redact.ts";
import { GATES } from "../findings.ts";
import { Examiner } from "./examine.ts";
import { observeProject, openProject } from "./scan.ts";

/** The input of the `file` entry point for a file, or of the `repo` entry point for a folder. */
export async function factsOf(
  path: string,
  given: Bundle | undefined,
  onlyNeeded: boolean,
): Promise<FileFacts | RepoFacts> {
  const project = await openProject({
    paths: [path],
    bundle: given,
    config: statSync(path, { throwIfNoEntry: false })?.isFile() ? {} : undefined,
  });
  const { bundle } = project;
  if (statSync(path).isDirectory()) {
    const { facts } = await observeProject(project, {});
    return onlyNeeded
      ? facts
      : { ...facts, evidence: (await gatherEvidence(bundle, project.files, await project.all())).evidence };
  }
  const [file = ""] = project.selected;
  const content = project.files.open(file);
  if (content.kind !== "text")
    throw new GatewrightError("unchecked", `${path}: ${content.reason}`, content.help ?? "give a text file");
  const wantsAll = onlyNeeded ? undefined : (["imports", "definitions", "calls", "assignments", "handlers"] as const);
  const examiner = new Examiner(bundle, project.files, { gates: GATES, prefilters: true, optIns: [], wantsAll });
  return withoutSecrets(await examiner.facts(file, content.text), maskedValues(bundle, content.text, file));
}

/** Facts are printed, and a secret never is. */
function withoutSecrets(facts: FileFacts, masked: readonly string[]): FileFacts {
  const secrets = masked.filter((it) => !it.includes("****"));
  const hide = (_: string, value: unknown): unknown =>
    typeof value === "string" && secrets.some((secret) => value.includes(secret.slice(0, 12))) ? "****" : value;
  return JSON.parse(JSON.stringify(facts, hide)) as FileFacts;
}
