import { Option, type Command } from "commander";
import { unique } from "../../runtime/collections.ts";
import { ECOSYSTEMS, lockfileFormat, type PackageEcosystem } from "../../runtime/facts/packages/lockfiles.ts";
import { eachOf, formatOption, withExamples } from "../options.ts";
import { note, print, printJson, table } from "../terminal.ts";

const counted = (ecosystem: string, count: number): string =>
  `${ecosystem}: ${count.toLocaleString("en-US")} ${count === 1 ? "advisory" : "advisories"}`;

async function update(options: { ecosystem?: PackageEcosystem[]; url?: string }): Promise<void> {
  const [{ updateAdvisories, OSV_URL }, { openProject }] = await Promise.all([
    import("../../project/advisories.ts"),
    import("../../runtime/scan/scan.ts"),
  ]);
  const needed =
    options.ecosystem ?? (await (await openProject({})).all()).flatMap((path) => lockfileFormat(path)?.ecosystem ?? []);
  if (needed.length === 0) print("this project has no lockfiles; --ecosystem names what to download anyway");
  for (const ecosystem of unique(needed)) {
    note(`downloading the ${ecosystem} advisories`);
    print(counted(ecosystem, await updateAdvisories(ecosystem, options.url ?? OSV_URL)));
  }
}

async function importFrom(paths: string[]): Promise<void> {
  for (const [ecosystem, count] of (await import("../../project/advisories.ts")).importAdvisories(paths))
    print(counted(ecosystem, count));
}

async function status({ format }: { format: string }): Promise<void> {
  const { openDatabase } = await import("../../runtime/facts/packages/database.ts");
  const databases = ECOSYSTEMS.map((ecosystem) => {
    const { advisories = 0, updated = null } = openDatabase(ecosystem)?.header ?? {};
    return { ecosystem, advisories, updated };
  });
  if (format === "json") printJson({ schema_version: 1, databases });
  else
    print(
      table(
        databases.map(({ ecosystem, advisories, updated }) => [
          counted(ecosystem, advisories),
          updated ?? "never updated",
        ]),
      ),
    );
}

export function addAdvisories(program: Command): void {
  const advisories = program
    .command("advisories")
    .description("keep the OSV advisories that `scan` matches lockfiles against");
  advisories
    .command("update")
    .description("download the advisories that this project's lockfiles need")
    .option(
      "--ecosystem <name>",
      `download this one instead, repeatable (${ECOSYSTEMS.join(", ")})`,
      eachOf(ECOSYSTEMS),
    )
    .addOption(new Option("--url <url>", "a mirror that serves <ecosystem>/all.zip").env("GATEWRIGHT_OSV_URL"))
    .action(update);
  advisories
    .command("import")
    .description("add advisories with no network")
    .argument("<paths...>", "OSV zips, or folders of OSV records")
    .action(importFrom);
  advisories
    .command("status")
    .description("show what is on this machine")
    .addOption(formatOption("text", "json"))
    .action(status);
  withExamples(advisories, "advisories update", "advisories import all.zip", "advisories status");
}
