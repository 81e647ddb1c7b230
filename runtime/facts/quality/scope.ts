import type { Binding } from "../code/form.ts";
import type { Reference } from "./survey.ts";

export type Value = Reference | undefined;

export interface Scope {
  readonly kind: "module" | "class" | "function" | "block";
  readonly names: Map<string, Value>;
  readonly outer: Scope | undefined;
  /** The definition that the code belongs to, and the class around it. */
  readonly owner: number;
  readonly class: number;
  readonly isInFunction: boolean;
}

/** With `openClasses`, a class's members can be named from the functions inside it. */
export function lookUp(from: Scope, name: string, openClasses: boolean | undefined): Value {
  for (let scope: Scope | undefined = from; scope; scope = scope.outer) {
    if (scope.kind === "class" && scope !== from && !openClasses) continue;
    if (scope.names.has(name)) return scope.names.get(name);
  }
  return `:${name}`;
}

export function bindName(scope: Scope, name: string, value: Value, binding: Binding): void {
  let holder: Scope | undefined = scope;
  const passes = ({ kind, names }: Scope): boolean =>
    binding === "existing" ? !names.has(name) : binding === "function" && kind === "block";
  while (holder && passes(holder)) holder = holder.outer;
  // What one function assigns to an outer name does not hide from the others what it was before.
  if (binding !== "existing" || value !== undefined || holder?.owner === scope.owner)
    (holder ?? scope).names.set(name, value);
}

/** Whether an assignment to an outer name lands at the top of the module. */
export function isGlobal(scope: Scope, name: string): boolean {
  let holder = scope;
  while (holder.outer && (holder === scope || !holder.names.has(name))) holder = holder.outer;
  return holder.kind === "module";
}
