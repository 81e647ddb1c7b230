import type { Cell } from "./state.ts";
import type { Value } from "./value.ts";

export class Scope {
  readonly kind: "module" | "function" | "block" | "class";
  readonly parent: Scope | undefined;
  readonly cells = new Map<string, Cell>();

  constructor(kind: Scope["kind"], parent?: Scope) {
    this.kind = kind;
    this.parent = parent;
  }

  /** The nearest scope that is more than a block. */
  get home(): Scope {
    return this.kind === "block" && this.parent ? this.parent.home : this;
  }

  /** The scope that binds a name. */
  find(name: string): Scope | undefined {
    return this.cells.has(name) ? this : this.parent?.find(name);
  }

  /** A new variable's first value is never undone: a closure made beside it may be analysed after its branch has ended. */
  define(name: string, content: Value): void {
    this.cells.set(name, { content });
  }
}
