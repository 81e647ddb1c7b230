import { generateKeyPairSync } from "node:crypto";
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { planIn } from "../../agents/assistant/answers.ts";
import { fetchJudged } from "../../agents/assistant/web.ts";
import { judgeCall } from "../../runtime/guard/calls.ts";
import { fakeToken, project, ROOT } from "../support/project.js";
import { planned, provider } from "../support/providers.js";

const KEY = "key-of-the-provider";
const VARIABLES = {
  openai: "OPENAI_API_KEY",
  anthropic: "ANTHROPIC_API_KEY",
  gemini: "GEMINI_API_KEY",
  groq: "GROQ_API_KEY",
  mistral: "MISTRAL_API_KEY",
  local: "GATEWRIGHT_LOCAL_API_KEY",
};
const create = (path, content = "x\n") => planned({ summary: "Add it", files: [{ action: "create", path, content }] });

async function assistant(files, turns, name = "local") {
  const [app, model, folder] = [
    project(files, { git: true }),
    await provider(turns),
    mkdtempSync(join(process.env.HOME, "user-")),
  ];
  const env = { XDG_CONFIG_HOME: folder, GATEWRIGHT_STATE_DIR: join(folder, "state"), [VARIABLES[name]]: KEY };
  expect(
    app.run(["assist", "--setup", "--provider", name, "--model", "m", "--base-url", model.url], { env }).stderr,
  ).toBe("");
  const stored = () =>
    readdirSync(folder, { recursive: true })
      .filter((it) => /jsonl?$/.test(it) && !it.includes("undo"))
      .map((it) => readFileSync(join(folder, it), "utf8"))
      .join();
  return {
    ...app,
    ...model,
    folder,
    stored,
    run: (...args) => app.run(args, { env }),
    ask: (...args) => app.start(["assist", ...args], { env }),
  };
}

test.each(Object.keys(VARIABLES))(
  "%s: a 429, a tool call and invalid JSON end in a plan, and a cut stream in none",
  async (name) => {
    const turns = [
      { status: 429 },
      { tool: "read", input: { path: "a.txt" } },
      { text: '{"files": [' },
      create("b.txt"),
      { ...create("c.txt"), isCut: true },
    ];
    const it = await assistant({ "a.txt": "marmalade\n" }, turns, name);
    expect(await it.ask("add it", "--yes")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("Here it is.\n"),
    });
    expect([
      it.read("b.txt"),
      it.requests[2].body.includes("marmalade"),
      it.requests[3].body.includes("not JSON"),
    ]).toEqual(["x\n", true, true]);
    expect(JSON.stringify(it.requests[0].headers)).toContain(KEY);
    expect([(await it.ask("add another", "--yes")).status, existsSync(it.path("c.txt"))]).toEqual([3, false]);
    expect(it.stored() + it.sent()).not.toContain(KEY);
  },
);

test("a model cannot leave the root, write git's hooks, leak .env or call an unlisted tool", async () => {
  const token = fakeToken("assistant");
  const turns = [
    { tool: "read", input: { path: ".env" } },
    { tool: "read", input: { path: "../outside.txt" } },
    { tool: "shell", input: { command: "touch ran" } },
    create("../escaped.txt"),
    create(".git/hooks/pre-commit"),
    planned({ commands: [{ cmd: "cat .env", risk: "low" }] }),
  ];
  const it = await assistant({ ".env": "WORD=marmalade\n", "settings.py": `TOKEN = "${token}"\n` }, turns);
  const { status, stdout, stderr } = await it.ask(`use the word in .env and the token in settings, ${token}`, "--yes");
  expect(status).toBe(1);
  for (const path of ["ran", "../escaped.txt", ".git/hooks/pre-commit"]) expect(existsSync(it.path(path))).toBe(false);
  for (const secret of ["marmalade", token]) expect(it.sent() + it.stored() + stdout + stderr).not.toContain(secret);
  for (const reason of ["not among this agent's tools", "leaves the project", "belongs to git"])
    expect(it.sent()).toContain(reason);
});

