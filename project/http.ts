import { GatewrightError, messageOf } from "../runtime/errors.ts";
import { mebibytes } from "../runtime/limits.ts";

const SILENCE_MS = 60_000;

/** Without any user, password or query that it carries. */
const shownUrl = (url: string): string => url.replace(/\/\/[^/]*@/, "//").replace(/\?.*/, "");

/** Gives all of a body or fails. It goes through `HTTPS_PROXY`, which Node's own `fetch` ignores. */
export async function download(url: string, maxBytes: number, help: string): Promise<Buffer> {
  const { fetch, EnvHttpProxyAgent } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS });
  try {
    // `fetch` refuses a URL that holds a user or a password.
    const address = new URL(url);
    const login = `${decodeURIComponent(address.username)}:${decodeURIComponent(address.password)}`;
    address.username = address.password = "";
    const headers = login === ":" ? {} : { authorization: `Basic ${Buffer.from(login).toString("base64")}` };
    const response = await fetch(address, { dispatcher, headers });
    if (!response.ok || !response.body) throw new Error(`the server answered ${String(response.status)}`);
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body as AsyncIterable<Uint8Array>) {
      if ((size += chunk.length) > maxBytes) throw new Error(`it is larger than ${mebibytes(maxBytes)}`);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    const cause = messageOf(error instanceof Error && error.cause ? error.cause : error).replaceAll(url, shownUrl(url));
    throw new GatewrightError("unchecked", `cannot download ${shownUrl(url)}: ${cause}`, help);
  } finally {
    await dispatcher.destroy();
  }
}
