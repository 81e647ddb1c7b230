import { lazy } from "../../lazy.ts";
import type { Lines } from "../../text.ts";
import { entry, listNode, literal, mapOf, type Child, type Parsed } from "./tree.ts";

interface Stage {
  readonly name: string;
  readonly start: number;
  readonly children: Child[];
  /** The last `USER`, its own or its parent stage's. */
  user: Child | undefined;
}

/**
 * Gives `stages`, and the last of them as `final`. A stage has each instruction's arguments under its name in lower case,
 * `image` unless it is built on an earlier stage, and `last_user`. `env` and `arg` are maps.
 */
export function readDockerfile(lines: Lines): Parsed {
  const { DockerfileParser, PropertyInstruction, From } = lazy.dockerfile();
  const offset = ({ line, character }: { line: number; character: number }): number =>
    lines.offsetOf(line + 1, character + 1);
  const [stages, defaults]: [Stage[], Map<string, string>] = [[], new Map<string, string>()];
  const before: Child[] = [];
  for (const instruction of DockerfileParser.parse(lines.text).getInstructions()) {
    const keyword = instruction.getKeyword().toLowerCase();
    const [start, end] = [offset(instruction.getRange().start), offset(instruction.getRange().end)];
    const written = lines.text.slice(offset(instruction.getInstructionRange().end), end);
    // A comment may stand between continued lines. Flags and a heredoc's markers are not part of a command.
    const flags =
      (keyword === "run" ? /^(\s|\\\r?\n|--\S+)*(<<-?["']?\w+["']?[ \t]*(?=\r?\n))?/ : /^\s*/).exec(written)?.[0] ?? "";
    const text = written
      .slice(flags.length)
      .replaceAll("\r\n", "\n")
      .replace(/^[ \t]*(#.*)?(?=\n)/gm, (line, _, at: number) => (at > 0 && !written.includes("<<") ? "\\" : line));
    const child = entry(keyword, literal(text.trimEnd(), end - written.length + flags.length, end), start);
    if (instruction instanceof From) {
      const image = (instruction.getImage() ?? "").replace(
        /\$\{?(\w+)\}?/g,
        (whole, name: string) => defaults.get(name) ?? whole,
      );
      const parent = stages.find(({ name }) => name === image.toLowerCase());
      const known = { ...child.node, value: image, kind: image.includes("$") ? "unknown" : "literal" } as const;
      stages.push({
        name: instruction.getBuildStage()?.toLowerCase() ?? "",
        start,
        children: parent ? [] : [entry("image", known, start)],
        user: parent?.user,
      });
    }
    const stage = stages.at(-1);
    if (stage && keyword === "user") stage.user = { ...child, key: "last_user" };
    const properties = instruction instanceof PropertyInstruction ? instruction.getProperties() : undefined;
    if (!stage)
      for (const property of properties ?? [])
        if (property.getValue()) defaults.set(property.getName(), property.getValue() ?? "");
    const pairs = properties?.map((it) =>
      entry(it.getName(), literal(it.getValue(), offset(it.getRange().start), offset(it.getRange().end))),
    );
    (stage?.children ?? before).push(pairs ? entry(keyword, mapOf(pairs, start)) : child);
  }
  const nodes = stages.map(({ children, user, start }) => mapOf(user ? [...children, user] : children, start));
  return {
    roots: [
      mapOf(
        [...before, entry("stages", listNode(nodes, 0)), ...nodes.slice(-1).map((node) => entry("final", node))],
        0,
      ),
    ],
  };
}
