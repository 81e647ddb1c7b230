import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildPack, project, ROOT } from "../support/project.js";

const RULE = `rules:
  - id: forbidden-marker
    severity: critical
    blast_radius: project
    message: this marker must not be made
    help: make another
    match: { command: touch, word: ^denied }
    examples: { invalid: [touch denied.txt], valid: [touch other.txt] }
`;

/** A model that asks for each command in turn, and keeps what it is told of them. */
async function mockModel(commands) {
  const results = [];
  const server = createServer(async (request, response) => {
    const { input = [] } = JSON.parse(Buffer.concat(await request.toArray()).toString() || "{}");
    results.splice(
      0,
      Infinity,
      ...input.filter(({ type }) => type?.endsWith("_call_output")).map(({ output }) => JSON.stringify(output)),
    );
    const cmd = commands[results.length];
    const item = cmd
      ? {
          type: "function_call",
          call_id: `call_${results.length}`,
          name: "exec_command",
          arguments: JSON.stringify({ cmd }),
        }
      : { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    const events = [
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: "r" } },
    ];
    response
      .writeHead(200, { "content-type": "text/event-stream" })
      .end(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(""));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  return { results, url: `http://127.0.0.1:${server.address().port}` };
}

test("the real Codex CLI does not run a denied call, and runs a harmless one", async () => {
  const app = project({}, { git: true });
  app.run(["hooks", "install", "--agents", "codex"]);
  const { url, results } = await mockModel(["touch denied.txt", "touch allowed.txt"]);
  const config = `model = "gpt-5.5"
model_provider = "mock"
check_for_update_on_startup = false
analytics.enabled = false
feedback.enabled = false
otel.exporter = "none"
[model_providers.mock]
name = "mock"
base_url = "${url}/v1"
wire_api = "responses"
env_key = "MOCK_KEY"
[projects.${JSON.stringify(app.root)}]
trust_level = "trusted"
`;
  // Anything else that Codex tries to reach goes to the mock too.
  const proxies = { HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: "127.0.0.1" };
  const env = {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    CODEX_HOME: project({ "config.toml": config }).root,
    MOCK_KEY: "none",
    GATEWRIGHT_BUNDLE: buildPack({ "rule.yaml": RULE }),
    ...proxies,
  };
  const codex = spawn(
    join(ROOT, ".tools/agents/node_modules/.bin/codex"),
    ["exec", "--dangerously-bypass-hook-trust", "-s", "workspace-write", "go"],
    { cwd: app.root, env, stdio: "ignore" },
  );
  await new Promise((resolve) => codex.on("close", resolve));
  expect(results[0]).toContain("forbidden-marker");
  expect([existsSync(app.path("denied.txt")), existsSync(app.path("allowed.txt"))]).toEqual([false, true]);
  expect(app.run(["log"]).stdout).toMatch(/blocked .*touch denied\.txt\n.*passed .*touch allowed\.txt/);
});
