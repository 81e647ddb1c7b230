import { openSync, readSync } from "node:fs";
import { packagePath } from "../assets.ts";
import { ensure } from "../collections.ts";
import { messageOf } from "../errors.ts";
import type { BundleIdentity } from "../findings.ts";
import type { BundleData, PartName } from "./data.ts";
import { CONFTEST_WASM, Image, WASM, type ImageReader } from "./image.ts";
import { damaged, type EntryPoint, type Metadata } from "./manifest.ts";
import { Policy } from "./policy.ts";

const MAX_REMEMBERED = 20_000;

/** An image on disk is read piece by piece, and stays open so that an upgrade cannot change it under a running process. */
function readerOf(image: Uint8Array | string): ImageReader {
  if (typeof image !== "string") return (start, length) => Buffer.from(image.buffer, image.byteOffset + start, length);
  const file = openSync(image, "r");
  return (start, length) => {
    const bytes = Buffer.allocUnsafe(length);
    if (readSync(file, bytes, 0, length, start) !== length) throw damaged(`${image} is cut short`);
    return bytes;
  };
}

/** A compiled policy, ready to judge. */
export class Bundle implements BundleIdentity {
  readonly name: string;
  readonly version: string;
  readonly digest: string;
  readonly metadata: Metadata;
  /** All that another thread needs to open the same bundle: its image, or the path of one. */
  readonly image: Uint8Array | string;
  readonly #image: Image;
  readonly #parts = new Map<string, unknown>();
  readonly #known = new Map<string, boolean>();
  readonly #policies = new Map<string, Policy>();
  #module: WebAssembly.Module | undefined;

  constructor(image: Uint8Array | string) {
    this.image = image;
    this.#image = new Image(readerOf(image));
    ({ digest: this.digest, metadata: this.metadata } = this.#image.header);
    ({ name: this.name, version: this.version } = this.metadata);
  }

  get identity(): BundleIdentity {
    return { name: this.name, version: this.version, digest: this.digest };
  }

  /** @internal */
  get module(): WebAssembly.Module {
    return (this.#module ??= this.#compile(WASM));
  }

  #compile(name: string): WebAssembly.Module {
    try {
      return new WebAssembly.Module(this.#image.entry(name) as BufferSource);
    } catch (error) {
      throw damaged(messageOf(error));
    }
  }

  /** @internal */
  has(group: keyof BundleData, key: string): boolean {
    if (this.#known.size > MAX_REMEMBERED) this.#known.clear();
    return ensure(this.#known, `${group}/${key}`, () => this.#image.has(group, key));
  }

  /** @internal */
  part<G extends keyof BundleData, K extends keyof BundleData[G] & string>(
    group: G,
    key: K,
  ): BundleData[G][K] | undefined {
    const name = `${group}/${key}`;
    if (!this.has(group, key)) return undefined;
    return ensure(
      this.#parts,
      name,
      () => JSON.parse(this.#image.part(group, key) ?? "") as unknown,
    ) as BundleData[G][K];
  }

  /**
   * Rego sees only the given parts of the data, since Wasm must parse all that it is given.
   * @internal
   */
  evaluate(entry: EntryPoint, input: unknown, parts: readonly PartName[], deadlineMs?: number): unknown {
    const key = parts.join(";");
    // Files of a few languages alternate, so each keeps an instance. Actions vary too much for that.
    const policy = ensure(this.#policies, entry === "file" ? key : entry, () => new Policy(this.module));
    return policy.evaluate(entry, input, key, () => this.#json(parts), deadlineMs);
  }

  /**
   * `data` is read only when `dataKey` differs from the last call's.
   * @internal
   */
  evaluateConftest(input: unknown, dataKey: string, data: object): unknown {
    const policy = ensure(this.#policies, CONFTEST_WASM, () => new Policy(this.#compile(CONFTEST_WASM)));
    return policy.evaluate("conftest", input, dataKey, () => JSON.stringify(data));
  }

  #json(parts: readonly PartName[]): string {
    const groups = new Map<string, string[]>();
    for (const [group, key] of parts) {
      const text = this.#image.part(group, key);
      if (text !== undefined) ensure(groups, group, () => []).push(`${JSON.stringify(key)}:${text}`);
    }
    return `{"policy":{${[...groups].map(([group, members]) => `"${group}":{${members.join()}}`).join()}}}`;
  }
}

let builtin: Bundle | undefined;

/** The bundle that ships with this version. The package's build unpacks it. */
export const builtinBundle = (): Bundle => (builtin ??= new Bundle(packagePath("dist", "builtin.image")));
