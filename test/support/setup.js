import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

// As the build does, so that the sources under test give OPA's answers and not opa-wasm's.
const require = createRequire(import.meta.url);
require.cache[require.resolve("../../node_modules/@open-policy-agent/opa-wasm/src/builtins/index.js")] = {
  exports: {},
  loaded: true,
};

// No test may read or change the real user's folders.
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "gatewright-test-")));
for (const name of Object.keys(process.env))
  if (/^(XDG_|GATEWRIGHT_|GIT_|CLAUDE_|DOCKER_|CI$|FORCE_COLOR|NODE_EXTRA_CA_CERTS)|_proxy$/i.test(name))
    delete process.env[name];
Object.assign(process.env, { REAL_HOME: process.env.REAL_HOME ?? process.env.HOME, HOME: scratch });
afterAll(() => rmSync(scratch, { recursive: true, force: true }));
