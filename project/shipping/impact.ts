import type { Bundle } from "../../runtime/bundle/bundle.ts";
import { loadConfig, type Config } from "../../runtime/config.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import type { Finding, NotChecked, Report } from "../../runtime/findings.ts";
import { judge, sceneAt, type Verdict } from "../../runtime/guard/guard.ts";
import { resolveTarget } from "../../runtime/scan/discover.ts";
import { projectAt, scanProject } from "../../runtime/scan/scan.ts";
import { MAX_ACTION_LENGTH, readLog } from "../audit-log.ts";

/** What changing from one bundle to another would do to a project. */
export interface Impact {
  readonly appear: readonly Finding[];
  readonly vanish: readonly Finding[];
  /** Found by both, with another severity or effect on the gate. These are the new bundle's. */
  readonly change: readonly Finding[];
  readonly passed: { readonly before: boolean; readonly after: boolean };
  /** Files that either scan failed on, about which the lists say nothing. */
  readonly not_checked: readonly NotChecked[];
  readonly commands: readonly {
    readonly command: string;
    readonly before: Verdict["verdict"];
    readonly after: Verdict["verdict"];
  }[];
}

/** The config may name rules that only one of the bundles has. */
function configFor(root: string, before: Bundle, after: Bundle): Config {
  try {
    return loadConfig(root, before);
  } catch (error) {
    if (!(error instanceof GatewrightError)) throw error;
    return loadConfig(root, after);
  }
}

async function changedCommands(
  root: string,
  before: Bundle,
  after: Bundle,
  config: Config,
): Promise<Impact["commands"]> {
  const logged = readLog().filter(
    ({ project, shell, action }) => project === root && shell && action.length < MAX_ACTION_LENGTH,
  );
  const changed = [];
  for (const { action: command, cwd = root, shell = "bash" } of new Map(
    logged.map((it) => [`${it.cwd ?? ""}\0${it.action}`, it]),
  ).values()) {
    const verdictOf = async (bundle: Bundle): Promise<Verdict["verdict"]> =>
      (await judge([{ tool: "shell", command, shell }], { ...sceneAt(bundle, cwd, root), configs: () => [config] }))
        .verdict;
    const verdicts = { before: await verdictOf(before), after: await verdictOf(after) };
    if (verdicts.before !== verdicts.after) changed.push({ command, ...verdicts });
  }
  return changed;
}

export async function impactOf(root: string, before: Bundle, after: Bundle): Promise<Impact> {
  const config = configFor(root, before, after);
  const scanWith = async (bundle: Bundle): Promise<Report> =>
    scanProject(await projectAt(resolveTarget(root, []), bundle, config), {});
  const [old, next] = [await scanWith(before), await scanWith(after)];
  const [known, kept] = [old, next].map(({ findings }) => new Map(findings.map((it) => [it.fingerprint, it])));
  return {
    appear: next.findings.filter(({ fingerprint }) => !known?.has(fingerprint)),
    vanish: old.findings.filter(({ fingerprint }) => !kept?.has(fingerprint)),
    change: next.findings.filter(({ fingerprint, severity, blocking }) => {
      const was = known?.get(fingerprint);
      return was && (was.severity !== severity || was.blocking !== blocking);
    }),
    passed: { before: old.passed, after: next.passed },
    not_checked: [...old.not_checked, ...next.not_checked].filter(({ blocking }) => blocking),
    commands: await changedCommands(root, before, after, config),
  };
}
