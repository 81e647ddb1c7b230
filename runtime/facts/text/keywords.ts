import { ensure } from "../../collections.ts";

export const MIN_KEYWORD_LENGTH = 3;
const MASK = (1 << 18) - 1;

/** Six bits for each character, alike for both cases of a letter. */
const CODES = Uint8Array.from({ length: 128 }, (_, code) => (code >= 96 ? code - 64 : code >= 32 ? code - 32 : 0));

const codeOf = (character: number): number => (character < 128 ? (CODES[character] as number) : 0);

/** Finds many literal words in one pass, whatever their case, by their first three characters. */
export class Keywords<T> {
  readonly #isStart = new Uint8Array(MASK + 1);
  readonly #byStart = new Map<number, [keyword: string, owner: T][]>();

  add(keyword: string, owner: T): void {
    const start =
      (codeOf(keyword.charCodeAt(0)) << 12) | (codeOf(keyword.charCodeAt(1)) << 6) | codeOf(keyword.charCodeAt(2));
    this.#isStart[start] = 1;
    ensure(this.#byStart, start, () => []).push([keyword.toLowerCase(), owner]);
  }

  /** The offsets of each owner's keywords, in order. */
  find(text: string): Map<T, number[]> {
    const found = new Map<T, number[]>();
    for (const end of this.#candidates(text)) {
      const start =
        (codeOf(text.charCodeAt(end - 2)) << 12) |
        (codeOf(text.charCodeAt(end - 1)) << 6) |
        codeOf(text.charCodeAt(end));
      for (const [keyword, owner] of this.#byStart.get(start) ?? []) {
        // Most candidates fail at the fourth character, which is far cheaper to look at than the whole.
        if (keyword.length > MIN_KEYWORD_LENGTH && codeOf(text.charCodeAt(end + 1)) !== codeOf(keyword.charCodeAt(3)))
          continue;
        if (text.slice(end - 2, end - 2 + keyword.length).toLowerCase() === keyword)
          ensure(found, owner, () => []).push(end - 2);
      }
    }
    return found;
  }

  #candidates(text: string): number[] {
    const [isStart, ends]: [Uint8Array, number[]] = [this.#isStart, []];
    const codes = CODES;
    for (let index = 0, window = 0; index < text.length; index++) {
      const character = text.charCodeAt(index);
      window = ((window << 6) | (character < 128 ? (codes[character] as number) : 0)) & MASK;
      if (isStart[window] === 1) ends.push(index);
    }
    return ends;
  }
}
