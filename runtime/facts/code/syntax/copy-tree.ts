import type { Language, Tree } from "web-tree-sitter";
import { Syntax, type Range, type SyntaxTree } from "./tree.ts";

// Walking a tree through the cursor API costs as much as parsing it, because every step crosses into Wasm. This reads
// the same structures from memory. The byte offsets follow `subtree.h` and `parser.h` of the pinned web-tree-sitter,
// and a test compares the result with the cursor's for every grammar.
const SUBTREE = { size: 8, padding: 4, length: 16, childCount: 36, symbol: 40, flags: 44, production: 66 } as const;
const INLINE = { symbol: 1, padding: 6, length: 7 } as const;
const LANGUAGE = { aliasWidth: 36, fieldSlices: 64, fieldEntries: 68, metadata: 72, aliases: 84 } as const;
const FLAG = { visible: 1, named: 2, extra: 4, missing: 1 << 9, inlineMissing: 16 } as const;
const ERROR_SYMBOL = 0xffff;
const NO_CHILDREN: readonly Syntax[] = [];

const addressOf = (handle: Language | Tree): number => (handle as unknown as [number])[0];

export function copyTree(memory: WebAssembly.Memory, tree: Tree): SyntaxTree {
  const view = new DataView(memory.buffer);
  const { types, fields } = tree.language;
  const language = addressOf(tree.language);
  const aliasWidth = view.getUint16(language + LANGUAGE.aliasWidth, true);
  const aliases = view.getUint32(language + LANGUAGE.aliases, true);
  const fieldSlices = view.getUint32(language + LANGUAGE.fieldSlices, true);
  const fieldEntries = view.getUint32(language + LANGUAGE.fieldEntries, true);
  const metadata = view.getUint32(language + LANGUAGE.metadata, true);
  const comments: Range[] = [];
  let errorAt: number | undefined;
  // One stack holds the children of every open node, so each node gets an array of exactly its size.
  const open: Syntax[] = [];
  let height = 0;

  function fieldOf(production: number, childIndex: number): string {
    let entry = fieldEntries + view.getUint16(fieldSlices + production * 4, true) * 4;
    for (let left = view.getUint16(fieldSlices + production * 4 + 2, true); left > 0; left--, entry += 4) {
      const isInherited = view.getUint8(entry + 3) !== 0;
      if (!isInherited && view.getUint8(entry + 2) === childIndex) return fields[view.getUint16(entry, true)] ?? "";
    }
    return "";
  }

  /** Offsets are bytes of UTF-16 here. `from` is where the first child's padding begins. */
  function readChildren(first: number, count: number, production: number, from: number, inherited: string): void {
    let position = from;
    let structural = 0;
    for (let slot = first; slot < first + count * SUBTREE.size; slot += SUBTREE.size) {
      const word = view.getUint32(slot, true);
      const isInline = (word & 1) === 1;
      const flags = isInline ? (word & 0xff) >> 1 : view.getUint16(word + SUBTREE.flags, true);
      const before = position;
      const start =
        before + (isInline ? view.getUint8(slot + INLINE.padding) : view.getUint32(word + SUBTREE.padding, true));
      position = start + (isInline ? view.getUint8(slot + INLINE.length) : view.getUint32(word + SUBTREE.length, true));
      if (flags & (isInline ? FLAG.inlineMissing : FLAG.missing)) errorAt ??= start / 2;

      const isExtra = (flags & FLAG.extra) !== 0;
      let alias = 0;
      let role = isExtra ? "" : inherited;
      if (!isExtra) {
        if (production !== 0) {
          alias = view.getUint16(aliases + (production * aliasWidth + structural) * 2, true);
          role = fieldOf(production, structural) || inherited;
        }
        structural++;
      }

      const isVisible = alias !== 0 || (flags & FLAG.visible) !== 0;
      const base = height;
      const childCount = isInline ? 0 : view.getUint32(word + SUBTREE.childCount, true);
      if (childCount > 0) {
        const childProduction = view.getUint16(word + SUBTREE.production, true);
        readChildren(word - childCount * SUBTREE.size, childCount, childProduction, before, isVisible ? "" : role);
      }
      if (!isVisible) continue;

      const children = height === base ? NO_CHILDREN : open.slice(base, height);
      height = base;
      const isNamed = alias === 0 ? (flags & FLAG.named) !== 0 : view.getUint8(metadata + alias * 3 + 1) !== 0;
      if (!isNamed && role === "") continue;
      const symbol =
        alias || (isInline ? view.getUint8(slot + INLINE.symbol) : view.getUint16(word + SUBTREE.symbol, true));
      const type = symbol === ERROR_SYMBOL ? "ERROR" : (types[symbol] ?? "");
      if (symbol === ERROR_SYMBOL) errorAt ??= start / 2;
      else if (isExtra) {
        if (type.endsWith("comment")) comments.push({ start: start / 2, end: position / 2 });
        if (type.endsWith("comment") || children.length === 0) continue;
      }
      open[height++] = new Syntax(type, role, start / 2, position / 2, children);
    }
  }

  // A tree begins with its root's slot.
  readChildren(addressOf(tree), 1, 0, 0, "");
  return { root: open[0] ?? new Syntax("ERROR", "", 0, 0, NO_CHILDREN), comments, errorAt };
}
