import {
  type AndOr,
  type CompoundList,
  type For,
  type If,
  type ParsedScript,
  type Pipeline,
  type Select,
  type Statement,
  type SyntaxNode,
  type While,
} from "unbash";
import { runCommand } from "./command.ts";
import { expandWord, substitutionsIn } from "./expand.ts";
import { INPUT_FILE, OUTPUT_FILE } from "./files.ts";
import { parseWithQualifiers } from "./qualifiers.ts";
import { withRedirects } from "./redirects.ts";
import { eitherOutput, type Shell } from "./shell.ts";
import { HOLE, ITEM, labelsOf } from "./text.ts";

/** Follows shell source in this shell, and gives what it prints. */
export const runSource = (shell: Shell, source: string, stdin: string): string =>
  runScript(shell, parseWithQualifiers(source), stdin);

export function runScript(shell: Shell, script: ParsedScript, stdin: string): string {
  const [error] = script.errors ?? [];
  if (error) shell.session.recorder.effect(shell, "unparsed", { text: error.message });
  const pending = shell.session.atEnd.length;
  const output = runAll(shell, script.commands, stdin);
  for (const work of shell.session.atEnd.splice(pending)) work();
  return output;
}

const runAll = (shell: Shell, nodes: readonly SyntaxNode[], stdin: string): string =>
  nodes.map((node) => run(shell, node, stdin)).join("");

/** Each branch starts from the current state, and any one of them may be the one that ran. */
function branches(shell: Shell, ways: readonly (() => string)[]): string {
  const before = shell.state;
  const outputs: string[] = [];
  const states = ways.map((way) => {
    shell.state = before;
    outputs.push(way());
    return shell.state;
  });
  shell.merge(states);
  return eitherOutput(outputs);
}

function runChain(shell: Shell, { commands, operators }: AndOr, stdin: string): string {
  const states: Shell["state"][] = [];
  const outputs = commands.map((command, index) => {
    if (operators[index - 1] === "||") shell.merge(states);
    shell.session.isChecked = operators[index] !== undefined;
    const output = run(shell, command, stdin);
    // A later link of `&&` is taken to run: were it skipped, so would most of what depends on it be.
    if (operators[index] !== "&&" || operators[index - 1] === "||") states.push(shell.state);
    return output;
  });
  shell.session.isChecked = false;
  shell.merge(states);
  return operators.includes("||") ? eitherOutput(outputs) : outputs.join("");
}

function runPipeline(shell: Shell, { commands }: Pipeline, stdin: string): string {
  const [only] = commands;
  if (only && commands.length === 1) return run(shell, only, stdin);
  let files = "";
  return commands.reduce((input, command) => {
    const child = shell.child({ isForked: true });
    if (files !== "") child.set(INPUT_FILE, files);
    child.set(OUTPUT_FILE, "");
    const output = run(child, command, input);
    files = command.type === "Command" ? child.get(OUTPUT_FILE) : "";
    return output;
  }, stdin);
}

function runIf(shell: Shell, node: If, stdin: string): string {
  const arms = [node, ...node.elif];
  const tested = runAll(
    shell,
    arms.map((arm) => arm.clause),
    stdin,
  );
  return (
    tested +
    branches(
      shell,
      [...arms.map((arm) => arm.then), node.else].map((body) => () => (body ? run(shell, body, stdin) : "")),
    )
  );
}

function runFor(shell: Shell, node: For | Select, stdin: string): string {
  return shell.eachChoice(() => {
    const items = node.wordlist?.flatMap((word) => expandWord(shell, word, stdin)) ?? shell.get("@").split(ITEM);
    return (items.length > 0 ? items : [HOLE])
      .map((item) => {
        shell.set(node.name.value, item);
        return run(shell, node.body, stdin);
      })
      .join("");
  });
}

const namesIn = (list: CompoundList): string[] =>
  list.commands.map(({ command }) => (command.type === "Command" ? (command.name?.value ?? "") : "?"));

function runWhile(shell: Shell, { kind, clause, body }: While, stdin: string): string {
  const isEndless = (kind === "while" ? ["true", ":"] : ["false"]).includes(namesIn(clause).join());
  if (isEndless && body.commands.every((statement) => statement.background))
    shell.session.recorder.effect(shell, "fork-loop", {});
  return run(shell, clause, stdin) + branches(shell, [() => run(shell, body, stdin), () => ""]);
}

export function callFunction(shell: Shell, body: SyntaxNode, args: readonly string[], stdin: string): string {
  const { active, recorder } = shell.session;
  shell.session.called.add(body);
  if (active.has(body)) {
    if (shell.setting.isForked) recorder.effect(shell, "fork-loop", {});
    return HOLE;
  }
  active.add(body);
  const output = shell.withVariables(new Map([["@", args.join(ITEM)]]), () => run(shell, body, stdin));
  active.delete(body);
  return output;
}

function runStatement(shell: Shell, { background, command, pos, end }: Statement, stdin: string): string {
  const text = run(background ? shell.child({ isForked: true }) : shell, command, stdin);
  const { outputs } = shell.session;
  if (outputs && !shell.setting.isNested && /^(Command|Pipeline|AndOr)$/.test(command.type) && labelsOf(text) !== 0)
    outputs.push({ at: { start: pos, end }, text });
  return text;
}

function run(shell: Shell, node: SyntaxNode, stdin: string): string {
  switch (node.type) {
    case "Statement":
      return runStatement(shell, node, stdin);
    case "Command":
      if (!shell.setting.isNested) shell.session.at = { start: node.pos, end: node.end };
      return shell.eachChoice(() => runCommand(shell, node, stdin));
    case "AndOr":
      return runChain(shell, node, stdin);
    case "Pipeline":
      return runPipeline(shell, node, stdin);
    case "CompoundList":
      return runAll(shell, node.commands, stdin);
    case "BraceGroup":
      return run(shell, node.body, stdin);
    case "Subshell":
    case "Coproc":
      return run(shell.child(), node.body, stdin);
    case "Redirected":
      return shell.eachChoice(() =>
        withRedirects(shell, node.redirects, stdin, "", (input) => run(shell, node.command, input)),
      );
    case "If":
      return runIf(shell, node, stdin);
    case "For":
    case "Select":
      return runFor(shell, node, stdin);
    case "While":
      return runWhile(shell, node, stdin);
    case "ArithmeticFor":
      for (const part of [node.initialize, node.test, node.update]) if (part) substitutionsIn(shell, part, stdin);
      return run(shell, node.body, stdin);
    case "Case":
      for (const word of [node.word, ...node.items.flatMap((item) => item.pattern)])
        substitutionsIn(shell, word, stdin);
      return branches(shell, [...node.items.map((item) => () => run(shell, item.body, stdin)), () => ""]);
    case "Function":
      shell.functions = new Map(shell.functions).set(node.name.value, node.body);
      // An agent's shell lives on, so its next command may call what this one only defines.
      if (!shell.setting.inScript)
        shell.session.atEnd.push(
          () => shell.session.called.has(node.body) || callFunction(shell.child(), node.body, [HOLE], HOLE),
        );
      return "";
    default:
      substitutionsIn(shell, node, stdin);
      return "";
  }
}
