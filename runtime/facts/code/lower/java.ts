import { CONSTRUCTOR, type Argument, type Case, type Handler, type Node, type Program } from "../form.ts";
import type { Syntax, SyntaxTree } from "../syntax/tree.ts";
import { JavaDeclarations } from "./java-declarations.ts";

const MAX_ARRAY_SLOTS = 32;

export class JavaLowering extends JavaDeclarations {
  protected readonly traits = { openClasses: true, sharedPackage: true, prelude: ["java.lang"] };

  override program(tree: SyntaxTree): Program {
    return { ...super.program(tree), namespace: this.text(tree.root.child("package_declaration")?.last) };
  }

  protected lower(node: Syntax): Node {
    const { start, end } = node;
    switch (node.type) {
      case "identifier": {
        const known = this.declaration(node)?.value;
        return known ? { ...this.lower(known), start, end } : this.name(node);
      }
      case "this":
        return this.name(node);
      case "super":
        return { kind: "super", start, end };
      case "field_access":
        return this.qualified(node) ?? this.member(node, this.field(node, "object"), this.text(node.field("field")));
      case "method_reference":
        return this.member(
          node,
          this.part(node, node.first),
          node.children.length > 1 ? this.text(node.last) : CONSTRUCTOR,
        );
      case "type_identifier":
      case "scoped_type_identifier":
      case "scoped_identifier":
      case "generic_type":
        return this.type(node) ?? this.unknown(node);
      case "class_literal":
        return this.member(node, this.part(node, node.first), "class");
      case "array_access":
        return this.index(node, this.field(node, "array"), this.field(node, "index"));
      case "method_invocation": {
        const [object, name] = [node.field("object"), node.field("name") ?? node];
        return this.call(
          node,
          object ? this.member(node, this.lower(object), this.text(name)) : this.name(name),
          this.#arguments(node),
        );
      }
      case "explicit_constructor_invocation":
        return this.call(node, this.member(node, this.field(node, "constructor"), CONSTRUCTOR), this.#arguments(node));
      case "object_creation_expression": {
        const type = this.field(node, "type");
        const body = node.child("class_body");
        const made: Node = body
          ? { kind: "class", start, end, name: "", bases: [type], body: this.members(body), decorators: [] }
          : type;
        return this.call(node, made, this.#arguments(node), true);
      }
      case "marker_annotation":
      case "annotation":
        return this.#annotation(node);
      case "string_literal":
      case "character_literal":
        return this.text(node).startsWith('"""')
          ? this.interpolated(node, { start: start + 3, end: end - 3 }, [])
          : this.quoted(node);
      case "decimal_integer_literal":
      case "hex_integer_literal":
      case "octal_integer_literal":
      case "binary_integer_literal":
      case "decimal_floating_point_literal":
        return this.number(node);
      case "true":
      case "false":
        return this.literal(node, node.type === "true");
      case "null_literal":
        return this.literal(node, null);
      case "expression_statement":
      case "parenthesized_expression":
      case "finally_clause":
        return this.part(node, node.first);
      case "cast_expression":
        return this.typed(this.type(node.field("type")), this.field(node, "value"));
      case "instanceof_expression": {
        const [value, name] = [
          this.typed(this.type(node.field("right")), this.field(node, "left")),
          node.field("name"),
        ];
        return this.block(node, [
          name ? this.assign(node, this.name(name), value, "function") : value,
          this.unknown(node),
        ]);
      }
      case "block":
      case "constructor_body":
        return this.scoped(() => this.block(node, this.each(node.children), true));
      case "local_variable_declaration":
      case "field_declaration":
      case "constant_declaration":
        return this.variables(node);
      case "resource":
        return node.field("name") ? this.variable(node, node.field("type")) : this.other(node);
      case "assignment_expression": {
        const value = this.typed(this.type(this.declaration(node.field("left"))?.type), this.field(node, "right"));
        return this.assignment(node, this.#target(node, "left"), value, "existing");
      }
      case "update_expression": {
        const [updated, text] = [this.increment(node, node.first), this.text(node)];
        // `i++` gives the value from before.
        return node.first?.start === start
          ? this.binary(node, text.endsWith("++") ? "-" : "+", updated, this.literal(node, 1))
          : updated;
      }
      case "binary_expression":
        return this.#binary(node);
      case "unary_expression":
        return this.unary(node, node.field("operand"));
      case "ternary_expression":
      case "if_statement":
        return this.ifFields(node);
      case "array_initializer":
      case "element_value_array_initializer":
        return this.list(node, this.each(node.children));
      case "array_creation_expression":
        return this.optional(node.field("value")) ?? this.#emptyArray(node);
      case "for_statement":
        return this.countedLoop(
          node,
          node.fields("init"),
          node.field("condition"),
          node.fields("update"),
          this.field(node, "body"),
        );
      case "enhanced_for_statement":
        return this.forEach(
          node,
          this.typed(this.type(node.field("type")), this.introduce(node.field("name") ?? node, node.field("type"))),
          this.field(node, "value"),
          this.field(node, "body"),
          "block",
        );
      case "while_statement":
        return this.loop(node, this.field(node, "condition"), this.field(node, "body"));
      case "do_statement":
        return this.#runsOnce(node, [this.field(node, "body"), this.field(node, "condition")]);
      case "labeled_statement":
        return this.#runsOnce(node, [this.part(node, node.last)]);
      case "switch_expression":
        return this.#switch(node);
      case "try_statement":
      case "try_with_resources_statement":
        return this.#try(node);
      case "return_statement":
        return this.return(node, this.optional(node.first));
      case "yield_statement":
        return this.part(node, node.first);
      case "throw_statement":
        return this.throw(node, this.optional(node.first));
      case "break_statement":
        return this.jump(node, "break");
      case "continue_statement":
        return this.jump(node, "continue");
      case "lambda_expression":
        return this.function(node);
      case "method_declaration":
        return this.declare(this.function(node), "block");
      case "constructor_declaration":
        return this.declare(this.function(node), "block", CONSTRUCTOR);
      case "class_declaration":
      case "interface_declaration":
      case "enum_declaration":
      case "record_declaration":
        return this.declare(this.class(node), "block");
      case "enum_constant":
        return this.assign(
          node,
          this.field(node, "name"),
          this.block(node, [this.other(node), this.literal(node, this.text(node.field("name")))]),
          "block",
        );
      case "import_declaration":
        return this.#import(node);
      case "package_declaration":
      case "modifiers":
        return this.unknown(node);
      default:
        return this.other(node);
    }
  }

  #target(node: Syntax, role: string): Node {
    const target = node.field(role);
    return target?.type === "identifier" ? this.name(target) : this.part(node, target);
  }

  /** A loop whose body cannot be skipped. */
  #runsOnce(node: Syntax, body: readonly Node[]): Node {
    return this.loop(node, this.literal(node, true), this.block(node, body));
  }

  #binary(node: Syntax): Node {
    const [operator, left, right] = [this.text(node.field("operator")), node.field("left"), node.field("right")];
    if ((operator !== "/" && operator !== "+") || !this.#isInteger(node)) return this.binaryFields(node);
    if (operator === "/") return this.binary(node, "//", this.part(node, left), this.part(node, right));
    // Characters are strings here, but add as numbers.
    const isCharacter = (it: Syntax | undefined): boolean =>
      it?.type === "character_literal" || this.text(this.declaration(it)?.type) === "char";
    return isCharacter(left) || isCharacter(right)
      ? this.opaque(node, [this.part(node, left), this.part(node, right)])
      : this.binaryFields(node);
  }

  #isInteger(node: Syntax | undefined, depth = 8): boolean {
    if (!node || depth === 0) return false;
    if (node.type === "identifier") return this.declaration(node)?.type?.type === "integral_type";
    if (node.type === "parenthesized_expression") return this.#isInteger(node.first, depth - 1);
    if (node.type !== "binary_expression") return /(integer|character)_literal$/.test(node.type);
    return this.#isInteger(node.field("left"), depth - 1) && this.#isInteger(node.field("right"), depth - 1);
  }

