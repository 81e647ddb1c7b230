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
  /** The strings whose length the current function has taken so far, as they are written. */
  readonly #measured = new Set<string>();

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
        return this.#call(node);
      case "string_literal":
        return this.interpolated(node, { start: this.source.indexOf('"', node.start) + 1, end: node.end - 1 }, []);
      case "raw_string_literal":
        return this.literal(node, this.text(node.child("raw_string_content")));
      case "concatenated_string":
        // A name between literals is a macro for another literal.
        return this.concat(
          node,
          node.children.map((it) => (it.type === "identifier" ? this.literal(it, "") : this.lower(it))),
        );
      case "expression_statement":
        return this.#statement(node);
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

  #call(node: Syntax): Node {
    const callee = node.field("function") ?? node.field("type");
    const [name, written] = [this.text(callee).replace(/^std::/, ""), node.field("arguments")?.children ?? []];
    if (/^(strn?|wcs)len$/.test(name)) this.#measured.add(this.text(written[0]));
    const isCopy = /^((str|stp|wcs)(cpy|cat)|sprintf)$/.test(name);
    const values = written.map((it, index) =>
      isCopy && index > 0 && this.#measured.has(this.text(it))
        ? this.typed(this.name(it, "<measured>"), this.opaque(it, [this.lower(it)]))
        : this.lower(it),
    );
    return this.call(node, this.part(node, callee), this.positional(values));
  }

  /** After `sprintf(buffer, "…", …)`, the buffer is the formatted string. */
  #statement(node: Syntax): Node {
    const call = this.common(node);
    const name = call.kind === "call" ? /^(?:std::)?(s|sn|as)printf$/.exec(this.text(call.callee))?.[1] : undefined;
    if (call.kind !== "call" || name === undefined) return call;
    const values = call.args.map((arg) => arg.value);
    const [buffer, [template, ...rest]] = [values[0], values.slice(name === "sn" ? 2 : 1)];
    if (buffer?.kind !== "name" || template?.kind !== "literal") return call;
    const parts = String(template.value)
      .split(/(%[^a-zA-Z%]*[hlLjzt]*[a-zA-Z%])/)
      .map((piece, index) => {
        if (index % 2 === 0 || piece === "%%") return this.literal(template, piece);
        const filler = rest.splice(0, piece.split("*").length).at(-1);
        return filler && piece.endsWith("s") ? filler : this.typed(this.name(template, "int"), this.unknown(template));
      });
    return this.block(node, [call, this.assign(node, buffer, this.concat(node, parts), "existing")]);
  }

  #variable(node: Syntax, type: Syntax | undefined): Node {
    // A prototype declares what a library defines.
    if (!node.field("value") && parameterList(node)) return this.unknown(node);
    const value = node.field("value");
    const made =
      value?.type === "argument_list"
        ? this.call(node, this.type(type) ?? this.unknown(node), this.positional(this.each(value.children)))
        : this.part(node, value);
    const array = node.field("value") ? node.field("declarator") : node;
    if (array?.type === "array_declarator" && array.field("size") && array.field("declarator")?.type === "identifier") {
      // Its first contents say little, since a callee can write to it.
      const buffer = this.typed(this.name(node, "<array>"), this.opaque(node, [made]));
      const isConstant = /\bconst\s[^;{}]*$/.test(this.source.slice(Math.max(0, node.start - 40), node.start));
      return this.assign(node, this.name(declared(node)), isConstant ? made : buffer, "block");
    }
    // What a pointer leads to is not of the declared type: `char *` is a string.
    return this.assign(
      node,
      this.name(declared(node)),
      type?.type === "primitive_type" ? made : this.typed(this.type(type), made),
      "block",
    );
  }

  #function(node: Syntax): Node {
    if (node.type === "function_definition") this.#measured.clear();
    const declarator = node.field("declarator");
    const parameters = (parameterList(declarator)?.children ?? []).map((it) =>
      this.parameter(it, this.text(declared(it))),
    );
    const name = node.type === "lambda_expression" || !declarator ? "" : this.qualified(declared(declarator));
    const defined = this.function(node, name, { parameters, body: this.optional(node.field("body")) });
    return name === "" ? defined : this.declare(defined, "function");
  }
}
