import { once } from "../../collections.ts";
import type { CentralityFact } from "./facts.ts";
import { betweenness, reach } from "./graph.ts";
import type { Linker } from "./link.ts";
import type { Definition, Outline } from "./survey.ts";
import { lastName } from "./written.ts";

/** A function, a class, or with no definition the top level of a file. */
export interface GraphNode {
  readonly file: string;
  readonly definition: Definition | undefined;
  /** Among the file's definitions, or -1. */
  readonly position: number;
  readonly isTest: boolean;
}

export interface Centrality extends CentralityFact {
  readonly fan_out: number;
}

/** Who calls whom. A call whose target cannot be told from names and declared types is left out. */
export class CallGraph {
  readonly nodes: GraphNode[] = [];
  readonly calls: number[][] = [];
  /** Calls, and functions that are handed to others to call. */
  readonly #uses: number[][] = [];
  readonly #ids = new Map<Definition | string, number>();
  readonly #outlines: ReadonlyMap<string, Outline>;

  constructor(outlines: ReadonlyMap<string, Outline>, linker: Linker, isTest: (file: string) => boolean) {
    this.#outlines = outlines;
    for (const [file, { definitions }] of outlines) {
      for (let position = -1; position < definitions.length; position++) {
        const definition = definitions[position];
        if (definition?.kind === "object") continue;
        this.#ids.set(definition ?? file, this.nodes.push({ file, definition, position, isTest: isTest(file) }) - 1);
        this.calls.push([]);
        this.#uses.push([]);
      }
    }
    for (const [file, { definitions, uses }] of outlines) {
      const seen = new Set<number>();
      for (const [owner, reference, , , , , passedTo] of uses) {
        const target = linker.resolve(file, reference);
        const definition = target && linker.called(linker.unwrapped(target)).definition;
        const [from, to] = [this.idOf(definitions[owner]) ?? this.idOf(file) ?? 0, this.idOf(definition)];
        const key = (from * this.nodes.length + (to ?? 0)) * (passedTo === undefined ? 1 : -1);
        if (to === undefined || to === from || seen.has(key)) continue;
        seen.add(key);
        this.#uses[from]?.push(to);
        if (passedTo === undefined) this.calls[from]?.push(to);
      }
      linker.forget(file);
    }
  }

  idOf(definition: Definition | string | undefined): number | undefined {
    return definition === undefined ? undefined : this.#ids.get(definition);
  }

  /** By node. Tests take no part, or they would make whatever they call look central. */
  readonly centralities = once((): Centrality[] => {
    const edges = this.calls.map((targets, node) =>
      this.nodes[node]?.isTest ? [] : targets.filter((it) => !this.nodes[it]?.isTest),
    );
    const callers = new Int32Array(edges.length);
    for (const targets of edges) for (const target of targets) (callers[target] as number)++;
    const size = this.nodes.filter(
      ({ definition, isTest }, node) =>
        !isTest && (definition?.kind === "function" || callers[node] || edges[node]?.length),
    ).length;
    const scores = betweenness(edges, size);
    return edges.map((targets, node) => ({
      fan_in: callers[node] ?? 0,
      fan_out: targets.length,
      betweenness: Number((scores[node] ?? 0).toPrecision(4)),
    }));
  });

  /** What some test files reach. A method is mostly called on a value of unknown type, so its name counts too. */
  reachedBy(files: readonly string[]): Set<number> {
    const [tests, called] = [new Set(files), new Set(files.flatMap((file) => this.#outlines.get(file)?.called ?? []))];
    const starts = [...this.nodes.keys()].filter((node) => {
      const { file, definition } = this.nodes[node] as GraphNode;
      return tests.has(file) || (definition?.name.includes(".") && called.has(lastName(definition.name)));
    });
    return this.reachedFrom(starts);
  }

  reachedFrom(starts: readonly number[]): Set<number> {
    return new Set(reach(this.#uses, starts).keys());
  }
}
