import type { Bundle } from "../../runtime/bundle/bundle.ts";
import { unique } from "../../runtime/collections.ts";
import { gitPaths, readGit } from "../../runtime/git.ts";
import { diskFiles, overlaid, type Files } from "../../runtime/scan/disk.ts";
import { readBlobs, readIndex, recordsOf, type Tree } from "./objects.ts";

/** A repository's files at one moment. */
export interface Snapshot {
  readonly files: Files;
  readonly paths: readonly string[];
}

/** Any commit, and the index, is seen as the working tree with a few files laid over it, so that they share its cache. */
export class Checkout {
  readonly index: Tree;
  readonly #root: string;
  readonly #disk: Files;
  readonly #edited: ReadonlySet<string>;
  readonly #untracked: readonly string[];

  constructor(root: string, bundle: Bundle) {
    const { tree, unwatched } = readIndex(root);
    const skips = (bundle.part("files", "untracked_skips") ?? []).map((name) => `--exclude=${name}/`);
    this.#root = root;
    this.#disk = diskFiles(root);
    this.index = tree;
    this.#edited = new Set([
      ...unwatched,
      ...recordsOf(readGit(root, ["diff-files", "--name-only", "-z", "--ignore-submodules"])),
    ]);
    this.#untracked = gitPaths(root, ["--others", "--exclude-standard", ...skips]).map((path) =>
      path.replace(/\/$/, ""),
    );
  }

  get working(): Snapshot {
    return { files: this.#disk, paths: [...this.index.keys(), ...this.#untracked] };
  }

  /** The paths at which the working tree may differ from a tree. */
  differences(tree: Tree): string[] {
    const known = unique([...tree.keys(), ...this.index.keys(), ...this.#untracked]);
    return known.filter((path) => !tree.has(path) || tree.get(path) !== this.index.get(path) || this.#edited.has(path));
  }

  at(tree: Tree): Snapshot {
    const differing = this.differences(tree);
    const stored = differing.filter((path) => tree.has(path));
    const blobs = readBlobs(
      this.#root,
      stored.map((path) => tree.get(path) ?? ""),
    );
    const overlay = new Map([
      ...differing.map((path) => [path, null] as const),
      ...stored.map((path, index) => [path, blobs[index] ?? null] as const),
    ]);
    return { files: overlaid(this.#disk, overlay), paths: [...tree.keys()] };
  }
}
