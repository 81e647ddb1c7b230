import { readdirSync, readFileSync } from "node:fs";
import { buildInfo, packagePath } from "../../runtime/assets.ts";
import { claudeFeedback, REGISTRATIONS } from "../hooks/registrations.ts";
import { hookCommand } from "../hooks/launcher.ts";
import { frontMatter } from "./block.ts";
import { briefingBlock } from "./briefing.ts";
import { situationWith, type Situation } from "./situation.ts";

export const PLUGIN_MANIFEST = ".claude-plugin/plugin.json";

const description = "Judges each tool call by the project's pinned Gatewright policy, and checks the edits";

/** A Claude Code plugin that is also its own marketplace. It serves any project, so it says nothing of this one. */
export function pluginFiles(situation: Situation): Map<string, string> {
  const json = (value: object): string => `${JSON.stringify(value, null, 2)}\n`;
  const events = {
    PreToolUse: REGISTRATIONS.claude.entry(true),
    ...claudeFeedback({ command: hookCommand("claude", false) }),
  };
  const general = { ...situationWith({ ...situation.project, config: {} }), skills: [] };
  const guidance = briefingBlock(general, undefined, { isLean: false }).replace(
    /^<!--.*\n?|^`gatewright agents sync`.*\n\n/gm,
    "",
  );
  const commands = packagePath("templates", "plugin");
  const author = { name: "Gatewright" };
  return new Map([
    [PLUGIN_MANIFEST, json({ name: "gatewright", version: buildInfo().version, description, author })],
    [
      ".claude-plugin/marketplace.json",
      json({
        name: "gatewright",
        description,
        owner: author,
        plugins: [{ name: "gatewright", source: "./", description }],
      }),
    ],
    [
      "hooks/hooks.json",
      json({ hooks: Object.fromEntries(Object.entries(events).map(([event, entry]) => [event, [entry]])) }),
    ],
    ...readdirSync(commands).map((name) => [`commands/${name}`, readFileSync(`${commands}/${name}`, "utf8")] as const),
    [
      "skills/guardian/SKILL.md",
      `${frontMatter({ name: "guardian", description: "The security rules and working habits that Gatewright enforces. Load before writing code or running commands, and when a hook refuses a call." })}\n${guidance}`,
    ],
  ]);
}
