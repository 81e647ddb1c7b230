import type { Centrality } from "../../runtime/facts/quality/call-graph.ts";
import type { Definition } from "../../runtime/facts/quality/survey.ts";
import type { Codebase } from "../../runtime/quality/codebase.ts";
import { risksOf, type Risk } from "../../runtime/quality/judge.ts";
import type { Project } from "../../runtime/scan/scan.ts";
import { compareText } from "../../runtime/text.ts";
import type { CodeIndex } from "./index.ts";

export interface RankedFunction extends Centrality {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly end_line: number;
  readonly is_public: boolean;
  readonly is_critical: boolean;
  readonly risk: Risk;
  /** Its node in the call graph. */
  readonly node: number;
}

export const nameOf = (definition: Definition | undefined): string => definition?.name ?? "<module>";

/** Every function outside the tests, the most central first. */
export function rankFunctions(project: Project, codebase: Codebase): RankedFunction[] {
  const graph = codebase.graph();
  const centralities = graph.centralities();
  const risks = risksOf(project, centralities);
  return graph.nodes
    .flatMap(({ file, definition, isTest }, node) => {
      if (isTest || definition?.kind !== "function") return [];
      const { name, line, endLine, isPublic } = definition;
      const risk = risks[node] ?? "low";
      const centrality = centralities[node] as Centrality;
      return {
        name,
        file,
        line,
        end_line: endLine,
        is_public: isPublic,
        ...centrality,
        is_critical: risk !== "low",
        risk,
        node,
      };
    })
    .sort(
      (a, b) => b.betweenness - a.betweenness || b.fan_in - a.fan_in || compareText(a.file, b.file) || a.line - b.line,
    );
}

/** An edit anywhere can change where a call leads, so the edges are all dropped by an update, and stored on request. */
export function storeEdges({ store, codebase }: CodeIndex): void {
  if (store.database.get("SELECT 1 FROM edges LIMIT 1")) return;
  const { nodes, calls } = codebase.graph();
  const places = nodes.map(({ file, definition }) => [file, nameOf(definition), definition?.line ?? 1]);
  const edges = calls.flatMap((targets, from) => targets.map((to) => [places[from], places[to]].flat()));
  const columns = "value->>0, value->>1, value->>2, value->>3, value->>4, value->>5";
  for (let start = 0; start < edges.length; start += 20_000)
    store
      .writable()
      .run(`INSERT INTO edges SELECT ${columns} FROM json_each(CAST(? AS TEXT))`, [
        Buffer.from(JSON.stringify(edges.slice(start, start + 20_000))),
      ]);
}
