import type { OneOrMany } from "../../runtime/collections.ts";
import type { Place, Program } from "../../runtime/facts/shell/grammar.ts";
import type { Action } from "../../runtime/guard/actions.ts";
import type { ValueConditions, ValueMatch } from "../sources.ts";

/** Tests of a command, or of an effect and the command that has it. Patterns are what RE2 and JavaScript share. */
export interface ActionConditions {
  /** One of these options is given, in any of its spellings. For several at once, or a value, use `keyword`. */
  option?: OneOrMany<string>;
  /** A pattern for any one positional word. */
  word?: string;
  /** A pattern for the positional words, joined by spaces. */
  line?: string;
  program?: OneOrMany<string>;
  /** The effect's path belongs to one of these places. */
  path?: OneOrMany<string>;
  /** It belongs to one of these too. They may be `exists`, `folder`, `created`, `tracked` and `unsaved-code`, which `path` may not. */
  and_path?: OneOrMany<string>;
  /** A pattern for the whole path. */
  path_pattern?: string;
  recursive?: boolean;
  /** What is written, sent, queried or run; or a command's input. Plain text is a pattern. */
  text?: ValueMatch;
  /** The language of a query, or of code that is run. */
  in_language?: OneOrMany<string>;
  where?: OneOrMany<"local" | "remote" | "container">;
  /** It stands in a script that was on disk before this action. */
  in_script?: boolean;
}

export interface ActionMatch extends ValueConditions, ActionConditions {
  /** A program, and up to four leading words: `git push`. Positions count from after them. */
  command?: OneOrMany<string>;
  /**
   * A verb on paths, `send`, `query`, `execute` (code that cannot be read is run), `print` (labelled data reaches the
   * agent), `fork-loop` or `unparsed`.
   */
  effect?: OneOrMany<string>;
  from?: OneOrMany<string>;
}

/** It is judged in the project `/home/user/project`, where git tracks the `files` of the example. */
export interface ActionExample {
  command?: string;
  /** Any other tool call. */
  action?: Action;
  /** Text by path, of files that git does not track. */
  untracked?: Record<string, string>;
}

export interface CommandSources {
  programs?: Program[];
  /** A place that several files define has all their paths. */
  places?: Record<string, Place>;
  /** Globs of anyone's home folder. */
  homes?: string[];
  /** For a label, a pattern of the names of the environment variables that carry it. */
  variables?: Record<string, string>;
  /** For a label, a pattern. An effect has the label if its text, or a word of its command, matches. */
  phrases?: Record<string, string>;
}
