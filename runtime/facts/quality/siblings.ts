import { posix } from "node:path";
import { ensure, isRecord, listOf, once, own } from "../../collections.ts";
import { lazy } from "../../lazy.ts";
import { locateScript, patternTargets, type Location } from "../code/locate.ts";
import { ancestors, folderOf, within, type Workspace } from "../workspace.ts";

/** How far below the root the packages of a monorepo are looked for. */
const MAX_DEPTH = 4;
const PASSED_OVER = /^(node_modules|vendor|testdata|fixtures|src|dist|build|target|venv)$|^[._]|\.\w{1,4}$/;
export const JAVA_ROOT = /^(.*\/)?src\/\w+\/java(\/|$)/;

/** The paths in an entry of `exports` or `imports`, under whatever conditions. */
const pathsIn = (entry: unknown): string[] =>
  typeof entry === "string" ? [entry] : typeof entry === "object" && entry ? Object.values(entry).flatMap(pathsIn) : [];

/** The packages and modules that share one repository, and import one another by name. */
export class Siblings {
  readonly #workspace: Workspace;
  readonly #manifests = new Map<string, Record<string, unknown>>();

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
  }

  readonly #folders = once(() => {
    const under = (folder: string, depth: number): string[] => {
      const names = depth < MAX_DEPTH ? this.#workspace.list(folder).filter((it) => !PASSED_OVER.test(it)) : [];
      return [folder, ...names.flatMap((name) => under(within(folder, name), depth + 1))];
    };
    return under("", 0);
  });

  #holding(name: string): string[] {
    return this.#folders().filter((folder) => this.#workspace.list(folder).includes(name));
  }

  #manifest(folder: string): Record<string, unknown> {
    return ensure(this.#manifests, folder, () => {
      const parsed: unknown = lazy.jsonc().parse(this.#workspace.read(within(folder, "package.json")) ?? "");
      return isRecord(parsed) ? parsed : {};
    });
  }

  /** Outside a workspace, a package of the same name is not the one that gets installed. */
  readonly #packages = once(() => {
    const folders = this.#holding("package.json");
    const roots = folders.filter(
      (it) => this.#manifest(it).workspaces !== undefined || this.#workspace.list(it).includes("pnpm-workspace.yaml"),
    );
    const members = folders.filter((folder) => ancestors(folder).some((it) => roots.includes(it)));
    return new Map(members.toReversed().map((folder) => [this.#manifest(folder).name, folder]));
  });

  script(from: string, module: string): Location | undefined {
    if (module.startsWith("#")) {
      const folder = ancestors(folderOf(from)).find((it) => this.#workspace.list(it).includes("package.json")) ?? "";
      return this.#source(folder, patternTargets(this.#manifest(folder).imports, module, pathsIn));
    }
    const [name = ""] = /^(@[^/]+\/)?[^/]+/.exec(module) ?? [];
    const folder = this.#packages().get(name);
    if (folder === undefined) return undefined;
    const [inner, manifest] = [`.${module.slice(name.length)}`, this.#manifest(folder)];
    const mains = inner === "." ? ["source", "main", "module"].flatMap((key) => listOf(own(manifest, key))) : [];
    const { exports } = manifest;
    const table = isRecord(exports) && Object.keys(exports)[0]?.startsWith(".") ? exports : { ".": exports };
    return this.#source(folder, [
      ...patternTargets(table, inner, pathsIn),
      ...mains.map(String),
      inner,
      `src/${inner}`,
    ]);
  }

  /** A manifest mostly names what is built, which is not among the project's files. */
  #source(folder: string, targets: readonly string[]): Location | undefined {
    const paths = targets.flatMap((it) => [it.replace(/^(\.\/)?(dist|build|lib|out)\/((esm|cjs|src)\/)?/, "src/"), it]);
    return locateScript(
      this.#workspace,
      paths.filter((it) => !/\.d\.[cm]?ts$/.test(it)).map((it) => posix.join(folder, it)),
    );
  }

  readonly #javaRoots = once(() =>
    this.#holding("src").flatMap((folder) =>
      ["test", "main"]
        .map((it) => within(folder, `src/${it}/java`))
        .filter((it) => this.#workspace.list(it).length > 0),
    ),
  );

  /** One Java package can have a folder in each module, and another among its tests. */
  javaFolders(path: string): string[] {
    return this.#javaRoots()
      .map((root) => within(root, path))
      .filter((folder) => this.#workspace.list(folder).length > 0);
  }

  /** The most deeply nested first. */
  readonly #goModules = once(() =>
    this.#holding("go.mod")
      .map((folder) => ({
        folder,
        name: /^module\s+"?([^\s"]+)/m.exec(this.#workspace.read(within(folder, "go.mod")) ?? "")?.[1] ?? "",
      }))
      .sort((a, b) => b.folder.length - a.folder.length),
  );

  goPackage(module: string): Location | undefined {
    const found = this.#goModules().find(({ name }) => `${module}/`.startsWith(`${name}/`));
    return found && { folder: within(found.folder, module.slice(found.name.length + 1)) };
  }

  goImportPath(folder: string): string | undefined {
    const found = this.#goModules().find((it) => ancestors(folder).includes(it.folder));
    return found && posix.join(found.name, folder.slice(found.folder.length));
  }
}