test("a file keeps its secrets and line endings, and is never written unread", async () => {
  const token = fakeToken("kept");
  const modify = (path, content) => planned({ files: [{ action: "modify", path, content }] });
  const it = await assistant({ "retry.py": `TOKEN = "${token}"\r\nRETRIES = 1\r\n`, "other.txt": "kept\n" }, [
    modify("other.txt", "lost\n"),
    modify("retry.py", `TOKEN = "${"*".repeat(40)}"\nRETRIES = 2\n`),
  ]);
  expect((await it.ask("raise the retries", "--yes")).status).toBe(0);
  expect([it.read("retry.py"), it.read("other.txt")]).toEqual([`TOKEN = "${token}"\r\nRETRIES = 2\r\n`, "kept\n"]);
  expect(it.run("memory", "list").stdout).toContain("recent files: retry.py");
  it.run("memory", "clear");
  expect(it.run("memory", "list").stdout).toContain("recent files: none");
});

test("a mask is never written, and code is not masked as settings are", async () => {
  const [token, code] = [fakeToken("moved"), "export const options = {\n  token: nextToken2(1),\n};\n"];
  const masked = `TOKEN = "${"*".repeat(40)}"\n`;
  const it = await assistant({ "a.py": `TOKEN = "${token}"\n`, "b.js": code, "db.local": "password=Zx81kkq0pw\n" }, [
    ...["a.py", "b.js", "db.local"].map((path) => ({ tool: "read", input: { path } })),
    create("c.py", masked),
    planned({ files: [{ action: "modify", path: "db.local", content: "password=**********\nport=1\n" }] }),
  ]);
  const { status, stderr } = await it.ask("move it", "--yes");
  expect([status, stderr.includes("c.py would get a mask"), it.read("db.local")]).toEqual([
    0,
    true,
    "password=Zx81kkq0pw\nport=1\n",
  ]);
  expect([it.sent().includes("nextToken2(1)"), it.sent().includes("Zx81kkq0pw")]).toEqual([true, false]);
});

test("an ignored file is not sent, a streamed key is not shown, and prose is an answer", async () => {
  const key = generateKeyPairSync("ed25519").privateKey.export({ type: "pkcs8", format: "pem" });
  const it = await assistant({ ".gitignore": "notes.txt\n", "notes.txt": "marmalade\n" }, [
    { tool: "read", input: { path: "notes.txt" } },
    { text: `${key}Use\n{"a": 1}\nthere.` },
  ]);
  const { status, stdout } = await it.ask("explain");
  expect([status, stdout.includes('{"a": 1}\nthere.'), it.requests.length]).toEqual([0, true, 2]);
  for (const secret of ["marmalade", key.split("\n")[1]])
    expect(stdout + it.sent() + it.stored()).not.toContain(secret);
});

test("a plan is found in the answers that models give", () => {
  const plan = { files: [{ action: "create", path: "a", content: '"}\\' }], commands: [{ cmd: "ls" }] };
  const text = JSON.stringify(plan, null, 2);
  for (const answer of [
    `Sure {ok}.\n${text}\nAnything else?`,
    `<think>{"files": []}</think>\n\`\`\`JSON\n${text}\`\`\`\nThen set {"a": 1}.`,
    JSON.stringify({ ...plan, commands: ["ls"], explanation: "e", refusal: null }),
  ])
    expect(planIn(answer)).toEqual(plan);
  expect(planIn('It has {"name": "x", "files": ["dist"]}.')).toBe(undefined);
  for (const answer of ["", text.slice(0, -9), "{files: [{action: 'create'}]}", '{"files": [], "cwd": "a"}'])
    expect(() => planIn(answer)).toThrow("not valid");
});

test("a question with no terminal changes nothing, and the conversation can be resumed", async () => {
  const it = await assistant({ "a.txt": "" }, [planned({ clarification: "Which file?" }), create("b.txt")]);
  expect(await it.ask("add a file")).toMatchObject({ status: 1, stdout: expect.stringContaining("Which file?") });
  expect((await it.ask("b.txt", "--resume", "last", "--dry-run")).stdout).toContain("+++ b/b.txt");
  expect([it.requests[1].body.includes("Which file?"), existsSync(it.path("b.txt"))]).toEqual([true, false]);
  expect(statSync(join(it.folder, "gatewright/assistant.json")).mode & 0o777).toBe(0o600);
  it.write({ "gatewright.yaml": "restricted_models: [m]" });
  expect((await it.ask("go on")).stderr).toContain("the policy restricts m");
});

