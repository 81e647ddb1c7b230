/** A node of a tree-sitter tree, copied out of Wasm. Tokens appear only where the grammar gives them a field. */
export class Syntax {
  readonly type: string;
  /** The field that this node fills in its parent, or "". */
  readonly role: string;
  readonly start: number;
  readonly end: number;
  readonly children: readonly Syntax[];

  constructor(type: string, role: string, start: number, end: number, children: readonly Syntax[]) {
    this.type = type;
    this.role = role;
    this.start = start;
    this.end = end;
    this.children = children;
  }

  field(role: string): Syntax | undefined {
    for (const child of this.children) if (child.role === role) return child;
    return undefined;
  }

  fields(role: string): Syntax[] {
    return this.children.filter((child) => child.role === role);
  }

  child(type: string): Syntax | undefined {
    for (const child of this.children) if (child.type === type) return child;
    return undefined;
  }

  all(type: string): Syntax[] {
    return this.children.filter((child) => child.type === type);
  }

  get first(): Syntax | undefined {
    return this.children[0];
  }

  get last(): Syntax | undefined {
    return this.children.at(-1);
  }
}

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface SyntaxTree {
  readonly root: Syntax;
  readonly comments: readonly Range[];
  /** Where the first syntax error is. The rest of the file is still read. */
  readonly errorAt: number | undefined;
}
