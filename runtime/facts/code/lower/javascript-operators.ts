import type { Node } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { PrototypeLowering } from "./javascript-prototypes.ts";

/** The operators that mean something of their own in JavaScript. Some become calls, so that models can name them. */
export abstract class OperatorLowering extends PrototypeLowering {
  protected unaryExpression(node: Syntax): Node {
    return this.#isTypeof(node) ? this.#typeof(node, []) : this.unary(node, node.field("argument"));
  }

  protected binaryExpression(node: Syntax): Node {
    const operator = this.text(node.field("operator"));
    const [left, right] = [node.field("left"), node.field("right")];
    if (operator === "in") return this.method(node, this.part(node, right), "hasOwnProperty", [this.part(node, left)]);
    if (/^[!=]==?$/.test(operator) && left && right?.type === "string" && this.#isTypeof(left)) {
      // `typeof x === "string"` is the call `typeof(x, "string")`.
      const test = this.#typeof(left, [this.lower(right)]);
      return operator.startsWith("!") ? this.not(node, test) : test;
    }
    if (operator === "/" || operator === "%" || (operator === "|" && this.text(right) === "0")) {
      // Other languages join paths and strings with these. Here both sides become numbers.
      const numeric = (side: Syntax | undefined): Node =>
        this.binary(node, "-", this.part(node, side), this.literal(node, 0));
      return this.binary(node, operator, numeric(left), numeric(right));
    }
    return this.binaryFields(node);
  }

  protected assignmentExpression(node: Syntax): Node {
    const [target, value] = [this.field(node, "left"), this.field(node, "right")];
    // A function that is stored on `this` is a method of that same object.
    const isMethod = value.kind === "function" && /^this\.[\w$]+$/.test(this.text(target));
    const assignment = this.assignment(node, target, isMethod ? { ...value, receiver: undefined } : value, "existing");
    if (target.kind !== "index" || target.object.kind !== "index") return assignment;
    // In `a[b][c] = d`, a `b` of "__proto__" changes every object.
    const key = target.object.index;
    if (key.kind !== "name" && key.kind !== "member") return assignment;
    return this.block(node, [this.call(node, this.name(node, "nested-write"), this.positional([key])), assignment]);
  }

  #isTypeof(node: Syntax): boolean {
    return node.type === "unary_expression" && this.text(node.field("operator")) === "typeof";
  }

  #typeof(node: Syntax, others: readonly Node[]): Node {
    return this.call(node, this.name(node, "typeof"), this.positional([this.field(node, "argument"), ...others]));
  }
}
