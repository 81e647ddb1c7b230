import type { Bundle } from "../bundle/bundle.ts";
import { ensure, unique } from "../collections.ts";
import { DeadlineError, withDeadline } from "../deadline.ts";
import { GatewrightError } from "../errors.ts";
import { analyse, type Analysis, type AnalysisSettings } from "../facts/code/analysis/analyse.ts";
import { libraryOf } from "../facts/code/analysis/library.ts";
import { noCodeFacts, type FlowStep, type SiteKind } from "../facts/code/facts.ts";
import { dialectOf, dialectOfPath, type Dialect, type Language } from "../facts/code/languages.ts";
import { Programs, type SourceFile } from "../facts/code/programs.ts";
import { withGrammars } from "../facts/code/syntax/parser.ts";
import { Triggers } from "../facts/code/triggers.ts";
import type { FileFacts } from "../facts/file.ts";
import type { CollectedFact, WaiverFact } from "../facts/repo.ts";
import type { Workspace } from "../facts/workspace.ts";
import type { NotChecked } from "../findings.ts";
import { LIMITS } from "../limits.ts";
import { matchesGlobSource } from "../patterns.ts";
import { sha256, type Lines, type Span } from "../text.ts";
import type { Files } from "./disk.ts";
import { waiversIn } from "./waivers.ts";

export interface Task {
  readonly path: string;
  /** Names in other files that this file mentions, and that hand out untrusted data. */
  readonly suppliers: readonly string[];
}

export interface ExamineSettings {
  /** `false` parses every file and runs every function, which finds nothing more. */
  readonly prefilters: boolean;
  /** The opt-in rules that are on. */
  readonly optIns: readonly string[];
}

type Aim = Pick<AnalysisSettings, "suppliers" | "pivots" | "runsAll">;

/** What a rule reports, in Rego. */
export interface Reported {
  readonly rule: string;
  readonly span: Span;
  readonly file?: string;
  readonly message?: string;
  readonly path?: readonly FlowStep[];
  readonly source_function?: string;
}

export interface Candidate extends Reported {
  readonly file: string;
  /** Names what was found whatever its place, for fingerprints. */
  readonly identity: string;
}

/** The verdict on one file before settings apply. It holds none of the file's text. */
export interface Examined {
  /** Empty when the outcome must not be cached. */
  readonly hash: string;
  readonly candidates?: readonly Candidate[];
  readonly waivers?: readonly WaiverFact[];
  readonly collected?: readonly CollectedFact[];
  readonly notes?: readonly NotChecked[];
  readonly supplies?: readonly string[];
  /** The other files (by hash) and folders (by the hash of their names, under `folder/`) that the outcome rests on. */
  readonly reads?: Readonly<Record<string, string>>;
  /** There was nothing in it that a rule reads. */
  readonly isIgnored?: boolean;
  /** The stack overflowed, so a thread with a larger one should try. */
  readonly needsStack?: boolean;
}

export const rolesOf = (bundle: Bundle, path: string): string[] =>
  Object.entries(bundle.part("files", "roles") ?? {}).flatMap(([role, source]) =>
    matchesGlobSource(source, path) ? [role] : [],
  );

export const listingHash = (files: Workspace, folder: string): string => sha256(files.list(folder).join("/"));

export const failed = (file: string, reason: string, help: string): Examined => ({
  hash: "",
  notes: [{ file, reason, help, blocking: true }],
});

/** Whitespace is left out, so that reformatting and line endings change nothing. */
export function identityOf(reported: Reported, lines: Lines | undefined): string {
  return sha256(
    [reported.rule, lines?.slice(reported.span).replace(/\s+/g, "") ?? "", reported.source_function ?? ""].join("\0"),
  ).slice(0, 32);
}

/** Observes files and asks the bundle about each. One thread has one. */
export class Examiner {
  readonly #bundle: Bundle;
  readonly #files: Files;
  readonly #settings: ExamineSettings;
  readonly #programs = new Programs();
  readonly #triggers = new Map<Language, Triggers>();

  constructor(bundle: Bundle, files: Files, settings: ExamineSettings = { prefilters: true, optIns: [] }) {
    this.#bundle = bundle;
    this.#files = files;
    this.#settings = settings;
  }

