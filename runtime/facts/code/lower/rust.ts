import type { Argument, Node, NodeOf, Program } from "../form.ts";
import type { Range, Syntax, SyntaxTree } from "../syntax/tree.ts";
import { descendants, ShallowLowering } from "./shallow.ts";

/** A type that holds no text, alone or in wrappers: `u32`, `Option<f64>`, `Path<(Uuid, i64)>`. */
const NUMERIC = /^(?:[\w:]+<|[(),>\s]|(?:[iuf]\d+|[iu]size|bool|(?:uuid::)?Uuid)\b)+$/;

export class RustLowering extends ShallowLowering {
  protected readonly traits = {};
  /** Fields that are numbers in every struct of this file that has them. */
  readonly #numericFields = new Set<string>();
  /** Names that lead into other files of the crate. */
  readonly #unseen = new Set(["crate", "super"]);

  override program(tree: SyntaxTree): Program {
    const fields = descendants(tree.root, "field_declaration");
    for (const it of fields) this.#numericFields.add(this.text(it.field("name")));
    for (const it of fields)
      if (!NUMERIC.test(this.text(it.field("type")))) this.#numericFields.delete(this.text(it.field("name")));
    return super.program(tree);
  }

  protected override type(node: Syntax | undefined): Node | undefined {
    return node && NUMERIC.test(this.text(node)) ? this.name(node, "i64") : super.type(node);
  }

  protected lower(node: Syntax): Node {
    switch (node.type) {
      case "scoped_identifier":
      case "type_identifier":
      case "scoped_type_identifier":
        return this.path(node, this.qualified(node));
      case "field_expression":
        return this.#fieldOf(node, this.field(node, "value"), this.text(node.field("field")));
      case "index_expression":
        return this.index(node, this.part(node, node.first), this.part(node, node.last));
      case "generic_function":
      case "try_expression":
      case "async_block":
      case "unsafe_block":
        return this.part(node, node.first);
      case "type_cast_expression":
        return this.typed(this.type(node.field("type")), this.field(node, "value"));
      case "let_condition":
        return this.#bind(node.field("pattern"), this.field(node, "value"));
      case "match_expression":
        return this.#match(node);
      case "for_expression": {
        const step = this.#bind(node.field("pattern"), this.element(this.field(node, "value")));
        return this.loop(node, undefined, this.block(node, [step, this.field(node, "body")], true));
      }
      case "struct_expression": {
        const entries = (node.field("body")?.children ?? []).map((it) => ({
          key: it.type === "base_field_initializer" ? undefined : this.literal(it, this.text(it.first)),
          value: this.part(it, it.last),
        }));
        return { kind: "map", start: node.start, end: node.end, entries };
      }
      case "reference_expression":
        return this.field(node, "value");
      case "unary_expression":
        return this.unary(node, node.first);
      case "call_expression": {
        // A method may be named as a numeric field is.
        const written = this.field(node, "function");
        const callee = written.kind === "typed" ? written.value : written;
        const call = this.call(node, callee, this.positional(this.each(node.field("arguments")?.children ?? [])));
        // A function from another file may well be what makes its arguments safe.
        const root = /^(\w+)(?:::\w+)*$/.exec(this.text(node.field("function")))?.[1];
        return root !== undefined && this.#unseen.has(root) ? this.block(node, [call, this.unknown(node)]) : call;
      }
      case "macro_invocation":
        return this.#macro(node, this.qualified(node.field("macro")), node.child("token_tree"));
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
        const pattern = node.field("pattern") ?? node.field("name");
        const value = this.typed(this.type(node.field("type")), this.field(node, "value"));
        const bound = pattern?.type.includes("struct")
          ? this.#bind(pattern, value)
          : this.assign(node, this.part(node, pattern), value, "block");
        const otherwise = this.optional(node.field("alternative"));
        return otherwise ? this.block(node, [this.if(node, this.unknown(node), otherwise), bound]) : bound;
      }
      case "closure_expression":
        return this.#function(node);
      case "function_item":
        return this.declare(this.#function(node), "block");
      case "impl_item":
      case "trait_item": {
        const name = this.qualified(node.field("type") ?? node.field("name"));
        // Methods that are added to an imported type do not replace it.
        return this.class(
          node,
          node.field("trait") ? `<${name}>` : name,
          this.each(node.fields("trait")),
          this.each(node.field("body")?.children ?? []),
        );
      }
      case "mod_item":
        if (!node.field("body")) this.#unseen.add(this.text(node.field("name")));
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

  /** Gives every name in a pattern the matched value. */
  #bind(pattern: Syntax | undefined, value: Node): Node {
    if (!pattern) return value;
    const held = this.name(pattern, "<matched>");
    const names = descendants(pattern, "identifier", "shorthand_field_identifier").filter(
      (it) => /^[a-z_]/.test(this.text(it)) && !this.source.startsWith("::", it.end),
    );
    const bound = names.map((it) => {
      const part = it.type === "identifier" ? held : this.#fieldOf(it, held, this.text(it));
      return this.assign(it, this.name(it), part, "block");
    });
    return this.block(pattern, [this.assign(pattern, held, value, "block"), ...bound, this.unknown(pattern)]);
  }

  #fieldOf(at: Range, object: Node, name: string): Node {
    const field = this.member(at, object, name);
    return this.#numericFields.has(name) ? this.typed(this.name(at, "i64"), field) : field;
  }

