import { ensure, isRecord, own } from "../collections.ts";
import { messageOf } from "../errors.ts";
import { decode } from "../text.ts";
import type { Entries } from "./archive.ts";
import { checkMetadata, damaged, type Metadata } from "./manifest.ts";

// An image is a bundle laid out to start fast: the length of a JSON header, the header, and the bytes that it indexes.
// It is only ever made from a bundle by the same build of the tool, so it needs no version.

export const WASM = "policy.wasm";
export const CONFTEST_WASM = "conftest.wasm";

export interface ImageHeader {
  readonly digest: string;
  readonly metadata: Metadata;
  /** The start and length of the Wasm module, and of each group's table of parts. */
  readonly index: Readonly<Record<string, readonly [number, number]>>;
}

/** Gives some of an image's bytes. */
export type ImageReader = (start: number, length: number) => Buffer;

export function jsonEntry(entries: Entries, name: string): Record<string, unknown> {
  const bytes = entries.get(name);
  if (!bytes) throw damaged(`it has no ${name}`);
  let parsed: unknown;
  try {
    parsed = JSON.parse(decode(bytes));
  } catch (error) {
    throw damaged(`${name}: ${messageOf(error)}`);
  }
  if (!isRecord(parsed)) throw damaged(`${name} is not an object`);
  return parsed;
}

export function makeImage(entries: Entries, digest: string): Buffer {
  const metadata = checkMetadata(jsonEntry(entries, ".manifest").metadata);
  const wasm = entries.get(WASM);
  const { policy } = jsonEntry(entries, "data.json");
  if (!wasm) throw damaged(`it has no ${WASM}`);
  if (
    !isRecord(policy) ||
    !["catalog", "settings", "files", "models", "matchers"].every((group) => isRecord(policy[group]))
  )
    throw damaged("its data is incomplete");

  const pieces: Uint8Array[] = [];
  let offset = 0;
  const add = (bytes: Uint8Array): [number, number] => {
    pieces.push(bytes);
    return [(offset += bytes.length) - bytes.length, bytes.length];
  };
  // A table is searched as text, since parsing thousands of keys would take a tenth of a hook's time.
  const tableOf = (parts: unknown): string =>
    Object.entries(isRecord(parts) ? parts : {})
      .map(([key, part]) => `${tableKey(key)}${add(Buffer.from(JSON.stringify(part))).join()}`)
      .join("") + "\n";
  const index = {
    [WASM]: add(wasm),
    [CONFTEST_WASM]: add(entries.get(CONFTEST_WASM) ?? new Uint8Array()),
    ...Object.fromEntries(Object.entries(policy).map(([group, parts]) => [group, add(Buffer.from(tableOf(parts)))])),
  };
  const header = Buffer.from(JSON.stringify({ digest, metadata, index } satisfies ImageHeader));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(header.length);
  return Buffer.concat([length, header, ...pieces]);
}

const tableKey = (key: string): string => `\n${JSON.stringify(key)}`;

export class Image {
  readonly header: ImageHeader;
  readonly #read: ImageReader;
  readonly #tables = new Map<string, string>();

  constructor(read: ImageReader) {
    const length = read(0, 4).readUInt32LE(0);
    this.header = JSON.parse(read(4, length).toString()) as ImageHeader;
    this.#read = (start, count) => read(4 + length + start, count);
  }

  /** The Wasm module, or a group's table. */
  entry(name: string): Buffer | undefined {
    const place = own(this.header.index, name);
    return place && this.#read(...place);
  }

  #place(group: string, key: string): number[] | undefined {
    const [table, sought] = [ensure(this.#tables, group, () => this.entry(group)?.toString() ?? ""), tableKey(key)];
    const at = table.indexOf(sought);
    return at < 0
      ? undefined
      : table
          .slice(at + sought.length, table.indexOf("\n", at + 1))
          .split(",")
          .map(Number);
  }

  has(group: string, key: string): boolean {
    return this.#place(group, key) !== undefined;
  }

  part(group: string, key: string): string | undefined {
    const [start, length] = this.#place(group, key) ?? [];
    return start === undefined || length === undefined ? undefined : this.#read(start, length).toString();
  }
}
