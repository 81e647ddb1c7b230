import type { Command } from "commander";
import { upgradeText, type Upgrade } from "../formats/upgrade.ts";
import { currentProject, formatOption, withExamples } from "../options.ts";
import { EXIT, print, printJson } from "../terminal.ts";

/** With a project, also what the change would do there. */
export async function compareBundles(before: Uint8Array, after: Uint8Array, project?: string): Promise<Upgrade> {
  const [{ diffBundles }, { readArchive }, { digestOf, openBundle }, { impactOf }] = await Promise.all([
    import("../../compiler/diff.ts"),
    import("../../runtime/bundle/archive.ts"),
    import("../../runtime/bundle/load.ts"),
    import("../../project/shipping/impact.ts"),
  ]);
  const [oldEntries, newEntries] = [await readArchive(before), await readArchive(after)];
  const [old, next] = [openBundle(oldEntries, digestOf(before)), openBundle(newEntries, digestOf(after))];
  const impact = project === undefined ? undefined : await impactOf(project, old, next);
  return { before: old.identity, after: next.identity, ...diffBundles(oldEntries, newEntries), impact };
}

async function run(
  before: string,
  after: string,
  { format, impact }: { format: string; impact?: boolean },
): Promise<void> {
  const { fetchBundle } = await import("../../project/shipping/sources.ts");
  const [old, next] = [await fetchBundle(before), await fetchBundle(after)];
  const upgrade = await compareBundles(old.bytes, next.bytes, impact ? await currentProject() : undefined);
  if (format === "json") printJson({ schema_version: 1, ...upgrade });
  else print(upgradeText(upgrade));
  if (upgrade.impact?.not_checked.length) process.exitCode = EXIT.unchecked;
}

export function addPolicyDiff(policy: Command): void {
  const command = policy
    .command("diff")
    .description("list the rules that were added, removed, tightened, loosened or otherwise changed")
    .argument("<old>", "a path, an https URL, an oci:// reference or `builtin`")
    .argument("<new>", "the same")
    .option("--impact", "also show the findings and logged commands of this project that would change")
    .addOption(formatOption("text", "json"))
    .action(run);
  withExamples(command, "policy diff acme-1.0.0.tar.gz acme-1.1.0.tar.gz --impact");
}
