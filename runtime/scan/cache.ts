import { join } from "node:path";
import { buildInfo } from "../assets.ts";
import type { Bundle } from "../bundle/bundle.ts";
import { ensure, own } from "../collections.ts";
import { cacheDirectory, readSealed, writeSealed } from "../storage.ts";
import { sha256 } from "../text.ts";
import type { Files } from "./disk.ts";
import { listingHash, presenceOf, type Examined, type Task } from "./examine.ts";
import type { ObserveSettings } from "./observe-file.ts";

interface Entry {
  hash: string;
  /** Lets an untouched file be recognised without reading it. */
  stamp?: string | undefined;
  /** Git's id of the same content, which spares even the stamp. */
  blob?: string | undefined;
  /** By the suppliers that the analysis was told of. */
  outcomes: Record<string, Examined>;
  /** Which of the project's suppliers the file mentions, by the hash of their list. */
  mentions?: Record<string, readonly string[]>;
}

/** The cache files that have been read, for the scans of one run to share. */
export type OpenCaches = Map<string, Map<string, Entry>>;

const readEntries = (location: string, owner: string): Map<string, Entry> =>
  new Map(JSON.parse(readSealed(location, owner)?.toString() ?? "[]") as [string, Entry][]);

/** What an entry or an outcome replaced is kept too, since a change is judged at both ends. */
const earlier = (key: string): string => `${key}\0`;

const MAX_VARIANTS = 10;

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

  constructor(bundle: Bundle, files: Files, { gates, optIns }: ObserveSettings, open: OpenCaches | undefined) {
    this.#files = files;
    // A policy that reads the clock can give another answer for the same file.
    if (!open || bundle.metadata.requires.builtins.includes("time.now_ns") || files.root === undefined) return;
    this.#location = join(
      cacheDirectory(),
      "scans",
      `${sha256(`${files.root}\0${bundle.name}\0${gates.toSorted().join()}`).slice(0, 32)}.json`,
    );
    this.#owner = `${buildInfo().id}\0${bundle.digest}\0${optIns.join()}\0`;
    this.#entries = ensure(open, this.#location + this.#owner, () => readEntries(this.#location ?? "", this.#owner));
  }

  #currentHash(path: string): string {
    return ensure(this.#hashes, path, () => {
      if (path.endsWith("/")) return listingHash(this.#files, path.slice(0, -1));
      if (path.startsWith("/")) return presenceOf(this.#files, path);
      const entry = this.#entries.get(path);
      const blob = this.#files.blobs?.get(path);
      if (blob !== undefined && entry?.blob === blob) return entry.hash;
      const stamp = this.#files.stamp(path);
      const hash = stamp !== undefined && entry?.stamp === stamp ? entry.hash : (this.#files.open(path).hash ?? "");
      // Only a plain file that has settled has a stamp, and only then is git's word on it safe to keep.
      if (entry?.hash === hash && stamp !== undefined && (entry.stamp !== stamp || blob !== undefined)) {
        entry.stamp = stamp;
        entry.blob = blob ?? entry.blob;
        this.#isChanged = true;
      }
      return hash;
    });
  }

  #current(path: string): Entry | undefined {
    const latest = this.#entries.get(path);
    if (!latest || latest.hash === this.#currentHash(path)) return latest;
    const before = this.#entries.get(earlier(path));
    if (before?.hash !== this.#currentHash(path)) return undefined;
    this.#entries.set(path, before).set(earlier(path), latest);
    return before;
  }

  get({ path, suppliers }: Task): Examined | undefined {
    const [outcomes, key] = [this.#current(path)?.outcomes, suppliers.join()];
    const holds = (outcome: Examined | undefined): outcome is Examined => {
      for (const read in outcome?.reads) if (this.#currentHash(read) !== outcome.reads[read]) return false;
      return outcome !== undefined;
    };
    const [latest, before] = [own(outcomes, key), own(outcomes, earlier(key))];
    if (holds(latest)) return latest;
    if (!outcomes || !latest || !holds(before)) return undefined;
    [outcomes[key], outcomes[earlier(key)]] = [before, latest];
    return before;
  }

  set({ path, suppliers }: Task, outcome: Examined): void {
    const { hash } = outcome;
    if (hash === "" || this.#location === undefined) return;
    const known = this.#entries.get(path);
    const entry: Entry = known?.hash === hash ? known : { hash, stamp: this.#files.stamp(path), outcomes: {} };
    if (known && known !== entry) this.#entries.set(earlier(path), known);
    const replaced = own(entry.outcomes, suppliers.join());
    if (replaced) entry.outcomes[earlier(suppliers.join())] = replaced;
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
    const json = JSON.stringify([...this.#entries].filter(([path]) => existing?.has(path.replace(/\0$/, "")) ?? true));
    writeSealed(this.#location, this.#owner, Buffer.from(json));
  }
}
