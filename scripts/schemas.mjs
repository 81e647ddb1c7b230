// Writes schemas/ from the TypeScript types, whose comments become the editor's help. `--check` only compares.
import { readFileSync, writeFileSync } from "node:fs";
import { createGenerator } from "ts-json-schema-generator";

const SCHEMAS = {
  config: ["runtime/config.ts", "Config"],
  pack: ["compiler/sources.ts", "PackFile"],
  policy: ["compiler/sources.ts", "PolicyFile"],
  plan: ["agents/plans/plan.ts", "Plan"],
  subagent: ["runtime/bundle/agent-data.ts", "Subagent"],
  "facts-action": ["runtime/facts/action.ts", "ActionFacts"],
  "facts-file": ["runtime/facts/file.ts", "FileFacts"],
  "facts-repo": ["runtime/facts/repo.ts", "RepoFacts"],
};

const path = `{${[...new Set(Object.values(SCHEMAS).map(([file]) => file))].join()}}`;
const generator = createGenerator({
  path,
  tsconfig: "tsconfig.json",
  skipTypeCheck: true,
  topRef: false,
  sortProps: true,
});
for (const [name, [, type]] of Object.entries(SCHEMAS)) {
  const [file, text] = [`schemas/${name}.schema.json`, `${JSON.stringify(generator.createSchema(type), null, 2)}\n`];
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8") !== text) throw new Error(`${file} is stale; run \`make generate\``);
}
