import { mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { appendToLog, readLog } from "../../project/audit-log.ts";
import { fakeToken, FLASK_INJECTION, project } from "../support/project.js";

const claude = (tool, input) => ({
  hook_event_name: "PreToolUse",
  permission_mode: "default",
  tool_name: tool,
  tool_input: input,
});

const EVENTS = {
  claude: (command) => claude("Bash", { command }),
  codex: (command) => ({ ...claude("Bash", { command }), turn_id: "1" }),
  cursor: (command) => ({
    hook_event_name: "preToolUse",
    cursor_version: "3",
    tool_name: "Shell",
    tool_input: { command },
  }),
  gemini: (command) => ({ hook_event_name: "BeforeTool", tool_name: "run_shell_command", tool_input: { command } }),
  copilot: (command) => ({ toolName: "bash", toolArgs: JSON.stringify({ command }) }),
  windsurf: (command) => ({ agent_action_name: "pre_run_command", tool_info: { command_line: command } }),
  opencode: (command) => ({ tool_name: "bash", tool_input: { command } }),
};

const nested = ({ stdout }) => JSON.parse(stdout).hookSpecificOutput.permissionDecision;
const byExit = ({ status, stdout, stderr }) => status === 2 && stdout === "" && stderr !== "" && "deny";

const DECISIONS = {
  claude: nested,
  codex: nested,
  windsurf: byExit,
  opencode: byExit,
  cursor: ({ stdout }) => JSON.parse(stdout).permission,
  gemini: ({ stdout }) => JSON.parse(stdout).decision,
  copilot: ({ stdout }) => JSON.parse(stdout).permissionDecision,
};

const send = (app, host, event, options) => app.run(["hook", host], { input: JSON.stringify(event), ...options });
const ask = (app, host, command, options) => send(app, host, EVENTS[host](command), options);

describe.each(Object.keys(EVENTS))("%s", (host) => {
  const app = project({}, { git: true });

  test("gets no opinion on a harmless command", () => {
    expect(ask(app, host, "git status")).toMatchObject({
      status: 0,
      stderr: "",
      stdout: host === "cursor" || host === "gemini" ? "{}" : "",
    });
  });

  test("gets a denial in its own protocol", () => {
    expect(DECISIONS[host](ask(app, host, "rm -rf ~"))).toBe("deny");
  });

  test("asks where it can, and else names the approval", () => {
    const reply = ask(app, host, "git reset --hard");
    const canAsk = host === "claude" || host === "copilot";
    expect(DECISIONS[host](reply)).toBe(canAsk ? "ask" : "deny");
    expect(/gatewright approve \w+/.test(reply.stdout + reply.stderr)).toBe(!canAsk);
  });

  test("is blocked on input that is not JSON", () => {
    expect(app.run(["hook", host], { input: "{" })).toMatchObject({
      status: 2,
      stdout: "",
      stderr: expect.stringContaining("not a JSON object"),
    });
  });
});

test("a hook in Claude Code's settings answers Cursor as Cursor, byte-order mark and all", () => {
  const reply = project().run(["hook", "claude"], {
    input: `\uFEFF${JSON.stringify(EVENTS.cursor("git reset --hard"))}`,
  });
  expect(DECISIONS.cursor(reply)).toBe("deny");
});

test.each([
  ["Read", { file_path: ".env" }],
  ["Write", { file_path: "/etc/hosts", content: "" }],
  ["Write", { file_path: "gatewright.yaml", content: "" }],
  ["Edit", { file_path: "a.py", old_string: "", new_string: FLASK_INJECTION }],
  ["PowerShell", { command: "Remove-Item -Recurse $env:USERPROFILE" }],
  ["mcp__db__query", { sql: "DROP TABLE a" }],
  [
    "apply_patch",
    { command: "*** Begin Patch\n*** Update File: a.txt\n*** Move to: .git/hooks/pre-push\n*** End Patch" },
  ],
])("%s with %j is stopped", (tool, input) => {
  expect(["ask", "deny"]).toContain(nested(send(project({}, { git: true }), "claude", claude(tool, input))));
});

test("an approval holds once, or for the project, and for no other command", () => {
  const app = project({}, { git: true });
  const reply = () => ask(app, "codex", "git reset --hard").stdout;
  const [, id] = /approve (\w+)/.exec(reply());
  expect(app.run(["approve", id]).stdout).toContain("git reset --hard");
  expect(ask(app, "codex", "git reset --hard HEAD~1").stdout).toContain("deny");
  expect([reply(), reply()]).toEqual(["", expect.stringContaining("deny")]);
  app.run(["approve", id, "--project"]);
  expect([reply(), reply()]).toEqual(["", ""]);
  app.run(["approve", id, "--revoke"]);
  expect(reply()).toContain("deny");
});

test("a repository's config loosens the guard only while it is trusted", () => {
  const loose = 'rules: { discard-uncommitted-work: "off" }\n';
  const app = project({ "gatewright.yaml": loose }, { git: true });
  const reply = () => ask(app, "claude", "git reset --hard").stdout;
  expect(reply()).toContain("ask");
  app.run(["trust"]);
  expect(reply()).toBe("");
  app.write({ "gatewright.yaml": `${loose}fail_on: low\n` });
  expect(reply()).toContain("ask");
  app.write({ "gatewright.yaml": "rules: { discard-uncommitted-work: critical }\n" });
  expect(reply()).toContain("deny");
});

test("policy comes from the hook's project, and not from the call's folder", () => {
  const [own, other] = [
    project({}, { git: true }),
    project({ "gatewright.yaml": 'rules: { discard-uncommitted-work: "off" }\n' }, { git: true }),
  ];
  other.run(["trust"]);
  const reply = send(
    other,
    "claude",
    { ...EVENTS.claude("git reset --hard"), cwd: other.root },
    { env: { CLAUDE_PROJECT_DIR: own.root } },
  );
  expect(nested(reply)).toBe("ask");
});

test("a broken config blocks with the cause, and leaves a way out", () => {
  const app = project({ "gatewright.yaml": "rules: [" }, { git: true });
  expect(ask(app, "claude", "git reset --hard")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("gatewright.yaml:"),
  });
  expect(ask(app, "claude", "gatewright doctor").status).toBe(0);
  expect(app.run(["doctor"])).toMatchObject({ status: 3, stdout: expect.stringMatching(/FAIL +config/) });
  expect(app.run(["hooks", "pause", "5"]).status).toBe(0);
  expect(ask(app, "claude", "git reset --hard").status).toBe(0);
  expect(app.run(["log"]).stdout).toMatch(/paused +hooks pause 5/);
  app.run(["hooks", "pause", "0"]);
  expect(ask(app, "claude", "git reset --hard").status).toBe(2);
});

