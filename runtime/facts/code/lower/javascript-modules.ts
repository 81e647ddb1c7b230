import type { Node, Program } from "../form.ts";
import type { Range, Syntax, SyntaxTree } from "../syntax/tree.ts";
import { Lowering } from "./lowering.ts";

const HOISTED = new Set(["import_statement", "function_declaration", "generator_function_declaration"]);

/** Lowers ES modules to CommonJS, so that both reach importers through `module.exports`. */
export abstract class ModuleLowering extends Lowering {
  protected readonly traits = {};
  /** Where the exported functions of a "use server" file start. */
  readonly #serverActions = new Set<number>();

  override program(tree: SyntaxTree): Program {
    for (const statement of this.#usesServer(tree.root) ? tree.root.all("export_statement") : []) {
      const declaration = statement.field("declaration");
      const exported = declaration?.child("variable_declarator")?.field("value") ?? declaration;
      if (exported) this.#serverActions.add(exported.start);
    }
    const program = super.program(tree);
    const at = { start: 0, end: 0 };
    const exports = this.assign(at, this.name(at, "exports"), { kind: "map", ...at, entries: [] }, "function");
    const module: Node = { kind: "map", ...at, entries: [{ key: this.literal(at, "exports"), value: exports }] };
    const prelude = this.assign(at, this.name(at, "module"), module, "function");
    return { ...program, body: [prelude, ...program.body], exports: this.#exports(at) };
  }

  protected override statements(nodes: readonly Syntax[]): Node[] {
    const isHoisted = (node: Syntax): boolean => HOISTED.has((node.field("declaration") ?? node).type);
    const imports = nodes.filter((node) => node.type === "import_statement");
    const functions = nodes.filter((node) => isHoisted(node) && node.type !== "import_statement");
    return this.each([...imports, ...functions, ...nodes.filter((node) => !isHoisted(node))]);
  }

  #usesServer(body: Syntax | undefined): boolean {
    return body?.first?.type === "expression_statement" && /^["']use server["']/.test(this.text(body.first));
  }

  /** Models know a function that the "use server" directive opens to clients by the decorator `use-server`. */
  protected serverMark(node: Syntax): Node[] {
    const isAction = this.#serverActions.has(node.start) || this.#usesServer(node.field("body"));
    return isAction ? [this.name(node, "use-server")] : [];
  }

  /** `node:fs` and `fs` are one module. */
  protected moduleName(specifier: Syntax | undefined): string {
    return this.text(specifier)
      .slice(1, -1)
      .replace(/^node:/, "");
  }

  #exports(at: Range): Node {
    return this.path(at, "module.exports");
  }

  #publish(at: Range, name: string, value: Node): Node {
    return {
      kind: "assign",
      start: at.start,
      end: at.end,
      target: this.member(at, this.#exports(at), name),
      value,
      binding: "existing",
    };
  }

  protected importStatement(node: Syntax): Node {
    const clause = node.child("import_clause") ?? node.child("import_require_clause");
    const module = this.moduleName(node.field("source") ?? clause?.field("source"));
    const bind = (name: Syntax, member?: string): Node =>
      this.assign(node, this.name(name), this.import(node, module, member), "function");
    const bindings = (clause?.children ?? []).flatMap((part) => {
      if (part.type === "identifier") return [bind(part, clause?.type === "import_clause" ? "default" : undefined)];
      if (part.type === "namespace_import") return [bind(part.first ?? part)];
      return part.all("import_specifier").map((item) => bind(item.last ?? item, this.text(item.field("name"))));
    });
    return bindings.length > 0 ? this.block(node, bindings) : this.import(node, module);
  }

  protected exportStatement(node: Syntax): Node {
    const declaration = node.field("declaration");
    const source = node.field("source");
    if (declaration) return this.#exportDeclaration(node, declaration);
    if (node.field("value")) return this.#publish(node, "default", this.field(node, "value"));

    const module = this.moduleName(source);
    const specifiers = node.child("export_clause")?.children;
    if (specifiers) {
      const valueOf = (name: string): Node => (source ? this.import(node, module, name) : this.name(node, name));
      return this.block(
        node,
        specifiers.map((item) => this.#publish(item, this.text(item.last), valueOf(this.text(item.field("name"))))),
      );
    }
    if (!source) return this.assign(node, this.#exports(node), this.part(node, node.first), "existing");
    const namespace = node.child("namespace_export");
    if (namespace) return this.#publish(node, this.text(namespace.first), this.import(node, module));
    const entries = [this.#exports(node), this.import(node, module)].map((value) => ({ key: undefined, value }));
    return this.assign(
      node,
      this.#exports(node),
      { kind: "map", start: node.start, end: node.end, entries },
      "existing",
    );
  }

  #exportDeclaration(node: Syntax, declaration: Syntax): Node {
    const isDefault = /\bdefault\s*$/.test(this.textBefore(node, declaration));
    const names = [declaration, ...declaration.all("variable_declarator")]
      .flatMap((it) => it.fields("name"))
      .filter((name) => name.children.length === 0);
    const published = names.map((name) =>
      this.#publish(name, isDefault ? "default" : this.text(name), this.name(name)),
    );
    return this.block(node, [this.declaration(declaration, node.fields("decorator")), ...published]);
  }

  protected abstract declaration(node: Syntax, decorators: readonly Syntax[]): Node;
}
