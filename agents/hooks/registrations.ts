import type { HostName } from "../hosts/hosts.ts";
import { hookCommand, hookScript, powershellCommand } from "./launcher.ts";

/** Above all of our own deadlines, because a host lets the call through when its time runs out. */
const TIMEOUT_SECONDS = 120;

/** Long enough for a first scan and index of a large project. */
const FEEDBACK_SECONDS = 300;

/** Where a host looks for hooks, and what goes there. */
export interface Registration {
  readonly file: string;
  /** A folder whose presence suggests that the project uses the host. */
  readonly sign: string;
  /** The keys under `hooks` that get the entry. With none, the whole file is ours. */
  readonly events: readonly string[];
  readonly entry: (isRequired: boolean) => object | string;
  /** The entries for the events after an edit, at a stop and at the start. A missing Gatewright must not block these. */
  readonly feedback?: Readonly<Record<string, object>>;
  readonly hasVersion?: boolean;
  /** What the user must still do. */
  readonly next?: string;
}

const grouped = (matcher: string, handler: object): object => ({ matcher, hooks: [{ type: "command", ...handler }] });

const atEvents = (
  handler: object,
  edits: string,
  [edit, ...others]: readonly [string, ...string[]],
): Record<string, object> => ({
  [edit]: grouped(edits, handler),
  ...Object.fromEntries(others.map((event) => [event, { hooks: [{ type: "command", ...handler }] }])),
});

const each = (entry: object, ...events: string[]): Record<string, object> =>
  Object.fromEntries(events.map((event) => [event, entry]));

/** Claude Code's events after the fact, which Codex and its own plugins share. */
export const claudeFeedback = (handler: object): Record<string, object> =>
  atEvents({ ...handler, timeout: FEEDBACK_SECONDS }, "Edit|Write|MultiEdit", ["PostToolUse", "Stop", "SessionStart"]);

const openCodePlugin = (isRequired: boolean): string => `// Written by \`gatewright hooks install\`.
import { spawnSync } from "node:child_process";

const POSIX = ["/bin/sh", ["-c", ${JSON.stringify(hookScript("opencode", isRequired))}]];
const WINDOWS = ["powershell", ["-NoProfile", "-Command", ${JSON.stringify(powershellCommand("opencode", isRequired))}]];

function ask(event, cwd) {
  const options = { input: JSON.stringify({ ...event, cwd }), cwd, encoding: "utf8", timeout: ${String(TIMEOUT_SECONDS * 1000)} };
  return spawnSync(...(process.platform === "win32" ? WINDOWS : POSIX), options);
}

export const Gatewright = async ({ directory, client }) => ({
  event: async ({ event }) => {
    if (event.type === "session.idle") ask({ hook_event_name: "Stop", session_id: event.properties.sessionID, stop_hook_active: true }, directory);
  },
  "tool.execute.after": async ({ tool, sessionID, args }, result) => {
    if (!/write|edit|patch/.test(tool)) return;
    const { stdout } = ask({ hook_event_name: "PostToolUse", session_id: sessionID, tool_name: tool, tool_input: args }, directory);
    if (stdout) result.output += "\\n" + stdout;
  },
  "tool.execute.before": async ({ tool, sessionID }, { args }) => {
    const { status, stdout, stderr } = ask({ session_id: sessionID, tool_name: tool, tool_input: args }, directory);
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
    feedback: claudeFeedback({ command: hookCommand("claude", false) }),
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
    feedback: claudeFeedback({
      command: hookCommand("codex", false),
      commandWindows: powershellCommand("codex", false),
    }),
    next: "Codex skips a new hook until you trust the project and approve the hook in /hooks",
  },
  cursor: {
    file: ".cursor/hooks.json",
    sign: ".cursor",
    events: ["preToolUse"],
    hasVersion: true,
    entry: (isRequired) => ({ command: hookCommand("cursor", isRequired), timeout: TIMEOUT_SECONDS, failClosed: true }),
    feedback: each(
      { command: hookCommand("cursor", false), timeout: FEEDBACK_SECONDS },
      "postToolUse",
      "stop",
      "sessionStart",
    ),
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
    feedback: atEvents(
      { name: "gatewright", command: hookCommand("gemini", false), timeout: FEEDBACK_SECONDS * 1000 },
      "write_file|replace",
      ["AfterTool", "AfterAgent", "SessionStart"],
    ),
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
    feedback: each(
      {
        type: "command",
        bash: hookCommand("copilot", false),
        powershell: powershellCommand("copilot", false),
        timeoutSec: FEEDBACK_SECONDS,
      },
      "postToolUse",
      "agentStop",
      "sessionStart",
    ),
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
    feedback: each(
      { command: hookCommand("windsurf", false), powershell: powershellCommand("windsurf", false), show_output: true },
      "post_write_code",
      "post_cascade_response",
    ),
  },
  opencode: { file: ".opencode/plugins/gatewright.js", sign: ".opencode", events: [], entry: openCodePlugin },
};
