import { isRecord } from "../collections.ts";
import { messageOf } from "../errors.ts";
import { decode } from "../text.ts";
import type { Entries } from "./archive.ts";
import { checkMetadata, damaged, type Metadata } from "./manifest.ts";

// An image is a bundle laid out to start fast: the length of a JSON header, the header, and the bytes that it indexes.
// It is only ever made from a bundle by the same build of the tool, so it needs no version.

export const WASM = "policy.wasm";

export interface ImageHeader {
  readonly digest: string;
  readonly metadata: Metadata;
  /** The start and length of the Wasm module and of each `group/key` part. */
  readonly index: Readonly<Record<string, readonly [number, number]>>;
}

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

  const pieces = new Map<string, Uint8Array>([[WASM, wasm]]);
  for (const [group, parts] of Object.entries(policy)) {
    for (const [key, part] of Object.entries(isRecord(parts) ? parts : {}))
      pieces.set(`${group}/${key}`, Buffer.from(JSON.stringify(part)));
  }
  let offset = 0;
  const index = Object.fromEntries(
    [...pieces].map(([name, { length }]) => [name, [(offset += length) - length, length] as const]),
  );
  const header = Buffer.from(JSON.stringify({ digest, metadata, index } satisfies ImageHeader));
  const length = Buffer.alloc(4);
  length.writeUInt32LE(header.length);
  return Buffer.concat([length, header, ...pieces.values()]);
}

export function splitImage(image: Uint8Array): { header: ImageHeader; body: Buffer } {
  const bytes = Buffer.from(image.buffer, image.byteOffset, image.byteLength);
  const end = 4 + bytes.readUInt32LE(0);
  return { header: JSON.parse(bytes.toString("utf8", 4, end)) as ImageHeader, body: bytes.subarray(end) };
}
