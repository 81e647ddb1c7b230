import type { OneOrMany } from "../../runtime/collections.ts";
import type { DocumentFormat } from "../../runtime/facts/documents/documents.ts";
import type { Severity } from "../../runtime/findings.ts";
import type { ValueMatch } from "../sources.ts";

export interface FileConditions {
  /**
   * With `document`: tests of the values at selectors below the node, or below the root after `$.`. Context is `@key`,
   * `@path` and `@counterpart`. The finding is put at the last such value below the node, or else at the node.
   * With `find`: tests of `@line`, `@path` and each `@<named group>`.
   */
  has?: Record<string, ValueMatch>;
}

export interface FileMatch extends FileConditions {
  /** Kinds of document. With `command` or `effect`, the rule is about the scripts in them, and not about an agent.
   * An `advisory` is one flaw of a locked package, with `name`, `version`, `ecosystem`, `ids`, `rating`, `fixed` and `notice`. */
  document?: OneOrMany<string>;
  /**
   * Selects nodes, by default the root. Keys are joined by dots; `*` is any key, `a*` any with that start, `**` any
   * depth, and `{a,b}` either. A list stands for each of its items.
   */
  at?: OneOrMany<string>;
  /** With `document`: takes the place of the rule's severity, unless the config sets one. */
  severity?: Severity;
  /** A pattern, in what RE2 and JavaScript share. The finding is its group `value`, or else its first group, or all of it. */
  find?: string;
  /** Literal text of three characters or more, in any case. `find` is tried only on the lines that hold some. */
  keywords?: string[];
  /** Lets `find` go on across lines, this many characters past a keyword. */
  reach?: number;
  /** Globs of the files to look in. With no `find`, such a file's being there is the finding. */
  files?: OneOrMany<string>;
  not_files?: OneOrMany<string>;
  /** The least Shannon entropy of what is found, in bits for each character. */
  min_entropy?: number;
}

export interface DocumentSource {
  /** Globs. */
  files: string[];
  /** By default `json` or `toml` by the file's extension, and else `yaml`. */
  format?: DocumentFormat;
  /** Top-level keys that it must have. */
  keys?: string[];
  /** Selectors of the shell scripts in it. */
  shell?: string[];
  /** Makes of the file's name that of another. `@counterpart` is there if that file is. */
  counterpart?: { pattern: string; replacement: string };
}

export interface FileSources {
  /** Kinds of configuration file. */
  documents?: Record<string, DocumentSource>;
  /** Patterns of values that stand in for a secret. No `secrets` rule reports one. */
  placeholders?: string[];
}
