import type { Command } from "commander";
import type { Technology } from "../../runtime/scan/detect.ts";
import { bundleOption, currentBundle, givenBundle, formatOption, withExamples, type BundleOption } from "../options.ts";
import { painter, print, printable, printJson, table } from "../terminal.ts";

interface Options extends BundleOption {
  readonly format: "text" | "json";
  readonly list?: boolean;
}

function evidenceText({ evidence }: Technology): string {
  const firstOfEachKind = evidence.filter(
    (sign, index) => evidence.findIndex((other) => other.kind === sign.kind) === index,
  );
  const signs = firstOfEachKind.map(({ kind, name, file, line }) =>
    name === file ? file : `${kind} ${name} (${file}:${String(line)})`,
  );
  return printable(signs.join(", ")) || "set in the config";
}

async function run(path: string | undefined, options: Options): Promise<void> {
  if (options.list) {
    const bundle = await currentBundle(options);
    const known = Object.entries(bundle.part("stacks", "catalog") ?? {}).map(([id, about]) => ({ id, ...about }));
    if (options.format === "json") printJson({ schema_version: 1, technologies: known });
    else print(table(known.map(({ id, category, name }) => [id, category, name])));
    return;
  }
  const { detect } = await import("../../runtime/scan/detect.ts");
  const detection = await detect({ paths: path === undefined ? [] : [path], bundle: await givenBundle(options) });
  const paint = painter(process.stdout);
  const blocks = detection.packages.map(
    ({ path: folder, stack }) =>
      `${paint("bold", printable(folder))}\n${table(stack.map((it) => [`  ${it.id}`, it.category, it.confidence.toFixed(2), evidenceText(it)]))}`,
  );
  if (options.format === "json") printJson(detection);
  else print(blocks.join("\n\n") || "no known technology was found");
}

export function addDetect(program: Command): void {
  const command = program
    .command("detect")
    .description("show the technologies that each package uses")
    .argument("[path]", "a folder (default: the current one)")
    .addOption(formatOption("text", "json"))
    .option("--list", "list what can be detected")
    .addOption(bundleOption())
    .action(run);
  withExamples(command, "detect", "detect services --format json");
}
