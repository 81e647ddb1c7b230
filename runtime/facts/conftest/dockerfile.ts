import { lazy } from "../../lazy.ts";

interface Command {
  Cmd: string;
  SubCmd: string;
  JSON: boolean;
  Flags: string[] | null;
  Value: string[];
  Stage: number;
}

const WORD = /(?:"(?:\\.|[^"\\])*"|'[^']*'|\\.|\S)+/g;
const TAKES_JSON = /^(run|cmd|entrypoint|shell|add|copy|volume|healthcheck)$/;
const TAKES_TEXT = /^(run|cmd|entrypoint|shell|maintainer|stopsignal|user|workdir|healthcheck)$/;

function jsonList(text: string): string[] | undefined {
  try {
    const list: unknown = JSON.parse(text);
    return Array.isArray(list) && list.every((item) => typeof item === "string") ? list : undefined;
  } catch {
    return undefined;
  }
}

function firstWord(text: string): [word: string, rest: string] {
  const [whole = "", word = ""] = /^(\S*)\s*/.exec(text) ?? [];
  return [word, text.slice(whole.length)];
}

/** Each name and value is followed by what stood between them. */
function pairs(text: string): string[] {
  const words = text.match(WORD) ?? [];
  if (!words[0]?.includes("=")) return [...firstWord(text), ""];
  return words.flatMap((word) => [word.slice(0, word.indexOf("=")), word.slice(word.indexOf("=") + 1), "="]);
}

function parse(line: string): Omit<Command, "Stage"> {
  const [keyword, written] = firstWord(line);
  const Cmd = keyword.toLowerCase();
  if (Cmd === "onbuild") return { ...parse(written), Cmd, SubCmd: firstWord(written)[0], Flags: [] };
  const flags = /^(--\S+\s*)*/.exec(written)?.[0] ?? "";
  const rest = written.slice(flags.length);
  const [kind, text] = Cmd === "healthcheck" ? firstWord(rest) : [undefined, rest];
  const list = TAKES_JSON.test(Cmd) ? jsonList(text) : undefined;
  const words =
    Cmd === "env" || Cmd === "label"
      ? pairs(text)
      : TAKES_TEXT.test(Cmd)
        ? [text].filter(Boolean)
        : (text.match(Cmd === "arg" ? WORD : /\S+/g) ?? []);
  const Value = [...(kind === undefined ? [] : [kind]), ...(list ?? words)];
  return { Cmd, SubCmd: "", JSON: list !== undefined, Flags: flags.match(/\S+/g) ?? [], Value };
}

export function dockerfileInput(text: string): Command[] {
  const file = lazy.dockerfile().DockerfileParser.parse(text.replaceAll("\r\n", "\n"));
  const continuation = file.getEscapeCharacter() === "`" ? /`[ \t]*\n/g : /\\[ \t]*\n/g;
  const comments = file.getComments();
  const commands: Command[] = [];
  let stage = -1;
  for (const instruction of file.getInstructions()) {
    const count = comments.findIndex((it) => it.getRange().start.line > instruction.getRange().end.line);
    for (const comment of comments.splice(0, count < 0 ? comments.length : count))
      commands.push({
        Cmd: "comment",
        SubCmd: "",
        JSON: false,
        Flags: null,
        Value: [comment.getContent()],
        Stage: Math.max(0, stage),
      });
    // What is left after the first line is a heredoc's body, which Conftest leaves out.
    const [line = ""] = instruction
      .getTextContent()
      .replace(/^[ \t]*(#.*)?\n/gm, "")
      .replace(continuation, "")
      .split("\n");
    const command = parse(line.trim());
    if (command.Cmd === "from") stage++;
    commands.push({ ...command, Stage: Math.max(0, stage) });
  }
  return commands;
}
