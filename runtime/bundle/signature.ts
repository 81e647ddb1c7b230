import type { KeyObject } from "node:crypto";
import type { Node } from "jsonc-parser";
import { isRecord } from "../collections.ts";
import { GatewrightError } from "../errors.ts";
import { lazy } from "../lazy.ts";
import { sha256 } from "../text.ts";
import type { Entries } from "./archive.ts";
import { algorithmOf, fingerprintOf, publicKeyOf } from "./keys.ts";

// OPA's format: one JWS whose payload has the hash of every other entry.

export const SIGNATURES = ".signatures.json";
const HASHED_AS_JSON = /(^|\/)(data\.json|\.manifest)$/;

const goString = (text: string): string =>
  JSON.stringify(text.toWellFormed()).replace(/[\u2028\u2029]/g, (it) => `\\u${it.charCodeAt(0).toString(16)}`);

/** As OPA writes JSON to hash it: keys in the order of their UTF-8, and numbers spelt as they were. */
function canonicalJson(text: string): string {
  const write = ({ type, children = [], value, offset, length }: Node): string => {
    if (type === "string") return goString(value as string);
    if (type === "array") return `[${children.map(write).join()}]`;
    if (type !== "object") return text.slice(offset, offset + length);
    const members = new Map(children.map(({ children: [key, item] = [] }) => [key?.value as string, item as Node]));
    const sorted = [...members].map(([key, item]) => ({ key, item, bytes: Buffer.from(key) }));
    sorted.sort((a, b) => a.bytes.compare(b.bytes));
    return `{${sorted.map(({ key, item }) => `${goString(key)}:${write(item)}`).join()}}`;
  };
  // The tree's parser forgives what JSON does not.
  JSON.parse(text);
  return write(lazy.jsonc().parseTree(text) as Node);
}

const hashOf = (name: string, bytes: Uint8Array): string =>
  sha256(HASHED_AS_JSON.test(name) ? canonicalJson(Buffer.from(bytes).toString()) : bytes);

const covered = (entries: Entries): [string, Uint8Array][] => [...entries].filter(([name]) => name !== SIGNATURES);

const scheme = (key: KeyObject): [hash: string | null, key: { key: KeyObject; dsaEncoding: "ieee-p1363" }] => [
  algorithmOf(key) === "EdDSA" ? null : "sha256",
  { key, dsaEncoding: "ieee-p1363" },
];

/** The same entries, with this key's signature in place of any other. */
export function signEntries(entries: Entries, key: KeyObject): Entries {
  const files = covered(entries).map(([name, bytes]) => ({ name, hash: hashOf(name, bytes), algorithm: "SHA-256" }));
  const signed = [{ alg: algorithmOf(key), kid: "default", typ: "JWT" }, { files }]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const [hash, signer] = scheme(key);
  const token = `${signed}.${lazy.crypto().sign(hash, Buffer.from(signed), signer).toString("base64url")}`;
  return new Map([...entries, [SIGNATURES, Buffer.from(JSON.stringify({ signatures: [token] }))]]);
}

function signerOf(entries: Entries, keys: readonly string[]): string {
  const stored = entries.get(SIGNATURES);
  if (!stored) throw new Error("the bundle is not signed");
  const { signatures } = JSON.parse(Buffer.from(stored).toString()) as { signatures: string[] };
  const [header = "", payload = "", signature = ""] = (signatures.length === 1 && signatures[0]?.split(".")) || [];
  const signer = keys.find((text) => {
    const [hash, key] = scheme(publicKeyOf(text));
    return lazy.crypto().verify(hash, Buffer.from(`${header}.${payload}`), key, Buffer.from(signature, "base64url"));
  });
  if (signer === undefined) throw new Error(`it was not made with the key ${keys.map(fingerprintOf).join(" or ")}`);
  const { files } = JSON.parse(Buffer.from(payload, "base64url").toString()) as { files: unknown[] };
  const listed = new Map(files.filter(isRecord).map(({ name, hash }) => [String(name).replace(/^\.?\//, ""), hash]));
  for (const [name, bytes] of covered(entries)) {
    if (listed.get(name) !== hashOf(name, bytes))
      throw new Error(`${name} was ${listed.has(name) ? "changed" : "added"} after signing`);
    listed.delete(name);
  }
  for (const name of listed.keys()) throw new Error(`${name} was removed after signing`);
  return signer;
}

/** Gives the one of the keys that signed exactly these entries. */
export function verifyEntries(entries: Entries, keys: readonly string[]): string {
  try {
    return signerOf(entries, keys);
  } catch (error) {
    const cause = error instanceof Error && error.name === "Error" ? error.message : "it or a signed file is malformed";
    throw new GatewrightError(
      "unchecked",
      `bad signature: ${cause}`,
      "get the bundle and the public key again from their publisher",
    );
  }
}
