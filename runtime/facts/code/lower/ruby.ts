import { CONSTRUCTOR, type Argument, type Node, type NodeOf } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { ShallowLowering } from "./shallow.ts";

export class RubyLowering extends ShallowLowering {
  protected readonly traits = {};

  protected lower(node: Syntax): Node {
    switch (node.type) {
      case "constant":
      case "instance_variable":
      case "class_variable":
      case "global_variable":
        return this.name(node);
      case "scope_resolution":
        return this.path(node, this.qualified(node));
      case "element_reference":
        return this.index(node, this.field(node, "object"), this.part(node, node.children[1]));
      case "call":
        return this.#call(node);
      case "string":
      case "regex":
      case "heredoc_body":
        return this.#string(node);
      case "subshell":
        return this.call(node, this.name(node, "`"), this.positional([this.#string(node)]));
      case "simple_symbol":
      case "hash_key_symbol":
        return this.literal(node, this.text(node).replace(/^:/, ""));
      case "integer":
      case "float":
        return this.number(node);
      case "nil":
        return this.literal(node, null);
      case "array":
      case "left_assignment_list":
      case "right_assignment_list":
        return this.list(node, this.each(node.children));
      case "splat_argument":
        return this.spread(node, this.part(node, node.first));
      case "hash": {
        const entries = node.children.map((it) => ({
          key: this.optional(it.field("key")),
          value: this.part(it, it.last),
        }));
        return { kind: "map", start: node.start, end: node.end, entries };
      }
      case "assignment":
      case "operator_assignment": {
        const left = node.field("left");
        const target =
          left?.type === "call"
            ? this.member(left, this.field(left, "receiver"), this.text(left.field("method")))
            : this.part(node, left);
        return this.assignment(node, target, this.field(node, "right"), "function");
      }
      case "binary":
        return this.binaryFields(node);
      case "unary":
        return this.unary(node, node.field("operand"));
      case "if":
      case "elsif":
      case "conditional":
        return this.ifFields(node);
      case "if_modifier":
        return this.if(node, this.field(node, "condition"), this.field(node, "body"));
      case "unless":
      case "unless_modifier": {
        const body = this.part(node, node.field("body") ?? node.field("consequence"));
        return this.if(
          node,
          this.not(node, this.field(node, "condition")),
          body,
          this.optional(node.field("alternative")),
        );
      }
      case "case":
      case "case_match":
      case "rescue":
      case "rescue_modifier":
      case "while":
      case "until":
      case "for":
        return this.alternatives(node);
      case "then":
      case "else":
      case "body_statement":
      case "block_body":
      case "begin":
      case "parenthesized_statements":
        return this.block(node, this.each(node.children));
      case "return":
        return this.return(node, this.optional(node.first?.first));
      case "block":
      case "do_block":
        return this.#function(node);
      case "method":
      case "singleton_method": {
        const method = { ...this.#function(node), receiver: "self" };
        return this.declare(method, "function", method.name === "initialize" ? CONSTRUCTOR : method.name);
      }
      case "class":
      case "module":
        return this.class(
          node,
          this.qualified(node.field("name")),
          this.each(node.field("superclass")?.children ?? []),
          this.each(node.fields("body")),
        );
      default:
        return this.common(node);
    }
  }

  #string(node: Syntax): Node {
    const pieces = node.children.filter((it) => it.type !== "heredoc_end");
    return this.concat(
      node,
      pieces.map((it) =>
        it.type === "interpolation" ? this.block(it, this.each(it.children)) : this.literal(it, this.text(it)),
      ),
    );
  }

  #call(node: Syntax): Node {
    const [receiver, name] = [node.field("receiver"), this.text(node.field("method"))];
    const items = [...(node.field("arguments")?.children ?? []), ...node.fields("block")];
    const args = items.map((it): Argument =>
      it.type === "pair"
        ? { name: this.text(it.field("key")).replace(/^[:"']|["']$/g, ""), value: this.field(it, "value") }
        : { name: undefined, value: this.lower(it) },
    );
    const first = args[0]?.value;
    if (!receiver && name === "require" && first?.kind === "literal") return this.import(node, String(first.value));
    if (!receiver && name === "raise")
      return this.throw(
        node,
        this.opaque(
          node,
          args.map((arg) => arg.value),
        ),
      );
    return this.call(node, receiver ? this.member(node, this.lower(receiver), name) : this.name(node, name), args);
  }

  #function(node: Syntax): NodeOf<"function"> {
    const parameters = (node.field("parameters")?.children ?? []).map((it) =>
      this.parameter(it, this.text(it.field("name") ?? it)),
    );
    const body = this.block(node, this.each(node.children.filter((it) => it.role === "body" || it.role === "")));
    return this.function(node, this.text(node.field("name")), { parameters, body: this.return(body, body) });
  }
}
