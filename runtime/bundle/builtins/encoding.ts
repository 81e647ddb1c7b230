import { ensure, isRecord } from "../../collections.ts";
import { lazy } from "../../lazy.ts";
import { compareText } from "../../text.ts";
import { onStrings, type Builtin, type Family } from "./values.ts";

const escapeQuery = (text: string): string =>
  text.replace(/[^\w.~-]/gu, (character) =>
    character === " " ? "+" : Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&"),
  );

const fromHex = (digits: string): string => Buffer.from(digits, "hex").toString();

const hasBadEscape = (text: string): boolean => /%(?![\da-f]{2})/i.test(text);

const unescapeQuery = (text: string): string =>
  text.replaceAll("+", " ").replace(/(?:%..)+/g, (run) => fromHex(run.replaceAll("%", "")));

function encodeObject(object: unknown): string | undefined {
  if (!isRecord(object)) return undefined;
  const pairs = Object.keys(object)
    .sort(compareText)
    .flatMap((key) => [object[key]].flat().map((value) => [key, value]));
  return pairs.every((pair): pair is string[] => typeof pair[1] === "string")
    ? pairs.map((pair) => pair.map(escapeQuery).join("=")).join("&")
    : undefined;
}

function decodeObject(query: string): Record<string, string[]> | undefined {
  if (query.includes(";") || hasBadEscape(query)) return undefined;
  const values = new Map<string, string[]>();
  for (const pair of query.split("&").filter(Boolean)) {
    const [key = "", ...rest] = pair.split("=").map(unescapeQuery);
    ensure(values, key, () => []).push(rest.join("="));
  }
  return Object.fromEntries(values);
}

const digest = (algorithm: string): Builtin => onStrings(1, (text: string) => lazy.crypto().hash(algorithm, text));

export const ENCODING: Family = {
  "base64url.encode_no_pad": onStrings(1, (text: string) => Buffer.from(text).toString("base64url")),
  "crypto.md5": digest("md5"),
  "crypto.sha1": digest("sha1"),
  "crypto.sha256": digest("sha256"),
  "hex.encode": onStrings(1, (text: string) => Buffer.from(text).toString("hex")),
  "hex.decode": onStrings(1, (text: string) => (text.length % 2 || /[^\da-f]/i.test(text) ? undefined : fromHex(text))),
  "urlquery.encode": onStrings(1, escapeQuery),
  "urlquery.decode": onStrings(1, (text: string) => (hasBadEscape(text) ? undefined : unescapeQuery(text))),
  "urlquery.encode_object": encodeObject,
  "urlquery.decode_object": onStrings(1, decodeObject),
};
