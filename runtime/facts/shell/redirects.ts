import type { Redirection } from "unbash";
import { expandParts, expandText } from "./expand.ts";
import { INPUT_FILE, isStream, locate, openDescriptor, readDescriptor, readFile, writeFile } from "./files.ts";
import type { Shell } from "./shell.ts";
import { madeFrom } from "./text.ts";

function inputOf(
  shell: Shell,
  redirect: Redirection,
  target: string,
  stdin: string,
  program: string,
): string | undefined {
  if (redirect.type === "HereDoc") {
    const { parts, text } = redirect.body;
    const body = parts ? expandParts(shell, parts, stdin) : text;
    return redirect.operator === "<<-" ? body.replace(/^\t+/gm, "") : body;
  }
  if (redirect.type === "HereString") return `${target}\n`;
  if (redirect.operator === "<&") return readDescriptor(shell, target, stdin);
  return redirect.operator.startsWith("<") ? readFile(shell, target, stdin, { by: bare(program) }) : undefined;
}

const bare = (program: string): { program: string; args: []; options: [] } => ({ program, args: [], options: [] });

/** Runs a command with its input and output redirected, and gives what is left on its standard output. */
export function withRedirects(
  shell: Shell,
  redirects: readonly Redirection[],
  stdin: string,
  program: string,
  work: (stdin: string) => string,
): string {
  if (redirects.length === 0) return work(stdin);
  let input = stdin;
  const source = new Map<string, string>();
  const outputs: (() => void)[] = [];
  const printed = { text: "", isTaken: false };
  for (const redirect of redirects) {
    const word = redirect.type === "HereDoc" ? undefined : redirect.target;
    const { descriptor, operator } = redirect;
    const number = descriptor?.type === "FileDescriptor" ? descriptor.value : undefined;
    if (operator.startsWith("<")) {
      const target = word ? expandText(shell, word, stdin) : "";
      const content = inputOf(shell, redirect, target, input, program) ?? "";
      if (operator === "<" && !number && shell.setting.where === "local")
        source.set(INPUT_FILE, locate(shell, target).path);
      if (descriptor?.type === "FileDescriptorVariable") shell.set(descriptor.name, openDescriptor(shell, content));
      else if (number) shell.set(`<${String(number)}`, content);
      else input = content;
      if (operator !== "<>") continue;
    }
    const isStdout = operator !== "<>" && (!descriptor || number === 1);
    outputs.push(() => {
      shell.set("<output>", printed.text);
      const target = word ? expandText(shell, word, stdin) : "";
      if (operator === ">&" && /^(\d+-?|-)$/.test(target)) return;
      printed.isTaken ||= isStdout && (target === "/dev/null" || !isStream(target));
      writeFile(shell, operator.endsWith(">>") ? "append" : "write", target, isStdout ? printed.text : madeFrom([]), {
        by: bare(program),
      });
    });
  }
  // The shell opens the files before the command can change folder.
  const before = shell.state;
  printed.text = shell.withVariables(source, () => work(input));
  const after = shell.state;
  shell.state = before;
  for (const output of outputs) output();
  shell.state = after;
  return printed.isTaken ? "" : printed.text;
}
