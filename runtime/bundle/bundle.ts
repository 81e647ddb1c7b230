import { readFileSync } from "node:fs";
import { packagePath } from "../assets.ts";
import { ensure, own } from "../collections.ts";
import { messageOf } from "../errors.ts";
import type { BundleIdentity } from "../findings.ts";
import type { BundleData, PartName } from "./data.ts";
import { splitImage, WASM, type ImageHeader } from "./image.ts";
import { damaged, type EntryPoint, type Metadata } from "./manifest.ts";
import { Policy } from "./policy.ts";

/** A compiled policy, ready to judge. */
export class Bundle implements BundleIdentity {
  readonly name: string;
  readonly version: string;
  readonly digest: string;
  readonly metadata: Metadata;
  /** All that another thread needs to open the same bundle. */
  readonly image: Uint8Array;
  readonly #index: ImageHeader["index"];
  readonly #body: Buffer;
  readonly #parts = new Map<string, unknown>();
  readonly #policies = new Map<string, Policy>();
  #module: WebAssembly.Module | undefined;

  constructor(image: Uint8Array) {
    const { header, body } = splitImage(image);
    ({ name: this.name, version: this.version } = header.metadata);
    ({ digest: this.digest, metadata: this.metadata, index: this.#index } = header);
    this.image = image;
    this.#body = body;
  }

  get identity(): BundleIdentity {
    return { name: this.name, version: this.version, digest: this.digest };
  }

  /** @internal */
  get module(): WebAssembly.Module {
    try {
      return (this.#module ??= new WebAssembly.Module(this.#bytes(WASM) as BufferSource));
    } catch (error) {
      throw damaged(messageOf(error));
    }
  }

  #bytes(name: string): Buffer | undefined {
    const place = own(this.#index, name);
    return place && this.#body.subarray(place[0], place[0] + place[1]);
  }

  /** @internal */
  has(group: keyof BundleData, key: string): boolean {
    return Object.hasOwn(this.#index, `${group}/${key}`);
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
      () => JSON.parse(this.#bytes(name)?.toString() ?? "") as unknown,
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

  #json(parts: readonly PartName[]): string {
    const groups = new Map<string, string[]>();
    for (const [group, key] of parts) {
      const bytes = this.#bytes(`${group}/${key}`);
      if (bytes) ensure(groups, group, () => []).push(`${JSON.stringify(key)}:${bytes.toString()}`);
    }
    return `{"policy":{${[...groups].map(([group, members]) => `"${group}":{${members.join()}}`).join()}}}`;
  }
}

let builtin: Bundle | undefined;

/** The bundle that ships with this version. The package's build unpacks it. */
export const builtinBundle = (): Bundle => (builtin ??= new Bundle(readFileSync(packagePath("dist", "builtin.image"))));