  #match(node: Syntax): Node {
    const held = this.name(node, "<subject>");
    const cases = (node.field("body")?.all("match_arm") ?? []).map((arm) => {
      const pattern = arm.field("pattern");
      const options =
        pattern?.first?.type === "or_pattern"
          ? descendants(pattern, "string_literal")
          : (pattern?.all("string_literal") ?? []);
      const steps = [this.#bind(pattern?.first, held), ...this.each(pattern?.fields("condition") ?? [])];
      return { tests: this.each(options), body: this.block(arm, [...steps, this.field(arm, "value")], true) };
    });
    return this.block(
      node,
      [this.assign(node, held, this.field(node, "value"), "block"), this.switch(node, held, cases)],
      true,
    );
  }

  /** A macro's arguments are tokens. Paths, fields and calls are put together again from the punctuation between them. */
  #tokens(tree: Syntax | undefined): Argument[] {
    const groups: { name: string | undefined; parts: Node[] }[] = [];
    let previous: Syntax | undefined;
    for (const token of tree?.children ?? []) {
      const gap = previous ? this.source.slice(previous.end, token.start).trim() : ",";
      if (gap.includes(",")) groups.push({ name: undefined, parts: [] });
      const group = groups.at(-1) ?? { name: undefined, parts: [] };
      const last = group.parts.pop();
      const at = { start: last?.start ?? token.start, end: token.end };
      if (last?.kind === "name" && gap === "=") Object.assign(group, { name: last.name, parts: [this.lower(token)] });
      else if (last && /^(\??\.|::)$/.test(gap)) group.parts.push(this.#fieldOf(at, last, this.text(token)));
      else if (last?.kind === "name" && gap === "!") group.parts.push(this.#macro(at, last.name, token));
      else if (last && gap === "" && this.source[token.start] === "(")
        group.parts.push(this.call(at, last, this.#tokens(token)));
      else group.parts.push(...(last ? [last] : []), this.lower(token));
      previous = token;
    }
    return groups.flatMap(({ name, parts: [first, ...rest] }) =>
      first ? { name, value: rest.length === 0 ? first : this.opaque(first, [first, ...rest]) } : [],
    );
  }

  /** A format string is filled from the arguments, and from the variables that it names. */
  #macro(at: Range, name: string, tree: Syntax | undefined): Node {
    const args = this.#tokens(tree);
    const [template, ...rest] = args.map((arg) => arg.value);
    if (name === "vec")
      return this.list(
        at,
        args.map((arg) => arg.value),
      );
    if (name === "concat" || name === "include_str" || name === "env") return this.literal(at, "");
    if (name !== "format" || template?.kind !== "literal") return this.call(at, this.path(at, `${name}!`), args);
    let next = 0;
    const parts = String(template.value)
      .replace(/\{\{|\}\}/g, "")
      .split(/\{(\w*)[^{}]*\}/)
      .map((piece, index) => {
        if (index % 2 === 0) return this.literal(template, piece);
        if (/^\D/.test(piece)) return args.find((arg) => arg.name === piece)?.value ?? this.name(template, piece);
        return rest[piece === "" ? next++ : Number(piece)] ?? this.unknown(at);
      });
    return this.concat(at, parts);
  }

  #uses(at: Syntax, node: Syntax | undefined, prefix: string): Node[] {
    if (!node) return [];
    if (node.type === "use_list") return node.children.flatMap((item) => this.#uses(at, item, prefix));
    const written = this.qualified(node.type.includes("use_") ? (node.field("path") ?? node.first) : node);
    const path = [prefix, written === "self" ? "" : written].filter(Boolean).join(".");
    if (node.type === "scoped_use_list") return this.#uses(at, node.field("list"), path);
    if (node.type === "use_wildcard") return [this.import(at, path, "*")];
    const name = this.text(node.field("alias")) || path.slice(path.lastIndexOf(".") + 1);
    if (this.#unseen.has(path.split(".")[0] ?? "")) this.#unseen.add(name);
    return [this.assign(at, this.name(node, name), this.import(at, path), "block")];
  }

  #function(node: Syntax): NodeOf<"function"> {
    const written = node.field("parameters")?.children ?? [];
    const parameters = written
      .filter((it) => it.type !== "self_parameter")
      .map((it) => {
        const pattern = it.field("pattern") ?? it;
        return this.parameter(it, this.text(pattern), it.field("type"));
      });
    // An extractor such as `Query(q)` binds the names inside it.
    const unpacked = written
      .map((it) => it.field("pattern") ?? it)
      .filter((it) => it.type.endsWith("_pattern"))
      .map((it) => this.#bind(it, this.name(it)));
    const body = this.block(node, [...unpacked, this.field(node, "body")]);
    return this.function(node, this.text(node.field("name")), {
      parameters,
      body: this.return(body, body),
      receiver: parameters.length < written.length ? "self" : undefined,
    });
  }
}
