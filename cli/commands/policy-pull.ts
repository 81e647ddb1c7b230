import type { Command } from "commander";
import { publicKeys, repeated, withExamples, writeResult } from "../options.ts";
import { print, printable } from "../terminal.ts";

async function run(reference: string, { key = [], output }: { key?: string[]; output?: string }): Promise<void> {
  const [{ fetchBundle }, { verifyBundle }] = await Promise.all([
    import("../../project/shipping/sources.ts"),
    import("../../runtime/bundle/store.ts"),
  ]);
  const keys = await publicKeys(key);
  const { bytes } = await fetchBundle(reference);
  const { name, version, digest } = (await verifyBundle(bytes, keys)).bundle;
  const path = output ?? `${name}-${version}.tar.gz`;
  writeResult(path, bytes);
  print(`wrote ${printable(path)}: ${name} ${version}\n${digest}`);
}

export function addPolicyPull(policy: Command): void {
  const command = policy
    .command("pull")
    .description("fetch a bundle into a file")
    .argument("<reference>", "oci://host/name:1.0.0; with no tag, the newest version")
    .option("--key <pem>", "insist on this signer, repeatable", repeated)
    .option("-o, --output <file>", "where to write the bundle (default: <name>-<version>.tar.gz)")
    .action(run);
  withExamples(command, "policy pull oci://registry.example/security/acme:1.0.0");
}
