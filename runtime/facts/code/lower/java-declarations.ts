import { CONSTRUCTOR, type Node, type NodeOf, type Parameter } from "../form.ts";
import type { Range, Syntax } from "../syntax/tree.ts";
import { Lowering } from "./lowering.ts";

interface Declaration {
  readonly type: Syntax | undefined;
  /** The number or flag that a final field holds. */
  readonly value: Syntax | undefined;
}

const QUALIFIED_CLASS = /^(([a-z]\w*)(?:\.[a-z]\w*)*)\.([A-Z]\w*[a-z]\w*|(?<=\.\w+\.)[A-Z]\w*)((?:\.\w+)*)$/;
const MAX_QUALIFIED_LENGTH = 200;
/** A collection of numbers is as harmless as one number. */
const NUMBERS = /^((java\.util\.)?(List|Set|Collection)<(Long|Integer)>|(long|Long|Integer)\[\])$/;
const FIELD = /^(field|constant)_declaration$/;

/** Java's types, variables, methods and classes. It knows what each name in scope was declared as. */
export abstract class JavaDeclarations extends Lowering {
  readonly #declared = new Map<string, Declaration | undefined>();
  readonly #shadowed: [string, Declaration | undefined][] = [];

  protected declaration(name: Syntax | undefined): Declaration | undefined {
    return name?.type === "identifier" ? this.#declared.get(this.text(name)) : undefined;
  }

  /** Declares a variable until the end of the current scope. */
  protected introduce(at: Syntax, type: Syntax | undefined, value?: Syntax): Node {
    const name = this.text(at);
    this.#shadowed.push([name, this.#declared.get(name)]);
    this.#declared.set(name, { type, value });
    return this.name(at);
  }

  protected scoped<T>(work: () => T): T {
    const { length } = this.#shadowed;
    const result = work();
    for (const [name, before] of this.#shadowed.splice(length).reverse()) this.#declared.set(name, before);
    return result;
  }

  /** A class that is written with its package is imported on the spot, since it may be one of the project's. */
  protected qualified(node: Syntax): Node | undefined {
    const match = node.end - node.start > MAX_QUALIFIED_LENGTH ? null : QUALIFIED_CLASS.exec(this.text(node));
    const [, module = "", root = "", name = "", rest = ""] = match ?? [];
    if (!match || /^(this|super|javax?)$/.test(root) || this.#declared.get(root)) return undefined;
    const members = rest.split(".").slice(1);
    return members.reduce((object, member) => this.member(node, object, member), this.import(node, module, name));
  }

  protected type(node: Syntax | undefined): Node | undefined {
    const named = node?.type === "generic_type" ? node.first : node;
    if (!node || !named || node.type === "array_type") return undefined;
    const name = this.text(named);
    return name === "var" || name === "void" ? undefined : (this.qualified(named) ?? this.path(node, name));
  }

  #decorators(node: Syntax): Node[] {
    return this.each(node.child("modifiers")?.children ?? []);
  }

  #has(node: Syntax, modifier: RegExp): boolean {
    return modifier.test(this.text(node.child("modifiers")));
  }

