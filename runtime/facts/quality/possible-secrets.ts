import type { Range } from "../code/syntax/tree.ts";

// The code rules know a key or a password by the call or the setting that gets it, but running them would make the
// index as slow as a scan. So it goes by names, and masks much that they would not report.

const CUES = new Set(
  `secret pass password passwd passphrase pwd key keys jwt jsonwebtoken sign signed signer signing verify login auth
  authentication credential credentials connect connection cipher cipheriv decipheriv encrypt decrypt hmac fernet aes
  aesgcm cookie serializer sequelize`.split(/\s+/),
);
/** Quicker than parting a name into words, and false for most names. */
const MAY_HOLD_CUE = new RegExp([...CUES].join("|"), "i");
/** A longer text is a message. */
const MAX_WORDS = 4;

export const suggestsSecret = (name: string): boolean =>
  MAY_HOLD_CUE.test(name) &&
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).some((it) => CUES.has(it.toLowerCase()));

/** False for a sentence, and for the name of a setting. */
export const mayBeSecret = (value: string): boolean =>
  value !== "" && value.split(" ").length <= MAX_WORDS && !/^[A-Z]+(_[A-Z]+)+$/.test(value);

/** Masks string literals, less their quotes. Offsets stay the same. */
export function maskLiterals(text: string, literals: readonly Range[]): string {
  let [masked, position] = ["", 0];
  for (const { start, end } of literals.toSorted((a, b) => a.start - b.start)) {
    if (start < position) continue;
    masked += text.slice(position, start) + text.slice(start, end).replace(/[^"'`\r\n]/g, "*");
    position = end;
  }
  return masked + text.slice(position);
}
