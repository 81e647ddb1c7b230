import { isRecord } from "../../runtime/collections.ts";
import { parsePlan, type Plan } from "../plans/plan.ts";

/** How a plan begins, in a model's answer. A manifest's `files`, which lists strings, does not count. */
const PLAN_KEY =
  /"(?:(?:intent|summary|clarification|refusal)"\s*:|(?:files|commands)"\s*:\s*(?:\[\s*(?:[{\]]|$)|null)|commands"\s*:\s*\[)/;
/** Keys that models add for the reader. Any other unknown key may be meant to do something, and is refused. */
const REMARKS = new Set(["description", "explanation", "notes", "reason", "reasoning"]);

/** Each outermost `{"…}`, and the rest of the text where one is never closed. */
function objectsIn(text: string): string[] {
  const [objects, opening, token]: [string[], RegExp, RegExp] = [[], /\{\s*["}]/g, /\\.|["{}]/g];
  for (let start; (start = opening.exec(text));) {
    let [depth, isInString, end] = [0, false, text.length];
    token.lastIndex = start.index;
    for (let match; end === text.length && (match = token.exec(text));) {
      if (match[0] === '"') isInString = !isInString;
      else if (!isInString && match[0] === "{") depth++;
      else if (!isInString && match[0] === "}" && --depth === 0) end = token.lastIndex;
    }
    objects.push(text.slice(start.index, (opening.lastIndex = end)));
  }
  return objects;
}

function tidied(key: string, value: unknown): unknown {
  if (value === null || REMARKS.has(key)) return undefined;
  return key === "commands" && Array.isArray(value)
    ? value.map((cmd: unknown) => (isRecord(cmd) ? cmd : { cmd }))
    : value;
}

/** The last plan in an answer, fenced or not. Throws if it is broken, and gives nothing for an answer in prose. */
export function planIn(answer: string): Plan | undefined {
  const text = objectsIn(answer).findLast((it) => PLAN_KEY.test(it));
  // A plan that is written as JavaScript or Python, or no answer at all, has to be asked for again.
  if (text === undefined && answer.trim() !== "" && !/\b(action|cmd)["']?\s*:\s*["']/.test(answer)) return undefined;
  let tidy = text ?? "";
  try {
    tidy = JSON.stringify(JSON.parse(tidy, tidied));
  } catch {
    // `parsePlan` says what is wrong.
  }
  return parsePlan(tidy);
}