  /** A short array of strings is filled by position, as the words of a command are. */
  #emptyArray(node: Syntax): Node {
    const size = Number(this.text(node.field("dimensions")?.first));
    if (
      this.text(node.field("type")) !== "String" ||
      node.fields("dimensions").length > 1 ||
      !(size > 0 && size <= MAX_ARRAY_SLOTS)
    )
      return { kind: "map", start: node.start, end: node.end, entries: [] };
    return this.list(
      node,
      Array.from({ length: size }, () => this.literal(node, null)),
    );
  }

  #arguments(node: Syntax): Argument[] {
    return this.positional(this.each(node.field("arguments")?.children ?? []));
  }

  #annotation(node: Syntax): Node {
    const args = (node.field("arguments")?.children ?? []).map((item): Argument =>
      item.type === "element_value_pair"
        ? { name: this.text(item.field("key")), value: this.field(item, "value") }
        : { name: undefined, value: this.lower(item) },
    );
    return this.call(node, this.field(node, "name"), args);
  }

  #switch(node: Syntax): Node {
    const groups = node.field("body")?.children ?? [];
    const type = this.declaration(node.field("condition")?.first)?.type;
    const isEnum =
      type?.type === "type_identifier" && !/^(String|Integer|Character|Short|Byte|var)$/.test(this.text(type));
    // An enumeration's constants are written without their class, and are lowered to their names.
    const test = (it: Syntax): Node =>
      isEnum && it.type === "identifier" ? this.literal(it, this.text(it)) : this.lower(it);
    const cases = groups.map((group): Case => {
      const labels = group.all("switch_label");
      const tests = labels.some((label) => label.children.length === 0)
        ? []
        : labels.flatMap((label) => label.children.map(test));
      return {
        tests,
        body: this.block(group, this.each(group.children.filter((child) => child.type !== "switch_label"))),
      };
    });
    const fallsThrough = groups[0]?.type !== "switch_rule" && !groups.some((group) => group.child("yield_statement"));
    return {
      kind: "switch",
      start: node.start,
      end: node.end,
      subject: this.field(node, "condition"),
      cases,
      fallsThrough,
    };
  }

  #try(node: Syntax): Node {
    const handlers = node.all("catch_clause").map((clause): Handler => {
      const parameter = clause.child("catch_formal_parameter");
      const types = this.each(parameter?.child("catch_type")?.children ?? []);
      return {
        start: clause.start,
        end: clause.end,
        types,
        target: this.optional(parameter?.field("name")),
        body: this.field(clause, "body"),
      };
    });
    const body = this.block(
      node,
      [...this.each(node.field("resources")?.children ?? []), this.field(node, "body")],
      true,
    );
    return {
      kind: "try",
      start: node.start,
      end: node.end,
      body,
      handlers,
      finally: this.optional(node.child("finally_clause")),
    };
  }

  #import(node: Syntax): Node {
    const path = this.text(node.first);
    if (node.child("asterisk")) return this.import(node, path, "*");
    const dot = path.lastIndexOf(".");
    return this.assign(
      node,
      this.name(node, path.slice(dot + 1)),
      this.import(node, path.slice(0, dot), path.slice(dot + 1)),
      "function",
    );
  }
}
