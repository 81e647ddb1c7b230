import type { Command } from "commander";
import { withExamples, writeResult } from "../options.ts";
import { print, printable } from "../terminal.ts";

async function run(file: string, { key: path, output = file }: { key: string; output?: string }): Promise<void> {
  const [{ readArchive }, { digestOf, openBundle, readBundleFile }, keys, { signEntries }, { writeArchive }] =
    await Promise.all([
      import("../../runtime/bundle/archive.ts"),
      import("../../runtime/bundle/load.ts"),
      import("../../runtime/bundle/keys.ts"),
      import("../../runtime/bundle/signature.ts"),
      import("../../compiler/build.ts"),
    ]);
  const key = keys.readKey(path, "private");
  const entries = await readArchive(readBundleFile(file));
  const { name, version } = openBundle(entries, "");
  const bytes = await writeArchive(signEntries(entries, key));
  writeResult(output, bytes);
  const signer = `${keys.algorithmOf(key)} key ${keys.fingerprintOf(keys.publicText(key))}`;
  print(`wrote ${printable(output)}: ${name} ${version}, signed with the ${signer}\n${digestOf(bytes)}`);
}

export function addPolicySign(policy: Command): void {
  const command = policy
    .command("sign")
    .description("sign a bundle, in OPA's format")
    .argument("<file>", "the bundle")
    .requiredOption("--key <pem>", "an Ed25519, P-256 or RSA private key")
    .option("-o, --output <file>", "where to write the signed bundle (default: in place)")
    .action(run);
  withExamples(command, "policy sign acme-1.0.0.tar.gz --key key.pem");
}
