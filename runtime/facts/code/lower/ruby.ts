import { CONSTRUCTOR, type Argument, type Node, type NodeOf, type Program } from "../form.ts";
import type { Syntax, SyntaxTree } from "../syntax/tree.ts";
import { descendants, ShallowLowering } from "./shallow.ts";

const isInPlace = (node: Syntax): boolean => node.type !== "heredoc_body";

export class RubyLowering extends ShallowLowering {
  protected readonly traits = { openClasses: true };
  /** The body of each here document, which stands after the line that uses it. */
  readonly #heredocs = new Map<Syntax, Syntax | undefined>();
  /** The classes and methods of this file. */
  readonly #defined = new Set<string>();
  /** The methods of the current class, which a bare name calls. */
  #methods = new Set<string>();
  #locals = new Set<string>();

  override program(tree: SyntaxTree): Program {
    const found = descendants(tree.root, "heredoc_beginning", "heredoc_body", "class", "method", "singleton_method");
    const bodies = found.filter((it) => it.type === "heredoc_body").reverse();
    for (const node of found) {
      if (node.type === "heredoc_beginning") this.#heredocs.set(node, bodies.pop());
      else if (node.field("name")) this.#defined.add(this.text(node.field("name")));
    }
    this.#methods = this.#methodsOf(tree.root);
    return super.program(tree);
  }

  protected override each(nodes: readonly Syntax[]): Node[] {
    return super.each(nodes.filter(isInPlace));
  }

  protected lower(node: Syntax): Node {
    switch (node.type) {
      case "identifier": {
        const name = this.text(node);
        return this.#methods.has(name) && !this.#locals.has(name)
          ? this.call(node, this.name(node), [])
          : this.name(node);
      }
      case "instance_variable":
        return this.member(node, this.name(node, "self"), this.text(node));
      case "constant":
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
      case "bare_string":
      case "bare_symbol":
      case "delimited_symbol":
        return this.#string(node);
      case "heredoc_beginning":
        return this.#string(this.#heredocs.get(node) ?? node);
      case "chained_string":
        return this.concat(node, this.each(node.children));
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
      case "string_array":
      case "symbol_array":
      case "right_assignment_list":
        return this.list(node, this.each(node.children));
      case "splat_argument":
        return this.spread(node, this.part(node, node.first));
      case "hash": {
        const entries = node.children.filter(isInPlace).map((it) => ({
          key: this.optional(it.field("key")),
          value: it.type === "pair" ? this.#pairValue(it) : this.part(it, it.last),
        }));
        return { kind: "map", start: node.start, end: node.end, entries };
      }
      case "assignment":
      case "operator_assignment": {
        const left = node.field("left");
        const binding = this.#locals.has(this.text(left)) ? "existing" : "function";
        return this.assignment(node, this.#target(left ?? node), this.field(node, "right"), binding);
      }
      case "binary":
        return this.#binary(node);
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
        return this.#case(node);
      case "for": {
        const [target, items] = [this.#target(node.field("pattern") ?? node), node.field("value")?.first];
        return this.forEach(node, target, this.part(node, items), this.field(node, "body"), "function");
      }
      case "case_match":
      case "rescue":
      case "rescue_modifier":
      case "while":
      case "until":
        return this.alternatives(node);
      case "then":
      case "else":
      case "body_statement":
      case "block_body":
      case "begin":
      case "parenthesized_statements":
        return this.block(node, this.each(node.children));
      case "next":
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
        return this.#class(node);
      case "singleton_class":
        return this.field(node, "body");
      default:
        return this.common(node);
    }
  }

  #readersOf(node: Syntax): Syntax[] {
    const isReader = node.type === "call" && /^attr_(reader|accessor)$/.test(this.text(node.field("method")));
    return isReader ? (node.field("arguments")?.all("simple_symbol") ?? []) : [];
  }

  #methodsOf(body: Syntax | undefined): Set<string> {
    const names = (body?.children ?? []).flatMap((it) =>
      it.type.endsWith("method") ? it.fields("name") : this.#readersOf(it),
    );
    return new Set(names.map((it) => this.text(it).replace(/^:/, "")));
  }

