import { isRecord, listOf } from "../../collections.ts";
import { lazy } from "../../lazy.ts";
import { parseYaml } from "../../yaml.ts";

export type Ecosystem = "npm" | "pypi" | "go" | "cargo" | "maven" | "nuget" | "gem" | "composer";

export interface ManifestFormat {
  readonly file: RegExp;
  /** `image` for container images. */
  readonly ecosystem: Ecosystem | "image";
  /** Its folder is a package of the project. */
  readonly isPackage: boolean;
  readonly read: (text: string) => string[];
  /** The names by which other packages of the project depend on this one. */
  readonly names?: (text: string) => string[];
}

/** The values at a dotted path, where `*` is any key and lists are flattened. */
function select(root: unknown, path: string): unknown[] {
  return path
    .split(".")
    .reduce(
      (found, key) =>
        found.flatMap((it) => (!isRecord(it) ? [] : key === "*" ? Object.values(it).flat() : listOf(it[key]))),
      [root],
    );
}

/** The strings at some paths, and the keys of the tables there. */
const namesAt = (root: unknown, ...paths: string[]): string[] =>
  paths
    .flatMap((path) => select(root, path))
    .flatMap((it) => (typeof it === "string" ? [it] : isRecord(it) ? Object.keys(it) : []));

const captures = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map((match) => match.slice(1).join(":"));

