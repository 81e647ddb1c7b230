import type { Node } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { ShallowLowering } from "./shallow.ts";

/** The name at the heart of a declarator such as `*name[4]`. */
function declared(node: Syntax): Syntax {
  const inner = node.field("declarator") ?? (node.type.endsWith("_declarator") ? node.first : undefined);
  return inner ? declared(inner) : node;
}

function parameterList(node: Syntax | undefined): Syntax | undefined {
  return node && (node.field("parameters") ?? parameterList(node.field("declarator") ?? node.first));
}

/** C and C++. Macros are not expanded, except those that name a string. */
export class CLowering extends ShallowLowering {
  protected readonly traits = {};

  protected lower(node: Syntax): Node {
    switch (node.type) {
      case "qualified_identifier":
      case "template_function":
      case "type_identifier":
        return this.path(node, this.qualified(node));
      case "field_expression":
        return this.member(node, this.field(node, "argument"), this.qualified(node.field("field")));
      case "subscript_expression":
        return this.index(node, this.field(node, "argument"), this.part(node, node.last?.first));
      case "call_expression":
      case "new_expression":
        return this.call(
          node,
          this.part(node, node.field("function") ?? node.field("type")),
          this.positional(this.each(node.field("arguments")?.children ?? [])),
        );
      case "string_literal":
        return this.interpolated(node, { start: this.source.indexOf('"', node.start) + 1, end: node.end - 1 }, []);
      case "raw_string_literal":
        return this.literal(node, this.text(node.child("raw_string_content")));
      case "concatenated_string":
        return this.concat(node, this.each(node.children));
      case "number_literal":
        return this.number(node);
      case "null":
        return this.literal(node, null);
      case "cast_expression":
      case "condition_clause":
        return this.field(node, "value");
      case "pointer_expression":
      case "unary_expression":
        return this.unary(node, node.field("argument"));
      case "initializer_list":
        return this.list(node, this.each(node.children));
      case "declaration":
        return this.block(
          node,
          node.fields("declarator").map((it) => this.#variable(it, node.field("type"))),
        );
      case "function_definition":
      case "lambda_expression":
        return this.#function(node);
      case "class_specifier":
      case "struct_specifier": {
        const [body, bases] = [node.field("body"), node.child("base_class_clause")?.children ?? []];
        return body
          ? this.class(
              node,
              this.qualified(node.field("name")),
              bases.filter((it) => it.type !== "access_specifier").flatMap((it) => this.type(it) ?? []),
              this.each(body.children),
            )
          : this.unknown(node);
      }
      case "preproc_include":
        return this.import(node, this.text(node.field("path")).slice(1, -1));
      case "preproc_def": {
        const text = /^"([^"]*)"/.exec(this.text(node.field("value")).trim())?.[1];
        return text === undefined
          ? this.unknown(node)
          : this.assign(node, this.field(node, "name"), this.literal(node, text), "function");
      }
      case "using_declaration": {
        const name = this.qualified(node.last);
        if (/^using\s+namespace\b/.test(this.text(node))) return this.import(node, name, "*");
        return this.assign(
          node,
          this.name(node, name.slice(name.lastIndexOf(".") + 1)),
          this.path(node, name),
          "block",
        );
      }
      default:
        return this.common(node);
    }
  }

  #variable(node: Syntax, type: Syntax | undefined): Node {
    // A prototype declares what a library defines.
    if (!node.field("value") && parameterList(node)) return this.unknown(node);
    const value = node.field("value");
    const made =
      value?.type === "argument_list"
        ? this.call(node, this.type(type) ?? this.unknown(node), this.positional(this.each(value.children)))
        : this.part(node, value);
    // What a pointer leads to is not of the declared type: `char *` is a string.
    return this.assign(
      node,
      this.name(declared(node)),
      type?.type === "primitive_type" ? made : this.typed(this.type(type), made),
      "block",
    );
  }

  #function(node: Syntax): Node {
    const declarator = node.field("declarator");
    const parameters = (parameterList(declarator)?.children ?? []).map((it) =>
      this.parameter(it, this.text(declared(it))),
    );
    const name = node.type === "lambda_expression" || !declarator ? "" : this.qualified(declared(declarator));
    const defined = this.function(node, name, { parameters, body: this.optional(node.field("body")) });
    return name === "" ? defined : this.declare(defined, "function");
  }
}
