import type { Framework } from "../runtime/bundle/data.ts";
import { listOf } from "../runtime/collections.ts";
import type { RuleGate } from "../runtime/findings.ts";
import type { Policy } from "./merge.ts";

/** A rule covers the control if it is listed, has one of the weaknesses, or belongs to one of the gates. */
export interface ControlSource {
  title: string;
  rules?: string[];
  cwe?: number[];
  gates?: RuleGate[];
}

export interface FrameworkSource {
  name: string;
  /** By the control's id. */
  controls: Record<string, ControlSource>;
}

export function compileFrameworks({ files, rules }: Policy): Record<string, Framework> {
  const known = rules.map(({ source }) => source.id);
  return Object.fromEntries(
    files.flatMap(({ source: file, place }) =>
      Object.entries(file.frameworks ?? {}).map(([key, { name, controls }]) => {
        const compiled = Object.entries(controls).map(([id, { title, rules: listed = [], cwe = [], gates = [] }]) => {
          place.at("frameworks", key, "controls", id, "rules").checkKnown("rule", listed, known);
          const covering = rules.filter(
            ({ source, gate }) =>
              listed.includes(source.id) ||
              gates.includes(gate) ||
              listOf(source.cwe).some((weakness) => cwe.includes(weakness)),
          );
          return { id, title, rules: covering.map(({ source }) => source.id) };
        });
        return [key, { name, controls: compiled }];
      }),
    ),
  );
}
