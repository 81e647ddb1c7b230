import { generateKeyPairSync } from "node:crypto";

const KINDS = { EdDSA: ["ed25519"], ES256: ["ec", { namedCurve: "P-256" }], RS256: ["rsa", { modulusLength: 2048 }] };

/** The files `<name>.pem` and `<name>.pub`. */
export function keyFiles(name, algorithm = "EdDSA") {
  const { privateKey, publicKey } = generateKeyPairSync(...KINDS[algorithm]);
  return {
    [`${name}.pem`]: privateKey.export({ type: "pkcs8", format: "pem" }),
    [`${name}.pub`]: publicKey.export({ type: "spki", format: "pem" }),
  };
}
