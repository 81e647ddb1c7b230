import type { Case, Node, NodeOf, Parameter } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { Lowering } from "./lowering.ts";

/** The nodes of some types in a tree, in the order of the text. */
export function descendants(root: Syntax, ...types: string[]): Syntax[] {
  const found: Syntax[] = [];
  const stack = [root];
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (types.includes(node.type)) found.push(node);
    for (const child of node.children.toReversed()) stack.push(child);
  }
  return found;
}

/** For languages that get imports, definitions and calls, and whose other constructs are only looked through. */
export abstract class ShallowLowering extends Lowering {
  /** `a::b<T>::c` as `a.b.c`. */
  protected qualified(node: Syntax | undefined): string {
    let text = this.text(node).slice(0, 300);
    while (/<[^<>]*>/.test(text)) text = text.replace(/(::)?<[^<>]*>/g, "");
    return text.replace(/^(global)?::|^[&*\s]+(mut\s)?|[\s?*&]/g, "").replaceAll("::", ".");
  }

  protected type(node: Syntax | undefined): Node | undefined {
    const name = this.qualified(node);
    return node && /^[\w.]+$/.test(name) && !/^(var|auto|void)$/.test(name) ? this.path(node, name) : undefined;
  }

  protected parameter(at: Syntax, name: string, type?: Syntax, decorators?: Node[]): Parameter {
    return { start: at.start, end: at.end, name, target: this.name(at, name), type: this.type(type), decorators };
  }

  protected function(at: Syntax, name: string, parts: Partial<NodeOf<"function">>): NodeOf<"function"> {
    const blank = { parameters: [], body: undefined, receiver: undefined, decorators: [] };
    return { ...blank, ...parts, kind: "function", start: at.start, end: at.end, name };
  }

  protected class(at: Syntax, name: string, bases: Node[], body: readonly Node[], decorators: Node[] = []): Node {
    return this.declare({ kind: "class", start: at.start, end: at.end, name, bases, body, decorators }, "block");
  }

  /** Each child may or may not run, so one that leaves does not end the others. */
  protected alternatives(node: Syntax): Node {
    return this.block(
      node,
      node.children.map((child) => this.if(child, this.unknown(child), this.lower(child))),
      true,
    );
  }

  protected switch({ start, end }: Syntax, subject: Node, cases: readonly Case[], fallsThrough = false): Node {
    return { kind: "switch", start, end, subject, cases, fallsThrough };
  }

  /** The statements and operators that C's descendants spell alike. */
  protected common(node: Syntax): Node {
    switch (node.type) {
      case "identifier":
      case "this":
      case "self":
        return this.name(node);
      case "true":
      case "false":
      case "boolean_literal":
        return this.literal(node, this.text(node) === "true");
      case "expression_statement":
      case "parenthesized_expression":
      case "await_expression":
      case "else_clause":
        return node.child("ERROR") ? this.other(node) : this.part(node, node.first);
      case "block":
      case "compound_statement":
        return this.block(node, this.each(node.children), true);
      case "assignment_expression":
      case "compound_assignment_expr":
        return this.assignment(node, this.field(node, "left"), this.field(node, "right"), "existing");
      case "binary_expression":
        return this.binaryFields(node);
      case "if_statement":
      case "if_expression":
      case "conditional_expression":
        return this.ifFields(node);
      case "return_statement":
      case "return_expression":
        return this.return(node, this.optional(node.first));
      case "continue_statement":
      case "continue_expression":
        return this.jump(node, "continue");
      case "for_statement":
      case "while_statement":
      case "do_statement":
      case "for_expression":
      case "while_expression":
      case "loop_expression":
        return this.loop(node, undefined, this.other(node));
      default:
        return /^(switch_|match_block|try_statement|case_statement|preproc_(if|el))/.test(node.type)
          ? this.alternatives(node)
          : this.other(node);
    }
  }
}
