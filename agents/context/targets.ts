import { existsSync } from "node:fs";
import { join } from "node:path";
import type { AgentName, Config } from "../../runtime/config.ts";

export const SHARED_FILE = "AGENTS.md";
export const SHARED_SKILLS = ".agents/skills";

export interface Target {
  /** With none, it reads only the shared file. */
  readonly file?: string;
  /** The front matter that a new file gets. */
  readonly fields?: Readonly<Record<string, unknown>>;
  /** The folder of its skills. */
  readonly skills: string;
  /** Files and folders that show that a project uses it. */
  readonly signs: readonly string[];
}

const description = "This project's policy, checks and conventions";

export const TARGETS: Readonly<Record<AgentName, Target>> = {
  claude: { file: "CLAUDE.md", skills: ".claude/skills", signs: [".claude", "CLAUDE.md"] },
  codex: { skills: SHARED_SKILLS, signs: [".codex"] },
  cursor: {
    file: ".cursor/rules/gatewright.mdc",
    fields: { description, alwaysApply: true },
    skills: SHARED_SKILLS,
    signs: [".cursor", ".cursorrules"],
  },
  gemini: { file: "GEMINI.md", skills: SHARED_SKILLS, signs: [".gemini", "GEMINI.md"] },
  copilot: {
    file: ".github/copilot-instructions.md",
    skills: SHARED_SKILLS,
    signs: [".github/copilot-instructions.md"],
  },
  windsurf: {
    file: ".windsurf/rules/gatewright.md",
    fields: { trigger: "always_on" },
    skills: ".windsurf/skills",
    signs: [".windsurf", ".windsurfrules"],
  },
  opencode: { skills: SHARED_SKILLS, signs: [".opencode"] },
  aider: { skills: SHARED_SKILLS, signs: [".aider.conf.yml"] },
  // It has no skills, but loads a rule by its description.
  continue: {
    file: ".continue/rules/gatewright.md",
    fields: { name: "Gatewright", alwaysApply: true },
    skills: ".continue/rules",
    signs: [".continue"],
  },
};

export const AGENT_NAMES = Object.keys(TARGETS) as AgentName[];

export const agentsOf = (root: string, config: Config): AgentName[] =>
  config.agents ?? AGENT_NAMES.filter((name) => TARGETS[name].signs.some((sign) => existsSync(join(root, sign))));
