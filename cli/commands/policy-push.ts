import type { Command } from "commander";
import { withExamples } from "../options.ts";
import { print } from "../terminal.ts";

async function run(file: string, reference: string): Promise<void> {
  const [{ loadBundle, readBundleFile }, { push }] = await Promise.all([
    import("../../runtime/bundle/load.ts"),
    import("../../project/shipping/oci.ts"),
  ]);
  const bytes = readBundleFile(file);
  const { identity } = await loadBundle(bytes);
  print(`pushed ${await push(reference, bytes, identity)}\n${identity.digest}`);
}

export function addPolicyPush(policy: Command): void {
  const command = policy
    .command("push")
    .description("publish a bundle to an OCI registry, under its version")
    .argument("<file>", "the bundle")
    .argument("<reference>", "oci://host/name, or with a second tag oci://host/name:latest")
    .action(run);
  withExamples(command, "policy push acme-1.0.0.tar.gz oci://registry.example/security/acme");
}
