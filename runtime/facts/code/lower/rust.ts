import type { Node, NodeOf } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { ShallowLowering } from "./shallow.ts";

export class RustLowering extends ShallowLowering {
  protected readonly traits = {};

  protected lower(node: Syntax): Node {
    switch (node.type) {
      case "scoped_identifier":
      case "type_identifier":
      case "scoped_type_identifier":
        return this.path(node, this.qualified(node));
      case "field_expression":
        return this.member(node, this.field(node, "value"), this.text(node.field("field")));
      case "generic_function":
      case "try_expression":
      case "type_cast_expression":
        return this.part(node, node.first);
      case "reference_expression":
        return this.field(node, "value");
      case "unary_expression":
        return this.unary(node, node.first);
      case "call_expression":
        return this.call(
          node,
          this.field(node, "function"),
          this.positional(this.each(node.field("arguments")?.children ?? [])),
        );
      case "macro_invocation":
        return this.#macro(node);
      case "string_literal":
      case "raw_string_literal":
        return this.literal(node, this.text(node).replace(/^[bcr]*#*"|"#*$/g, ""));
      case "integer_literal":
      case "float_literal":
        return this.number(node);
      case "array_expression":
      case "tuple_expression":
      case "tuple_pattern":
        return this.list(node, this.each(node.children));
      case "let_declaration":
      case "const_item":
      case "static_item": {
        const target = this.part(node, node.field("pattern") ?? node.field("name"));
        return this.assign(node, target, this.typed(this.type(node.field("type")), this.field(node, "value")), "block");
      }
      case "closure_expression":
        return this.#function(node);
      case "function_item":
        return this.declare(this.#function(node), "block");
      case "impl_item":
      case "trait_item": {
        const name = this.qualified(node.field("type") ?? node.field("name"));
        return this.class(node, name, this.each(node.fields("trait")), this.each(node.field("body")?.children ?? []));
      }
      case "mod_item":
        return this.block(node, this.each(node.field("body")?.children ?? []), true);
      case "use_declaration":
        return this.block(node, this.#uses(node, node.field("argument"), ""));
      case "attribute_item":
      case "macro_definition":
        return this.unknown(node);
      default:
        return this.common(node);
    }
  }

  /** A macro's arguments are tokens. A format string is filled from the names among them, and from its own `{name}`. */
  #macro(node: Syntax): Node {
    const name = this.qualified(node.field("macro"));
    const values = this.each(node.child("token_tree")?.children ?? []);
    const [template, ...rest] = values;
    if (name !== "format" || template?.kind !== "literal")
      return this.call(node, this.path(node, `${name}!`), this.positional(values));
    const parts = String(template.value)
      .split(/\{(\w*)[^{}]*\}/)
      .map((piece, index) =>
        index % 2 === 0
          ? this.literal(template, piece)
          : /^\D/.test(piece)
            ? this.name(template, piece)
            : rest.length === 1 && rest[0]
              ? rest[0]
              : this.opaque(node, rest),
      );
    return this.concat(node, parts);
  }

  #uses(at: Syntax, node: Syntax | undefined, prefix: string): Node[] {
    if (!node) return [];
    if (node.type === "use_list") return node.children.flatMap((item) => this.#uses(at, item, prefix));
    const written = this.qualified(node.type.includes("use_") ? (node.field("path") ?? node.first) : node);
    const path = [prefix, written === "self" ? "" : written].filter(Boolean).join(".");
    if (node.type === "scoped_use_list") return this.#uses(at, node.field("list"), path);
    if (node.type === "use_wildcard") return [this.import(at, path, "*")];
    const name = this.text(node.field("alias")) || path.slice(path.lastIndexOf(".") + 1);
    return [this.assign(at, this.name(node, name), this.import(at, path), "block")];
  }

  #function(node: Syntax): NodeOf<"function"> {
    const written = node.field("parameters")?.children ?? [];
    const parameters = written
      .filter((it) => it.type !== "self_parameter")
      .map((it) => {
        const pattern = it.field("pattern") ?? it;
        // An extractor such as `Query(q)` binds the name inside it.
        return this.parameter(
          it,
          this.text(pattern.type === "tuple_struct_pattern" ? pattern.last : pattern),
          it.field("type"),
        );
      });
    const body = this.field(node, "body");
    return this.function(node, this.text(node.field("name")), {
      parameters,
      body: this.return(body, body),
      receiver: parameters.length < written.length ? "self" : undefined,
    });
  }
}
