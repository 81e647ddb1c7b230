import { realpathSync } from "node:fs";
import { resolve } from "node:path";
import { builtinBundle, type Bundle } from "../bundle/bundle.ts";
import { chooseBundle } from "../bundle/choose.ts";
import type { BlastRadius, PartName } from "../bundle/data.ts";
import { damaged } from "../bundle/manifest.ts";
import { once, unique } from "../collections.ts";
import { loadConfig, type Config } from "../config.ts";
import type { ActionFacts } from "../facts/action.ts";
import { portable, realDisk } from "../facts/paths/disk.ts";
import { SEVERITIES, type Finding, type Severity } from "../findings.ts";
import { gitRoot } from "../git.ts";
import { LIMITS } from "../limits.ts";
import { pinnedRoot } from "../lock.ts";
import { cacheDirectory, homeDirectory, stateDirectory } from "../storage.ts";
import type { Action } from "./actions.ts";
import { observe, type Scene } from "./observe.ts";
import { isPinTrusted, isTrusted } from "./trust.ts";

export interface GuardFinding {
  readonly rule: string;
  readonly severity: Severity;
  readonly verdict: Verdict["verdict"];
  readonly message: string;
  readonly help: string;
  readonly blast_radius: BlastRadius;
  /** A command to use instead, which the guard allows. */
  readonly safer?: string | undefined;
}

export interface Verdict {
  /** `allow` means only that no rule objects. */
  readonly verdict: "allow" | "ask" | "deny";
  readonly risk: Severity | "none";
  readonly blast_radius: BlastRadius | "none";
  /** The gravest first. */
  readonly findings: readonly GuardFinding[];
}

export interface GuardOptions {
  /** Where the action happens. */
  readonly cwd?: string | undefined;
  /** The project whose policy applies, and whose files may be changed. By default, the one that holds `cwd`. */
  readonly project?: string | undefined;
  /** By default, the one that the project pins, or else the built-in one. */
  readonly bundle?: Bundle | undefined;
  /** Used, and trusted, in place of the project's `gatewright.yaml`. */
  readonly config?: Config | undefined;
}

export interface Setting extends Scene {
  /** The action is judged under each, and the strictest verdict holds. Asked for only if some rule may object. */
  readonly configs: () => readonly Config[];
  /** Judges too, with its defaults, where the user has not trusted the bundle that the repository pins. */
  readonly floor?: Bundle | undefined;
}

type Objection = Pick<GuardFinding, "rule" | "severity" | "verdict">;

const ALLOWED: Verdict = { verdict: "allow", risk: "none", blast_radius: "none", findings: [] };
const VERDICTS = ["allow", "ask", "deny"];

function ask(bundle: Bundle, facts: ActionFacts): Objection[] {
  const keys = unique([...facts.commands, ...facts.effects].flatMap((fact) => fact.keys)).sort();
  const parts: PartName[] = [
    ["settings", "presets"],
    ["settings", "enforcement"],
    ...keys.map((key) => ["actions", key] as const),
  ];
  if (bundle.metadata.rego_rules.includes("action")) parts.push(["settings", "rules"]);
  const { objections } = bundle.evaluate("action", facts, parts, LIMITS.actionMs / 2) as { objections?: Objection[] };
  if (!objections) throw damaged("its `action` policy gives no answer");
  return objections;
}

function describe(bundle: Bundle, objection: Objection, introduced: readonly Finding[]): GuardFinding {
  const found = introduced.find(({ rule }) => rule === objection.rule);
  const advice = found
    ? {
        message: `${found.file}:${String(found.line)}: ${found.message}`,
        help: found.help,
        blast_radius: "project" as const,
      }
    : bundle.part("advice", objection.rule);
  if (!advice) throw damaged(`it does not describe the rule ${objection.rule}`);
  return { rule: objection.rule, severity: objection.severity, verdict: objection.verdict, ...advice };
}

