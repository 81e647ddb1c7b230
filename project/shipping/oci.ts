import { digestOf } from "../../runtime/bundle/load.ts";
import { isRecord } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import { lazy } from "../../runtime/lazy.ts";
import { LIMITS } from "../../runtime/limits.ts";
import type { BundleIdentity } from "../../runtime/findings.ts";
import { jsonOf, Registry } from "./registry.ts";

// Bundles are stored as OPA expects them: the file, unchanged, is the manifest's one layer.

const MANIFEST = "application/vnd.oci.image.manifest.v1+json";
const CONFIG = "application/vnd.oci.image.config.v1+json";
const LAYER = "application/vnd.oci.image.layer.v1.tar+gzip";
const MAX_TAG_PAGES = 200;

async function layerAt(registry: Registry, reference: string): Promise<string | undefined> {
  const answer = await registry.send(`manifests/${reference}`, [200, 404], { headers: { accept: `${MANIFEST}, */*` } });
  if (answer.status === 404) return undefined;
  if (reference.startsWith("sha256:") && digestOf(answer.body) !== reference)
    throw registry.failure("the manifest does not have its digest");
  const digest = [jsonOf(answer).layers]
    .flat()
    .filter(isRecord)
    .find(({ mediaType }) => mediaType === LAYER)?.digest;
  if (typeof digest !== "string" || !/^sha256:[\da-f]{64}$/.test(digest))
    throw registry.failure(
      `${reference} is not a policy bundle`,
      "give the reference that `gatewright policy push` printed",
    );
  return digest;
}

export async function pullBlob(registry: Registry, digest: string): Promise<Uint8Array> {
  const { body } = await registry.send(`blobs/${digest}`, [200], {}, LIMITS.bundleBytes);
  if (digestOf(body) !== digest)
    throw registry.failure(
      `it sent other bytes than ${digest}`,
      "try again; if it stays so, tell the registry's owner",
    );
  return body;
}

/** The highest tag that is a released version. */
async function newestTag(registry: Registry): Promise<string> {
  const tags: string[] = [];
  let page: string | undefined = "tags/list";
  for (let count = 0; page !== undefined && count < MAX_TAG_PAGES; count++) {
    const answer = await registry.send(page, [200]);
    for (const tag of [jsonOf(answer).tags].flat())
      if (typeof tag === "string" && /^\d+\.\d+\.\d+$/.test(tag) && lazy.semver().valid(tag)) tags.push(tag);
    page = /<([^>]+)>;\s*rel="?next/.exec(answer.headers.get("link") ?? "")?.[1];
  }
  const [newest] = lazy.semver().rsort(tags);
  if (newest === undefined) throw registry.failure("it has no tag that is a version", "add the tag to the reference");
  return newest;
}

/** With no tag, the newest version. */
export async function pull(reference: string): Promise<{ bytes: Uint8Array; source: string }> {
  const registry = new Registry(reference);
  const wanted = registry.digest ?? registry.tag ?? (await newestTag(registry));
  const digest = await layerAt(registry, wanted);
  if (digest === undefined) throw registry.failure(`it has no ${wanted}`, "check the name and the version");
  return { bytes: await pullBlob(registry, digest), source: `${registry.name}${registry.digest ? "@" : ":"}${wanted}` };
}

async function pushBlob(registry: Registry, mediaType: string, body: Uint8Array): Promise<object> {
  const digest = digestOf(body);
  if ((await registry.send(`blobs/${digest}`, [200, 404], { method: "HEAD" })).status === 404) {
    const location = (await registry.send("blobs/uploads/", [202], { method: "POST" })).headers.get("location") ?? "";
    const headers = { "content-type": "application/octet-stream" };
    await registry.send(`${location}${location.includes("?") ? "&" : "?"}digest=${digest}`, [201], {
      method: "PUT",
      headers,
      body,
    });
  }
  return { mediaType, digest, size: body.length };
}

/** Always under its version, which never changes its bytes, and also under a tag such as `latest` if one is given. */
export async function push(
  reference: string,
  bytes: Uint8Array,
  { name, version, digest }: BundleIdentity,
): Promise<string> {
  const registry = new Registry(reference, "pull,push");
  const { tag = version } = registry;
  if (registry.digest !== undefined || (tag !== version && /^v?\d+\.\d+\.\d+/.test(tag) && tag !== `v${version}`))
    throw new GatewrightError(
      "usage",
      `the bundle's version is ${version}, and not ${registry.digest ?? tag}`,
      `push it to ${registry.name}`,
    );
  const existing = await layerAt(registry, version);
  if (existing !== undefined && existing !== digest)
    throw new GatewrightError(
      "usage",
      `${registry.name}:${version} already holds other bytes (${existing})`,
      "raise `version` in pack.yaml, and build again",
    );
  const config = await pushBlob(registry, CONFIG, Buffer.from("{}"));
  const layer = {
    ...(await pushBlob(registry, LAYER, bytes)),
    annotations: { "org.opencontainers.image.title": `${name}-${version}.tar.gz` },
  };
  const body = JSON.stringify({ schemaVersion: 2, mediaType: MANIFEST, config, layers: [layer] });
  for (const it of new Set([...(existing === undefined ? [version] : []), ...(tag === version ? [] : [tag])]))
    await registry.send(`manifests/${it}`, [201], { method: "PUT", headers: { "content-type": MANIFEST }, body });
  return `${registry.name}:${version}`;
}
