import { join } from "node:path";
import { packagePath } from "../../runtime/assets.ts";
import { quote } from "../../runtime/facts/shell/text.ts";
import { homeDirectory, writeAtomically } from "../../runtime/storage.ts";
import type { HostName } from "../hosts/hosts.ts";

// Settings are committed, so they cannot name a path of one machine; and a desktop app's PATH has neither Node nor
// Gatewright. So they name a script in the user's own folder, which knows both.

const LAUNCHER = ".local/state/gatewright/hook.sh";
const USUAL_FOLDERS =
  "/usr/local/bin /opt/homebrew/bin ~/.local/bin ~/.volta/bin ~/.npm-global/bin ~/.nvm/versions/node/*/bin";

const MISSING =
  "This project checks agent actions with Gatewright, which is not installed. Run: npm install --global gatewright && gatewright hooks install";

export const launcherPath = (): string => join(homeDirectory(), LAUNCHER);

export function launcherText(): string {
  const [node, script] = [process.execPath, packagePath("dist", "gatewright.cjs")].map((path) =>
    quote(path.replaceAll("\\", "/")),
  ) as [string, string];
  // Reading extra certificates would triple the time that Node takes to start, and a hook uses no network.
  return `# Written by \`gatewright hooks install\`.\nunset NODE_EXTRA_CA_CERTS\nif [ -x ${node} ] && [ -f ${script} ]; then exec ${node} ${script} hook "$1"; fi\n`;
}

export function writeLauncher(): void {
  writeAtomically(launcherPath(), launcherText());
}

function missingNotice(host: HostName): string {
  return host === "windsurf" || host === "opencode"
    ? MISSING
    : JSON.stringify({ [host === "cursor" ? "user_message" : "systemMessage"]: MISSING });
}

/** Becomes `gatewright hook <name>`, if Gatewright is installed. */
export const launchScript = (name: string): string =>
  [
    `set -- ${name}`,
    `if [ -r ~/${LAUNCHER} ]; then . ~/${LAUNCHER}; fi`,
    `for gatewright_folder in ${USUAL_FOLDERS}; do PATH="$PATH:$gatewright_folder"; done`,
    `if command -v gatewright >/dev/null; then exec gatewright hook ${name}; fi`,
  ].join("; ");

/** It stays the same across upgrades, since Codex asks for trust again whenever it changes. */
export function hookScript(host: HostName, isRequired: boolean): string {
  return [
    launchScript(host),
    isRequired ? `echo "${MISSING}" >&2; exit 2` : `echo ${JSON.stringify(missingNotice(host))}`,
  ].join("; ");
}

/** The user's own shell may not be a POSIX one. */
export const hookCommand = (host: HostName, isRequired: boolean): string =>
  `/bin/sh -c '${hookScript(host, isRequired)}'`;

export function powershellCommand(host: HostName, isRequired: boolean): string {
  const missing = isRequired ? `[Console]::Error.WriteLine('${MISSING}'); exit 2` : `'${missingNotice(host)}'`;
  return `if (Get-Command gatewright.cmd -ErrorAction SilentlyContinue) { gatewright.cmd hook ${host}; exit $LASTEXITCODE }; ${missing}`;
}
