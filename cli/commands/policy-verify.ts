import type { Command } from "commander";
import { publicKeys, repeated, withExamples } from "../options.ts";
import { print, printable } from "../terminal.ts";

async function run(file: string, { key }: { key: string[] }): Promise<void> {
  const [{ readArchive }, { digestOf, readBundleFile }, { fingerprintOf }, { verifyEntries }] = await Promise.all([
    import("../../runtime/bundle/archive.ts"),
    import("../../runtime/bundle/load.ts"),
    import("../../runtime/bundle/keys.ts"),
    import("../../runtime/bundle/signature.ts"),
  ]);
  const [keys, bytes] = [await publicKeys(key), readBundleFile(file)];
  const signer = verifyEntries(await readArchive(bytes), keys);
  print(`${printable(file)} is signed with the key ${fingerprintOf(signer)}\n${digestOf(bytes)}`);
}

export function addPolicyVerify(policy: Command): void {
  const command = policy
    .command("verify")
    .description("check a bundle's signature")
    .argument("<file>", "the bundle")
    .requiredOption("--key <pem>", "the publisher's public key, repeatable", repeated)
    .action(run);
  withExamples(command, "policy verify acme-1.0.0.tar.gz --key key.pub");
}
