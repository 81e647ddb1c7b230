import type { Span } from "../../text.ts";
import type { Scalar } from "./form.ts";

export type ValueKind = "literal" | "fallback" | "built" | "list" | "map" | "function" | "reference" | "unknown";

/** What is known of one value, with constants folded and variables followed. */
export interface ValueFact {
  /**
   * The addresses of the value: a position (`0`, and `*` for any), a keyword (`verify`), a path into a list or map
   * (`1.shell`, which is also `shell`), or context: `@receiver`, `@value`, `@target`, `@assigned_to`, `@in_function`.
   */
  at: string[];
  /**
   * `literal` comes from constants alone. `built` is a string with parts that are not constant. `reference` is a name
   * from outside the file, such as `yaml.SafeLoader`. `fallback` is a setting with a constant default, `a || "b"`.
   */
  kind: ValueKind;
  /** The constants that the value can be, where they are known. */
  constants: Scalar[];
  /** A constant as text; a built string with `{}` for each unknown part; else the qualified name. */
  text: string;
  /** The qualified name of the value, or of the call that made it. */
  name: string;
  /** The part of `text` that stands before any untrusted data. */
  lead: string;
  /** For an argument, the variables, fields and keys whose values stand in it unchanged. */
  spelling: string[];
  /** The kinds of sink for which every part of the value was sanitised. */
  safe_for: string[];
  /** Those patterns of the bundle's YAML rules that `text` matches. */
  matches: string[];
  span: Span;
}

/** What all code facts have in common. */
export interface Site {
  /** The names and wildcards, among those that the bundle asked for, that this fact answers to. */
  keys: string[];
  /** Positional arguments, in order. */
  args: ValueFact[];
  /** Keyword arguments, values inside lists and maps, and context. */
  named: ValueFact[];
  /** The enclosing function, or "" at the top level. */
  function: string;
  span: Span;
}

export interface CallFact extends Site {
  /** The qualified name. `?` stands for an unknown receiver, and a leading `.` marks the project's own code. */
  callee: string;
  /** A model describes this exact name, so a `*.method` sink is a wrong guess here. */
  is_modelled: boolean;
}

/** An assignment, or an entry of a map literal. */
export interface AssignmentFact extends Site {
  target: string;
}

export interface ImportFact extends Site {
  module: string;
  /** The member that is imported, or "" for the module itself. */
  member: string;
}

export interface DefinitionFact extends Site {
  kind: "function" | "class";
  name: string;
  parameters: string[];
  decorators: string[];
  bases: string[];
}

/** A `catch` or `except` clause. */
export interface HandlerFact extends Site {
  /** Empty when the clause catches everything. */
  types: string[];
  /** `commented` is empty but for a comment. `jump` only leaves the loop or its turn. */
  body: "empty" | "commented" | "jump" | "code";
}

export interface FlowStep {
  file: string;
  span: Span;
  note: string;
}

/** Data from a modelled source that reaches a modelled sink. */
export interface FlowFact {
  source_kind: string;
  sink_kind: string;
  /** The sink's key among the bundle's sink conditions. */
  sink_id: string;
  /** The kinds of sink for which a sanitiser or a guard stands on the path. */
  sanitized_for: string[];
  /** The file that holds the sink. */
  file: string;
  /** The call or assignment that is the sink. `@value` is the value that arrives. */
  sink: CallFact;
  /** The function that holds the source. */
  source_function: string;
  /** From the source to the sink. */
  path: FlowStep[];
}

export interface CodeFacts {
  imports: ImportFact[];
  definitions: DefinitionFact[];
  calls: CallFact[];
  assignments: AssignmentFact[];
  handlers: HandlerFact[];
  flows: FlowFact[];
}

export type SiteKind = Exclude<keyof CodeFacts, "flows">;

export const noCodeFacts = (): CodeFacts => ({
  imports: [],
  definitions: [],
  calls: [],
  assignments: [],
  handlers: [],
  flows: [],
});

/** In front of a pattern, these say that it is matched against a value's `spelling` or `lead`, and not its `text`. */
export const SUBJECTS = { spelled: "(?spelled)", lead: "(?lead)" } as const;

/** The key of a handler that names no type. */
export const CATCH_ALL = "<any>";
