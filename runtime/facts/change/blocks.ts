import type { Lines } from "../../text.ts";
import type { Syntax } from "../code/syntax/tree.ts";
import type { BlockFact } from "./facts.ts";

// The grammars of Python, JavaScript, Java and Go name these nodes nearly alike.
const FUNCTION = /^(function_definition|function_declaration|method_declaration)$/;
const CLASS = /^class_(definition|declaration)$/;
const CALL = /^(call|call_expression|method_invocation)$/;
const CALLBACK = /^(arrow_function|function_expression|function|func_literal)$/;
const SEQUENCE = /^(block|statement_block|statement_list)$/;
const MARK = /^(decorator|annotation|marker_annotation)$/;
/** A mark's name, and the `expected` of JUnit's `@Test(expected = …)`. */
const MARK_NAMES = /(?<=^@\s*)[\w.]+|(?<=^@Test\([^)]*)expected/g;
const THROW = /^(raise|throw)_statement$/;
const NAMED_CHECK = /^(assert|should$|Expect|Assert)/;
const TEST_HANDLE = /^(t|tb|self|done)$/;

export function blocksOf(root: Syntax, lines: Lines): BlockFact[] {
  const blocks: BlockFact[] = [];
  const textOf = (node: Syntax | undefined): string => (node ? lines.text.slice(node.start, node.end) : "");
  const argumentsOf = (call: Syntax): readonly Syntax[] => call.field("arguments")?.children ?? [];
  const hasName = (node: Syntax): boolean => /^(type_)?identifier$/.test(node.type) || node.children.some(hasName);

  function calleeOf(node: Syntax | undefined): string {
    if (!node) return "";
    const member = node.field("attribute") ?? node.field("property") ?? node.field("field") ?? node.field("name");
    if (!member)
      return CALL.test(node.type) ? calleeOf(node.field("function")) : node.type === "identifier" ? textOf(node) : "";
    return [calleeOf(node.field("object") ?? node.field("operand")), textOf(member)].filter(Boolean).join(".");
  }

  const marksOf = (node: Syntax): string[] =>
    [...node.children, ...(node.child("modifiers")?.children ?? [])]
      .filter(({ type }) => MARK.test(type))
      .flatMap((mark) => textOf(mark).match(MARK_NAMES) ?? []);

  /** `pytestmark = …` marks every test of its module or class. */
  const assignedMarksOf = (node: Syntax): string[] =>
    (node.type === "module" || node.type === "block" ? node.children : [])
      .filter(({ start }) => lines.text.startsWith("pytestmark", start))
      .flatMap((statement) => textOf(statement).match(/\bmark\.\w+/g) ?? []);

  function isOtherCheck(node: Syntax): boolean {
    if (node.type === "identifier") return textOf(node) === "done" && node.role === "value";
    if (node.type === "assert_statement") return /^(false|0)$/i.test(textOf(node.first));
    const name = node.type === "generic_type" ? node.first : (node.field("attribute") ?? node.field("property"));
    return THROW.test(node.type) || (node.role !== "function" && NAMED_CHECK.test(textOf(name)));
  }

  function visit(node: Syntax, scope: string[], outerMarks: string[], within: readonly BlockFact[]): void {
    const [isCall, [first, ...rest]] = [CALL.test(node.type), argumentsOf(node)];
    const opens = isCall && first?.type.includes("string") && rest.some(({ type }) => CALLBACK.test(type));
    const isAssigned = node.type === "variable_declarator" && CALLBACK.test(node.field("value")?.type ?? "");
    const opener = opens ? calleeOf(node) : isAssigned ? "=" : "";
    const marks = [...outerMarks, ...marksOf(node), ...assignedMarksOf(node), ...(opens ? [opener] : [])];
    const name = opens
      ? textOf(first).slice(1, -1)
      : isAssigned || FUNCTION.test(node.type) || CLASS.test(node.type)
        ? textOf(node.field("name"))
        : undefined;
    if (isCall || node.type === "assert_statement") {
      const operands = isCall ? argumentsOf(node) : node.children;
      const step = {
        callee: isCall ? calleeOf(node) : "assert",
        is_constant: operands.length > 0 && !operands.some(hasName),
        has_test: operands.some((it) => it.type === "identifier" && TEST_HANDLE.test(textOf(it))),
      };
      for (const { steps } of within) steps.push(step);
    }
    if (isOtherCheck(node)) for (const outer of within) outer.has_other_check = true;
    const span = (): BlockFact["span"] =>
      lines.span(node.start, opens ? (first?.end ?? node.end) : (node.field("name")?.end ?? node.end));
    const block =
      name === undefined || CLASS.test(node.type)
        ? []
        : [
            {
              name,
              opener,
              scope,
              marks,
              steps: [],
              is_inner: within.some((it) => it.opener === ""),
              has_other_check: false,
              span: span(),
            },
          ];
    blocks.push(...block);
    // An assertion after a `return` never runs.
    const last = SEQUENCE.test(node.type) ? node.children.findIndex(({ type }) => type === "return_statement") : -1;
    for (const child of last < 0 ? node.children : node.children.slice(0, last + 1))
      visit(
        child,
        name === undefined ? scope : [...scope, name],
        marks,
        block.length > 0 ? [...within, ...block] : within,
      );
  }

  visit(root, [], [], []);
  return blocks;
}
