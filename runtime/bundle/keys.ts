import type { KeyObject } from "node:crypto";
import { readFileSync } from "node:fs";
import { GatewrightError, messageOf } from "../errors.ts";
import { lazy } from "../lazy.ts";
import { decode, sha256 } from "../text.ts";

const MIN_RSA_BITS = 2048;
/** A PEM, or in base64 a whole PEM or its body, as CI variables hold them. */
const PASTED_KEY = /-----|^\s*(LS0tLS1|M[A-I])[A-Za-z\d+/=\s]{56,}$/;

export type Algorithm = "EdDSA" | "ES256" | "RS256";

/** The key decides the algorithm, and never the token, which an attacker writes. */
export function algorithmOf({ asymmetricKeyType: type, asymmetricKeyDetails: details }: KeyObject): Algorithm {
  if (type === "ed25519") return "EdDSA";
  if (type === "ec" && details?.namedCurve === "prime256v1") return "ES256";
  if (type === "rsa" && (details?.modulusLength ?? 0) >= MIN_RSA_BITS) return "RS256";
  throw new Error(`it is not an Ed25519, P-256 or RSA key of at least ${String(MIN_RSA_BITS)} bits`);
}

/** A public key as the lock holds it: its SPKI in base64, which is the body of its PEM. */
export const publicText = (key: KeyObject): string =>
  (key.type === "private" ? lazy.crypto().createPublicKey(key) : key)
    .export({ type: "spki", format: "der" })
    .toString("base64");

export const publicKeyOf = (text: string): KeyObject =>
  lazy.crypto().createPublicKey({ key: Buffer.from(text, "base64"), type: "spki", format: "der" });

export const fingerprintOf = (text: string): string => `sha256:${sha256(Buffer.from(text, "base64"))}`;

export function readKey(path: string, half: "public" | "private"): KeyObject {
  try {
    const pem = decode(readFileSync(path));
    if (pem.includes("ENCRYPTED")) throw new Error("it is encrypted");
    const key = half === "private" ? lazy.crypto().createPrivateKey(pem) : lazy.crypto().createPublicKey(pem);
    algorithmOf(key);
    return key;
  } catch (error) {
    const cause = /DECODER/.test(messageOf(error)) ? `it is not a ${half} key in PEM` : messageOf(error);
    // A key that was pasted in place of its path must not be shown.
    throw new GatewrightError(
      "usage",
      PASTED_KEY.test(path) ? "a key was given in place of its file's path" : `cannot read the key ${path}: ${cause}`,
      "make a pair with `openssl genpkey -algorithm ed25519 -out key.pem` and `openssl pkey -in key.pem -pubout -out key.pub`",
    );
  }
}
