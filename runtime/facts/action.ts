import type { Config } from "../config.ts";

/** One word of a command, or one thing known of an effect. */
export interface WordFact {
  /**
   * A position (`0`, and `*` for any), each spelling of an option, or context: `@program`, `@line` (the positional words
   * joined by spaces), `@where`, `@in_script`, `@path`, `@recursive`, `@text` and `@language`.
   */
  at: string[];
  /** `built` has parts that cannot be known, and `unknown` has nothing else. */
  kind: "literal" | "built" | "unknown";
  /** The word, where it is known. An option with no value is `true`. */
  constants: (string | boolean)[];
  /** With `{}` for each unknown part. */
  text: string;
  /** For `@path`, the places that it belongs to. For any other word, the labels of the data in it. */
  classes: string[];
  /** Those patterns of the bundle's YAML rules that the text matches. */
  matches: string[];
}

/** A command that would run, or an effect that one would have. */
export interface EventFact {
  /** A command's program, with any subcommands that a rule names; or the kind of effect, such as `delete`. */
  name: string;
  /** The keys under which YAML rules wait for this fact. */
  keys: string[];
  /** The command's positional words, after those in `name`. */
  args: WordFact[];
  /** Its options, and context. */
  named: WordFact[];
  /** The offsets of the command in the text that was given. */
  start: number;
  end: number;
}

/** A call of the assistant or of one of its subagents, or the steps of a plan. */
export interface ToolCallFact {
  tool?: string;
  /** The call has to be within each of these lists. `covers_path` says that an entry's globs take the call's file. */
  grants?: { tool: string; covers_path: boolean; hosts?: string[] }[][];
  scheme?: string;
  host?: string;
  /** All that the host's name resolves to. */
  addresses?: string[] | undefined;
  /** `create`, `modify`, `rename`, `delete` or `command`. */
  steps?: string[];
}

/** The input of the `action` entry point: what one tool call of an agent would do. */
export interface ActionFacts {
  config: Config;
  commands: EventFact[];
  effects: EventFact[];
  /** The findings that the content of a write or an edit would add. */
  introduced: { rule: string; severity: string; blocking: boolean }[];
  call?: ToolCallFact;
}