const requirementNames = (lines: readonly string[]): string[] =>
  lines.flatMap((line) => /^\s*([a-z\d][\w.-]*)\s*(?:$|[[<>=!~;@(#\\])/i.exec(line)?.[1] ?? []);

const toml = (text: string): unknown => lazy.toml().parse(text);
const json = (text: string): unknown => lazy.jsonc().parse(text);
const xml = (text: string): unknown =>
  new (lazy.xml().XMLParser)({ ignoreAttributes: false, attributeNamePrefix: "", processEntities: false }).parse(text);

/** `registry.example/library/postgres:16` is `library/postgres`. */
const imageName = (reference: string): string =>
  reference
    .replace(/\$\{\w+:?-([^}]*)\}/g, "$1")
    .replace(/@.*|:[^/]*$/g, "")
    .replace(/^[^/]*[.:][^/]*\//, "");

/** Compose's own tags say how files merge, and are errors to a plain YAML reader. */
const composeImages = (text: string): string[] =>
  namesAt(parseYaml(text.replace(/(?<=\s)!(reset|override)\b/g, ""))[0], "services.*.image").map(imageName);

/** A Gradle version catalog writes a library as a string, as a `module`, or as a `group` and a `name`. */
const catalogNames = (text: string): string[] =>
  select(toml(text), "libraries.*").map((it) =>
    (typeof it === "string" ? it : namesAt(it, "module", "group", "name").join(":")).split(":", 2).join(":"),
  );

function mavenNames(text: string): string[] {
  const paths = [
    "parent",
    "dependencies.dependency",
    "dependencyManagement.dependencies.dependency",
    "build.plugins.plugin",
  ];
  const project = xml(text);
  return paths
    .flatMap((path) => select(project, `project.${path}`))
    .map((it) => namesAt(it, "groupId", "artifactId").join(":"));
}

export const npmDependencies = (text: string): string[] =>
  namesAt(json(text), "dependencies", "devDependencies", "peerDependencies", "optionalDependencies");

export const MANIFESTS: readonly ManifestFormat[] = [
  {
    file: /^package\.json$/,
    ecosystem: "npm",
    isPackage: true,
    read: npmDependencies,
    names: (text) => namesAt(json(text), "name"),
  },
  {
    file: /^composer\.json$/,
    ecosystem: "composer",
    isPackage: true,
    read: (text) => namesAt(json(text), "require", "require-dev"),
  },
  {
    file: /^pyproject\.toml$/,
    ecosystem: "pypi",
    isPackage: true,
    read: (text) =>
      requirementNames(
        namesAt(
          toml(text),
          "project.dependencies",
          "project.optional-dependencies.*",
          "dependency-groups.*",
          "tool.poetry.dependencies",
          "tool.poetry.dev-dependencies",
          "tool.poetry.group.*.dependencies",
        ),
      ),
    names: (text) => namesAt(toml(text), "project.name", "tool.poetry.name"),
  },
  {
    file: /^Pipfile$/,
    ecosystem: "pypi",
    isPackage: true,
    read: (text) => namesAt(toml(text), "packages", "dev-packages"),
  },
  {
    file: /^requirements\.txt$/,
    ecosystem: "pypi",
    isPackage: true,
    read: (text) => requirementNames(text.split("\n")),
  },
  {
    file: /requirements.*\.(txt|in)$/,
    ecosystem: "pypi",
    isPackage: false,
    read: (text) => requirementNames(text.split("\n")),
  },
  {
    file: /^setup\.py$/,
    ecosystem: "pypi",
    isPackage: true,
    read: (text) =>
      requirementNames(
        captures(/install_requires\s*=\s*\[((?:[^\]"']|"[^"]*"|'[^']*')*)/.exec(text)?.[1] ?? "", /["']([^"']+)["']/g),
      ),
  },
  {
    file: /^setup\.cfg$/,
    ecosystem: "pypi",
    isPackage: false,
    read: (text) => requirementNames(/^install_requires\s*=(.*(?:\r?\n[ \t]+.*)*)/m.exec(text)?.[1]?.split("\n") ?? []),
  },
  {
    file: /^environment\.ya?ml$/,
    ecosystem: "pypi",
    isPackage: false,
    read: (text) => requirementNames(namesAt(parseYaml(text)[0], "dependencies", "dependencies.pip")),
  },
  {
    file: /^go\.mod$/,
    ecosystem: "go",
    isPackage: true,
    read: (text) => captures(text, /^(?:require)?[ \t]+(\S+\.\S+)[ \t]+v\S+[ \t]*(?!.*\/\/ indirect)(?:\/\/.*)?\r?$/gm),
    names: (text) => captures(text, /^module[ \t]+(\S+)/gm),
  },
  {
    file: /^Cargo\.toml$/,
    ecosystem: "cargo",
    isPackage: true,
    read: (text) =>
      namesAt(toml(text), "dependencies", "dev-dependencies", "workspace.dependencies", "target.*.dependencies"),
    names: (text) => namesAt(toml(text), "package.name"),
  },
  { file: /^pom\.xml$/, ecosystem: "maven", isPackage: true, read: mavenNames },
  {
    file: /^build\.gradle(\.kts)?$/,
    ecosystem: "maven",
    isPackage: true,
    read: (text) => [
      ...captures(text, /^[ \t]*\w+[ \t(]+(?:platform\()?["']([\w.-]+):([\w.-]+)/gm),
      ...captures(text, /^[ \t]*\w+[ \t(]+group *[:=] *["']([\w.-]+)["'], *name *[:=] *["']([\w.-]+)/gm),
    ],
  },
  { file: /\.versions\.toml$/, ecosystem: "maven", isPackage: false, read: catalogNames },
  {
    file: /^build\.sbt$/,
    ecosystem: "maven",
    isPackage: true,
    read: (text) => captures(text.replace(/^[ \t]*\/\/.*/gm, ""), /"([\w.-]+)" *%+ *"([\w.-]+)"/g),
  },
  {
    file: /\.(cs|fs|vb)proj$/,
    ecosystem: "nuget",
    isPackage: true,
    read: (text) =>
      namesAt(
        xml(text),
        "Project.ItemGroup.PackageReference.Include",
        "Project.ItemGroup.FrameworkReference.Include",
        "Project.Sdk",
      ),
  },
  {
    file: /^Gemfile$/,
    ecosystem: "gem",
    isPackage: true,
    read: (text) => captures(text, /^[ \t]*gem[ \t(]+["']([\w.-]+)/gm),
  },
  {
    file: /^(docker-)?compose.*\.ya?ml$/,
    ecosystem: "image",
    isPackage: false,
    read: composeImages,
  },
  {
    file: /^(Docker|Container)file|\.dockerfile$/i,
    ecosystem: "image",
    isPackage: false,
    read: (text) => captures(text, /^[ \t]*FROM[ \t]+(?:--\S+[ \t]+)*(\S+)/gim).map(imageName),
  },
];

/** The spelling under which signatures list a package. PyPI treats `-`, `_` and `.` alike. */
export const normalName = (ecosystem: string, name: string): string =>
  (ecosystem === "pypi" ? name.replace(/[-_.]+/g, "-") : name).toLowerCase();