async function objections(actions: readonly Action[], setting: Setting): Promise<GuardFinding[]> {
  const { bundle, surroundings } = setting;
  const hasRego = bundle.metadata.rego_rules.includes("action");
  const {
    recorder: { commands, effects },
    changes,
  } = await observe(actions, setting, hasRego);
  // With no fact that a rule waits for, the bundle has nothing to say, and its Wasm is not even compiled.
  if (commands.length + effects.length + changes.length === 0) return [];

  const findings: GuardFinding[] = [];
  for (const config of setting.configs()) {
    const project = surroundings.project && portable(surroundings.project);
    const added =
      changes.length > 0 ? await (await import("./content.ts")).introducedBy(changes, setting, config, project) : [];
    const introduced = added.map(({ rule, severity, blocking }) => ({ rule, severity, blocking }));
    if (commands.length + effects.length + added.length === 0) continue;
    findings.push(
      ...ask(bundle, { config, commands, effects, introduced }).map((objection) => describe(bundle, objection, added)),
    );
  }
  return findings;
}

export async function judge(actions: readonly Action[], setting: Setting): Promise<Verdict> {
  const findings = await objections(actions, setting);
  if (setting.floor)
    findings.push(...(await objections(actions, { ...setting, bundle: setting.floor, configs: () => [{}] })));
  const weight = ({ verdict, severity }: GuardFinding): number =>
    VERDICTS.indexOf(verdict) * SEVERITIES.length + SEVERITIES.indexOf(severity);
  const distinct = findings
    .sort((a, b) => weight(b) - weight(a))
    .filter(({ rule }, index) => findings.findIndex((other) => other.rule === rule) === index);
  const [gravest] = distinct;
  return gravest
    ? { verdict: gravest.verdict, risk: gravest.severity, blast_radius: gravest.blast_radius, findings: distinct }
    : ALLOWED;
}

/** The git top level, or the nearest folder with a lock, or else the folder itself. A home folder or a drive is no project, even under git. */
export function projectOf(folder: string): string | undefined {
  const home = resolve(homeDirectory());
  const top = gitRoot(folder);
  let root = top !== undefined && resolve(top) !== home ? top : (pinnedRoot(folder) ?? folder);
  try {
    root = realpathSync.native(root);
  } catch {
    // A folder that is not there has no links to resolve.
  }
  return `${portable(home)}/`.startsWith(portable(root).replace(/\/?$/, "/")) ? undefined : root;
}

export function sceneAt(bundle: Bundle, cwd: string, project: string | undefined): Scene {
  const [home, temp] = [homeDirectory(), process.env.TMPDIR || process.env.TEMP || "/tmp"];
  const folders = { "gatewright-state": [stateDirectory(), cacheDirectory(), `${home}/.local/state/gatewright`] };
  return { bundle, cwd, surroundings: { project, home, temp, folders, disk: realDisk() } };
}

export async function settingFor(options: GuardOptions): Promise<Setting> {
  const cwd = resolve(options.cwd ?? ".");
  const folder = options.project === undefined ? cwd : resolve(options.project);
  const project = projectOf(folder);
  const chosen = await chooseBundle(project ?? folder, options.bundle);
  const { bundle } = chosen;
  const configs = once(() => {
    if (options.config ?? project === undefined) return [options.config ?? {}];
    const config = loadConfig(project, bundle);
    // A cloned repository can only add to the defaults, until the user trusts it.
    return Object.keys(config).length === 0 || isTrusted(project) ? [config] : [{}, config];
  });
  const floor = isPinTrusted(project ?? folder, chosen) ? undefined : builtinBundle();
  return { ...sceneAt(bundle, cwd, project), floor, configs };
}

/** Judges a shell command, or any tool calls of an agent. Nothing is run. */
export async function guard(given: string | Action | readonly Action[], options: GuardOptions = {}): Promise<Verdict> {
  const actions: Action[] = typeof given === "string" ? [{ tool: "shell", command: given }] : [given].flat();
  const setting = await settingFor(options);
  // Another bundle's patterns may backtrack even on short text.
  const startsUntimed = setting.bundle === builtinBundle() && typeof given === "string";
  return judge(actions, { ...setting, startsUntimed });
}
