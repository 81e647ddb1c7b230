import type { Command } from "commander";
import { own, unique } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import {
  bundleOption,
  currentSetting,
  formatOption,
  withExamples,
  type BundleOption,
  type ResultOptions,
} from "../options.ts";
import { Prompter } from "../prompter.ts";
import { print, printable, printJson, table } from "../terminal.ts";
import { requireKnown } from "../../runtime/schema.ts";

const routing = (): Promise<typeof import("../../agents/routing.ts")> => import("../../agents/routing.ts");

async function list(only: string | undefined, options: ResultOptions): Promise<void> {
  const { modelChoices } = await routing();
  const all = modelChoices(await currentSetting(options));
  if (only !== undefined) requireKnown("platform", only, Object.keys(all));
  const platforms = Object.entries(all)
    .filter(([name]) => (only ?? name) === name)
    .sort();
  if (options.format === "json") return printJson({ schema_version: 1, platforms: Object.fromEntries(platforms) });
  const rows = platforms.flatMap(([platform, purposes]) =>
    Object.entries(purposes)
      .sort()
      .map(([purpose, it]) => [
        platform,
        purpose,
        it.class,
        printable(it.model ?? "(all restricted)") + (it.is_override ? " (set in the config)" : ""),
      ]),
  );
  print(table(rows));
}

async function set(
  platform: string,
  given: string | undefined,
  options: BundleOption & { purpose?: string; autoFallback?: boolean },
): Promise<void> {
  const [{ modelChoices, isRestricted, setModel }, setting] = await Promise.all([routing(), currentSetting(options)]);
  const all = modelChoices(setting);
  requireKnown("platform", platform, Object.keys(all));
  const [choices, { purpose }] = [own(all, platform) ?? {}, options];
  if (purpose !== undefined) requireKnown("purpose", purpose, Object.keys(choices));
  const allowed = unique(Object.values(choices).flatMap((it) => [it.model ?? [], it.fallbacks].flat()));
  let model =
    given ??
    (await Prompter.open("name the model: gatewright model set <platform> <model>").closeAfter((it) =>
      it.choose("Which model?", allowed),
    ));
  if (isRestricted(setting, model)) {
    const next = own(choices, purpose ?? setting.bundle.part("agents", "routing")?.default_purpose ?? "")?.model;
    if (!options.autoFallback || !next)
      throw new GatewrightError(
        "usage",
        `the policy restricts ${model}`,
        `give --auto-fallback, or use one of: ${allowed.join(", ")}`,
      );
    model = next;
  }
  setModel(setting, setting.root, platform, purpose ?? "default", model);
  print(
    `${platform} uses ${printable(model)} for ${purpose ?? "every purpose with no model of its own"}\nnext: gatewright agents sync`,
  );
}

async function detect(options: ResultOptions): Promise<void> {
  const [{ detectModels }, setting] = await Promise.all([routing(), currentSetting(options)]);
  const models = detectModels(setting, setting.root);
  if (options.format === "json") printJson({ schema_version: 1, models });
  else
    print(
      table(
        models.map((it) => [
          it.platform,
          printable(it.model ?? "unknown") + (it.is_restricted ? " (restricted)" : ""),
          it.source ?? "",
        ]),
      ),
    );
}

export function addModel(program: Command): void {
  const model = program.command("model").description("see and choose the models that routing gives");
  const add = (name: string, description: string, example: string): Command =>
    withExamples(model.command(name).description(description).addOption(bundleOption()), `model ${example}`);
  add("list", "show the model for each platform and purpose", "list claude")
    .argument("[platform]")
    .addOption(formatOption("text", "json"))
    .action(list);
  add("set", "set a platform's model in the config", "set claude opus --purpose review")
    .argument("<platform>")
    .argument("[model]", "by default, it asks")
    .option("--purpose <name>", "for this purpose only")
    .option("--auto-fallback", "if the model is restricted, take the best one that is not")
    .action(set);
  add("detect", "show the model that each host is set to use here", "detect")
    .addOption(formatOption("text", "json"))
    .action(detect);
}
