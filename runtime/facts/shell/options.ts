import { listOf } from "../../collections.ts";
import type { Grammar, Program } from "./grammar.ts";

export interface Option {
  /** Every spelling, whichever was used. */
  readonly names: readonly string[];
  readonly values: readonly string[];
}

/** A command, with its options told from its positional words. */
export interface Invocation {
  readonly program: string;
  /** Subcommands first, in their main spelling. */
  readonly args: readonly string[];
  readonly options: readonly Option[];
}

export interface Call extends Invocation {
  /** The program's grammar, and that of each subcommand that was given. */
  readonly grammars: readonly Grammar[];
  readonly isInert?: boolean;
}

interface Spec {
  readonly names: readonly string[];
  readonly takes: string;
}

const tables = new WeakMap<Grammar, Map<string, Spec>>();

/** The options of a grammar, by each spelling. */
export function optionTable(grammar: Grammar): ReadonlyMap<string, Spec> {
  let table = tables.get(grammar);
  if (table) return table;
  tables.set(grammar, (table = new Map<string, Spec>()));
  for (const line of grammar.options ?? []) {
    const takes = /(?:==?|=\?|\.\.\.)?$/.exec(line)?.[0] ?? "";
    const spec = { names: line.slice(0, line.length - takes.length).split(" "), takes };
    for (const name of spec.names) table.set(name, spec);
  }
  return table;
}

class WordParser {
  readonly args: string[] = [];
  readonly options: Option[] = [];
  readonly grammars: Grammar[];
  readonly #style: NonNullable<Program["style"]>;
  readonly #words: readonly string[];
  #next = 0;

  constructor(program: Program, words: readonly string[]) {
    this.grammars = [program];
    this.#style = program.style ?? "gnu";
    this.#words = words;
  }

  parse(): void {
    let takesOptions = true;
    while (this.#next < this.#words.length) {
      const word = this.#words[this.#next++] ?? "";
      const isBareCluster = this.#style === "tar" && this.#next === 1 && /^[a-z]+$/i.test(word);
      if (takesOptions && word === "--") {
        takesOptions = false;
        this.options.push({ names: ["--"], values: [] });
      } else if (isBareCluster)
        for (const letter of word) this.#add(this.#exact(`-${letter}`) ?? unknown(`-${letter}`), undefined);
      else if (!takesOptions || !this.#option(word)) {
        const hasEnded = this.#positional(word);
        takesOptions &&= !hasEnded;
      }
    }
  }

  /** Tells whether options end here. */
  #positional(word: string): boolean {
    const current = this.grammars.at(-1);
    const position = this.args.length - (this.grammars.length - 1);
    const found =
      position === 0 && Object.entries(current?.commands ?? {}).find(([names]) => names.split(" ").includes(word));
    this.args.push(found ? (found[0].split(" ", 1)[0] ?? word) : word);
    if (found) this.grammars.push(found[1]);
    return !found && position + 1 >= (current?.options_until ?? Infinity);
  }

  #exact(name: string): Spec | undefined {
    return this.grammars.map((grammar) => optionTable(grammar).get(name)).findLast(Boolean);
  }

  /** An abbreviation that fits several options counts as each of them. */
  #abbreviated(name: string): Spec | undefined {
    const specs = this.grammars.flatMap((grammar) =>
      [...optionTable(grammar)].filter(([full]) => full.startsWith(name)).map(([, spec]) => spec),
    );
    return (
      specs[0] && {
        names: [name, ...specs.flatMap((spec) => spec.names)],
        takes: specs.every((spec) => spec.takes === "=") ? "=" : "=?",
      }
    );
  }

  #option(word: string): boolean {
    if (this.#style === "windows") return this.#windowsOption(word);
    if (!/^-./.test(word) && !this.#exact(word)) return false;
    const [, name = word, value] = /^([^=]+)=(.*)$/s.exec(word) ?? [];
    const isLong = word.startsWith("--");
    const exact =
      this.#exact(name) ?? (this.#style === "go" ? this.#exact(isLong ? name.slice(1) : `-${name}`) : undefined);
    if (exact) this.#add(exact, value);
    else if (this.#style === "go")
      this.#add({ names: [name, isLong ? name.slice(1) : `-${name}`], takes: "=?" }, value);
    else if (isLong) this.#add((name.length > 3 ? this.#abbreviated(name) : undefined) ?? unknown(name), value);
    else this.#cluster(word);
    return true;
  }

  #windowsOption(word: string): boolean {
    if (/^(\/[a-z?])+$/i.test(word)) {
      for (const name of word.toLowerCase().match(/\/./g) ?? [])
        this.#add(this.#exact(name) ?? unknown(name), undefined);
      return true;
    }
    const [, written, value] = /^([-/][a-z-]+)(?::(.*))?$/is.exec(word) ?? [];
    const name = written?.toLowerCase() ?? "";
    const spec =
      name === ""
        ? undefined
        : (this.#exact(name) ?? (name.startsWith("-") ? (this.#abbreviated(name) ?? unknown(name)) : undefined));
    if (spec) this.#add(spec, value);
    return spec !== undefined;
  }

  #cluster(word: string): void {
    for (let index = 1; index < word.length; index++) {
      const name = `-${word.charAt(index)}`;
      const spec = this.#exact(name) ?? unknown(name);
      const takesRest = spec.takes !== "" && this.#exact(name) !== undefined;
      this.#add(spec, takesRest ? word.slice(index + 1).replace(/^=/, "") || undefined : undefined);
      if (takesRest) return;
    }
  }

  #add({ names, takes }: Spec, attached: string | undefined): void {
    const rest = (): number =>
      this.#words.findIndex(
        (word, index) => index >= this.#next && (word === ";" || (word === "+" && this.#words[index - 1] === "{}")),
      );
    const count =
      takes === "..."
        ? rest() < 0
          ? Infinity
          : rest() - this.#next
        : /^=+$/.test(takes)
          ? takes.length - Number(attached !== undefined)
          : 0;
    const values = [
      ...(attached === undefined ? [] : [attached]),
      ...this.#words.slice(this.#next, this.#next + count),
    ];
    this.#next += count + Number(takes === "...");
    this.options.push({ names, values });
  }
}

const unknown = (name: string): Spec => ({ names: [name], takes: "=?" });

const isOn = ({ values }: Option): boolean => !/^(false|none|no|0|\$false)$/i.test(values[0] ?? "");

export function parseWords(program: string, grammar: Program, words: readonly string[]): Call {
  const parser = new WordParser(grammar, words);
  parser.parse();
  const { args, options, grammars } = parser;
  const dryRuns = grammars.flatMap((it) => listOf(it.dry_run));
  // BSD's tools take an option after a path for another path, and act on the first.
  const asksForHelp =
    words[0] === "--version" ||
    words[0] === "--help" ||
    (options.some(({ names }) => names[0] === "--help") && !grammars.at(-1)?.does?.some((it) => it.do !== "mention"));
  const dryRun = options.findLast(({ names }) =>
    dryRuns.some((name) => names.includes(name) || names.includes(name.replace("--", "--no-"))),
  );
  return {
    program,
    args,
    options,
    grammars,
    isInert:
      asksForHelp || (dryRun !== undefined && isOn(dryRun) && dryRuns.some((name) => dryRun.names.includes(name))),
  };
}
