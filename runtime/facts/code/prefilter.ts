import { ensure } from "../../collections.ts";

const IS_WORD = Uint8Array.from({ length: 128 }, (_, code) => Number(/\w/.test(String.fromCharCode(code))));
const TABLE_MASK = (1 << 18) - 1;

export const wordsOf = (name: string): string[] => name.match(/\w+/g) ?? [];

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = (Math.imul(hash, 31) + word.charCodeAt(index)) & 0x3fffffff;
  return hash;
}

/** Tells in one pass which lists of words a text holds in full. A clash of hashes can only cost a needless parse. */
export class Prefilter {
  readonly #isWanted = new Uint8Array(TABLE_MASK + 1);
  readonly #byLastWord = new Map<number, { words: number[]; index: number }[]>();
  readonly #always: number[] = [];

  constructor(triggers: readonly (readonly string[])[]) {
    triggers.forEach((trigger, index) => {
      const words = trigger.filter((word) => IS_WORD[word.charCodeAt(0)] === 1).map(hashOf);
      for (const word of words) this.#isWanted[word & TABLE_MASK] = 1;
      const last = words.at(-1);
      if (last === undefined) this.#always.push(index);
      else ensure(this.#byLastWord, last, () => []).push({ words, index });
    });
  }

  /** The indexes of the triggers that the text meets. */
  matching(text: string): number[] {
    const isWanted = this.#isWanted;
    const found = new Set<number>();
    let hash = 0;
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : 0;
      if (code < 128 && IS_WORD[code] === 1) hash = (Math.imul(hash, 31) + code) & 0x3fffffff;
      else if (hash !== 0) {
        if (isWanted[hash & TABLE_MASK] === 1) found.add(hash);
        hash = 0;
      }
    }
    const met = [...this.#always];
    for (const word of found) {
      for (const { words, index } of this.#byLastWord.get(word) ?? [])
        if (words.every((it) => found.has(it))) met.push(index);
    }
    return met;
  }
}
