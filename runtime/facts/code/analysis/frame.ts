import type { Workspace } from "../../workspace.ts";
import type { CodeFacts, SiteKind } from "../facts.ts";
import type { Node, NodeOf } from "../form.ts";
import type { Programs, SourceFile } from "../programs.ts";
import type { Range } from "../syntax/tree.ts";
import type { Arrival } from "./flows.ts";
import type { Focus } from "./focus.ts";
import type { HeapObject } from "./heap.ts";
import type { Library } from "./library.ts";
import type { Scope } from "./scope.ts";
import type { Changes, State } from "./state.ts";
import type { Summary } from "./summaries.ts";
import type { Origin } from "./taint.ts";
import type { Closure, Value } from "./value.ts";

/** The analysis of one file. It shares nothing mutable with another's, so a result never depends on what ran before. */
export interface Run {
  readonly file: SourceFile;
  readonly focus: Focus;
  /** Every function is run, and not only those in focus. */
  readonly runsAll: boolean;
  readonly library: Library;
  readonly workspace: Workspace;
  readonly programs: Programs;
  readonly state: State;
  readonly facts: CodeFacts;
  readonly wantsAll: ReadonlySet<SiteKind>;
  /** Names in other files that hand out untrusted data without being given any. */
  readonly suppliers: ReadonlySet<string>;
  /** Such names in this file. */
  readonly supplies: Set<string>;
  readonly modules: Map<string, Module>;
  readonly origins: Map<string, Origin>;
  readonly assumedInstances: Map<HeapObject, Value>;
  readonly plainResults: Map<NodeOf<"function">, Outcome | undefined>;
  readonly repeats: Map<string, Outcome>;
  /** How often something of interest has been stored in an object that already existed. */
  heated: number;
  readonly summaries: Map<NodeOf<"function">, Summary | undefined>;
  /** Functions whose facts have been recorded. */
  readonly recorded: Set<NodeOf<"function">>;
  /** Functions being run, to cut recursion. */
  readonly active: Set<NodeOf<"function">>;
  /** Steps left for following calls exactly, in the current function and in the whole file. */
  budget: number;
  fileBudget: number;
  isApproximate: boolean;
}

export interface Module {
  readonly file: SourceFile;
  readonly scope: Scope;
  /** Modules whose members are all in scope. */
  readonly wildcards: Value[];
  readonly imported: Set<string>;
  value: Value;
}

/** Where paths that leave early gather: the end of a function, a loop or a switch. */
export interface Exit {
  readonly mark: number;
  readonly paths: Changes[];
}

export interface Outcome {
  readonly result: Value;
  readonly neverReturns: boolean;
}

export interface Argument {
  /** `*` and `**` mark a spread whose positions or keys are unknown. */
  readonly name: string | undefined;
  readonly value: Value;
  readonly node: Node;
}

export interface Call {
  readonly at: Range;
  readonly callee: Value;
  readonly receiver: Argument | undefined;
  /** The method's name and that of what it is called on, as written. */
  readonly member: string | undefined;
  readonly owner: string | undefined;
  readonly args: readonly Argument[];
}

export interface Deferred {
  readonly closure: Closure;
  /** What the file calls it. */
  readonly name?: string;
  readonly callbackOf?: readonly string[];
}

/** One function, or one module's top level, being run. */
export interface Frame {
  readonly run: Run;
  readonly module: Module;
  readonly closure: Closure | undefined;
  readonly self: Value | undefined;
  /** How many calls deep this is. */
  readonly depth: number;
  scope: Scope;
  /** The class whose body is being run. */
  owner: HeapObject | undefined;
  /** Facts are recorded once per piece of code: when it is run for its own sake, and not for a caller. */
  records: boolean;
  /** Where data that reaches a sink goes; undefined when only the result is wanted. */
  arrivals: Arrival[] | undefined;
  /** On the first turn of a loop, which only finds out what the loop changes. */
  isProbing: boolean;
  /** Calls are answered from summaries, and not followed. */
  readonly isCoarse: boolean;
  /** The current path has ended. */
  isHalted: boolean;
  readonly returns: Exit | undefined;
  result: Value | undefined;
  breaks: Exit | undefined;
  continues: Exit | undefined;
  /** Functions defined here, to be run for their own sake once their surroundings are complete. */
  readonly deferred: Deferred[];
  /** The name that the value being computed is about to be given. */
  assignedTo: string;
  /** Names of the library call that this function was passed to. */
  readonly callbackOf: readonly string[];
}

export function newFrame(run: Run, module: Module, scope: Scope, settings: Partial<Frame>): Frame {
  return {
    run,
    module,
    closure: undefined,
    self: undefined,
    depth: 0,
    scope,
    owner: undefined,
    records: false,
    arrivals: undefined,
    isProbing: false,
    isCoarse: false,
    isHalted: false,
    returns: undefined,
    result: undefined,
    breaks: undefined,
    continues: undefined,
    deferred: [],
    assignedTo: "",
    callbackOf: [],
    ...settings,
  };
}

export function functionName(frame: Frame): string {
  const { closure } = frame;
  if (!closure) return "";
  const name = closure.node.name || "<anonymous>";
  return closure.owner?.name ? `${closure.owner.name}.${name}` : name;
}

/** The last name in an expression as it is written: `b` in `a.b` and in `a.b()`. */
export function spellingOf(node: Node): string | undefined {
  switch (node.kind) {
    case "name":
    case "member":
      return node.name;
    case "call":
      return spellingOf(node.callee);
    case "typed":
      return spellingOf(node.value);
    case "index":
      return node.index.kind === "literal" ? String(node.index.value) : spellingOf(node.object);
    default:
      return undefined;
  }
}
