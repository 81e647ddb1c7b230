import type { HostName } from "../hosts/hosts.ts";
import { hookCommand, hookScript, powershellCommand } from "./launcher.ts";

/** Above all of our own deadlines, because a host lets the call through when its time runs out. */
const TIMEOUT_SECONDS = 120;

/** Where a host looks for hooks, and what goes there. */
export interface Registration {
  readonly file: string;
  /** A folder whose presence suggests that the project uses the host. */
  readonly sign: string;
  /** The keys under `hooks` that get the entry. With none, the whole file is ours. */
  readonly events: readonly string[];
  readonly entry: (isRequired: boolean) => object | string;
  readonly hasVersion?: boolean;
  /** What the user must still do. */
  readonly next?: string;
}

const grouped = (matcher: string, handler: object): object => ({ matcher, hooks: [{ type: "command", ...handler }] });

const openCodePlugin = (isRequired: boolean): string => `// Written by \`gatewright hooks install\`.
import { spawnSync } from "node:child_process";

const POSIX = ["/bin/sh", ["-c", ${JSON.stringify(hookScript("opencode", isRequired))}]];
const WINDOWS = ["powershell", ["-NoProfile", "-Command", ${JSON.stringify(powershellCommand("opencode", isRequired))}]];

export const Gatewright = async ({ directory, client }) => ({
  "tool.execute.before": async ({ tool }, { args }) => {
    const input = JSON.stringify({ tool_name: tool, tool_input: args, cwd: directory });
    const options = { input, cwd: directory, encoding: "utf8", timeout: ${String(TIMEOUT_SECONDS * 1000)} };
    const { status, stdout, stderr } = spawnSync(...(process.platform === "win32" ? WINDOWS : POSIX), options);
    if (status !== 0) throw new Error(stderr || "Gatewright could not check this call.");
    if (!stdout) return;
    console.error(stdout);
    await client?.tui?.showToast({ body: { message: stdout, variant: "warning" } });
  },
});
`;

export const REGISTRATIONS: Readonly<Record<HostName, Registration>> = {
  claude: {
    file: ".claude/settings.json",
    sign: ".claude",
    events: ["PreToolUse"],
    entry: (isRequired) =>
      grouped("*", { command: hookCommand("claude", isRequired), timeout: TIMEOUT_SECONDS, onFailure: "block" }),
  },
  codex: {
    file: ".codex/hooks.json",
    sign: ".codex",
    events: ["PreToolUse"],
    entry: (isRequired) =>
      grouped(".*", {
        command: hookCommand("codex", isRequired),
        commandWindows: powershellCommand("codex", isRequired),
        timeout: TIMEOUT_SECONDS,
      }),
    next: "Codex skips a new hook until you trust the project and approve the hook in /hooks",
  },
  cursor: {
    file: ".cursor/hooks.json",
    sign: ".cursor",
    events: ["preToolUse"],
    hasVersion: true,
    entry: (isRequired) => ({ command: hookCommand("cursor", isRequired), timeout: TIMEOUT_SECONDS, failClosed: true }),
  },
  gemini: {
    file: ".gemini/settings.json",
    sign: ".gemini",
    events: ["BeforeTool"],
    entry: (isRequired) =>
      grouped(".*", {
        name: "gatewright",
        command: hookCommand("gemini", isRequired),
        timeout: TIMEOUT_SECONDS * 1000,
      }),
    next: "Gemini CLI loads hooks only in a folder that you trust",
  },
  copilot: {
    file: ".github/hooks/gatewright.json",
    sign: ".github/copilot-instructions.md",
    events: ["preToolUse"],
    hasVersion: true,
    entry: (isRequired) => ({
      type: "command",
      bash: hookCommand("copilot", isRequired),
      powershell: powershellCommand("copilot", isRequired),
      timeoutSec: TIMEOUT_SECONDS,
    }),
  },
  windsurf: {
    file: ".windsurf/hooks.json",
    sign: ".windsurf",
    events: ["pre_run_command", "pre_write_code", "pre_read_code", "pre_mcp_tool_use"],
    entry: (isRequired) => ({
      command: hookCommand("windsurf", isRequired),
      powershell: powershellCommand("windsurf", isRequired),
      show_output: true,
    }),
  },
  opencode: { file: ".opencode/plugins/gatewright.js", sign: ".opencode", events: [], entry: openCodePlugin },
};
