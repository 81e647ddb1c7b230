import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildInfo } from "../assets.ts";
import type { Bundle } from "../bundle/bundle.ts";
import { ensure, own } from "../collections.ts";
import { cacheDirectory, writeCache } from "../storage.ts";
import { sha256 } from "../text.ts";
import type { Files } from "./disk.ts";
import { listingHash, type Examined, type Task } from "./examine.ts";
import type { ObserveSettings } from "./observe-file.ts";

interface Entry {
  hash: string;
  /** Lets an untouched file be recognised without reading it. */
  stamp?: string | undefined;
  /** By the suppliers that the analysis was told of. */
  outcomes: Record<string, Examined>;
  /** Which of the project's suppliers the file mentions, by the hash of their list. */
  mentions?: Record<string, readonly string[]>;
}

const HASH_LENGTH = 64;
const MAX_VARIANTS = 6;

const withVariant = <T>(variants: Record<string, T> | undefined, key: string, value: T): Record<string, T> =>
  Object.fromEntries([
    ...Object.entries(variants ?? {}).filter(
      ([known], index, all) => known === "" || index >= all.length - MAX_VARIANTS,
    ),
    [key, value],
  ]);

/** Outcomes by path and content, for one project, bundle and build of the tool. */
export class ScanCache {
  readonly #files: Files;
  readonly #location: string | undefined;
  readonly #owner: string = "";
  readonly #entries = new Map<string, Entry>();
  readonly #hashes = new Map<string, string>();
  #isChanged = false;

  constructor(bundle: Bundle, files: Files, { gates, optIns }: ObserveSettings, isEnabled: boolean) {
    this.#files = files;
    // A policy that reads the clock can give another answer for the same file.
    if (!isEnabled || bundle.metadata.requires.builtins.includes("time.now_ns") || files.root === undefined) return;
    this.#location = join(
      cacheDirectory(),
      "scans",
      `${sha256(`${files.root}\0${bundle.name}\0${gates.toSorted().join()}`).slice(0, 32)}.json`,
    );
    this.#owner = `${buildInfo().id}\0${bundle.digest}\0${optIns.join()}\0`;
    try {
      // The checksum covers the owner too, so damage and another bundle's results are both just a miss.
      const stored = readFileSync(this.#location, "utf8");
      const json = stored.slice(HASH_LENGTH);
      if (stored.startsWith(sha256(this.#owner + json))) this.#entries = new Map(JSON.parse(json) as [string, Entry][]);
    } catch {
      // There is none yet.
    }
  }

  #currentHash(path: string): string {
    return ensure(this.#hashes, path, () => {
      if (path.endsWith("/")) return listingHash(this.#files, path.slice(0, -1));
      const entry = this.#entries.get(path);
      const stamp = this.#files.stamp(path);
      if (stamp !== undefined && entry?.stamp === stamp) return entry.hash;
      const content = this.#files.open(path);
      const hash = content.hash ?? "";
      if (entry?.hash === hash && entry.stamp !== stamp) {
        entry.stamp = stamp;
        this.#isChanged = true;
      }
      return hash;
    });
  }

  #current(path: string): Entry | undefined {
    const entry = this.#entries.get(path);
    return entry && entry.hash === this.#currentHash(path) ? entry : undefined;
  }

  get({ path, suppliers }: Task): Examined | undefined {
    const outcome = own(this.#current(path)?.outcomes, suppliers.join());
    return outcome && Object.entries(outcome.reads ?? {}).every(([read, hash]) => this.#currentHash(read) === hash)
      ? outcome
      : undefined;
  }

  set({ path, suppliers }: Task, outcome: Examined): void {
    const { hash } = outcome;
    if (hash === "" || this.#location === undefined) return;
    const known = this.#entries.get(path);
    const entry: Entry = known?.hash === hash ? known : { hash, stamp: this.#files.stamp(path), outcomes: {} };
    entry.outcomes = withVariant(entry.outcomes, suppliers.join(), outcome);
    this.#entries.set(path, entry);
    this.#hashes.set(path, hash);
    this.#isChanged = true;
  }

  mentions(path: string, key: string, compute: () => readonly string[]): readonly string[] {
    const entry = this.#current(path);
    const known = own(entry?.mentions, key);
    if (known) return known;
    const names = compute();
    if (entry) entry.mentions = withVariant(entry.mentions, key, names);
    this.#isChanged = true;
    return names;
  }

  /** `existing` is given after a whole scan, to forget the files that are gone. */
  save(existing?: ReadonlySet<string>): void {
    if (this.#location === undefined || !this.#isChanged) return;
    const json = JSON.stringify([...this.#entries].filter(([path]) => existing?.has(path) ?? true));
    writeCache(this.#location, sha256(this.#owner + json) + json);
  }
}
