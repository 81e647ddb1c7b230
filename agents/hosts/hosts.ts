import { own } from "../../runtime/collections.ts";
import type { Action } from "../../runtime/guard/actions.ts";
import { fieldsOf, mcpAction, textAt, toolActions, type Fields } from "./tools.ts";

export const HOST_NAMES = ["claude", "codex", "cursor", "gemini", "copilot", "windsurf", "opencode"] as const;
export type HostName = (typeof HOST_NAMES)[number];

/** What a hook process leaves for its host. */
export interface Reply {
  readonly stdout: string;
  readonly stderr: string;
  readonly exitCode: number;
}

export interface Host {
  /** Its prompt can be relied on. Codex runs the tool on `ask`, Cursor does not enforce it, and headless Gemini hangs. */
  readonly canAsk: boolean;
  /** Never an explicit `allow`, which would skip the user's own prompt. */
  readonly noOpinion: string;
  readonly actions: (event: Fields, platform: string) => Action[];
  readonly object: (decision: "ask" | "deny", reason: string, event: Fields) => Reply;
}

const json = (answer: object): Reply => ({ stdout: JSON.stringify(answer), stderr: "", exitCode: 0 });

/** The one way to block that every host understands. */
export const refusal = (reason: string): Reply => ({ stdout: "", stderr: `${reason}\n`, exitCode: 2 });

const nested = (decision: string, reason: string): object => ({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: decision, permissionDecisionReason: reason },
});

function calledTool(event: Fields, platform: string, separator?: string): Action[] {
  const name = textAt(event, "tool_name", "toolName");
  if (name === undefined) throw new Error("the event names no tool");
  return toolActions(name, fieldsOf(event.tool_input ?? event.toolArgs), platform, separator);
}

const WINDSURF_TOOLS = {
  pre_run_command: "shell",
  pre_write_code: "write",
  post_write_code: "write",
  pre_read_code: "read",
};

export const HOSTS: Readonly<Record<HostName, Host>> = {
  claude: {
    canAsk: true,
    noOpinion: "",
    actions: calledTool,
    object: (decision, reason) => json(nested(decision, reason)),
  },
  codex: {
    canAsk: false,
    noOpinion: "",
    // Codex calls its shell `Bash` on every system.
    actions: (event, platform) =>
      calledTool(event.tool_name === "Bash" ? { ...event, tool_name: "shell" } : event, platform),
    object: (decision, reason) => json(nested(decision, reason)),
  },
  cursor: {
    canAsk: false,
    noOpinion: "{}",
    actions(event, platform) {
      if (event.hook_event_name === "beforeMCPExecution")
        return mcpAction("", textAt(event, "tool_name") ?? "", fieldsOf(event.tool_input));
      const tool = own({ beforeShellExecution: "shell", beforeReadFile: "read" }, String(event.hook_event_name));
      return tool === undefined ? calledTool(event, platform) : toolActions(tool, event, platform);
    },
    object: (permission, reason) => json({ permission, user_message: reason, agent_message: reason }),
  },
  gemini: {
    canAsk: false,
    noOpinion: "{}",
    actions(event, platform) {
      const context = fieldsOf(event.mcp_context);
      const [server, tool] = [textAt(context, "server_name"), textAt(context, "tool_name")];
      return server === undefined || tool === undefined
        ? calledTool(event, platform)
        : mcpAction(server, tool, fieldsOf(event.tool_input));
    },
    object: (decision, reason) => json({ decision, reason }),
  },
  copilot: {
    canAsk: true,
    noOpinion: "",
    actions: (event, platform) => calledTool(event, platform, "-"),
    // VS Code and the CLI can send the same event, and each reads only its own form of the answer.
    object: (decision, reason, event) =>
      json({
        permissionDecision: decision,
        permissionDecisionReason: reason,
        ...(!("toolName" in event) && nested(decision, reason)),
      }),
  },
  windsurf: {
    canAsk: false,
    noOpinion: "",
    actions(event, platform) {
      const [name, info] = [textAt(event, "agent_action_name"), fieldsOf(event.tool_info)];
      if (name === undefined) throw new Error("the event has no `agent_action_name`");
      if (name === "pre_mcp_tool_use")
        return mcpAction(
          textAt(info, "mcp_server_name") ?? "",
          textAt(info, "mcp_tool_name") ?? "",
          fieldsOf(info.mcp_tool_arguments),
        );
      return toolActions(own(WINDSURF_TOOLS, name) ?? "", info, platform);
    },
    object: (_, reason) => refusal(reason),
  },
  opencode: {
    canAsk: false,
    noOpinion: "",
    actions: (event, platform) => calledTool(event, platform, "_"),
    object: (_, reason) => refusal(reason),
  },
};

/** Other hosts load Claude Code's settings too, so a hook there can get their events. */
export function senderOf(event: Fields, installedFor: HostName): HostName {
  if ("cursor_version" in event) return "cursor";
  if (installedFor !== "claude") return installedFor;
  if ("agent_action_name" in event) return "windsurf";
  if (/^(BeforeTool|AfterTool|AfterAgent)$/.test(String(event.hook_event_name))) return "gemini";
  if ("turn_id" in event) return "codex";
  return "toolName" in event || ("timestamp" in event && !("permission_mode" in event)) ? "copilot" : "claude";
}