test("twenty hooks at once each log one whole line, with the bundle's digest and no secret", async () => {
  const [app, token] = [project({}, { git: true }), fakeToken("log")];
  await Promise.all(
    Array.from({ length: 20 }, (_, index) =>
      app.start(["hook", "claude"], { input: JSON.stringify(EVENTS.claude(`echo ${index} ${token}`)) }),
    ),
  );
  const { stdout } = app.run(["log", "--format", "json"]);
  expect(stdout).not.toContain(token);
  expect(
    new Set(
      JSON.parse(stdout)
        .entries.filter(({ bundle }) => bundle.startsWith("sha256:"))
        .map(({ action }) => action),
    ).size,
  ).toBe(20);
});

test("the log masks a password that follows a role's options", () => {
  const app = project({}, { git: true });
  ask(app, "claude", `psql -c "alter role a superuser password 'letmein'"`);
  expect(app.run(["log", "--format", "json"]).stdout).toContain("superuser password '*******'");
});

test("the log stays bounded, and keeps the newest", async () => {
  const folder = join(process.env.HOME, ".local/state/gatewright/log");
  mkdirSync(folder, { recursive: true });
  for (let index = 0; index < 9000; index++)
    appendToLog({ project: "", host: String(index), action: "a".repeat(4000), verdict: "", outcome: "", rules: [] });
  expect(readdirSync(folder).reduce((bytes, name) => bytes + statSync(join(folder, name)).size, 0)).toBeLessThan(
    24 * 1024 * 1024,
  );
  expect(readLog().at(-1).host).toBe("8999");
});
