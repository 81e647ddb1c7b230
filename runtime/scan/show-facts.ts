import { statSync } from "node:fs";
import type { Bundle } from "../bundle/bundle.ts";
import { GatewrightError } from "../errors.ts";
import type { FileFacts } from "../facts/file.ts";
import type { RepoFacts } from "../facts/repo.ts";
import { gatherEvidence } from "../facts/stack/evidence.ts";
import { redact } from "../facts/text/redact.ts";
import { GATES } from "../findings.ts";
import { Examiner } from "./examine.ts";
import { observeProject, openProject } from "./scan.ts";

/** The input of the `file` entry point for a file, or of the `repo` entry point for a folder. */
export async function factsOf(path: string, bundle: Bundle, onlyNeeded: boolean): Promise<FileFacts | RepoFacts> {
  const project = await openProject({
    paths: [path],
    bundle,
    config: statSync(path, { throwIfNoEntry: false })?.isFile() ? {} : undefined,
  });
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
  // Facts are printed, and a secret never is.
  return JSON.parse(
    withoutSecrets(bundle, JSON.stringify(await examiner.facts(file, content.text)), content.text, file),
  ) as FileFacts;
}

function withoutSecrets(bundle: Bundle, json: string, text: string, path: string): string {
  const secrets = [...redact(bundle, text, path).matchAll(/\*{4,}/g)].map(({ index, 0: masked }) =>
    JSON.stringify(text.slice(index, index + masked.length)).slice(1, -1),
  );
  return json.replace(/"(?:[^"\\]|\\.)*"(?!:)/g, (string) =>
    secrets.some((secret) => string.includes(secret)) ? '"****"' : string,
  );
}
