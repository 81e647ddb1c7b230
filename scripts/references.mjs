// Writes docs/reference/ from the built product. `--check` only compares.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const require = createRequire(import.meta.url);
const { program, examplesOf } = require("../dist/build-tools.cjs");
const { listRules } = require("../dist/library.cjs");

const cell = (text = "") =>
  String(text)
    .replace(/\s+/g, " ")
    .replaceAll("|", "\\|")
    .replace(/(`[^`]*`)|</g, (_, code) => code ?? "&lt;");
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
const page = (title, lead, parts) =>
  `${[`# ${title}`, `${lead} \`make generate\` writes this page.`, ...parts].join("\n\n")}\n`;

function commandParts(command, path) {
  const help = command.createHelp();
  const rows = [
    ...command.registeredArguments
      .map((it) => [`\`${it.name()}\``, help.argumentDescription(it)])
      .filter(([, text]) => text),
    ...command.options.map((it) => [`\`${it.flags}\``, help.optionDescription(it)]),
  ];
  if (command.commands.length > 0)
    return command.commands.flatMap((it) => commandParts(it, `${path} ${it.name()}`.trim()));
  return [
    `## \`${path}\``,
    `${cell(command.description().replace(/^./, (it) => it.toUpperCase()))}.`,
    [
      "```text",
      `gatewright ${path} ${command.usage()}`,
      ...examplesOf(command).map((it) => `gatewright ${it}`),
      "```",
    ].join("\n"),
    ...(rows.length > 0 ? [table(["Takes", "Meaning"], rows)] : []),
  ];
}

function typeOf(schema) {
  if (schema.$ref) return decodeURIComponent(schema.$ref.split("/").at(-1));
  if (schema.enum ?? schema.const)
    return (schema.enum ?? [schema.const]).map((it) => `\`${JSON.stringify(it)}\``).join(", ");
  if (schema.anyOf) return schema.anyOf.map(typeOf).join(" or ");
  if (schema.type === "array") return `list of ${typeOf(schema.items)}`;
  if (schema.properties) return `{ ${Object.keys(schema.properties).join(", ")} }`;
  return schema.type === "object" && schema.additionalProperties
    ? `map of ${typeOf(schema.additionalProperties)}`
    : [schema.type ?? "any"].flat().join(" or ");
}

const schemaOf = (name) => require(`../schemas/${name}.schema.json`);

const typeParts = (types) =>
  Object.entries(types).flatMap(([name, { description, ...schema }]) => [
    `## ${name}`,
    ...(description ? [description] : []),
    schema.properties
      ? table(
          ["Key", "Type", "Meaning"],
          Object.entries(schema.properties).map(([key, it]) => [`\`${key}\``, typeOf(it), it.description]),
        )
      : typeOf(schema),
  ]);

function factParts() {
  const entries = ["action", "file", "repo"].map((name) => [`The \`${name}\` entry point`, schemaOf(`facts-${name}`)]);
  const shared = entries
    .flatMap(([, { definitions }]) => Object.entries(definitions))
    .filter(([name]) => !(name in schemaOf("config").definitions) && name !== "Config");
  return typeParts(Object.fromEntries([...entries, ...shared.sort(([a], [b]) => (a < b ? -1 : 1))]));
}

async function ruleParts(cwd) {
  const rules = await listRules({ cwd });
  return [...new Set(rules.map(({ gate }) => gate))].flatMap((gate) => [
    `## ${gate}`,
    table(
      ["Rule", "Severity", "Reports that", "Fix"],
      rules
        .filter((it) => it.gate === gate)
        .map((it) => [`\`${it.id}\``, it.enabled ? it.severity : `${it.severity}, opt-in`, it.message, it.help]),
    ),
  ]);
}

const COLOURS = { 31: "#ff7b72", 32: "#7ee787", 33: "#e3b341", 34: "#79c0ff", 35: "#f778ba", 36: "#56d4dd" };

/** The real output of a scan of the example, with its colours. */
function picture(cwd) {
  cpSync("examples/notes-app", cwd, { recursive: true });
  const env = { FORCE_COLOR: "1", HOME: cwd, PATH: process.env.PATH };
  const { stdout } = spawnSync(
    process.execPath,
    [resolve("dist/gatewright.cjs"), "scan", "--gate", "code", "--no-cache"],
    { cwd, env, encoding: "utf8" },
  );
  const lines = `$ gatewright scan --gate code\n${stdout.trimEnd()}`.split("\n");
  const escape = String.fromCharCode(27);
  const rows = lines.map((line, row) => {
    const [plain, ...parts] = line.replace(/[&<>]/g, (it) => `&#${it.charCodeAt(0)};`).split(`${escape}[`);
    const spans = parts.map((part) =>
      part.replace(/^(\d+)m/, (_, code) =>
        code === "0" ? "</tspan>" : `<tspan ${code in COLOURS ? `fill="${COLOURS[code]}"` : 'font-weight="bold"'}>`,
      ),
    );
    return `<text x="16" y="${28 + 19 * row}" xml:space="preserve">${plain}${spans.join("")}</text>`;
  });
  const size = `width="820" height="${30 + 19 * lines.length}"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="ui-monospace, Menlo, Consolas, monospace" font-size="13" fill="#e6edf3">\n<rect ${size} rx="8" fill="#0d1117"/>\n${rows.join("\n")}\n</svg>\n`;
}

const scratch = mkdtempSync(join(tmpdir(), "gatewright-references-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
const { definitions, ...config } = schemaOf("config");
const PAGES = {
  "commands.md": page("Commands", "Every command also takes `--help`.", commandParts(program(), "")),
  "config.md": page(
    "Config keys",
    "[Configuration](../configuration.md) explains them.",
    typeParts({ "`gatewright.yaml`": config, ...definitions }),
  ),
  "facts.md": page(
    "Facts",
    "These are what Rego gets as `input`; `gatewright policy facts` prints real ones.",
    factParts(),
  ),
  "rules.md": page(
    "Rules",
    "Severities are those of `recommended`. `gatewright explain <rule>` gives a rule's reasons and examples.",
    await ruleParts(scratch),
  ),
  "scan.svg": picture(scratch),
};
mkdirSync("docs/reference", { recursive: true });
for (const [name, text] of Object.entries(PAGES)) {
  const file = `docs/reference/${name}`;
  if (!process.argv.includes("--check")) writeFileSync(file, text);
  else if (readFileSync(file, "utf8") !== text) throw new Error(`${file} is stale; run \`make generate\``);
}
