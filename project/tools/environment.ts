import { existsSync, readFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { GatewrightError } from "../../runtime/errors.ts";
import { quote } from "../../runtime/facts/shell/text.ts";
import type { Tool } from "../../runtime/facts/tools.ts";
import { decode } from "../../runtime/text.ts";
import { execute } from "../execute.ts";

const FIND_MISSING = "import importlib.util as u, sys; print(*(m for m in sys.argv[1:] if not u.find_spec(m)))";
const NODE_INSTALLERS = {
  "pnpm-lock.yaml": "pnpm add --save-dev",
  "yarn.lock": "yarn add --dev",
  "bun.lock": "bun add --dev",
};

type Needs = Pick<Tool, "environment" | "needs" | "install">;

/** Turns one of a tool's commands into what is started. */
export type Launcher = (command: readonly string[]) => string[];

const upwards = (folder: string): string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwards(dirname(folder))];

const findUp = (folder: string, path: string): string | undefined =>
  upwards(folder)
    .map((it) => join(it, path))
    .find(existsSync);

export const isOnPath = (program: string, folders = (process.env.PATH ?? "").split(delimiter)): boolean =>
  folders.some((folder) => ["", ".exe"].some((ending) => existsSync(resolve(folder, program + ending))));

const missing = (name: string, help: string): GatewrightError =>
  new GatewrightError("unchecked", `${name} is not installed in the project's environment`, help);

/** Never whichever Python is on PATH, whose packages are not the project's. */
function interpreterOf(root: string, cwd: string): string[] {
  const { GATEWRIGHT_PYTHON: given, VIRTUAL_ENV: active, CONDA_PREFIX: conda } = process.env;
  if (given) return [given];
  const found = [join(cwd, ".venv"), join(root, ".venv"), active, conda]
    .flatMap((folder) =>
      folder ? ["bin/python", "Scripts/python.exe", "python.exe"].map((it) => join(folder, it)) : [],
    )
    .find(existsSync);
  if (found) return [found];
  const hasProject = existsSync(join(cwd, "pyproject.toml"));
  if (hasProject && isOnPath("uv")) return ["uv", "run", "--quiet", "--project", cwd, "python"];
  throw new GatewrightError(
    "unchecked",
    "the project has no Python environment",
    `run \`${hasProject ? "uv sync" : "python3 -m venv .venv"}\`, or set GATEWRIGHT_PYTHON to its interpreter`,
  );
}

async function python({ needs = {} }: Needs, root: string, cwd: string): Promise<Launcher> {
  const interpreter = interpreterOf(root, cwd);
  const { status, stdout, stderr } = await execute([...interpreter, "-c", FIND_MISSING, ...Object.keys(needs)], {
    cwd,
    seconds: 600,
  });
  if (status !== 0)
    throw new GatewrightError(
      "unchecked",
      `the project's Python does not start: ${stderr.trim().split("\n").at(-1) ?? ""}`,
      "rebuild its environment, as with `uv sync`",
    );
  const absent = stdout
    .split(/\s+/)
    .flatMap((module) => needs[module] ?? [])
    .join(" ");
  const usesUv = interpreter[0] === "uv" || findUp(cwd, "uv.lock");
  const installer = usesUv
    ? "uv add --dev"
    : findUp(cwd, "poetry.lock")
      ? "poetry add --group dev"
      : `${quote(interpreter[0] ?? "")} -m pip install`;
  if (absent !== "") throw missing(absent, `run \`${installer} ${absent}\``);
  return (command) => [...interpreter, "-m", ...command];
}

function node({ needs = {} }: Needs, cwd: string): Launcher {
  const manifests = Object.keys(needs).map((name) => findUp(cwd, `node_modules/${name}/package.json`));
  const absent = Object.values(needs)
    .filter((_, index) => manifests[index] === undefined)
    .join(" ");
  const [, installer = "npm install --save-dev"] =
    Object.entries(NODE_INSTALLERS).find(([lock]) => findUp(cwd, lock)) ?? [];
  if (absent !== "") throw missing(absent, `run \`${installer} ${absent}\``);
  // The script itself, since Windows cannot start npm's `.cmd` shims without a shell.
  return ([program = "", ...args]) => {
    const [manifest = findUp(cwd, `node_modules/${program}/package.json`)] = manifests;
    if (manifest === undefined) throw missing(program, `run \`${installer} ${program}\``);
    const { bin } = JSON.parse(decode(readFileSync(manifest))) as { bin?: string | Record<string, string> };
    return [
      process.execPath,
      join(dirname(manifest), (typeof bin === "string" ? bin : bin?.[program]) ?? program),
      ...args,
    ];
  };
}

/** Throws with the command that installs what is missing. */
export async function launcherFor(tool: Needs, root: string, cwd: string): Promise<Launcher> {
  if (tool.environment === "python") return python(tool, root, cwd);
  if (tool.environment === "node") return node(tool, cwd);
  return ([program = "", ...args]) => {
    const local = [
      findUp(cwd, `node_modules/.bin/${program}`),
      join(cwd, ".venv/bin", program),
      join(root, ".venv/bin", program),
    ].find((it) => it && existsSync(it));
    if (local === undefined && !/[\\/]/.test(program) && !isOnPath(program))
      throw missing(program, tool.install ?? `install ${program}, and put it on PATH`);
    return [local ?? program, ...args];
  };
}
