import type { CodeFacts } from "./code/facts.ts";

/** The version of the facts that this runtime gives. Facts only grow, so it serves every bundle up to this version. */
export const FACTS_VERSION = 1;

/** The input of the `file` entry point: what was observed in one file. */
export interface FileFacts extends CodeFacts {
  /** Relative to the project root, with forward slashes. */
  path: string;
  /** `python`, `javascript` (also TypeScript and JSX), `java`, `go`, `ruby`, `rust`, `c` (also C++) or `csharp`. */
  language: string;
  /** The bundle's classes of file that the path belongs to, such as `test`. */
  roles: string[];
}
