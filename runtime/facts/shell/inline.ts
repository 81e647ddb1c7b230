import type { ValueFact } from "../code/facts.ts";
import { analyse } from "../code/analysis/analyse.ts";
import { libraryOf } from "../code/analysis/library.ts";
import { Programs } from "../code/programs.ts";
import { memoryWorkspace } from "../workspace.ts";
import { applyGrammar } from "./behaviours.ts";
import { programNamed } from "./command.ts";
import type { Option } from "./options.ts";
import type { Shell } from "./shell.ts";
import { HOLE, madeFrom } from "./text.ts";

export { withGrammars } from "../code/syntax/parser.ts";

export type InlineLanguage = "python" | "javascript" | "ruby";

/** Follows the calls of inline code that the bundle models as programs. */
export function runInline(shell: Shell, language: InlineLanguage, code: string, stdin: string): string {
  const programs = new Programs();
  // Node gives `-e` code its built-in modules by their bare names, which is also how an unbound name resolves here.
  const file = programs.load("inline", code, {
    language,
    grammar: language === "javascript" ? "typescript" : language,
  });
  const library = libraryOf(shell.session.bundle, language);
  const { calls } = analyse(file, {
    library,
    programs,
    workspace: memoryWorkspace({}),
    wantsAll: ["calls"],
    suppliers: [],
  }).facts;
  const results = new Map<string, string>();

  /** A value that a modelled call made, or something read from one, is what that call printed. */
  function wordOf({ kind, constants, text, name }: ValueFact): string {
    if (constants.length === 1) return String(constants[0]);
    if (kind === "built") return text.replaceAll("{}", madeFrom([...results.values()]));
    const maker = [...results.keys()]
      .filter((callee) => `${name}.`.startsWith(`${callee}.`))
      .sort((a, b) => b.length - a.length)[0];
    return results.get(maker ?? "") ?? HOLE;
  }

  for (const { callee, args, named } of calls) {
    const name = [callee, `*${callee.slice(callee.lastIndexOf("."))}`]
      .map((it) => `${language}:${it.toLowerCase()}`)
      .find((it) => programNamed(shell, it));
    const program = name === undefined ? undefined : programNamed(shell, name);
    if (!program) continue;
    const itemsAt = (address: string): string[] => named.filter(({ at }) => at.includes(`${address}.*`)).map(wordOf);
    const options: Option[] = named.flatMap((value) => {
      const key = value.at.find((address) => /^@?[a-z_]\w*$/i.test(address))?.replace("@", "");
      return key === undefined || value.constants[0] === false
        ? []
        : [{ names: [`--${key}`], values: value.kind === "list" ? itemsAt(key) : [wordOf(value)] }];
    });
    if (args[0]?.kind === "list") options.push({ names: ["--list"], values: [] });
    const words = args.flatMap((value, index) =>
      value.kind === "list"
        ? itemsAt(String(index))
        : value.kind === "map" || value.kind === "function"
          ? []
          : [wordOf(value)],
    );
    const first = typeof program.name === "string" ? program.name : (program.name[0] ?? "");
    results.set(
      callee,
      applyGrammar(shell, { program: first, args: words, options, grammars: [program] }, stdin).replace(/\n$/, ""),
    );
  }
  return madeFrom([...results.values()]);
}
