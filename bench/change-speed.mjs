// Times what follows one edit of Django, with a warm cache, against bare Node: node bench/change-speed.mjs
import { execFileSync } from "node:child_process";
import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, copyOfDjango, race, scratchFolder } from "./timing.mjs";

const ROUNDS = 21;
/** Most of Django reaches this one through their imports. */
const HUB = "utils/text.py";
/** It has about 300 lines. */
const EDITED = "utils/formats.py";

const scratch = scratchFolder();
const cwd = await copyOfDjango(scratch);
const env = { ...process.env, GATEWRIGHT_CACHE_DIR: join(scratch, "cache"), GATEWRIGHT_STATE_DIR: scratch };
const git = (...args) => execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd });
const command = (...args) => ({ argv: [process.execPath, CLI, ...args], cwd, env });
git("init", "--quiet");
git("add", ".");
git("commit", "--quiet", "--message", "Start");

const sources = String(git("ls-files", "*.py", ":!conf/locale", ":!*__init__.py"))
  .trim()
  .split("\n");
let edits = 0;
/** Each run meets content that no run has seen, with the cache as the last commit's run left it. */
function edit(file = sources[(edits * 37) % sources.length]) {
  git("commit", "--quiet", "--allow-empty", "--message", "Go on");
  appendFileSync(join(cwd, file), `\nVALUE_${edits++} = None\n`);
  git("add", file);
}

const event = (name) =>
  JSON.stringify({
    hook_event_name: name,
    session_id: "a",
    cwd,
    tool_name: "Edit",
    tool_input: { file_path: join(cwd, EDITED), old_string: "", new_string: "" },
  });
const hook = (name) => ({ ...command("hook", "claude"), input: event(name) });

const times = race(
  {
    "bare Node": { argv: [process.execPath, "-e", "0"] },
    "scan --staged": { ...command("scan", "--staged"), before: edit },
    "scan --staged, a hub": { ...command("scan", "--staged"), before: () => edit(HUB) },
    "hook after an edit": {
      ...hook("PostToolUse"),
      before() {
        execFileSync(process.execPath, [CLI, "hook", "claude"], hook("PreToolUse"));
        appendFileSync(join(cwd, EDITED), `\nVALUE_${edits++} = None\n`);
      },
    },
  },
  ROUNDS,
);
for (const [name, time] of Object.entries(times))
  console.log(
    `${name.padEnd(24)}${time.toFixed(0).padStart(6)} ms ${(time / times["bare Node"]).toFixed(1).padStart(6)}x`,
  );
