import { HOSTS, type HostName, type Reply } from "./hosts.ts";
import { textAt, type Fields } from "./tools.ts";

/** The events that tell an agent something, and stop no tool. */
export type Moment = "edit" | "stop" | "start";

const nameOf = (event: Fields): string | undefined =>
  textAt(event, "hook_event_name", "hookEventName", "agent_action_name");

/** Copilot's own events have no name, so their fields tell. Any other event with no name comes before a tool. */
export function momentOf(event: Fields): Moment | "before" | undefined {
  const isCall = "toolName" in event || "tool_name" in event;
  const guess =
    "toolResult" in event
      ? "postToolUse"
      : isCall
        ? "pre_"
        : "stopReason" in event
          ? "stop"
          : "source" in event
            ? "sessionStart"
            : "pre_";
  const name = nameOf(event) ?? guess;
  if (/^(pre_?tool|pre_|preskill|before(tool|shell|mcp|read)|permissionrequest)/i.test(name)) return "before";
  if (/^(postToolUse|AfterTool|post_write_code)$/i.test(name)) return "edit";
  if (/^(stop|agentStop|AfterAgent|post_cascade_response)$/i.test(name)) return "stop";
  return /^sessionStart$/i.test(name) ? "start" : undefined;
}

function answerOf(host: HostName, moment: Moment, event: Fields, text: string, blocks: boolean): object {
  const nested = (fields: object): object => ({ hookSpecificOutput: { hookEventName: nameOf(event), ...fields } });
  if (moment === "stop") {
    if (host === "cursor") return blocks ? { followup_message: text } : {};
    if (!blocks) return host === "copilot" ? {} : { systemMessage: text };
    const refusal = { decision: host === "gemini" ? "deny" : "block", reason: text };
    return host === "copilot" && nameOf(event) ? { ...refusal, ...nested(refusal) } : refusal;
  }
  if (host === "cursor") return { additional_context: text };
  // Codex and Gemini CLI would put a refusal in place of the tool's result, though the edit stands.
  if (host === "claude" && blocks) return { decision: "block", reason: text };
  return {
    ...(host === "copilot" && { additionalContext: text }),
    ...(nameOf(event) && nested({ additionalContext: text })),
  };
}

export function feedbackReply(host: HostName, moment: Moment, event: Fields, text: string, blocks: boolean): Reply {
  const isPlain = host === "windsurf" || host === "opencode";
  const stdout =
    text === "" ? HOSTS[host].noOpinion : isPlain ? text : JSON.stringify(answerOf(host, moment, event, text, blocks));
  return { stdout, stderr: "", exitCode: 0 };
}
