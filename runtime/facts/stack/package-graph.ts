import { ensure } from "../../collections.ts";
import { ancestors, folderOf, type Workspace } from "../workspace.ts";
import { normalName } from "./manifests.ts";

const keyOf = (ecosystem: string, name: string): string => `${ecosystem}:${normalName(ecosystem, name)}`;

/** npm links every workspace package at the root, so a file can import one that its manifest does not list. */
const NPM_IMPORT = /\b(?:from|import|require)[\s(]*["']((?:@[\w.-]+\/)?\w[\w.-]*)/g;

/** How the packages of one project depend on each other. A package is known by its folder. */
export class PackageGraph {
  readonly #workspace: Workspace;
  readonly #packages: ReadonlySet<string>;
  readonly #folders = new Map<string, string[]>();
  readonly #dependencies = new Map<string, string[]>();

  constructor(workspace: Workspace, packages: ReadonlySet<string>) {
    this.#workspace = workspace;
    this.#packages = packages;
  }

  add(folder: string, ecosystem: string, names: readonly string[], dependencies: readonly string[]): void {
    for (const name of names) ensure(this.#folders, keyOf(ecosystem, name), () => []).push(folder);
    for (const name of dependencies) ensure(this.#dependencies, folder, () => []).push(keyOf(ecosystem, name));
  }

  /** The packages that hold a file, nearest first, and then those that it or they depend on. */
  packagesOf(file: string): string[] {
    const found = new Set(ancestors(folderOf(file)).filter((folder) => folder === "" || this.#packages.has(folder)));
    const follow = (key: string): void => {
      for (const folder of this.#folders.get(key) ?? []) found.add(folder);
    };
    const text = this.#folders.size > 0 ? (this.#workspace.read(file) ?? "") : "";
    for (const [, name = ""] of text.matchAll(NPM_IMPORT)) follow(keyOf("npm", name));
    // A set's iterator also visits what is added meanwhile.
    for (const folder of found) this.#dependencies.get(folder)?.forEach(follow);
    return [...found];
  }
}