  #class(node: Syntax): Node {
    const outer = this.#methods;
    this.#methods = this.#methodsOf(node.field("body"));
    const readers = (node.field("body")?.children ?? [])
      .flatMap((it) => this.#readersOf(it))
      .map((it) => {
        const name = this.text(it).slice(1);
        const body = this.return(it, this.member(it, this.name(it, "self"), `@${name}`));
        return this.declare(this.function(it, name, { body, receiver: "self" }), "block");
      });
    const body = [...readers, ...this.each(node.fields("body"))];
    this.#methods = outer;
    return this.class(
      node,
      this.qualified(node.field("name")),
      this.each(node.field("superclass")?.children ?? []),
      body,
    );
  }

  #target(node: Syntax): Node {
    if (node.type === "call") return this.member(node, this.field(node, "receiver"), this.text(node.field("method")));
    if (/^(left_assignment_list|destructured_)/.test(node.type))
      return this.list(
        node,
        node.children.map((it) => this.#target(it)),
      );
    if (node.type === "identifier") this.#locals.add(this.text(node));
    return /assignment$|^for$/.test(node.type) ? this.unknown(node) : this.lower(node);
  }

  /** `{ name: }` is short for `{ name: name }`. */
  #pairValue(pair: Syntax): Node {
    return this.optional(pair.field("value")) ?? this.name(pair.field("key") ?? pair);
  }

  #binary(node: Syntax): Node {
    const operator = this.text(node.field("operator"));
    if (!["<<", "=~", "!~"].includes(operator)) return this.binaryFields(node);
    const name = operator === "<<" ? operator : "match?";
    const call = this.method(node, this.field(node, "left"), name, [this.field(node, "right")]);
    return operator === "!~" ? this.not(node, call) : call;
  }

  #case(node: Syntax): Node {
    if (!node.field("value")) return this.alternatives(node);
    const cases = [...node.all("when"), ...node.all("else")].map((it) => ({
      tests: it.fields("pattern").map((pattern) => this.part(pattern, pattern.first)),
      body: it.type === "else" ? this.lower(it) : this.field(it, "body"),
    }));
    return this.switch(node, this.field(node, "value"), cases);
  }

  /** Another file's class is an object like any other, so `User.find(id)` is not made of `id`. */
  #receiver(node: Syntax): Node {
    const isClass =
      /^(constant|scope_resolution)$/.test(node.type) && !/(^|:)[A-Z\d]*_[A-Z\d_]+$/.test(this.text(node));
    return isClass ? this.typed(this.lower(node), this.lower(node)) : this.lower(node);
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
    const args = items
      .filter(isInPlace)
      .map((it): Argument =>
        it.type === "pair"
          ? { name: this.text(it.field("key")).replace(/^[:"']|["']$/g, ""), value: this.#pairValue(it) }
          : { name: it.type === "hash_splat_argument" ? "**" : undefined, value: this.lower(it) },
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
    if (receiver && name === "new" && this.#defined.has(this.text(receiver)))
      return this.call(node, this.lower(receiver), args, true);
    if (receiver) {
      const method = this.member(node, this.#receiver(receiver), name);
      // Models know a URL's host as a part of it.
      return name === "host" && args.length === 0 ? method : this.call(node, method, args);
    }
    const call = this.call(node, this.name(node, name), args);
    // A helper from another file may well be what makes its arguments safe.
    const isUnseen =
      args.length > 0 && !this.#defined.has(name) && !/^([A-Z]|format$|sprintf$|sanitize_sql)/.test(name);
    return isUnseen ? this.block(node, [call, this.unknown(node)]) : call;
  }

  #function(node: Syntax): NodeOf<"function"> {
    const parameters = (node.field("parameters")?.children ?? []).map((it) =>
      this.parameter(it, this.text(it.field("name") ?? it)),
    );
    const outer = this.#locals;
    this.#locals = new Set([...(node.type.endsWith("method") ? [] : outer), ...parameters.map((it) => it.name)]);
    const written = node.children.filter((it) => it.role === "body" || it.role === "");
    const body = this.block(node.field("body")?.children.findLast(isInPlace) ?? node, this.each(written));
    this.#locals = outer;
    return this.function(node, this.text(node.field("name")), { parameters, body: this.return(body, body) });
  }
}
