import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { Option, type Command } from "commander";
import type { NewProject } from "../../project/scaffolds.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import { quote } from "../../runtime/facts/shell/text.ts";
import { gitRoot, runGit } from "../../runtime/git.ts";
import { withExamples } from "../options.ts";
import { note, plural, print, printable } from "../terminal.ts";

async function run(folder: string, options: Omit<NewProject, "name"> & { allowShadowing?: boolean }): Promise<void> {
  const [{ projectFiles }, { writeInProject }, { planInit, applyInit }] = await Promise.all([
    import("../../project/scaffolds.ts"),
    import("../../project/files.ts"),
    import("../../project/init/plan.ts"),
  ]);
  const { files, shadows } = projectFiles({ ...options, name: basename(resolve(folder)) });
  if (shadows && !options.allowShadowing)
    throw new GatewrightError(
      "usage",
      `that name would shadow ${shadows}`,
      `choose another name${options.language === "python" ? ", give --package <name>," : ""} or --allow-shadowing`,
    );
  if (shadows) note(`warning: that name shadows ${shadows}`);
  if (existsSync(folder) && !(statSync(folder).isDirectory() && readdirSync(folder).every((name) => name === ".git")))
    throw new GatewrightError(
      "usage",
      `${folder} is there already`,
      "choose another name; `gatewright init` sets up a project that exists",
    );
  mkdirSync(folder, { recursive: true });
  const root = realpathSync.native(folder);
  for (const [path, text] of files) writeInProject(root, path, text);
  // Settings are read at the git top level, so the project has to be one.
  if (gitRoot(root) !== root) runGit(root, ["init", "--quiet"]);
  const plan = await planInit(root, {});
  applyInit({ ...plan, steps: plan.steps.filter(({ action }) => action === "create") });
  print(`wrote ${plural(files.size + 1, "file")} in ${printable(folder)}`);
  print(
    `next: cd ${printable(quote(folder))} && ${options.language === "python" ? "uv sync" : "npm install"} && gatewright check`,
  );
}

export function addNew(program: Command): void {
  const command = program
    .command("new")
    .description("start a layered project whose gates are on from its first commit")
    .argument("<name>", "its folder")
    .addOption(new Option("--kind <kind>", "what it is").choices(["cli", "api", "worker", "mcp"]).default("cli"))
    .addOption(
      new Option("--language <language>", "what it is written in").choices(["python", "typescript"]).default("python"),
    )
    .option("--package <name>", "the Python import name (default: from the project's name)")
    .addOption(
      new Option("--mcp-sdk <sdk>", "for an MCP server (default: fastmcp in Python)").choices(["fastmcp", "official"]),
    )
    .option("--allow-shadowing", "accept a name that the standard library or a common package has")
    .action(run);
  withExamples(command, "new billing --kind api", "new notes --kind mcp --language typescript");
}
