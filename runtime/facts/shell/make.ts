import { ensure } from "../../collections.ts";
import { mayTakeLong, SHORT_TEXT } from "../../deadline.ts";
import { scriptText } from "./behaviours.ts";
import { locate } from "./files.ts";
import type { Shell } from "./shell.ts";
import { hasHole, HOLE, madeFrom } from "./text.ts";
import { runSource } from "./walk.ts";

const DEFAULT_FILES = ["GNUmakefile", "makefile", "Makefile"];
/** Generated makefiles call each other thousands of times, which must not make `make` too complex to judge. */
const MAX_STEPS = 2000;
const LINES_PER_STEP = 20;
const MAX_EXPANSIONS = 5000;
const MAX_VALUE = 16 * 1024;

const ASSIGNMENT = /^(?:(?:export|override)\s+)*([\w.-]+)\s*(:{0,3}|[?+!])=\s*(.*)$/;
const RULE = /^([^:=]+)::?([^;=]*)(?:;(.*))?$/;
const REFERENCE = /\$(?:[({]|.)/s;

interface Rule {
  readonly needs: string[];
  readonly recipe: string[];
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter((word) => word !== "" && word !== "|");

/** Where the bracket that is open before `start` closes. */
function closing(text: string, start: number): number {
  const open = text.charAt(start - 1);
  let depth = 1;
  for (let index = start; index < text.length; index++) {
    if (text[index] === open) depth++;
    else if (text[index] === (open === "(" ? ")" : "}") && --depth === 0) return index;
  }
  return text.length;
}

/** Explicit rules and plain variables. What make's functions give is unknown, and both arms of a conditional count. */
class Makefile {
  readonly #shell: Shell;
  readonly #given: ReadonlyMap<string, string>;
  readonly #variables = new Map([
    ["MAKE", "make"],
    ["RM", "rm -f"],
  ]);
  readonly #rules = new Map<string, Rule>();
  readonly #included = new Set<string>();
  readonly #expanding = new Set<string>();
  readonly #made = new Set<string>();
  #expansions = 0;
  #firstTarget: string | undefined;

  constructor(shell: Shell, given: ReadonlyMap<string, string>) {
    this.#shell = shell;
    this.#given = given;
  }

  get defaultGoals(): string[] {
    return wordsOf(this.#expand(this.#variables.get(".DEFAULT_GOAL") ?? this.#firstTarget ?? ""));
  }

  #valueOf(name: string): string {
    if (name.startsWith("shell "))
      return runSource(this.#shell.child(), name.slice(6), "").trim().replaceAll("\n", " ");
    const value = this.#given.get(name) ?? this.#variables.get(name);
    if (value === undefined) return /^\w+$/.test(name) ? this.#shell.get(name === "CURDIR" ? "PWD" : name) : HOLE;
    if (this.#expanding.has(name)) return HOLE;
    this.#expanding.add(name);
    const expanded = this.#expand(value);
    this.#expanding.delete(name);
    return expanded.length > MAX_VALUE ? HOLE : expanded;
  }

  #expand(text: string): string {
    let [done, rest] = ["", text];
    for (let found = REFERENCE.exec(rest); found; found = REFERENCE.exec(rest)) {
      const start = found.index + 2;
      const end = /[({]/.test(found[0]) ? closing(rest, start) : undefined;
      done += rest.slice(0, found.index);
      if (found[0] === "$$") done += "$";
      else if (++this.#expansions > MAX_EXPANSIONS) done += HOLE;
      else done += this.#valueOf(end === undefined ? found[0].charAt(1) : this.#expand(rest.slice(start, end)));
      rest = rest.slice(end === undefined ? start : end + 1);
    }
    return done + rest;
  }

  #assign(name: string, operator: string, value: string, isConditional: boolean): void {
    const before = this.#variables.get(name);
    if (operator === "?" && (before !== undefined || this.#shell.has(name))) return;
    if (operator === "+") this.#variables.set(name, `${before ?? ""} ${value}`);
    else if (operator === "!" || (isConditional && before !== undefined)) this.#variables.set(name, HOLE);
    else this.#variables.set(name, operator.startsWith(":") ? this.#expand(value).replaceAll("$", "$$$$") : value);
  }

  #declare(line: string): Rule[] {
    const [, targets = "", needs = "", command] = RULE.exec(line) ?? [];
    const needed = wordsOf(this.#expand(needs));
    return wordsOf(this.#expand(targets)).map((target) => {
      if (!/^\.[^/]*$|%/.test(target)) this.#firstTarget ??= target;
      const rule = ensure(this.#rules, target, () => ({ needs: [], recipe: [] }));
      rule.needs.push(...needed);
      if (command !== undefined) rule.recipe.push(command);
      return rule;
    });
  }

  read(path: string): void {
    if (this.#included.has(path)) return;
    this.#included.add(path);
    const { text } = scriptText(this.#shell, path, "");
    if (text.length > SHORT_TEXT) mayTakeLong();
    const lines = text
      .replace(/\\\n\s*/g, " ")
      .replace(/^define\s.*?(^endef\b|(?![^]))/gms, "")
      .split("\n");
    this.#shell.session.steps += Math.min(MAX_STEPS / 2, Math.floor(lines.length / LINES_PER_STEP));
    let current: Rule[] = [];
    let conditionals = 0;
    for (const written of lines) {
      if (written.startsWith("\t") && current.length > 0) {
        for (const rule of current) rule.recipe.push(written);
        continue;
      }
      const line = written.replace(/(?<!\\)#.*/, "").trim();
      const [, name, operator = "", value = ""] = ASSIGNMENT.exec(line) ?? [];
      if (name !== undefined) this.#assign(name, operator, value, conditionals > 0);
      else if (/^ifn?(eq|def)\b/.test(line)) conditionals++;
      else if (/^endif\b/.test(line)) conditionals--;
      else if (/^[-s]?include\s/.test(line)) this.#include(wordsOf(this.#expand(line)).slice(1));
      else if (!/^(else\b|$)/.test(line)) current = this.#declare(line);
    }
  }

  /** Other included files hold settings, often secret ones, or lists of headers. */
  #include(paths: readonly string[]): void {
    for (const path of paths) if (/\.(mk|make?)$|makefile[^/]*$/i.test(path)) this.read(path);
  }

  make(target: string): string {
    const shell = this.#shell;
    const rule = this.#rules.get(target);
    if (!rule || hasHole(target) || this.#made.has(target)) return "";
    this.#made.add(target);
    const isPhony = this.#rules.get(".PHONY")?.needs.includes(target) ?? false;
    if (!isPhony && rule.needs.length === 0 && locate(shell, target).exists) return "";
    const outputs = rule.needs.map((need) => this.make(need));
    this.#variables
      .set("@", target)
      .set("<", rule.needs[0] ?? "")
      .set("^", rule.needs.join(" "));
    for (const script of this.#rules.has(".ONESHELL") ? [rule.recipe.join("\n")] : rule.recipe) {
      if (shell.session.steps > MAX_STEPS) break;
      outputs.push(runSource(shell.child(), this.#expand(script).replace(/^[ \t@+-]+/gm, ""), ""));
    }
    return madeFrom(outputs);
  }
}

/** Follows the recipes of the targets among `words`, which may also set variables. */
export function runMake(shell: Shell, files: readonly string[], words: readonly string[]): string {
  const paths =
    files.length > 0 ? files : DEFAULT_FILES.filter((it) => scriptText(shell, it, "").text.length > 1).slice(0, 1);
  const { active, steps } = shell.session;
  const key = [shell.get("PWD"), ...paths, ...words].join("\0");
  if (paths.length === 0 || active.has(key) || steps > MAX_STEPS) return HOLE;
  const isOnDisk = paths.some((path) => scriptText(shell, path, "").isOnDisk);
  const child = shell.child({ isNested: true, inScript: shell.setting.inScript || isOnDisk, dialect: "shell" });
  const given = new Map<string, string>();
  const goals: string[] = [];
  for (const word of words) {
    const [, name, , value = ""] = ASSIGNMENT.exec(word) ?? [];
    if (name !== undefined) given.set(name, value);
    // A number is the value of `-j` or `-l`.
    else if (!/^\d+$/.test(word)) goals.push(word);
  }
  for (const [name, value] of given) child.set(name, value);
  const makefile = new Makefile(child, given);
  active.add(key);
  for (const path of paths) makefile.read(path);
  const outputs = (goals.length > 0 ? goals : makefile.defaultGoals).map((goal) => makefile.make(goal));
  active.delete(key);
  return madeFrom(outputs);
}
