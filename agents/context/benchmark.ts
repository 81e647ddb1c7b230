import { countTokens } from "../../project/tokens.ts";
import { dialectOfPath } from "../../runtime/facts/code/languages.ts";
import { overlaid } from "../../runtime/scan/disk.ts";
import { judgeProject, type Project, type ScanOptions } from "../../runtime/scan/scan.ts";
import { skillBody } from "./briefing.ts";
import { situationOf } from "./situation.ts";
import { compress } from "./token-saver.ts";

export interface SkillMeasure {
  readonly id: string;
  readonly is_active: boolean;
  readonly tokens: number;
  /** Its description, which is all that a host loads until the skill is needed. */
  readonly resident_tokens: number;
  readonly compressed_tokens: number;
  readonly linked_rules: number;
  readonly active_rules: number;
  /** What those rules find in this project. */
  readonly findings: number;
  /** The confidence, from 0 to 1, that the project uses its stack. */
  readonly relevance: number;
}

export interface ScanMeasure {
  readonly milliseconds: number;
  /** A file that a flow makes worth a second look counts twice. */
  readonly analyses: number;
}

export interface Benchmark {
  readonly skills: readonly SkillMeasure[];
  /** `edited` is the source file of median size, which the incremental scan saw with one more line, in memory. */
  readonly scans: {
    readonly files: number;
    readonly edited: string | null;
    readonly full: ScanMeasure;
    readonly incremental: ScanMeasure;
  };
}

async function timed(project: Project, options: ScanOptions) {
  let [analyses, last] = [0, 0];
  const onProgress = (done: number, total: number): void => {
    analyses += Math.max(0, done - last);
    last = done === total ? 0 : done;
  };
  const start = performance.now();
  const { report } = await judgeProject(project, { ...options, onProgress });
  return { report, measure: { milliseconds: Math.round(performance.now() - start), analyses } };
}

export async function benchmarkOf(project: Project): Promise<Benchmark> {
  const { files, selected, bundle } = project;
  // This fills the cache, and lets neither timed scan pay for loading the code.
  await judgeProject(project, {});
  const full = await timed(project, { cache: false });
  const sources = selected
    .filter((path) => dialectOfPath(path) && files.size(path) > 0)
    .sort((a, b) => files.size(a) - files.size(b));
  const edited = sources[sources.length >> 1];
  const line = `\n${" ".repeat(Date.now() % 97)}\n`;
  const overlay = new Map(edited === undefined ? [] : [[edited, Buffer.from((files.read(edited) ?? "") + line)]]);
  const incremental = await timed({ ...project, files: overlaid(files, overlay) }, {});
  const situation = await situationOf(project);
  const skills = Object.values(bundle.part("agents", "skills") ?? {}).map((skill) => ({
    id: skill.id,
    is_active: situation.skills.includes(skill),
    tokens: countTokens(skillBody(situation, skill)),
    resident_tokens: countTokens(skill.description),
    compressed_tokens: countTokens(compress(skillBody(situation, skill))),
    linked_rules: skill.rules.length,
    active_rules: skill.rules.filter((id) => situation.rules.has(id)).length,
    findings: full.report.findings.filter(({ rule }) => skill.rules.includes(rule)).length,
    relevance: skill.stack
      ? Math.max(0, ...situation.stack.filter(({ id }) => skill.stack?.includes(id)).map((it) => it.confidence))
      : 1,
  }));
  return {
    skills,
    scans: {
      files: full.report.summary.files,
      edited: edited ?? null,
      full: full.measure,
      incremental: incremental.measure,
    },
  };
}
