import { GatewrightError, messageOf } from "../runtime/errors.ts";
import { compilePattern, nativePattern } from "../runtime/patterns.ts";
import { suggest } from "../runtime/schema.ts";
import { yamlLine, type KeyPath } from "../runtime/yaml.ts";

export interface Problem {
  readonly file: string;
  readonly line: number;
  readonly message: string;
  readonly help: string;
}

/** The sources are wrong. It carries every problem found, so that one run shows them all. */
export class PolicyError extends GatewrightError {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(
      "usage",
      problems.map(({ file, line, message }) => `${file}:${String(line)}: ${message}`).join("\n"),
      problems[0]?.help ?? "",
    );
    this.problems = problems;
  }
}

/** A YAML document, in a file of its own or in a Rego file's METADATA block. */
export interface Origin {
  readonly file: string;
  /** Absent for a parent bundle's sources. */
  readonly text?: string;
  readonly document?: number;
  /** The lines of the file before `text`. */
  readonly linesBefore?: number;
  /** Leading keys that are not in `text`, because a lone rule is read as a list of one. */
  readonly addedKeys?: number;
}

/** A place in the sources, at which problems can be noted. */
export class Place {
  readonly origin: Origin;
  readonly #path: KeyPath;
  readonly #problems: Problem[];

  constructor(problems: Problem[], origin: Origin, path: KeyPath = []) {
    this.#problems = problems;
    this.origin = origin;
    this.#path = path;
  }

  at(...keys: KeyPath): Place {
    return new Place(this.#problems, this.origin, [...this.#path, ...keys]);
  }

  /** It is in the pack being compiled, and not in its parent. */
  get isOwn(): boolean {
    return this.origin.text !== undefined;
  }

  get line(): number {
    const { text, document, linesBefore = 0, addedKeys = 0 } = this.origin;
    return text === undefined ? 1 : linesBefore + yamlLine(text, this.#path.slice(addedKeys), document);
  }

  toString(): string {
    return `${this.origin.file}:${String(this.line)}`;
  }

  report(message: string, help: string): void {
    this.#problems.push({ file: this.origin.file, line: this.line, message, help });
  }

  checkPattern(pattern: string | undefined): void {
    if (pattern === undefined || !this.isOwn) return;
    try {
      compilePattern(pattern);
    } catch (error) {
      this.report(
        `invalid pattern: ${messageOf(error)}`,
        "write it in RE2 syntax, which has no look-around and no back-references",
      );
    }
  }

  /** A command's pattern must mean the same to RE2 and to JavaScript. */
  checkNativePattern(pattern: string | undefined): void {
    if (!this.isOwn) return;
    this.checkPattern(pattern);
    try {
      nativePattern(pattern ?? "");
      if (/\[\[:|\\[pPQAz]/.test(pattern?.replaceAll("\\\\", "") ?? ""))
        throw new Error("JavaScript reads it differently");
    } catch (error) {
      this.report(
        `invalid pattern: ${messageOf(error)}`,
        "use what RE2 and JavaScript share, with flags such as `(?i)` only in front",
      );
    }
  }

  checkKnown(kind: string, names: readonly string[], known: readonly string[]): void {
    for (const name of names)
      if (!known.includes(name))
        this.report(
          `there is no ${kind} \`${name}\``,
          suggest(name, known, known.length < 30 ? undefined : `define that ${kind}, or correct the name`),
        );
  }
}

export interface Located<T> {
  readonly source: T;
  readonly place: Place;
}

export function throwProblems(problems: readonly Problem[]): void {
  if (problems.length > 0)
    throw new PolicyError([...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()]);
}
