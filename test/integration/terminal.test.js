import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, project, ROOT } from "../support/project.js";
import { planned, provider } from "../support/providers.js";

test("a whole conversation, in a terminal", async () => {
  const command = 'echo "key:$GATEWRIGHT_LOCAL_API_KEY:$COPY" > ran.txt';
  const model = await provider([
    { text: "Thinking it over.\nStill", hangs: true },
    planned({ commands: [{ cmd: "echo --password=Zq8x7Lk2;true" }] }),
    planned({ clarification: "Which name?" }),
    planned({
      summary: "Add notes",
      files: [{ action: "create", path: "notes.txt", content: "hello\n" }],
      commands: [{ cmd: command }],
    }),
  ]);
  const app = project({ "a.txt": "" }, { git: true });
  const tmux = (...args) =>
    execFileSync(`${ROOT}/.tools/shipping/bin/tmux`, ["-S", app.path(".git/tmux"), ...args], {
      cwd: app.root,
      encoding: "utf8",
    });
  const run = `${process.execPath} ${CLI} assist`;
  tmux("new-session", "-d", "-x", "160", "-y", "200", `${run} --setup; COPY=typed-secret-key ${run}; echo left; cat`);
  onTestFinished(() => void tmux("kill-server"));
  async function answer(shown, ...keys) {
    await vi.waitFor(() => expect(tmux("capture-pane", "-p").trimEnd()).toMatch(shown), { timeout: 30_000 });
    tmux("send-keys", ...keys);
  }
  await answer(/Which provider\?.*$/, "local", "Enter");
  await answer(/URL\?.*$/, model.url, "Enter");
  await answer(/Which model\?$/, "m", "Enter");
  await answer(/Its key.*$/, "typed-secret-key", "Enter");
  await answer(/gatewright>$/, "ponder\rat length\r");
  await answer(/Thinking it over\.$/, "C-c");
  await answer(/stopped\ngatewright>$/, "log in", "Enter");
  await answer(/;true\nApply this plan\? \[y\/N\]$/, "C-c");
  await answer(/nothing was changed\ngatewright>$/, "add a file", "Enter");
  await answer(/Which name\?\n>$/, "notes.txt", "Enter");
  await answer(/\+hello\nrun: echo.*\nApply this plan\? \[y\/N\]$/, "y", "Enter");
  await answer(/applied.*\ngatewright>$/, "/undo", "Enter");
  await answer(/its 1 command is not undone\ngatewright>$/, "/agent", "Enter");
  await answer(/security-audit.*\ngatewright>$/, "/exit", "Enter");
  await answer(/--resume .*\nleft$/, "Enter");
  expect([app.read("ran.txt"), existsSync(app.path("notes.txt"))]).toEqual(["key::\n", false]);
  expect(model.requests[0].body).toContain("ponder\\nat length");
  expect(tmux("capture-pane", "-p")).not.toContain("typed-secret-key");
});
