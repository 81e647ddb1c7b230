import { own } from "../runtime/collections.ts";
import { GatewrightError } from "../runtime/errors.ts";
import type { RepoFacts } from "../runtime/facts/repo.ts";
import { GATES, QUALITY_GATES, type CheckGate, type Gate } from "../runtime/findings.ts";
import { judgeQuality, type Verdicts } from "../runtime/quality/judge.ts";
import { resolveTarget } from "../runtime/scan/discover.ts";
import type { Candidate } from "../runtime/scan/examine.ts";
import { observeChange } from "../runtime/scan/observe-change.ts";
import { judgeProject, openProject, type Checked, type Project, type ScanOptions } from "../runtime/scan/scan.ts";
import { askRepo } from "../runtime/scan/verdict.ts";
import { sha256 } from "../runtime/text.ts";
import { judgeChange, sidesOf, type Change, type Judged, type Sides } from "./changes/scan.ts";
import { codebaseAt, withIndex, workingTree } from "./index/index.ts";
import { runTests, type TestRun } from "./tests.ts";

function candidatesOf({ bundle, config }: Project, facts: Partial<RepoFacts>): Candidate[] {
  return askRepo(bundle, { config, ...facts }).reported.map((it) => ({
    ...it,
    identity: sha256(JSON.stringify([it.rule, it.file, it.message])).slice(0, 32),
  }));
}

/** With no `change`, every finding counts, and the change gates judge what is not yet committed. */
export async function checkProject(
  change: Change | undefined,
  named: readonly (Gate | CheckGate)[] | undefined,
  given: ScanOptions,
): Promise<Judged & { tests: TestRun[] }> {
  const { root, isGit } = resolveTarget(given.cwd ?? ".", given.paths ?? []);
  const runs = (gate: string | undefined): boolean => named?.some((it) => it === gate) ?? true;
  const options = { ...given, gates: named && GATES.filter(runs) };
  if (!isGit && named?.includes("changes"))
    throw new GatewrightError(
      "usage",
      "this folder is not in a git repository, so it has no changes",
      "run `git init`",
    );
  let tests: TestRun[] = [];
  const verdicts: Verdicts = new Map();
  const quality = (project: Project, sides: Sides | undefined, isLater: boolean): Promise<Checked> =>
    withIndex(sides ? workingTree(project, sides.working) : project, options, async (index) => {
      const before = sides && isLater ? await codebaseAt(project, sides.before.files, index) : undefined;
      const codebase = await codebaseAt(project, project.files, index);
      return judgeQuality(project, { codebase, isLinked: true, before, touched: before && sides?.touched }, verdicts);
    });
  const complete = async (project: Project, sides: Sides | undefined, isLater: boolean): Promise<Project> => {
    const { bundle, config, files } = project;
    const checked = QUALITY_GATES.some(runs) ? await quality(project, sides, isLater) : { candidates: [] };
    const facts =
      sides && isLater && runs("changes")
        ? await observeChange(bundle, config, sides.before.files, files, sides.touched)
        : undefined;
    if (isLater && runs("tests")) tests = await runTests(project, root);
    const others = candidatesOf(project, {
      change: facts,
      tests: tests.map(({ path, outcome }) => ({ path, outcome })),
    });
    const candidates = [...checked.candidates, ...others].filter(({ rule }) =>
      runs(own(bundle.part("settings", "rules"), rule)?.gate),
    );
    return { ...project, checks: { ...checked, candidates } };
  };
  if (change) return { ...(await judgeChange(change, options, complete)), tests };
  const opened = await openProject(options);
  const project = await complete(
    opened,
    isGit ? await sidesOf(root, { kind: "changed" }, opened.bundle) : undefined,
    true,
  );
  return { project, judgement: await judgeProject(project, options), tests };
}
