import type { Config } from "../../config.ts";
import type { Span } from "../../text.ts";

/** A call, or an `assert` statement, inside a block. */
export interface StepFact {
  /** As it is written, without arguments: `self.assertEqual`, `expect.toBe`. `assert` for the statement. */
  callee: string;
  /** It has operands, and no name stands in them. */
  is_constant: boolean;
  /** It is handed `t`, `self` or `done`, through which it can fail the test. */
  has_test: boolean;
}

/** A function of a test file, or a call that names a function that it is given, as `it("works", …)` does. */
export interface BlockFact {
  name: string;
  /** The callee of such a call, `=` for a function that is given to a variable, or "". */
  opener: string;
  /** The names of the classes and blocks around it. */
  scope: string[];
  /** Decorators, annotations and openers, its own and those around it. */
  marks: string[];
  steps: StepFact[];
  /** It stands inside a function that is no such call's. */
  is_inner: boolean;
  /** It can fail with no call that says so: by `raise`, `assert False`, `eq = self.assertEqual` or `Expect<…>`. */
  has_other_check: boolean;
  span: Span;
}

/** A file at one end of a change. */
export interface VersionFact {
  /** For a file with the role `test`. */
  blocks: BlockFact[];
  /** For each waiver comment, the rule that it names. */
  waivers: { rule: string; span: Span }[];
  names_gatewright: boolean;
}

export interface ChangedFileFact {
  path: string;
  status: "added" | "modified" | "deleted";
  /** It was added or deleted with just the content of a file that went the other way. */
  is_moved: boolean;
  roles: string[];
  /** Whether the config's `scope` and `forbidden_paths` cover it. */
  in_scope: boolean;
  is_forbidden: boolean;
  added_lines: number;
  deleted_lines: number;
  before: VersionFact;
  after: VersionFact;
}

/** A repository's own policy files. */
export interface PolicyFact {
  has_files: boolean;
  /** Set where one of them cannot be read. */
  broken: string[];
  config: Config;
  lock?: { name: string; version: string; source: string; digest: string; keys: string[] };
  /** The fingerprints of the baseline. */
  baseline: string[];
}

export interface ChangeFacts {
  files: ChangedFileFact[];
  before: PolicyFact;
  after: PolicyFact;
}

export interface TestRunFact {
  /** The folder that it ran in. */
  path: string;
  outcome: "passed" | "failed" | "timed out" | "unset";
}
