import { builtinBundle, type Bundle } from "../bundle/bundle.ts";
import { once, own, unique } from "../collections.ts";
import { loadConfig, type Config } from "../config.ts";
import { isUnsupportedSource } from "../facts/code/languages.ts";
import type { RepoFacts } from "../facts/repo.ts";
import { redact } from "../facts/text/redact.ts";
import { gatherEvidence } from "../facts/stack/evidence.ts";
import { GATES, SEVERITIES, type Gate, type NotChecked, type Report, type Severity } from "../findings.ts";
import { compareText, Lines } from "../text.ts";
import { ScanCache } from "./cache.ts";
import { excluder, projectFiles, resolveTarget, selectFiles } from "./discover.ts";
import { diskFiles, type Files } from "./disk.ts";
import type { Candidate, Examined } from "./examine.ts";
import { identityOf } from "./identity.ts";
import { examineAll } from "./link.ts";
import { Pool, type PoolSettings } from "./pool.ts";
import { askRepo, candidateFacts, distinctCandidates, toFindings } from "./verdict.ts";

export interface ScanOptions extends PoolSettings {
  /** Files and folders, relative to `cwd`. By default, `cwd` itself. */
  readonly paths?: readonly string[] | undefined;
  readonly cwd?: string | undefined;
  /** By default, the built-in bundle. */
  readonly bundle?: Bundle | undefined;
  /** Used in place of the project's `gatewright.yaml`. */
  readonly config?: Config | undefined;
  /** By default, all of them. */
  readonly gates?: readonly Gate[] | undefined;
  /** `false` neither reads nor writes the cache. */
  readonly cache?: boolean | undefined;
}

/** What to scan, once the project has been found. */
export interface Project {
  readonly bundle: Bundle;
  readonly config: Config;
  readonly files: Files;
  readonly selected: readonly string[];
  /** Every file of the project. */
  readonly all: () => Promise<readonly string[]>;
  readonly isWhole: boolean;
}

interface Observed {
  readonly facts: RepoFacts;
  /** In the order of `facts.candidates`. */
  readonly candidates: readonly Candidate[];
  readonly notChecked: readonly NotChecked[];
  readonly checked: number;
}

export async function openProject(options: ScanOptions): Promise<Project> {
  const bundle = options.bundle ?? builtinBundle();
  const target = resolveTarget(options.cwd ?? ".", options.paths ?? []);
  const config = options.config ?? loadConfig(target.root, bundle);
  const isExcluded = excluder(config);
  const listed = once(() => projectFiles(target, bundle));
  return {
    bundle,
    config,
    files: diskFiles(target.root),
    selected: (await selectFiles(target, listed)).filter((path) => !isExcluded(path)),
    all: async () => (await listed()).filter((path) => !isExcluded(path)).sort(compareText),
    isWhole: target.paths.some(({ path }) => path === ""),
  };
}

/** Applies the security rules to a project. It never runs the project's code, and never uses the network. */
export async function scan(options: ScanOptions = {}): Promise<Report> {
  return scanProject(await openProject(options), options);
}

/** The opt-in rules that are on anywhere in the project. Files are not parsed for the sake of the others. */
function optInsOf({ bundle, config }: Project): string[] {
  const { levels } = askRepo(bundle, { config });
  const isOn = (id: string): boolean =>
    Object.hasOwn(levels, id) || (config.overrides ?? []).some(({ rules }) => own(rules, id));
  return Object.entries(bundle.part("settings", "rules") ?? {}).flatMap(([id, rule]) =>
    rule.opt_in && isOn(id) ? [id] : [],
  );
}

async function examineProject(
  project: Project,
  paths: readonly string[],
  options: ScanOptions,
): Promise<Map<string, Examined>> {
  const { bundle, files } = project;
  const observing = { gates: options.gates ?? GATES, prefilters: options.prefilter ?? true, optIns: optInsOf(project) };
  const cache = new ScanCache(bundle, files, observing, options.cache !== false && options.prefilter !== false);
  const pool = new Pool(bundle, files, options, observing);
  try {
    const outcomes = await examineAll({ files, pool, cache }, paths);
    cache.save(project.isWhole ? new Set(project.selected) : undefined);
    return outcomes;
  } finally {
    pool.close();
  }
}

