import type { OneOrMany } from "../../collections.ts";

// What a bundle says about programs. Policy authors write these types as YAML, and their comments are the editor's help.

/**
 * Some of a command's words: a position (`0`), a range (`1+`), `args`, `last`, `but_last`, an option's values (`-o`),
 * `stdin`, `data` (the files read so far, or else stdin), or `found` (what `find` gave).
 */
export type Selector = string | number;

export type CodeLanguage = "command" | "shell" | "powershell" | "cmd" | "python" | "javascript" | "ruby" | "other";

export type PathVerb = "read" | "write" | "append" | "delete" | "move" | "permit" | "mention" | "create";

/** One thing that a program does with its words. Behaviours apply in order. */
export interface Behaviour {
  /**
   * A verb on paths gives an effect of that name. `link` makes symbolic links, `enter` changes folder, `send` puts the
   * words on the network, `emit` labels the output, `print` makes the words the output, `find` searches folders, `query`
   * hands text to a database, and `run` runs code.
   */
  do: PathVerb | "link" | "enter" | "send" | "emit" | "print" | "find" | "query" | "run";
  /** By default, `args`. */
  of?: OneOrMany<Selector>;
  /** Stands in when `of` selects nothing. `{cwd}`, `{project}`, `{temp}` and `{unknown}` are filled in. */
  default?: string;
  /** Only if one of these selects something. */
  when?: OneOrMany<Selector>;
  /** A word that `when` selects must also match this pattern. */
  when_match?: string;
  /** Only if the input carries this label. */
  when_input?: string;
  unless?: OneOrMany<Selector>;
  /** Only if the positional words, joined by spaces, match this pattern. */
  when_line?: string;
  /** Not in a script that was on disk, where a call may stand in a function that this run never reaches. */
  inline_only?: true;
  /** Keeps each match of this pattern in each word: its first group that took part, or else all of it. */
  match?: string;
  /** Rewrites each word, for which `$1` stands. */
  as?: string;
  /** The effect reaches everything inside a folder: always, or with one of these options. */
  recursive?: true | OneOrMany<string>;
  /** For `write` and `link`: the sources, whose names the new files take when the target is a folder. */
  sources?: Selector;
  /** For `emit`. */
  label?: string;
  /** For `find`: the options that give a pattern of names. */
  names?: OneOrMany<string>;
  /** For `find`: other options that narrow the search. */
  filters?: OneOrMany<string>;
  /**
   * For `run`, where `command` is a list of words and `other` is code that is not read. For `query`, any name; rules see
   * `sql` without its comments, and with its strings and quoted names emptied. Statements that are rolled back, or that
   * only drop or empty temporary tables, are left out.
   */
  language?: CodeLanguage | (string & {});
  /** For `run` and `query`: the words name files that hold the text. */
  file?: true;
  /** For `run`: the word names a script of the nearest package.json. */
  package_script?: true;
  /** For `run`: the words are targets and variables of the makefiles that this selects, or else of the usual one. */
  makefile?: Selector;
  /** For `query`: a rollback takes back changes to the schema too, and not only those to rows. */
  undoes_schema?: true;
  /** For `run`: the script's own arguments, from `$1` or, with `names_itself`, from `$0`. */
  args?: Selector;
  names_itself?: true;
  /** For `run`: words that take the place of `{}` and of the `placeholder`, or else are added at the end. */
  items?: OneOrMany<Selector>;
  placeholder?: OneOrMany<Selector>;
  /** For `run`: it happens on another machine or in a container, whose paths are not ours. */
  where?: "remote" | "container";
}

export interface Grammar {
  /**
   * Each option's spellings, such as `-o --output=`. A last `=` takes a value, `==` two, `=?` only an attached one, and
   * `...` all words up to `;` or `+`. Subcommands inherit options. One that is not listed takes no separate value.
   */
  options?: string[];
  /** Options end after this many positional words, as a wrapper's do after 1. */
  options_until?: number;
  /** Options that make the command do nothing. */
  dry_run?: OneOrMany<string>;
  /** `same` prints its `data` unchanged. `clean` prints nothing of what it read, as a checksum does. */
  output?: "same" | "clean";
  does?: Behaviour[];
  /** Subcommands, by their spellings: `remove rm`. Rules use the first. */
  commands?: Record<string, Grammar>;
}

export interface Program extends Grammar {
  /**
   * Its names in lower case, of which rules use the first. `mkfs.*` covers `mkfs.ext4`, and `*` any program not listed.
   * `powershell:` and `cmd:` mark those shells' own commands, `tool:` an agent's tools, and `python:`, `javascript:` and
   * `ruby:` functions that inline code calls, whose keywords count as `--options`; `python:argument` and its kin can
   * label an argument by its source text. `variable:` says what becomes of the value that an environment variable is given.
   */
  name: OneOrMany<string>;
  /**
   * `gnu`, the default, has clusters and abbreviations. `go` has long options after one dash. `tar` is `gnu` with a
   * first cluster that needs no dash. `windows` ignores case and takes any unique prefix, after `-` or `/`.
   */
  style?: "gnu" | "go" | "tar" | "windows";
  /** Environment variables that rules can test as the keywords `$NAME`, when the action itself sets them. */
  environment?: string[];
}

/** A class of paths. */
export interface Place {
  /** `/a` is absolute, `~/a` is in a home folder, `./a` is in the project, and `a` is at any depth. With `*`, `**` and `{a,b}`. */
  paths: string[];
  except?: string[];
  /** What is read from here carries this label. */
  label?: string;
  /** Does not cover the project or the home folder, even where they lie inside it. */
  outside_only?: boolean;
}

/** The `guard` part of a bundle. */
export interface GuardModel {
  /** What data can be marked as, such as `network`. */
  labels: string[];
  places: Record<string, Omit<Place, "paths">>;
  /** Each place's name and one of its globs, by how the glob begins. */
  place_index: Record<string, [string, string][]>;
  /** Globs of anyone's home folder. */
  homes: string[];
  /** For a label, a pattern of the names of the environment variables that carry it. */
  variables: Record<string, string>;
  /** For a label, a pattern. An effect has the label if its text, or a word of its command, matches. */
  phrases: Record<string, string>;
  /** The functions that have a model, by language. */
  functions: Record<string, string[]>;
}