  /** In `String words[]`, the type that is written first is only that of the elements. */
  #typeOf(declarator: Syntax, type: Syntax | undefined): Syntax | undefined {
    return declarator.field("dimensions") ? undefined : type;
  }

  protected variable(declarator: Syntax, written: Syntax | undefined, isField = false): Node {
    const [name, type] = [declarator.field("name") ?? declarator, this.#typeOf(declarator, written)];
    const value =
      this.optional(declarator.field("value")) ?? (isField ? this.unknown(declarator) : this.literal(declarator, null));
    const target = isField ? this.name(name) : this.introduce(name, type);
    return this.assign(declarator, target, this.typed(this.type(type), value), "block");
  }

  protected variables(node: Syntax): Node {
    const isField = FIELD.test(node.type);
    const declared = node.fields("declarator").map((declarator) => {
      if (node.type === "field_declaration" && !this.#has(node, /\b(final|static)\b/))
        this.reassigned.add(this.text(declarator.field("name")));
      return this.variable(declarator, node.field("type"), isField);
    });
    return this.block(node, [...this.each(node.all("ERROR")), ...declared]);
  }

  #parameters(node: Syntax): Parameter[] {
    const list = node.field("parameters");
    return (list?.type === "identifier" ? [list] : (list?.children ?? [])).map((it) => {
      const name = (it.child("variable_declarator") ?? it).field("name") ?? it;
      const type = this.#typeOf(it, it.field("type"));
      this.introduce(name, type);
      return {
        start: it.start,
        end: it.end,
        name: this.text(name),
        target: this.name(it, this.text(name)),
        type: NUMBERS.test(this.text(type)) ? this.path(it, "long") : this.type(type),
        rest: it.type === "spread_parameter" ? "positional" : undefined,
        decorators: this.#decorators(it),
      };
    });
  }

  protected function(node: Syntax): NodeOf<"function"> {
    const [parameters, body] = this.scoped(() => [this.#parameters(node), this.optional(node.field("body"))] as const);
    const isLambda = node.type === "lambda_expression";
    return {
      kind: "function",
      start: node.start,
      end: node.end,
      name: this.text(node.field("name")),
      parameters,
      body: body && isLambda && body.kind !== "block" ? this.return(body, body) : body,
      receiver: isLambda ? undefined : "this",
      role: node.type === "constructor_declaration" ? "constructor" : undefined,
      decorators: this.#decorators(node),
      returns: this.type(node.field("type")),
    };
  }

  #introduceFields(field: Syntax): void {
    const isFinal = field.type === "constant_declaration" || this.#has(field, /\bfinal\b/);
    for (const declarator of field.fields("declarator")) {
      const value = declarator.field("value");
      const isKnown = isFinal && /^(true|false|decimal_integer_literal)$/.test(value?.type ?? "");
      const type = this.#typeOf(declarator, field.field("type"));
      this.introduce(declarator.field("name") ?? declarator, type, isKnown ? value : undefined);
    }
  }

  /** Methods and base classes come first, then subclasses, then fields: each may use ones declared after it. */
  protected members(body: Syntax | undefined): Node[] {
    const members = (body?.children ?? []).flatMap((member) =>
      member.type === "enum_body_declarations" ? member.children : [member],
    );
    const turnOf = (member: Syntax): number =>
      /^(field_declaration|static_initializer|block)$/.test(member.type) ? 2 : member.field("superclass") ? 1 : 0;
    return this.scoped(() => {
      for (const member of members) if (FIELD.test(member.type)) this.#introduceFields(member);
      return this.each(members.toSorted((a, b) => turnOf(a) - turnOf(b)));
    });
  }

  /** A method that the compiler writes. It stores each argument in the field of the same name. */
  #generated(at: Range, name: string, stored: readonly string[], result?: Node, returns?: Node): Node {
    const { start } = at;
    const nowhere = { start, end: start };
    const parameters = stored.map((it) => ({ ...nowhere, name: it, target: this.name(nowhere, it) }));
    const stores = parameters.map((it) => this.assign(nowhere, this.#own(nowhere, it.name), it.target, "existing"));
    const body = this.block(nowhere, result ? [...stores, this.return(at, result)] : stores);
    const role = name === CONSTRUCTOR ? "constructor" : undefined;
    const method = { ...nowhere, name, parameters, body, receiver: "this", role, decorators: [], returns } as const;
    return this.declare({ kind: "function", ...method }, "block");
  }

  #own(at: Range, field: string): Node {
    return this.member(at, this.name(at, "this"), field);
  }

  /** A record's constructor and accessors. A component's field is kept apart from the method of the same name. */
  #recordMembers(node: Syntax, written: ReadonlySet<string>): Node[] {
    const components = (node.field("parameters")?.children ?? []).map((it) => {
      const name = this.text(it.field("name"));
      return { at: it, name, field: written.has(name) ? name : `<${name}>` };
    });
    const accessors = components
      .filter(({ name }) => !written.has(name))
      .map(({ at, name, field }) => this.#generated(at, name, [], this.#own(at, field), this.type(at.field("type"))));
    const fields = components.map(({ field }) => field);
    return [this.#generated(node, CONSTRUCTOR, fields), ...accessors];
  }

  /** The getters and setters that Lombok's annotations stand for. */
  #lombokMembers(node: Syntax, written: ReadonlySet<string>): Node[] {
    const [gets, sets] = [/@(lombok\.)?(Data|Value|Getter)\b/, /@(lombok\.)?(Data|Setter)\b/].map((it) =>
      this.#has(node, it),
    );
    if (!gets && !sets) return [];
    return (node.field("body")?.all("field_declaration") ?? []).flatMap((field) =>
      field.fields("declarator").flatMap((at) => {
        const name = this.text(at.field("name"));
        const [getter = "", setter = ""] = ["get", "set"].map(
          (it) => it + name.charAt(0).toUpperCase() + name.slice(1),
        );
        const type = this.type(this.#typeOf(at, field.field("type")));
        return [
          ...(gets && !written.has(getter) ? [this.#generated(at, getter, [], this.#own(at, name), type)] : []),
          ...(sets && !written.has(setter) ? [this.#generated(at, setter, [name], this.name(at, "this"))] : []),
        ];
      }),
    );
  }

  protected class(node: Syntax): NodeOf<"class"> {
    const interfaces = (node.field("interfaces") ?? node.child("extends_interfaces"))?.first?.children ?? [];
    const bases = this.each([...(node.field("superclass")?.children ?? []), ...interfaces]);
    const written = new Set(
      node
        .field("body")
        ?.all("method_declaration")
        .map((it) => this.text(it.field("name"))),
    );
    const generated =
      node.type === "record_declaration" ? this.#recordMembers(node, written) : this.#lombokMembers(node, written);
    return {
      kind: "class",
      start: node.start,
      end: node.end,
      name: this.text(node.field("name")),
      bases,
      body: [...generated, ...this.members(node.field("body"))],
      decorators: this.#decorators(node),
    };
  }
}
