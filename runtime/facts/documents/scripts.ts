import { parse } from "unbash";
import type { Bundle } from "../../bundle/bundle.ts";
import { Lines } from "../../text.ts";
import type { EventFact } from "../action.ts";
import type { ScriptFact } from "../file.ts";
import { memoryDisk } from "../paths/disk.ts";
import { Recorder, SCRIPT_KEYS } from "../shell/record.ts";
import { follow, startShell } from "../shell/start.ts";
import { HOLE, madeFrom, withoutMarks } from "../shell/text.ts";
import { runScript } from "../shell/walk.ts";
import type { DataNode } from "./tree.ts";

const ELSEWHERE = { project: "/project", home: "/home/user", temp: "/tmp" };

/** What a script in a file would do, wherever it is run. No disk is looked at. */
export function scriptFacts(
  bundle: Bundle,
  node: DataNode,
  lines: Lines,
  document: string,
): { commands: ScriptFact[]; effects: ScriptFact[]; problem?: string | undefined } {
  if (typeof node.value !== "string") return { commands: [], effects: [] };
  // A CI system fills in its own expressions before the shell sees the script.
  const script = new Lines(
    withoutMarks(node.value)
      .replaceAll("\r\n", "\n")
      .replace(/\$\{\{[^}\n]*\}\}/g, HOLE),
  );
  const recorder = new Recorder(bundle, false, SCRIPT_KEYS);
  const shell = startShell(
    bundle,
    recorder,
    { ...ELSEWHERE, disk: memoryDisk() },
    ELSEWHERE.project,
    (_, __, code) => madeFrom([code]),
    [],
  );
  // A long script has more steps to spend, so that padding cannot use them up.
  shell.session.steps = -script.text.length;
  const firstLine = lines.lineOf(node.start);
  let problem: string | undefined;
  const stopped = follow(shell, () => {
    const parsed = parse(script.text);
    const [error] = parsed.errors ?? [];
    if (error) problem = `shell syntax error at line ${String(firstLine + script.lineOf(error.pos) - 1)}`;
    return runScript(shell.child({ inScript: true }), parsed, "");
  });
  if (stopped !== undefined)
    problem = `the script at line ${String(firstLine)} was not followed to its end, as ${stopped}`;

  const placed = ({ start, end, ...event }: EventFact): ScriptFact => {
    const line = Math.min(firstLine + script.lineOf(start) - 1, lines.lineOf(node.end));
    const [written, command] = [lines.line(line), script.text.slice(start, end).split("\n", 1)[0] ?? ""];
    const found = written.indexOf(command);
    const [from, to] =
      found < 0 ? [Math.max(0, written.search(/\S/)), written.length] : [found, found + command.length];
    const context = {
      at: ["@document"],
      kind: "literal" as const,
      constants: [document],
      text: document,
      classes: [],
      matches: [],
    };
    return {
      ...event,
      named: [...event.named, context],
      span: { line, column: from + 1, end_line: line, end_column: to + 1 },
    };
  };
  return { commands: recorder.commands.map(placed), effects: recorder.effects.map(placed), problem };
}
