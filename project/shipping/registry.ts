import { isRecord, once } from "../../runtime/collections.ts";
import { GatewrightError, messageOf } from "../../runtime/errors.ts";
import { isLoopback, request, TransferError, type Answer, type Sent } from "../http.ts";
import { credentialsFor, DOCKER_HUB, type Credentials } from "./credentials.ts";

const MAX_DOCUMENT_BYTES = 4 * 1024 * 1024;
const REFERENCE =
  /^oci:\/\/([\w.-]+(?::\d+)?|\[::1\](?::\d+)?)\/([a-z\d][a-z\d._/-]*)(?::(\w[\w.-]{0,127}))?(?:@(sha256:[\da-f]{64}))?$/;
const LOGIN_HELP =
  "run `docker login`, or set GATEWRIGHT_REGISTRY_HOST with GATEWRIGHT_REGISTRY_USERNAME and GATEWRIGHT_REGISTRY_PASSWORD";

export function jsonOf({ body }: Answer): Record<string, unknown> {
  try {
    const parsed: unknown = JSON.parse(body.toString());
    return isRecord(parsed) ? parsed : {};
  } catch {
    return {};
  }
}

/** One repository of an OCI registry, and the signing in that it asks for. */
export class Registry {
  /** The reference without its tag or digest. */
  readonly name: string;
  readonly tag: string | undefined;
  readonly digest: string | undefined;
  readonly #base: URL;
  readonly #scope: string;
  readonly #credentials = once((): Credentials => credentialsFor(this.#base.host));
  #authorization: string | undefined;

  constructor(reference: string, access: "pull" | "pull,push" = "pull") {
    const [, host, repository = "", tag, digest] = REFERENCE.exec(reference) ?? [];
    // It is not shown, since it may hold a password.
    if (host === undefined || repository.includes("..") || !URL.canParse(`https://${host}`))
      throw new GatewrightError(
        "usage",
        "that is not a registry reference",
        "write oci://host/lower-case/name or oci://host/name:1.0.0, with no user or password",
      );
    [this.name, this.tag, this.digest] = [`oci://${host}/${repository}`, tag, digest];
    this.#base = new URL(`https://${host === "docker.io" ? DOCKER_HUB : host}/v2/${repository}/`);
    this.#scope = `repository:${repository}:${access}`;
  }

  failure(cause: string, help = "check the reference, and that the registry can be reached"): GatewrightError {
    return new GatewrightError("unchecked", `${this.name}: ${cause}`, help);
  }

  async #request(url: URL, maxBytes: number, sent: Sent): Promise<Answer> {
    if (url.protocol !== "https:" && !(isLoopback(url) && isLoopback(this.#base)))
      throw this.failure("it leads to plain HTTP");
    try {
      return await request(url.href, maxBytes, sent);
    } catch (error) {
      // As with Docker, a registry on this machine may go without TLS.
      const isPlain =
        error instanceof TransferError && /WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/.test(error.code ?? "");
      if (!isPlain || !isLoopback(url) || url.origin !== this.#base.origin)
        throw this.failure(
          messageOf(error),
          /certificate/i.test(messageOf(error))
            ? "for a private CA, set NODE_EXTRA_CA_CERTS to its PEM file"
            : undefined,
        );
      this.#base.protocol = "http:";
      return this.#request(new URL(url.href.replace("https:", "http:")), maxBytes, sent);
    }
  }

  async #signIn(challenge: string): Promise<string | undefined> {
    const { authorization, refreshToken } = this.#credentials();
    const { realm = "", service } = Object.fromEntries(
      [...challenge.matchAll(/(\w+)="([^"]*)"/g)].map(([, key = "", value = ""]) => [key.toLowerCase(), value]),
    );
    if (!/^bearer/i.test(challenge) || authorization?.startsWith("Bearer") || !URL.canParse(realm))
      return authorization;
    const [url, query] = [new URL(realm), { scope: this.#scope, ...(service !== undefined && { service }) }];
    if (refreshToken === undefined) for (const [key, value] of Object.entries(query)) url.searchParams.set(key, value);
    const form = new URLSearchParams({
      ...query,
      grant_type: "refresh_token",
      refresh_token: refreshToken ?? "",
      client_id: "gatewright",
    });
    const sent: Sent =
      refreshToken === undefined
        ? { headers: { ...(authorization !== undefined && { authorization }) } }
        : { method: "POST", headers: { "content-type": "application/x-www-form-urlencoded" }, body: form.toString() };
    const answer = jsonOf(await this.#request(url, MAX_DOCUMENT_BYTES, sent));
    const token = answer.token ?? answer.access_token;
    return typeof token === "string" ? `Bearer ${token}` : undefined;
  }

  /** `path` is relative to the repository, or a location that the registry gave. Any status not `expected` throws. */
  async send(
    path: string,
    expected: readonly number[],
    sent: Sent = {},
    maxBytes = MAX_DOCUMENT_BYTES,
  ): Promise<Answer> {
    const attempt = (): Promise<Answer> => {
      const url = new URL(path, this.#base);
      const authorization = url.host === this.#base.host ? this.#authorization : undefined;
      return this.#request(url, maxBytes, {
        ...sent,
        headers: { ...sent.headers, ...(authorization !== undefined && { authorization }) },
      });
    };
    let answer = await attempt();
    if (answer.status === 401) {
      this.#authorization = await this.#signIn(answer.headers.get("www-authenticate") ?? "");
      if (this.#authorization !== undefined) answer = await attempt();
    }
    if (expected.includes(answer.status)) return answer;
    if (answer.status === 401 || answer.status === 403) throw this.failure("access was refused", LOGIN_HELP);
    // A server's own words could echo a credential, so only its code is shown.
    const code = /"code":\s*"([A-Z_]{1,40})"/.exec(answer.body.toString())?.[1];
    throw this.failure(`the registry answered ${String(answer.status)}${code === undefined ? "" : ` (${code})`}`);
  }
}
