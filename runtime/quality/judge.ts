import { ensure, own, unique } from "../collections.ts";
import { dialectOfPath } from "../facts/code/languages.ts";
import type { CentralityFact, ProjectQualityFact, QualityFileFact } from "../facts/quality/facts.ts";
import { typeSettings } from "../facts/quality/type-settings.ts";
import type { WaiverFact } from "../facts/repo.ts";
import type { NotChecked } from "../findings.ts";
import type { Candidate } from "../scan/examine.ts";
import { identityOf } from "../scan/identity.ts";
import type { Checked, Project } from "../scan/scan.ts";
import { shownText } from "../scan/shown-text.ts";
import { askRepo, type RepoAnswer } from "../scan/verdict.ts";
import { Lines, sha256 } from "../text.ts";
import { qualityObserver, type QualityContext } from "./observe.ts";

/** Bounds the memory of one evaluation. */
const BATCH_CHARACTERS = 1_000_000;

/** What the bundle reported for each file's facts. The two ends of a change have most files alike. */
export type Verdicts = Map<string, RepoAnswer["reported"]>;

function identify(project: Project, reported: RepoAnswer["reported"]): Candidate[] {
  const { bundle, files } = project;
  const [texts, shown] = [new Map<string, Lines>(), new Map<string, Lines>()];
  return reported.map((it) => {
    const lines = ensure(texts, it.file, () => new Lines(files.read(it.file) ?? ""));
    const isSecret = own(bundle.part("settings", "rules"), it.rule)?.secret;
    // A finding about a whole file stays the same one when the file, or the figure in its message, changes.
    const identity =
      lines.slice(it.span) === ""
        ? sha256(`${it.rule} ${(it.message ?? "").replace(/[\d.]+/g, "")}`).slice(0, 32)
        : identityOf(bundle, it, lines, isSecret ? ensure(shown, it.file, () => shownText(project, it.file)) : lines);
    return { ...it, identity };
  });
}

/** Applies the rules of the quality gates to a project's selected files. */
export async function judgeQuality(
  project: Project,
  context: Omit<QualityContext, "config">,
  verdicts: Verdicts = new Map(),
): Promise<Required<Checked>> {
  const { bundle, config, files } = project;
  const { codebase, isLinked, coverage } = context;
  const { paths, failures } = codebase.surveys;
  const selected = new Set(project.selected);
  const about: ProjectQualityFact = {
    languages: unique(paths.flatMap((path) => dialectOfPath(path)?.language ?? [])),
    has_tests: isLinked && paths.some(codebase.isTest),
    has_coverage: coverage !== undefined,
    type_settings: [],
  };
  const ask = (batch: QualityFileFact[], given = about): RepoAnswer["reported"] =>
    askRepo(bundle, { config, quality: { files: batch, project: given } }).reported;
  const observe = qualityObserver({ ...context, config });
  const [keys, waivers, notes]: [string[], WaiverFact[], NotChecked[]] = [[], [], []];
  let [batch, size] = [new Map<string, QualityFileFact>(), 0];
  const flush = (): void => {
    const byFile = new Map<string, RepoAnswer["reported"][number][]>();
    for (const it of batch.size > 0 ? ask([...batch.values()]) : []) ensure(byFile, it.file, () => []).push(it);
    for (const [key, { path }] of batch) verdicts.set(key, byFile.get(path) ?? []);
    [batch, size] = [new Map<string, QualityFileFact>(), 0];
  };
  for (const path of paths.filter((it) => selected.has(it))) {
    const measures = codebase.measures(path);
    if (!measures) continue;
    const facts = observe(path, measures);
    const json = JSON.stringify([facts, about]);
    const key = sha256(json);
    keys.push(key);
    waivers.push(...measures.waivers);
    if (measures.errorLine !== undefined)
      notes.push({
        file: path,
        reason: `partly parsed: syntax error at line ${String(measures.errorLine)}`,
        blocking: false,
      });
    if (verdicts.has(key)) continue;
    batch.set(key, facts);
    size += json.length;
    if (size > BATCH_CHARACTERS) flush();
  }
  flush();
  const settings = typeSettings(files, isLinked ? await project.all() : project.selected);
  const ofProject = isLinked || settings.length > 0 ? ask([], { ...about, type_settings: settings }) : [];
  const reported = [
    ...keys.flatMap((key) => verdicts.get(key) ?? []),
    ...ofProject.filter(({ file }) => selected.has(file) || project.isWhole),
  ];
  return {
    candidates: identify(project, reported),
    waivers,
    notes: [...failures.filter(({ file }) => selected.has(file)), ...notes],
    files: keys.length,
  };
}

export type Risk = "high" | "medium" | "low";

/** The bundle's word on each function. Any but `low` is critical. */
export function risksOf(
  { bundle, config }: Pick<Project, "bundle" | "config">,
  all: readonly CentralityFact[],
): Risk[] {
  const keyOf = ({ fan_in: fanIn, betweenness }: CentralityFact): string => `${String(fanIn)} ${String(betweenness)}`;
  const distinct = new Map(all.map((it) => [keyOf(it), { fan_in: it.fan_in, betweenness: it.betweenness }]));
  const { risks = [] } = askRepo(bundle, { config, centralities: [...distinct.values()] });
  const byKey = new Map([...distinct.keys()].map((key, index) => [key, risks[index] ?? "low"]));
  return all.map((it) => byKey.get(keyOf(it)) ?? "low");
}
