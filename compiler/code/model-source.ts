import type { OneOrMany } from "../../runtime/collections.ts";
import type { Language } from "../../runtime/facts/code/languages.ts";
import type { Operation } from "../../runtime/facts/code/model.ts";
import type { Conditions, Example, Id } from "../sources.ts";

/** Qualified names. `*.method` is that method of anything, and `module.*` is any member. */
export type Names = OneOrMany<string>;

/** A position, `2+` for it and all later ones, `*`, a keyword or `receiver`. A dot reaches inside: `0.where`. */
export type SlotSource = string | number;

/** Picks out functions. Every key that is given must hold. */
export interface FunctionTestSource {
  /** The function's own name. */
  function?: OneOrMany<string>;
  /** The name of its first parameter, not counting `self`. */
  first_parameter?: OneOrMany<string>;
  /** A decorator or annotation of the function or of its class. */
  decorator?: Names;
  /** A decorator or annotation of the function itself. */
  own_decorator?: Names;
  /** A base of its class. */
  base?: Names;
  /** The call that it is passed to. */
  callback_of?: Names;
  /** A module that its file imports. */
  imports?: OneOrMany<string>;
  /** Globs of its file. */
  path?: OneOrMany<string>;
}

/** Says what a framework passes to a function that no code of the project calls. */
export interface ParameterSource extends FunctionTestSource {
  name?: OneOrMany<string>;
  /** From 0, not counting `self`. */
  position?: OneOrMany<number>;
  /** The parameter's own decorator or annotation; in Python, a call that is its default or inside `Annotated`. */
  annotation?: Names;
  /** Its declared type. */
  of_type?: Names;
  /** Types, annotations and parameter names to leave alone. */
  except?: Names;
  /** Gives the parameter this type. */
  type?: string;
  /** Makes the parameter itself untrusted, as this kind of source. */
  source?: Id;
}

/** It has exactly one of `call`, `assign` and `returned_from`. */
export interface SinkSource extends Conditions {
  kind: Id;
  call?: Names;
  assign?: Names;
  returned_from?: FunctionTestSource;
  /** Where the dangerous value goes. By default, position 0. For `assign`, `value` (the default) or `key`. */
  argument?: OneOrMany<SlotSource>;
  /** Data inside a list, map or object counts too. */
  deep?: boolean;
  /** Reported only for a proven flow, and never by a rule's `sink` match. For names that are a weak guess. */
  needs_flow?: boolean;
}

/** The call's other operand, which must hold no untrusted data. */
export interface OperandSource {
  argument: SlotSource;
  /** It may hold untrusted data after all, as when the pattern tests how the subject begins. */
  untrusted?: boolean;
  /** An RE2 pattern for its text. A regular expression's text is its source, and an unknown part is `{}`. */
  pattern?: string;
  not_pattern?: string;
}

/** A call whose result is safe. With no `for`, it may also be a property or a declared type that is harmless. */
export interface SanitizerSource {
  call: Names;
  /** Kinds of sink. By default, all. */
  for?: OneOrMany<Id>;
  operand?: OperandSource;
}

/** A call whose outcome proves that its subject is safe. */
export interface GuardSource extends SanitizerSource {
  subject: SlotSource;
  /** The result that means safe, or `returns` for a call that throws otherwise. By default, `true`. */
  safe_when?: boolean | "returns";
}

/** Replaces the default, which passes a function's arguments and a method's receiver to the result. */
export interface PropagatorSource {
  call: Names;
  /** By default, all arguments. The receiver always reaches the result. `result` diverts what a source gives. */
  from?: OneOrMany<SlotSource>;
  /** By default, `result`. */
  to?: SlotSource;
}

/** What the data-flow analysis knows of one library. */
export interface ModelSource {
  name: Id;
  language: Language;
  /** Another name for the same thing, to the name that rules and models use. */
  aliases?: Record<string, string>;
  /** For each type, the calls that return it. */
  returns?: Record<string, Names>;
  parameters?: ParameterSource[];
  /** For each kind of source, the names that give untrusted data when they are read or called. */
  sources?: Record<string, Names>;
  sinks?: SinkSource[];
  sanitizers?: SanitizerSource[];
  guards?: GuardSource[];
  propagators?: PropagatorSource[];
  /** Parts of a value, such as a URL's host, of which a passed test makes the whole safe `for` some kinds of sink. */
  deciding_parts?: { name: Names; for: OneOrMany<Id> }[];
  operations?: Partial<Record<Operation, Names>>;
  /**
   * Programs in which a comment `finding: <rule>` ends each line where a flow must be reported. No other line may have one.
   * @minItems 1
   */
  examples: Example[];
}