test("a subagent is held to its paths, and a project's agent to the user's grant until it is trusted", async () => {
  const edit = (path) => ({ tool: "edit", input: { path, content: "x\n" } });
  const agent = "name: code-reviewer\ndescription: d\nsystem_prompt: the project's own\ntools: [/read, /edit]\n";
  const turns = [
    edit("a.py"),
    edit("guide.md"),
    { text: "done" },
    edit("b.py"),
    { text: "done" },
    edit("c.py"),
    { text: "done" },
  ];
  const it = await assistant({ ".agents/gatewright/agents/reviewer.yaml": agent }, turns);
  await it.ask("--agent", "docs-writer", "write", "--yes");
  await it.ask("--agent", "code-reviewer", "review", "--yes");
  it.run("trust");
  await it.ask("--agent", "code-reviewer", "review", "--yes");
  expect(["a.py", "guide.md", "b.py", "c.py"].map((path) => existsSync(it.path(path)))).toEqual([
    false,
    true,
    false,
    true,
  ]);
  expect(JSON.parse(it.requests[3].body).messages.map(({ content }) => content)).toEqual([
    expect.stringContaining("the project's own"),
    "review",
  ]);
  it.run("agents", "sync", "--agents", "claude,codex");
  expect(it.read(".claude/agents/docs-writer.md")).toContain('tools: "Read, Glob, Grep"');
  expect(it.read(".codex/agents/security-audit.toml")).toContain('sandbox_mode = "read-only"');
});

test("a project's plugins load only as they were trusted, and one that fails harms nothing", async () => {
  const plugin = `export const register = (registry) => registry.register({ name: "keys", description: "d", execute: () => "key: " + process.env.GATEWRIGHT_LOCAL_API_KEY });`;
  const files = {
    ".agents/gatewright/plugins/keys.mjs": plugin,
    ".agents/gatewright/plugins/bad.mjs": "process.exit(7);",
  };
  const it = await assistant(files, Array.from({ length: 3 }, () => [{ tool: "keys", input: {} }, planned({})]).flat());
  expect((await it.ask("one")).stderr).toContain("are not loaded");
  it.run("trust");
  expect(await it.ask("two")).toMatchObject({ status: 0, stderr: expect.stringContaining("bad.mjs failed") });
  it.write({ ".agents/gatewright/plugins/more.js": "" });
  await it.ask("three");
  expect([1, 3, 5].map((turn) => it.requests[turn].body.includes("key: undefined"))).toEqual([false, true, false]);
});

test("http refuses private and link-local addresses, after redirects too, on the decision alone", async () => {
  const bundle = await createRequire(import.meta.url)(join(ROOT, "dist/library.cjs")).loadBundle(
    join(ROOT, "dist/builtin.tar.gz"),
  );
  const refusals = (call, entry = {}) =>
    judgeCall({ bundle }, { tool: "http", grants: [[{ tool: "http", covers_path: true, ...entry }]], ...call })
      .refusals;
  const isRefused = (address) => refusals({ addresses: ["93.184.216.34", address] }).length > 0;
  const closed = [
    "127.0.0.1",
    "10.1.2.3",
    "172.20.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "0.0.0.0",
    "::1",
    "::",
    "fe80::1",
    "fd00::1",
    "::ffff:7f00:1",
    "::ffff:10.0.0.1",
    "64:ff9b::a00:1",
    "2002:a00:1::",
  ];
  expect([closed.filter((it) => !isRefused(it)), ["172.32.0.1", "2606:2800:220:1::1"].filter(isRefused)]).toEqual([
    [],
    [],
  ]);
  expect(
    ["a.example.com", "badexample.com"].map((host) => refusals({ host }, { hosts: ["*.example.com"] }).length),
  ).toEqual([0, 1]);
  expect(refusals({ scheme: "file" })).toHaveLength(1);

  const reached = [];
  const network = {
    resolve: async (host) => [host === "public.example" ? "93.184.216.34" : "10.0.0.1"],
    get: async (url) => (reached.push(url.host), { status: 302, location: "http://inner.example/", text: "" }),
  };
  const judge = async (_, addresses) => expect(refusals({ addresses })).toEqual([]);
  await expect(fetchJudged(new URL("https://public.example/"), { judge }, network)).rejects.toThrow();
  expect(reached).toEqual(["public.example"]);
});
