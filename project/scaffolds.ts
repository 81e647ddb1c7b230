import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../runtime/assets.ts";
import { own } from "../runtime/collections.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { diskFiles } from "../runtime/scan/disk.ts";

export type ScaffoldLanguage = "python" | "typescript";
type Values = Readonly<Record<string, string>>;

const SUFFIX = ".tmpl";

const templates = (...path: string[]): string => packagePath("templates", "scaffolds", ...path);

/** The names that a language keeps for itself, and those of its library and of common packages. */
const takenNames = (language: ScaffoldLanguage): Record<"keywords" | "library" | "packages", string> =>
  JSON.parse(readFileSync(templates(language, "taken-names.json"), "utf8")) as never;

/** Text by path. A later part's file takes the place of an earlier one's. */
function render(language: ScaffoldLanguage, parts: readonly string[], given: Values): Map<string, string> {
  const fill = (text: string, values: Values): string =>
    text.replace(/\{\{(\w+)\}\}/g, (whole, name: string) => own(values, name) ?? whole);
  const lists = parts.map((part) => templates(language, part, "values.json")).filter(existsSync);
  const values = Object.assign(
    {},
    ...lists.map((path) => JSON.parse(fill(readFileSync(path, "utf8"), given)) as Values),
    given,
  ) as Values;
  return new Map(
    parts.flatMap((part) =>
      readdirSync(templates(language, part), { recursive: true, encoding: "utf8" })
        .filter((file) => file.endsWith(SUFFIX))
        .map((file) => {
          const path = fill(file.slice(0, -SUFFIX.length).replaceAll("\\", "/"), values).replace(/^dot-/, ".");
          return [path, fill(readFileSync(templates(language, part, file), "utf8"), values)] as const;
        }),
    ),
  );
}

function checkedName(name: string): string {
  if (/^[a-z][a-z\d]*([-_][a-z\d]+)*$/.test(name) && name.length <= 30) return name;
  throw new GatewrightError(
    "usage",
    `\`${name}\` cannot be a name`,
    "use up to 30 lower-case letters, digits and hyphens, starting with a letter",
  );
}

function importName(language: ScaffoldLanguage, name: string): string {
  const spelled =
    language === "python" ? checkedName(name).replaceAll("-", "_") : checkedName(name).replaceAll("_", "-");
  if (takenNames(language).keywords.split(" ").includes(spelled))
    throw new GatewrightError("usage", `\`${spelled}\` is a reserved word`, "choose another name");
  return spelled;
}

export interface NewProject {
  readonly name: string;
  readonly kind: string;
  readonly language: ScaffoldLanguage;
  readonly package?: string | undefined;
  readonly mcpSdk?: string | undefined;
}

/** `shadows` says what the project's own name would hide from its imports. */
export function projectFiles({ name, kind, language, package: given, mcpSdk }: NewProject): {
  files: Map<string, string>;
  shadows: string | undefined;
} {
  if (given !== undefined && language !== "python")
    throw new GatewrightError("usage", "--package names a Python package", "leave it out");
  if (mcpSdk !== undefined && (kind !== "mcp" || (language !== "python" && mcpSdk !== "official")))
    throw new GatewrightError(
      "usage",
      `--mcp-sdk ${mcpSdk} does not go with a ${language} ${kind} project`,
      "leave it out",
    );
  const imported = importName(language, given ?? name);
  const { library, packages } = takenNames(language);
  const owner = library.split(" ").includes(imported)
    ? "the standard library"
    : packages.split(" ").includes(imported)
      ? "a common package"
      : undefined;
  const part = language === "python" && mcpSdk === "official" ? "mcp-official" : kind;
  return {
    files: render(language, ["base", part], { name: checkedName(name), package: imported }),
    shadows: owner && `\`${imported}\` of ${owner}`,
  };
}

/** A module's domain, service and test files, for a project that is laid out as `new` does it. */
export function moduleFiles(root: string, name: string): Map<string, string> {
  const files = diskFiles(root);
  const isLayered = (folder: string): boolean =>
    ["domain", "services"].every((layer) => files.list(folder).includes(layer));
  const packages = files.list("src").filter((it) => isLayered(`src/${it}`));
  const language =
    isLayered("src") && files.list("").includes("tsconfig.json")
      ? "typescript"
      : packages.length === 1
        ? "python"
        : undefined;
  if (!language)
    throw new GatewrightError(
      "usage",
      "this project does not have one pair of domain and services folders under src",
      "run it in a project that `gatewright new` made",
    );
  const module = importName(language, name);
  const pascal = module.replace(/(?:^|[-_])(.)/g, (_, letter: string) => letter.toUpperCase());
  const added = render(language, ["module"], { module, Module: pascal, package: packages[0] ?? "" });
  const clash = [...added.keys()].find((path) => existsSync(join(root, path)));
  if (clash !== undefined)
    throw new GatewrightError("usage", `${clash} is there already`, "choose another name; nothing was written");
  return added;
}