/** The `repo` facts, with stack detection done only as far as some rule depends on it. */
async function repoFacts(
  project: Project,
  outcomes: readonly Examined[],
  gates: readonly Gate[],
): Promise<Pick<Observed, "facts" | "candidates">> {
  const { bundle, config, files } = project;
  const rules = bundle.part("settings", "rules");
  const isExcluded = excluder(config);
  const hasRepoRules = bundle.metadata.rego_rules.includes("repo");
  let candidates = outcomes.flatMap((outcome) => outcome.candidates ?? []);
  const stacks = hasRepoRules ? undefined : unique(candidates.flatMap(({ rule }) => own(rules, rule)?.stack ?? []));
  const { evidence, packages } =
    stacks?.length === 0
      ? { evidence: [], packages: new Set<string>() }
      : await gatherEvidence(bundle, files, await project.all(), stacks);
  const collected = outcomes.flatMap((outcome) => outcome.collected ?? []);
  if (hasRepoRules) {
    const { reported } = askRepo(bundle, { config, evidence, collected });
    candidates = [
      ...candidates,
      ...reported.map((it) => {
        const text = files.read(it.file) ?? "";
        return { ...it, identity: identityOf(bundle, it, new Lines(text), new Lines(redact(bundle, text, it.file))) };
      }),
    ];
  }
  candidates = distinctCandidates(
    candidates.filter(({ rule, file }) => gates.some((gate) => gate === own(rules, rule)?.gate) && !isExcluded(file)),
  );
  const waivers = outcomes.flatMap((outcome) => outcome.waivers ?? []);
  const facts: RepoFacts = {
    config,
    evidence,
    candidates: candidateFacts(bundle, config, candidates, packages),
    waivers,
    collected,
  };
  return { facts, candidates };
}

export async function observeProject(project: Project, options: ScanOptions): Promise<Observed> {
  const gates = options.gates ?? GATES;
  const code = gates.includes("code") ? project.selected : [];
  const paths = project.selected;
  const examined = await examineProject(project, paths, options);
  const outcomes = paths.flatMap((path) => examined.get(path) ?? []);
  const unsupported = code
    .filter(isUnsupportedSource)
    .map((file): NotChecked => ({ file, reason: "unsupported language", blocking: false }));
  const notChecked = [...outcomes.flatMap((outcome) => outcome.notes ?? []), ...unsupported].sort((a, b) =>
    compareText(a.file, b.file),
  );
  return {
    ...(await repoFacts(project, outcomes, gates)),
    notChecked,
    checked: outcomes.filter((outcome) => outcome.hash !== "" && !outcome.isIgnored).length,
  };
}

export async function scanProject(project: Project, options: ScanOptions): Promise<Report> {
  const { bundle } = project;
  const { facts, candidates, notChecked, checked } = await observeProject(project, options);
  const answer = askRepo(bundle, facts);
  const findings = toFindings(
    bundle,
    candidates,
    answer.decisions.filter((decision) => !decision.waived),
  );
  const blocking = findings.filter((finding) => finding.blocking).length;
  const counts = SEVERITIES.map((severity) => [
    severity,
    findings.filter((finding) => finding.severity === severity).length,
  ]);
  return {
    schema_version: 1,
    passed: blocking === 0 && !notChecked.some((note) => note.blocking),
    bundle: bundle.identity,
    findings,
    not_checked: notChecked,
    summary: {
      files: checked,
      findings: findings.length,
      blocking,
      by_severity: Object.fromEntries(counts) as Record<Severity, number>,
      waived: answer.decisions.length - findings.length,
      not_checked: notChecked.length,
      fail_on: answer.fail_on,
    },
  };
}

/** A file's text with every secret masked. */
export const shownText = ({ bundle, files }: Project, path: string): Lines =>
  new Lines(redact(bundle, files.read(path) ?? "", path));