  async examine({ path, suppliers }: Task): Promise<Examined> {
    const content = this.#files.open(path);
    if (content.kind === "missing") return { hash: "", isIgnored: true };
    if (content.kind !== "text") {
      const blocking = content.kind === "unreadable" && dialectOfPath(path) !== undefined;
      return {
        hash: "",
        notes: [{ file: path, reason: content.reason, blocking, ...(blocking && { help: content.help }) }],
      };
    }
    const { text, hash } = content;
    const dialect = dialectOf(path, text);
    if (!dialect) return { hash, isIgnored: true };
    const { language } = dialect;
    const { prefilters, optIns } = this.#settings;
    const triggers = ensure(
      this.#triggers,
      language,
      () => new Triggers(this.#bundle.part("triggers", language) ?? []),
    );
    const roles = rolesOf(this.#bundle, path);
    const pivots = triggers.pivots(text, { path, optIns, roles });
    const notes = roles
      .filter((role) => this.#bundle.part("files", "noted_roles")?.includes(role))
      .map((role) => ({ file: path, reason: `${role} code: most code rules skip it`, blocking: false }));
    if (prefilters && suppliers.length === 0 && pivots.length === 0)
      return notes.length > 0 ? { hash, notes } : { hash };
    try {
      const judged = await withGrammars(() =>
        this.#judge(path, text, dialect, {
          suppliers,
          pivots: suppliers.length > 0 ? [] : pivots,
          runsAll: !prefilters,
        }),
      );
      return { ...judged, notes: [...notes, ...(judged.notes ?? [])], hash };
    } catch (error) {
      if (error instanceof GatewrightError) return failed(path, error.message, error.help);
      if (error instanceof DeadlineError)
        return failed(path, `its analysis ${error.message}`, "split it, or add it to `exclude`");
      if (error instanceof RangeError)
        return { ...failed(path, "it is nested too deeply", "simplify it, or add it to `exclude`"), needsStack: true };
      throw error;
    }
  }

  /** The facts that Rego gets for a file. `wantsAll` adds those that no rule asked for. */
  async facts(path: string, text: string, wantsAll: readonly SiteKind[]): Promise<FileFacts> {
    const dialect = dialectOf(path, text);
    const analysis =
      dialect &&
      (await withGrammars(() =>
        this.#analyse(this.#programs.load(path, text, dialect), this.#files, { suppliers: [] }, wantsAll),
      ));
    return this.#fileFacts(path, dialect, analysis);
  }

  #fileFacts(path: string, dialect: Dialect | undefined, analysis: Analysis | undefined): FileFacts {
    return {
      path,
      language: dialect?.language ?? "",
      roles: rolesOf(this.#bundle, path),
      ...(analysis?.facts ?? noCodeFacts()),
    };
  }

  #analyse(file: SourceFile, workspace: Workspace, focus: Aim, wantsAll: readonly SiteKind[] = []): Analysis {
    const library = libraryOf(this.#bundle, file.dialect.language);
    return analyse(file, {
      library,
      workspace,
      programs: this.#programs,
      ...focus,
      wantsAll: [...library.model.wants_all, ...wantsAll],
    });
  }

  #judge(path: string, text: string, dialect: Dialect, focus: Aim): Omit<Examined, "hash"> {
    const reads: Record<string, string> = {};
    const workspace = this.#recording(reads);
    const { file, analysis } = withDeadline(LIMITS.fileMs, () => {
      const lowered = this.#programs.load(path, text, dialect);
      return { file: lowered, analysis: this.#analyse(lowered, workspace, focus) };
    });
    const { language } = dialect;
    const hasFacts = Object.values(analysis.facts).some((facts: unknown[]) => facts.length > 0);
    const answer = (
      hasFacts || libraryOf(this.#bundle, language).model.wants_all.length > 0
        ? this.#bundle.evaluate("file", this.#fileFacts(path, dialect, analysis), [["matchers", language]])
        : {}
    ) as { findings?: Reported[]; collected?: Omit<CollectedFact, "file">[] };

    // A flow can end in another file, whose waivers then count too.
    const sourceOf = (other: string): SourceFile =>
      other === path ? file : this.#programs.load(other, workspace.read(other) ?? "", dialectOfPath(other) ?? dialect);
    const candidates = (answer.findings ?? []).map((reported) => ({
      ...reported,
      file: reported.file ?? path,
      identity: identityOf(reported, sourceOf(reported.file ?? path).lines),
    }));
    const waivers = unique([path, ...candidates.map((candidate) => candidate.file)])
      .map(sourceOf)
      .flatMap((it) => waiversIn(it.path, it.lines, it.program.comments));
    const { errorAt } = file.program;
    const reasons = [
      ...(errorAt === undefined ? [] : [`partly parsed: syntax error at line ${String(file.lines.lineOf(errorAt))}`]),
      ...(analysis.isApproximate
        ? ["data flow was approximated: the calls were too many or too deep to follow one by one"]
        : []),
    ];
    const collected = (answer.collected ?? []).map((item) => ({ ...item, file: path }));
    return {
      candidates,
      waivers,
      collected,
      notes: reasons.map((reason) => ({ file: path, reason, blocking: false })),
      supplies: analysis.supplies,
      reads,
    };
  }

  #recording(reads: Record<string, string>): Workspace {
    const files = this.#files;
    const texts = new Map<string, string | undefined>();
    return {
      name: files.name,
      read: (path) =>
        ensure(texts, path, () => {
          const content = files.open(path);
          reads[path] = content.kind === "text" ? content.hash : "";
          return content.kind === "text" ? content.text : undefined;
        }),
      list(folder) {
        reads[`${folder}/`] ??= listingHash(files, folder);
        return files.list(folder);
      },
    };
  }
}
