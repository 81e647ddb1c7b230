import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { GatewrightError } from "../../runtime/errors.ts";
import { homeDirectory } from "../../runtime/storage.ts";
import { decode } from "../../runtime/text.ts";
import { runProgram } from "../../runtime/processes.ts";
import { basicAuthorization } from "../http.ts";

export const DOCKER_HUB = "registry-1.docker.io";
const DOCKER_HUB_KEY = "https://index.docker.io/v1/";

export interface Credentials {
  /** An `Authorization` header, for a server or for its token service. */
  readonly authorization?: string;
  /** What Docker calls an identity token, which a token service takes as an OAuth refresh token. */
  readonly refreshToken?: string;
}

interface DockerConfig {
  auths?: Record<string, { auth?: string; identitytoken?: string } | undefined>;
  credHelpers?: Record<string, string | undefined>;
  credsStore?: string;
}

/** A repository's lock can name any host, so these go only to the one that they are set for. */
export function environmentCredentials(host: string): Credentials | undefined {
  const {
    GATEWRIGHT_REGISTRY_HOST: meant,
    GATEWRIGHT_REGISTRY_USERNAME: user,
    GATEWRIGHT_REGISTRY_PASSWORD: password = "",
    GATEWRIGHT_REGISTRY_TOKEN: token,
  } = process.env;
  if (meant?.replace(/^docker\.io$/, DOCKER_HUB) !== host || !(token || user)) return undefined;
  return { authorization: token ? `Bearer ${token.trim()}` : basicAuthorization(user ?? "", password) };
}

function parseSecret(text: string, origin: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message would quote it.
    throw new GatewrightError("unchecked", `${origin} is not valid JSON`, "repair it, or run `docker login` again");
  }
}

function fromHelper(helper: string, server: string): Credentials | undefined {
  const program = `docker-credential-${helper}`;
  const { status, stdout } = runProgram(program, ["get"], { input: server, encoding: "utf8", timeout: 60_000 });
  // A public registry needs none, and any other says so in its refusal.
  if (status !== 0) return undefined;
  const { Username: user, Secret: secret } = parseSecret(stdout, `the answer of ${program}`) as {
    Username: string;
    Secret: string;
  };
  return user === "<token>" ? { refreshToken: secret } : { authorization: basicAuthorization(user, secret) };
}

export function credentialsFor(host: string): Credentials {
  const path = join(process.env.DOCKER_CONFIG || join(homeDirectory(), ".docker"), "config.json");
  const given = environmentCredentials(host);
  if (given ?? !existsSync(path)) return given ?? {};
  const { auths = {}, credHelpers, credsStore } = parseSecret(decode(readFileSync(path)), path) as DockerConfig;
  const server = host === DOCKER_HUB ? DOCKER_HUB_KEY : host;
  const helper = credHelpers?.[server] ?? credsStore;
  const [, stored] =
    Object.entries(auths).find(([key]) => key === server || key.replace(/^https?:\/\/|\/.*/g, "") === host) ?? [];
  return (
    (helper ? fromHelper(helper, server) : undefined) ??
    (stored?.identitytoken
      ? { refreshToken: stored.identitytoken }
      : stored?.auth
        ? { authorization: `Basic ${stored.auth}` }
        : {})
  );
}
