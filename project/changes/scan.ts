import { unique } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import type { ChangeFacts } from "../../runtime/facts/change/facts.ts";
import type { Report } from "../../runtime/findings.ts";
import { matchBaseline } from "../../runtime/scan/baseline.ts";
import { passesOver, resolveTarget } from "../../runtime/scan/discover.ts";
import {
  identifiedFindings,
  judgeProject,
  type Judgement,
  type Project,
  type ScanOptions,
} from "../../runtime/scan/scan.ts";
import { countsOf } from "../../runtime/scan/verdict.ts";
import { compareText } from "../../runtime/text.ts";
import { secretsInHistory } from "./history.ts";
import { commitOf, mergeBase, requireCommit, treeOf, type Tree } from "./objects.ts";
import { policyAt } from "./policy.ts";
import { Checkout, type Snapshot } from "./snapshots.ts";

/** `changed` is the working tree and `staged` the index, against HEAD. A push has no `base` if all its history is new. */
export type Change =
  | { readonly kind: "changed" | "staged" }
  | { readonly kind: "since"; readonly ref: string }
  | {
      readonly kind: "push";
      readonly head: string;
      readonly base: string | undefined;
      readonly range: readonly string[];
    };

export interface Judged {
  readonly project: Project;
  readonly judgement: Judgement;
}

interface Ends {
  readonly base: string | undefined;
  /** The commit whose config, lock and baseline apply: "" for the index, or none for the working tree. */
  readonly policy: string | undefined;
  /** The new commits, as arguments of `git log`. */
  readonly range?: readonly string[];
}

function endsOf(root: string, change: Change): Ends {
  if (change.kind === "push") return { base: change.base, policy: change.head, range: change.range };
  if (change.kind !== "since")
    return { base: commitOf(root, "HEAD"), policy: change.kind === "staged" ? "" : undefined };
  // A change cannot loosen its own gate, so the policy is the one that it would be merged into.
  const [tip, head] = [requireCommit(root, change.ref), requireCommit(root, "HEAD")];
  return { base: mergeBase(root, tip, head), policy: tip, range: [`${tip}..${head}`] };
}

const differing = (before: Tree, after: Tree): string[] =>
  [...after].flatMap(([path, blob]) => (before.get(path) === blob ? [] : path));

const headOf = (root: string, change: Change, checkout: Checkout): Tree | undefined =>
  change.kind === "push" ? treeOf(root, change.head) : change.kind === "staged" ? checkout.index : undefined;

export async function changeFacts(
  root: string,
  change: Change,
  { bundle, config, files }: Project,
): Promise<ChangeFacts> {
  const checkout = new Checkout(root, bundle);
  const [base, head] = [treeOf(root, endsOf(root, change).base), headOf(root, change, checkout)];
  const paths = head ? unique([...differing(base, head), ...differing(head, base)]) : checkout.differences(base);
  const { observeChange } = await import("../../runtime/scan/observe-change.ts");
  return observeChange(bundle, config, checkout.at(base).files, files, paths.sort(compareText));
}

/** Scans both ends of a change whole, so that a new source that reaches an old sink counts. */
export async function judgeChange(
  change: Change,
  options: ScanOptions,
  complete = (project: Project) => Promise.resolve(project),
): Promise<Judged> {
  const { root, isGit, paths } = resolveTarget(options.cwd ?? ".", options.paths ?? []);
  if (!isGit)
    throw new GatewrightError(
      "usage",
      "this folder is not in a git repository, so it has no changes",
      "run `gatewright scan` alone",
    );
  const ends = endsOf(root, change);
  const policy = await policyAt(root, ends.policy, options.bundle);
  const checkout = new Checkout(root, policy.bundle);
  const isExcluded = passesOver(policy.bundle, policy.config);
  const isWanted = (file: string): boolean =>
    !isExcluded(file) && paths.some(({ path }) => path === "" || `${file}/`.startsWith(`${path}/`));
  const projectOf = ({ files, paths: all }: Snapshot): Project => ({
    ...policy,
    files,
    selected: all.filter(isWanted).sort(compareText),
    all: () => Promise.resolve(all.filter((path) => !isExcluded(path)).sort(compareText)),
    // Neither end may make the cache forget a file of the working tree, or call a waiver unused.
    isWhole: false,
  });

  const baseTree = treeOf(root, ends.base);
  const headTree = headOf(root, change, checkout);
  const before = await judgeProject(projectOf(checkout.at(baseTree)), options);
  const existing = identifiedFindings(before).map(({ finding, identity }) => ({
    file: finding.file,
    rule: finding.rule,
    fingerprint: identity,
    finding,
  }));
  const project = await complete({ ...projectOf(headTree ? checkout.at(headTree) : checkout.working), existing });
  const after = await judgeProject(project, options);

  const kept = new Set(matchBaseline(existing, after.candidates, project.files).values());
  const touched = new Set(headTree ? differing(baseTree, headTree) : checkout.differences(baseTree));
  const known = new Set([...before.candidates, ...after.candidates].map(({ identity }) => identity));
  const history =
    ends.range && (options.gates?.includes("secrets") ?? true)
      ? await secretsInHistory(
          root,
          ends.range,
          project,
          (path, blob) => isWanted(path) && baseTree.get(path) !== blob && headTree?.get(path) !== blob,
          known,
        )
      : { findings: [], failures: [] };
  const findings = [...after.report.findings, ...history.findings];
  const notChecked = [
    ...after.report.not_checked.filter(({ file, blocking }) => blocking || touched.has(file)),
    ...history.failures,
  ];
  const resolved = existing
    .filter((entry) => !kept.has(entry))
    .map(({ finding }) => ({ ...finding, status: "resolved" as const, blocking: false }));
  const fresh = findings.filter(({ status }) => status === "new");
  const report: Report = {
    ...after.report,
    passed: ![...findings, ...notChecked].some(({ blocking }) => blocking),
    findings,
    resolved,
    not_checked: notChecked,
    summary: {
      ...after.report.summary,
      ...countsOf(fresh),
      not_checked: notChecked.length,
      existing: findings.length - fresh.length,
      resolved: resolved.length,
    },
  };
  return { project, judgement: { ...after, report } };
}
