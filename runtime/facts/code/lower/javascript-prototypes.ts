import { ensure } from "../../../collections.ts";
import { CONSTRUCTOR, type Node, type NodeOf } from "../form.ts";
import type { Syntax } from "../syntax/tree.ts";
import { ModuleLowering } from "./javascript-modules.ts";

interface Member {
  readonly name: string;
  readonly value: Syntax;
}

/** Lowers a constructor function, and what its block puts on its prototype, to a class. */
export abstract class PrototypeLowering extends ModuleLowering {
  readonly #constructors = new Map<number, { name: string; members: Member[] }>();

  protected abstract plainFunction(node: Syntax): NodeOf<"function">;

  protected override statements(nodes: readonly Syntax[]): Node[] {
    const declared = new Map(nodes.flatMap((node) => this.#capitalisedFunctions(node)));
    if (declared.size === 0) return super.statements(nodes);
    const members = new Map<string, Member[]>();
    const others = nodes.filter((node) => {
      const [name = "", added] = this.#prototypeMembers(node) ?? [];
      if (!added || !declared.has(name)) return true;
      ensure(members, name, () => []).push(...added);
      return false;
    });
    for (const [name, node] of declared) {
      if (members.has(name) || /\bthis\.[\w$]+\s*=[^=]|=\s*this\s*[;,\n]/.test(this.text(node)))
        this.#constructors.set(node.start, { name, members: members.get(name) ?? [] });
    }
    return super.statements(others);
  }

  #capitalisedFunctions(statement: Syntax): [string, Syntax][] {
    const node = statement.field("declaration") ?? statement;
    return [node, ...node.all("variable_declarator")].flatMap((it): [string, Syntax][] => {
      let value = it.type === "variable_declarator" ? it.field("value") : it;
      while (value?.type === "assignment_expression") value = value.field("right");
      if (value?.type !== "function_declaration" && value?.type !== "function_expression") return [];
      const name = this.text(it.field("name"));
      return /^[A-Z]/.test(name) ? [[name, value]] : [];
    });
  }

  /** For `A.prototype.b = function () {}`, and for `A.prototype = { … }` that holds only functions. */
  #prototypeMembers(statement: Syntax): [string, Member[]] | undefined {
    const node = statement.type === "expression_statement" ? statement.first : undefined;
    const value = node?.type === "assignment_expression" ? node.field("right") : undefined;
    const [, owner, name] = /^([\w$]+)\.prototype(?:\.([\w$]+))?$/.exec(this.text(node?.field("left"))) ?? [];
    if (!value || owner === undefined || (name === undefined && value.type !== "object")) return undefined;
    const members =
      name !== undefined
        ? [{ name, value }]
        : value.children
            .map((it) => ({ name: this.text(it.field("key") ?? it.field("name")), value: it.field("value") ?? it }))
            .filter((it) => it.name !== CONSTRUCTOR);
    const areFunctions = members.every((it) => /^(function_expression|method_definition)$/.test(it.value.type));
    return areFunctions ? [owner, members] : undefined;
  }

  protected functionOrClass(node: Syntax): NodeOf<"function"> | NodeOf<"class"> {
    const lowered = this.plainFunction(node);
    const found = this.#constructors.get(node.start);
    if (!found && !(lowered.name === "" && this.#isExportedConstructor(node))) return lowered;
    const methods: NodeOf<"function">[] = [
      { ...lowered, name: CONSTRUCTOR, role: "constructor" },
      ...(found?.members ?? []).map(({ name, value }) => ({ ...this.plainFunction(value), name })),
    ];
    const body = methods.map((method) => this.declare(method, "block"));
    return {
      kind: "class",
      start: node.start,
      end: node.end,
      name: found?.name ?? "",
      bases: [],
      body,
      decorators: [],
    };
  }

  /** `module.exports = function (db) { this.find = … }` */
  #isExportedConstructor(node: Syntax): boolean {
    return (
      /\bmodule\.exports\s*=\s*$/.test(this.source.slice(Math.max(0, node.start - 24), node.start)) &&
      (node.field("body")?.children ?? []).some((statement) => /^this\.[\w$]+\s*=[^=]/.test(this.text(statement)))
    );
  }
}
