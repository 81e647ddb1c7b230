import { GatewrightError } from "../runtime/errors.ts";
import { GATES, type CheckGate, type Gate } from "../runtime/findings.ts";
import { resolveTarget } from "../runtime/scan/discover.ts";
import { observeChange } from "../runtime/scan/observe-change.ts";
import { judgeProject, openProject, type Project, type ScanOptions } from "../runtime/scan/scan.ts";
import { judgeChange, sidesOf, type Change, type Judged, type Sides } from "./changes/scan.ts";
import { runTests, type TestRun } from "./tests.ts";

/** With no `change`, every finding counts, and the change gates judge what is not yet committed. */
export async function checkProject(
  change: Change | undefined,
  named: readonly (Gate | CheckGate)[] | undefined,
  given: ScanOptions,
): Promise<Judged & { tests: TestRun[] }> {
  const { root, isGit } = resolveTarget(given.cwd ?? ".", given.paths ?? []);
  const runs = (gate: CheckGate): boolean => named?.includes(gate) ?? true;
  const options = { ...given, gates: named && GATES.filter((gate) => named.includes(gate)) };
  if (!isGit && named?.includes("changes"))
    throw new GatewrightError(
      "usage",
      "this folder is not in a git repository, so it has no changes",
      "run `git init`",
    );
  let tests: TestRun[] = [];
  const complete = async (project: Project, given?: Sides): Promise<Project> => {
    if (change && !given) return project;
    const { bundle, config, files } = project;
    const sides = isGit && runs("changes") && (given ?? (await sidesOf(root, { kind: "changed" }, bundle)));
    const facts = sides ? await observeChange(bundle, config, sides.before.files, files, sides.touched) : undefined;
    if (runs("tests")) tests = await runTests(project, root);
    return { ...project, checks: { change: facts, tests: tests.map(({ path, outcome }) => ({ path, outcome })) } };
  };
  if (change) return { ...(await judgeChange(change, options, complete)), tests };
  const project = await complete(await openProject(options));
  return { project, judgement: await judgeProject(project, options), tests };
}
