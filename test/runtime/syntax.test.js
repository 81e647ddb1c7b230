import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Language, Parser } from "web-tree-sitter";
import { expect, test } from "vitest";
import { loadGrammar, parse } from "../../runtime/facts/code/syntax/parser.ts";
import { ROOT } from "../support/project.js";

const SAMPLES = {
  python:
    'import a.b as c\n# é\n@d\nclass E(F):\n    def g(self, *h, i=1):\n        return f"{h!r} 😀" if i else [j for j in h]\n)',
  javascript: "import a, { b } from 'c';\n// é\nconst { d = 1 } = async (...e) => `${e}`.f?.(<g h={/i/} />);",
  typescript: readFileSync(join(ROOT, "runtime/facts/shell/options.ts"), "utf8"),
  tsx: "export const A = <T,>({ b }: P<T>) => <c.D e='f'>{b!}</c.D>;",
  java: 'package a;\nimport b.*;\n@C(d = 1) class E<T> { void f(int... g) { for (var h : g) i(() -> "j" + h); } }',
  go: 'package a\nimport b "c"\nfunc (d *E) f(g ...int) (h error) { if i, ok := <-j; ok { go b.K(`l`) }; return }',
  ruby: "class A < B\n  def c(d, e: 1)\n    `f #{d}`.g { |h| h } unless e\n  end\nend\n",
  rust: 'use a::{b as c, d::*};\nimpl E { fn f(&self) -> G<H> { let i = format!("{j}")?; } }',
  cpp: '#include <a>\n#define B "c"\nint d::e(char *f) { std::g<int>(f[1], B); }',
  csharp: 'using A;\nclass B : C { [D] void E(string f) => new G($"{f}") { H = 1 }; }',
  hcl: 'resource "a" "b" {\n  c = [d.e, "${f}"]\n  g { h = <<I\nj\nI\n }\n}\n',
};

function throughCursor(node, role = "") {
  const children = node.children.flatMap((child, index) => {
    const field = node.fieldNameForChild(index) ?? "";
    const isDropped = child.isExtra && !child.isError && (child.type.endsWith("comment") || child.childCount === 0);
    return isDropped || (!child.isNamed && field === "") ? [] : [throughCursor(child, field)];
  });
  return { type: node.type, role, start: node.startIndex, end: node.endIndex, children };
}

test.each(Object.entries(SAMPLES))(
  "the %s tree that is read from memory is the one that tree-sitter gives",
  async (grammar, text) => {
    await loadGrammar(grammar);
    const language = await Language.load(readFileSync(join(ROOT, "dist", "grammars", `${grammar}.wasm`)));
    const expected = throughCursor(new Parser().setLanguage(language).parse(text).rootNode);
    expect(JSON.parse(JSON.stringify(parse(grammar, text).root))).toEqual(expected);
  },
);
