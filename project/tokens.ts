import { lazy } from "../runtime/lazy.ts";

/** By OpenAI's `o200k_base`. Other makers' tokenisers give counts near it. Text that looks like a control token is text. */
export const countTokens = (text: string): number =>
  lazy.tokenizer().countTokens(text, { disallowedSpecial: new Set() });
