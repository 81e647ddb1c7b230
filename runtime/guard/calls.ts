import type { Bundle } from "../bundle/bundle.ts";
import { unique } from "../collections.ts";
import { GatewrightError } from "../errors.ts";
import type { ToolCallFact } from "../facts/action.ts";

interface Answer {
  /** Why the call may not be made. */
  readonly refusals: readonly string[];
  /** Those of its steps that only a person may approve. */
  readonly attended: readonly string[];
}

/** Judges a call of the assistant, or the steps of a plan. A pin that the user has not trusted can only add to the built-in bundle's word. */
export function judgeCall(
  { bundle, floor }: { bundle: Bundle; floor?: Bundle | undefined },
  call: ToolCallFact,
): Answer {
  const answers = [bundle, ...(floor ? [floor] : [])].map((it) => {
    const answer = it.evaluate(
      "action",
      { config: {}, commands: [], effects: [], introduced: [], call },
      [],
    ) as Partial<Answer>;
    if (answer.refusals && answer.attended) return answer as Answer;
    throw new GatewrightError(
      "unchecked",
      "the bundle has no policy for plans and subagents",
      "pin one that extends the built-in bundle",
    );
  });
  return {
    refusals: unique(answers.flatMap((it) => it.refusals)),
    attended: unique(answers.flatMap((it) => it.attended)),
  };
}
