import type { Bundle } from "../bundle/bundle.ts";
import { ensure, once } from "../collections.ts";
import { CallGraph } from "../facts/quality/call-graph.ts";
import { Linker } from "../facts/quality/link.ts";
import type { Measures, Outline } from "../facts/quality/survey.ts";
import type { NotChecked } from "../findings.ts";
import type { Files } from "../scan/disk.ts";
import { rolesOf } from "../scan/observe-file.ts";
import { Surveyor, type Surveyed } from "./surveyor.ts";

const KEPT_CHARACTERS = 16_000_000;

/** Where the surveys of a project's source files come from. */
export interface Surveys {
  /** The files that have one, sorted. */
  readonly paths: readonly string[];
  readonly failures: readonly NotChecked[];
  outline(path: string): string | undefined;
  measures(path: string): string | undefined;
}

/** Surveys `paths` here and now, and takes the other files from `stored`. */
export async function surveysOf(
  bundle: Bundle,
  files: Files,
  paths: readonly string[],
  stored?: Surveys,
): Promise<Surveys> {
  const [surveyor, fresh] = [new Surveyor(bundle, files), new Map<string, Surveyed>()];
  for (const path of paths) fresh.set(path, await surveyor.examine({ path }));
  return {
    paths: [
      ...(stored?.paths ?? []).filter((path) => !fresh.has(path)),
      ...paths.filter((path) => fresh.get(path)?.outline),
    ].sort(),
    failures: [
      ...(stored?.failures ?? []).filter(({ file }) => !fresh.has(file)),
      ...[...fresh.values()].flatMap(({ notes }) => notes ?? []),
    ],
    outline: (path) => (fresh.has(path) ? fresh.get(path)?.outline : stored?.outline(path)),
    measures: (path) => (fresh.has(path) ? fresh.get(path)?.measures : stored?.measures(path)),
  };
}

/** Lists no file, and surveys one only if a reference leads there. Its grammar must be loaded. */
export function surveysOnDemand(bundle: Bundle, files: Files): Surveys {
  const surveyor = new Surveyor(bundle, files);
  return { paths: [], failures: [], outline: (path) => surveyor.survey(path).outline, measures: () => undefined };
}

/** A project's source files, linked as far as they are asked about. */
export class Codebase {
  readonly surveys: Surveys;
  readonly linker: Linker;
  readonly #bundle: Bundle;
  readonly #outlines = new Map<string, Outline | undefined>();
  readonly #measures = new Map<string, Measures | undefined>();
  #room = KEPT_CHARACTERS;
  readonly #roles = new Map<string, string[]>();

  constructor(bundle: Bundle, files: Files, surveys: Surveys) {
    this.#bundle = bundle;
    this.surveys = surveys;
    this.linker = new Linker(files, (path) => this.outline(path));
  }

  roles(path: string): string[] {
    return ensure(this.#roles, path, () => rolesOf(this.#bundle, path));
  }

  isTest = (path: string): boolean => this.roles(path).includes("test");

  /** Code that the project's people write, and that is not a test. */
  isOwn(path: string): boolean {
    return !this.roles(path).some((role) => /^(test|generated|vendored)$/.test(role));
  }

  outline(path: string): Outline | undefined {
    return ensure(
      this.#outlines,
      path,
      () => (JSON.parse(this.surveys.outline(path) ?? "null") as Outline | null) ?? undefined,
    );
  }

  /** Only so many are kept, since those of a large project take more memory than all else. */
  measures(path: string): Measures | undefined {
    if (this.#measures.has(path)) return this.#measures.get(path);
    const json = this.surveys.measures(path) ?? "null";
    const measures = (JSON.parse(json) as Measures | null) ?? undefined;
    if ((this.#room -= json.length) > 0) this.#measures.set(path, measures);
    return measures;
  }

  readonly graph = once(
    () =>
      new CallGraph(
        new Map(this.surveys.paths.map((path) => [path, this.outline(path) as Outline])),
        this.linker,
        this.isTest,
      ),
  );
}
