import { posix } from "node:path";
import { isRecord, listOf } from "../../collections.ts";
import { lazy } from "../../lazy.ts";
import { escapeRegExp, Lines } from "../../text.ts";
import { ancestors, baseNameOf, folderOf, within, type Workspace } from "../workspace.ts";
import type { TypeSettingsFact } from "./facts.ts";

/** In the order in which mypy looks for them. */
const MYPY_FILES = ["mypy.ini", ".mypy.ini", "pyproject.toml", "setup.cfg"];
const MAX_EXTENDS = 10;

type Section = readonly [modules: string, options: Record<string, unknown>];

function optionsOf(lines: Lines, options: Record<string, unknown>, from = 0): TypeSettingsFact["options"] {
  return Object.entries(options).flatMap(([name, value]) => {
    if (typeof value !== "string" && typeof value !== "boolean" && typeof value !== "number") return [];
    const found = lines.text.slice(from).search(new RegExp(`(?<![\\w.])${escapeRegExp(name)}"?\\s*[=:]`));
    const span = found < 0 ? lines.span(0, 0) : lines.span(from + found, from + found + name.length);
    return {
      name,
      value: String(value)
        .replace(/^(true|yes|on|1)$/i, "true")
        .replace(/^(false|no|off|0)$/i, "false"),
      span,
    };
  });
}

function mypySections(file: string, text: string): Section[] {
  if (!file.endsWith(".toml"))
    return [...text.matchAll(/^\[mypy(?:-([^\]]+))?\].*\n?((?:(?!\[).*\r?\n?)*)/gm)].map(
      ([, modules = "", body = ""]) => [
        modules,
        Object.fromEntries(
          [...body.matchAll(/^(\w+)\s*[=:][ \t]*(.*)/gm)].map(([, name = "", value = ""]) => [name, value.trim()]),
        ),
      ],
    );
  let tool: unknown;
  try {
    ({ tool } = lazy.toml().parse(text));
  } catch {
    // The `config` gate notes a file that does not parse.
  }
  if (!isRecord(tool) || !isRecord(tool.mypy)) return [];
  const overrides = listOf(tool.mypy.overrides).filter(isRecord);
  return [["", tool.mypy], ...overrides.map(({ module, ...rest }): Section => [listOf(module).join(), rest])];
}

function mypySettings(workspace: Workspace, folder: string): TypeSettingsFact[] {
  for (const file of MYPY_FILES.map((name) => within(folder, name))) {
    const lines = new Lines(workspace.read(file) ?? "");
    const sections = lines.text.includes("mypy") ? mypySections(file, lines.text) : [];
    if (sections.length > 0)
      return sections.map(([modules, options]) => {
        const from = lines.text.indexOf(modules.split(",")[0] ?? "", lines.text.search(/\[(tool\.)?mypy/));
        return {
          tool: "mypy",
          file,
          modules,
          options: optionsOf(lines, options, Math.max(0, from)),
          is_complete: true,
        };
      });
  }
  return [];
}

/** A tsconfig's options over those that it extends. Undefined where one of the files cannot be read. */
function compilerOptions(workspace: Workspace, file: string, depth = 0): Record<string, unknown> | undefined {
  const parsed: unknown = depth < MAX_EXTENDS && lazy.jsonc().parse(workspace.read(file) ?? "");
  if (!isRecord(parsed) || (depth === 0 && parsed.references && !parsed.compilerOptions)) return undefined;
  const inherited = listOf(parsed.extends).map((given) => {
    const name = String(given);
    const stems = name.startsWith(".")
      ? [posix.join(folderOf(file), name)]
      : ancestors(folderOf(file)).map((it) => within(it, `node_modules/${name}`));
    const base = stems
      .flatMap((stem) => [stem, `${stem}.json`, `${stem}/tsconfig.json`])
      .find((it) => !it.startsWith("..") && workspace.read(it) !== undefined);
    return base === undefined ? undefined : compilerOptions(workspace, base, depth + 1);
  });
  return inherited.includes(undefined)
    ? undefined
    : (Object.assign({}, ...inherited, parsed.compilerOptions) as Record<string, unknown>);
}

/** `strict` is on by default from TypeScript 6. */
function defaultOptions(workspace: Workspace, file: string): Record<string, unknown> {
  const major = ancestors(folderOf(file))
    .map((it) => /"typescript"\s*:\s*"[\^~>=]*(\d+)/.exec(workspace.read(within(it, "package.json")) ?? "")?.[1])
    .find(Boolean);
  return Number(major) >= 6 ? { strict: true } : {};
}

export function typeSettings(workspace: Workspace, paths: readonly string[]): TypeSettingsFact[] {
  const folders = new Set(paths.filter((path) => MYPY_FILES.includes(baseNameOf(path))).map(folderOf));
  const typescript = paths
    .filter((path) => baseNameOf(path) === "tsconfig.json")
    .map((file): TypeSettingsFact => {
      const options = compilerOptions(workspace, file);
      const lines = new Lines(workspace.read(file) ?? "");
      return {
        tool: "typescript",
        file,
        modules: "",
        options: optionsOf(lines, { ...defaultOptions(workspace, file), ...options }),
        is_complete: options !== undefined,
      };
    });
  return [...[...folders].flatMap((folder) => mypySettings(workspace, folder)), ...typescript];
}
