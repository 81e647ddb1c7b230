import { CONSTRUCTOR, type Argument, type Handler, type Node, type NodeOf } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { ShallowLowering } from "./shallow.ts";

export class CSharpLowering extends ShallowLowering {
  protected readonly traits = { openClasses: true };

  protected lower(node: Syntax): Node {
    switch (node.type) {
      case "generic_name":
      case "qualified_name":
      case "alias_qualified_name":
      case "predefined_type":
        return this.path(node, this.qualified(node));
      case "member_access_expression":
        return this.member(node, this.field(node, "expression"), this.qualified(node.field("name")));
      case "conditional_access_expression":
        return this.member(node, this.part(node, node.first), this.qualified(node.last?.field("name")));
      case "element_access_expression":
        return this.index(node, this.field(node, "expression"), this.part(node, node.last?.first?.last));
      case "invocation_expression":
        if (this.text(node.field("function")) === "nameof") return this.literal(node, this.text(node.last?.first));
        return this.call(node, this.field(node, "function"), this.#arguments(node.field("arguments")));
      case "object_creation_expression":
        return this.#creation(node, node.field("type"));
      case "attribute":
        return this.call(node, this.field(node, "name"), this.#arguments(node.child("attribute_argument_list")));
      case "string_literal":
      case "character_literal":
        return this.quoted(node);
      case "verbatim_string_literal":
      case "raw_string_literal":
        return this.literal(node, this.text(node).replace(/^@?"+|"+$/g, ""));
      case "interpolated_string_expression":
        return this.interpolated(
          node,
          { start: this.source.indexOf('"', node.start) + 1, end: node.end - 1 },
          node.all("interpolation"),
        );
      case "integer_literal":
      case "real_literal":
        return this.number(node);
      case "null_literal":
        return this.literal(node, null);
      case "cast_expression":
        return this.typed(this.type(node.field("type")), this.field(node, "value"));
      case "as_expression":
        return this.typed(this.type(node.field("right")), this.field(node, "left"));
      case "postfix_unary_expression":
        return this.text(node).endsWith("!") ? this.part(node, node.first) : this.increment(node, node.first);
      case "initializer_expression":
        return this.list(node, this.each(node.children));
      case "array_creation_expression":
      case "implicit_array_creation_expression":
        return this.part(node, node.child("initializer_expression"));
      case "anonymous_object_creation_expression":
        return this.list(node, this.each(node.children));
      case "foreach_statement": {
        const target = this.typed(this.type(node.field("type")), this.field(node, "left"));
        return this.forEach(node, target, this.field(node, "right"), this.field(node, "body"), "block");
      }
      case "property_declaration": {
        const held = this.typed(this.type(node.field("type")), this.unknown(node));
        const code = this.each([...node.fields("accessors"), ...node.fields("value")]);
        const accessors = this.function(node, "", { body: this.block(node, code), receiver: "this" });
        return this.block(node, [this.assign(node, this.field(node, "name"), held, "block"), accessors]);
      }
      case "prefix_unary_expression":
        return this.unary(node, node.first);
      case "arrow_expression_clause":
        return this.return(node, this.optional(node.first));
      case "throw_statement":
        return this.throw(node, this.optional(node.first));
      case "variable_declaration":
        return this.block(
          node,
          node.all("variable_declarator").map((it) => this.#variable(it, node.field("type"))),
        );
      case "try_statement":
        return this.#try(node);
      case "lambda_expression":
      case "anonymous_method_expression":
        return this.#function(node);
      case "method_declaration":
      case "local_function_statement":
        return this.declare(this.#function(node), "block");
      case "constructor_declaration":
        return this.declare(this.#function(node), "block", CONSTRUCTOR);
      case "class_declaration":
      case "struct_declaration":
      case "record_declaration":
      case "interface_declaration":
        return this.class(
          node,
          this.text(node.field("name")),
          this.each(node.child("base_list")?.children ?? []),
          this.each(node.field("body")?.children ?? []),
          this.#attributes(node),
        );
      case "using_directive": {
        const [alias, module] = [node.field("name"), this.qualified(node.last)];
        return alias && alias !== node.last
          ? this.assign(node, this.name(alias), this.import(node, module), "function")
          : this.import(node, module, "*");
      }
      default:
        return this.common(node);
    }
  }

  #arguments(list: Syntax | undefined): Argument[] {
    return (list?.children ?? []).map((it) => ({
      name: this.text(it.field("name")) || undefined,
      value: this.part(it, it.last),
    }));
  }

  #attributes(node: Syntax): Node[] {
    return this.each(node.all("attribute_list").flatMap((list) => list.all("attribute")));
  }

  /** `new T { A = b }` sets a field of the new object. */
  #creation(node: Syntax, type: Syntax | undefined): Node {
    const made = this.call(node, this.part(node, type), this.#arguments(node.child("argument_list")), true);
    const held = this.name(node, "<new>");
    const settings = (node.child("initializer_expression")?.children ?? []).map((it) =>
      it.type === "assignment_expression"
        ? this.assign(it, this.member(it, held, this.text(it.field("left"))), this.field(it, "right"), "existing")
        : this.lower(it),
    );
    return settings.length === 0
      ? made
      : this.block(node, [this.assign(node, held, made, "block"), ...settings, held], true);
  }

  #variable(node: Syntax, type: Syntax | undefined): Node {
    const given = node.children.length > 1 ? node.last : undefined;
    const value =
      given?.type === "implicit_object_creation_expression" ? this.#creation(given, type) : this.part(node, given);
    return this.assign(node, this.part(node, node.first), this.typed(this.type(type), value), "block");
  }

  #try(node: Syntax): Node {
    const handlers = node.all("catch_clause").map((clause): Handler => {
      const caught = clause.child("catch_declaration");
      return {
        start: clause.start,
        end: clause.end,
        types: this.each(caught?.fields("type") ?? []),
        target: this.optional(caught?.field("name")),
        body: this.field(clause, "body"),
      };
    });
    return {
      kind: "try",
      start: node.start,
      end: node.end,
      body: this.field(node, "body"),
      handlers,
      finally: this.optional(node.child("finally_clause")),
    };
  }

  #function(node: Syntax): NodeOf<"function"> {
    const list = node.field("parameters");
    // Models tell by this mark that no framework fills a parameter from a request.
    const isPublic = node.all("modifier").some((it) => this.text(it) === "public");
    const isInternal = node.type === "method_declaration" ? !isPublic : /^(constructor|local)_/.test(node.type);
    const marks = isInternal ? [this.name(node, "private")] : [];
    const parameters = (list?.type === "parameter_list" ? list.children : list ? [list] : []).map((it) =>
      this.parameter(it, this.text(it.field("name") ?? it), it.field("type"), [...this.#attributes(it), ...marks]),
    );
    const body = this.optional(node.field("body") ?? node.child("block"));
    const isMethod = node.type.endsWith("_declaration");
    return this.function(node, this.text(node.field("name")), {
      parameters,
      body: body && body.kind !== "block" && body.kind !== "return" ? this.return(body, body) : body,
      receiver: isMethod ? "this" : undefined,
      decorators: this.#attributes(node),
    });
  }
}
