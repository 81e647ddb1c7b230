import { isRecord } from "../../runtime/collections.ts";
import { GatewrightError, messageOf } from "../../runtime/errors.ts";
import { LIMITS, mebibytes } from "../../runtime/limits.ts";
import { violationsOf } from "../../runtime/schema.ts";

// `schemas/plan.schema.json` is generated from these types.

export interface FileStep {
  action: "create" | "modify" | "rename" | "delete";
  /**
   * Relative to the project's root.
   * @minLength 1
   */
  path: string;
  /** For `create` and `modify`: the whole text of the file. */
  content?: string | null;
  /** For `rename`. */
  to?: string | null;
}

export interface CommandStep {
  /** @minLength 1 */
  cmd: string;
  /** It is accepted, and counts for nothing. */
  risk?: string | null;
}

/** The files change first, as one step, and then the commands run in order. */
export interface Plan {
  intent?: string | null;
  summary?: string | null;
  /** A question that has to be answered before there can be a plan. */
  clarification?: string | null;
  /** Why there is no plan. */
  refusal?: string | null;
  /** @maxItems 2000 */
  files?: FileStep[];
  /** @maxItems 50 */
  commands?: CommandStep[];
}

const invalidPlan = (message: string, help: string): GatewrightError =>
  new GatewrightError("usage", `the plan is not valid: ${message}`, help);

function stepFault({ action, content, to }: FileStep): string | undefined {
  const [needsContent, needsTarget] = [action === "create" || action === "modify", action === "rename"];
  if (needsContent ? typeof content !== "string" : content)
    return `${action} ${needsContent ? "needs" : "takes no"} \`content\``;
  if (needsTarget ? !to : to) return `${action} ${needsTarget ? "needs" : "takes no"} \`to\``;
  return content?.isWellFormed() === false ? "its content is not valid Unicode" : undefined;
}

export function parsePlan(text: string): Plan {
  if (text.length > LIMITS.planBytes) throw invalidPlan(`it is larger than ${mebibytes(LIMITS.planBytes)}`, "split it");
  let parsed: unknown;
  try {
    parsed = JSON.parse(text);
  } catch (error) {
    // The parser's own message can quote the text.
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const where =
      position === undefined ? "" : ` at line ${String(text.slice(0, Number(position)).split("\n").length)}`;
    throw invalidPlan(`it is not JSON${where}`, "write one JSON object in UTF-8, with no comments or trailing commas");
  }
  const [violation] = isRecord(parsed)
    ? violationsOf("plan", parsed)
    : [{ path: [], message: "it is not an object", help: "see schemas/plan.schema.json" }];
  if (violation)
    throw invalidPlan([violation.path.join("."), violation.message].filter(Boolean).join(": "), violation.help);
  const plan = parsed as Plan;
  const { files = [], commands = [] } = plan;
  for (const [index, step] of files.entries()) {
    const fault = stepFault(step);
    if (fault) throw invalidPlan(`files.${String(index)}: ${fault}`, "see schemas/plan.schema.json");
  }
  if (commands.some(({ cmd }) => /[\0\r]/.test(cmd) || !cmd.isWellFormed()))
    throw invalidPlan("a command holds a character that a shell would not get as it is shown", "take it out");
  if ((plan.refusal || plan.clarification) && files.length + commands.length > 0)
    throw invalidPlan("it has steps as well as a refusal or a question", "keep one or the other");
  return plan;
}
