import type { Bundle } from "../bundle/bundle.ts";
import { own } from "../collections.ts";
import { maskStrings } from "../facts/text/redact.ts";
import { sha256, type Lines } from "../text.ts";
import type { Reported } from "./examine.ts";

/** Of a secret's hash only these hexadecimal digits count: enough to notice a new secret, too few to confirm a guess. */
const SECRET_DIGITS = 3;

/** Names what was found, whatever its file, its line, its whitespace and its line endings. */
export function identityOf(
  bundle: Bundle,
  { rule, span, source_function: context = "" }: Reported,
  lines: Lines,
  redacted: Lines,
): string {
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  const isSecret = own(bundle.part("settings", "rules"), rule)?.secret ?? false;
  // A finding with no text of its own is about the whole file.
  const [text, shown] = [lines.slice(span) || lines.text, redacted.slice(span)];
  const masked = isSecret ? (shown.includes("*") || shown === "" ? "" : maskStrings(shown)) : shown;
  const check = isSecret ? sha256(squeezed(text)).slice(0, SECRET_DIGITS) : "";
  return sha256([rule, squeezed(masked).replace(/\*+/g, "*"), context, check].join("\0")).slice(0, 32);
}
