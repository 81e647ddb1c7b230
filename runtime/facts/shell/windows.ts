import { runWords } from "./command.ts";
import { writeFile } from "./files.ts";
import type { Shell } from "./shell.ts";
import { HOLE, ITEM } from "./text.ts";

// PowerShell and cmd are read only as far as commands, quotes, variables, pipes, redirections and nested groups.

const TOKENS = {
  powershell:
    /#.*|&&|\|\||[;|\n&(){},]|[$@]\(|[\d*]?>>?(?:&\d)?|(?:`[^]|"(?:`[^]|[^"`])*"|'[^']*'|\$\{[^}]*\}|[^\s;|&(){},>"'`])+|["']/g,
  cmd: /&&|\|\||[|\n&()]|\d?>>?(?:&\d)?|(?:\^[^]|"[^"\n]*"?|[^\s|&()>"^])+/g,
};
const HOME_VARIABLES = /^(home|userprofile|homepath)$/;
const KNOWN_FOLDERS: Readonly<Record<string, string>> = {
  systemroot: "C:/Windows",
  windir: "C:/Windows",
  systemdrive: "C:",
  programfiles: "C:/Program Files",
};

function variableValue(shell: Shell, written: string): string {
  const name = written.toLowerCase().replace(/^env:/, "");
  if (name === "null") return "/dev/null";
  if (name === "true" || name === "false") return name;
  if (name === "temp" || name === "tmp") return shell.get("TMPDIR");
  if (written.toLowerCase() === "profile") return `${shell.get("HOME")}/Documents/PowerShell/profile.ps1`;
  if (name === "pwd" || name === "cd") return shell.get("PWD");
  return HOME_VARIABLES.test(name)
    ? shell.get("HOME")
    : Object.hasOwn(KNOWN_FOLDERS, name)
      ? (KNOWN_FOLDERS[name] ?? HOLE)
      : shell.get(name);
}

function wordValue(shell: Shell, token: string): string {
  const isCmd = shell.setting.dialect === "cmd";
  const unescaped = token.replace(
    isCmd ? /\^([^])|"|%([\w()]+)%/g : /`([^])|"|\$\{?((?:env:)?\w+)\}?|'([^']*)'/gi,
    (_, escaped?: string, name?: string, literal?: unknown) =>
      name === undefined ? (escaped ?? (typeof literal === "string" ? literal : "")) : variableValue(shell, name),
  );
  return unescaped
    .replaceAll("\\", "/")
    .replace(/^~(?=\/|$)/, () => shell.get("HOME"))
    .replace(/^nul$/i, "/dev/null");
}

function runStatement(shell: Shell, words: readonly string[], variable: string | undefined, stdin: string): string {
  const start = words.findIndex((word) => !/^(\.|@|call|if|else|do|try|foreach|exist|not)$/i.test(word));
  const command = start < 0 ? [] : words.slice(start).flatMap((word) => word.split(ITEM));
  // A lone value is an expression, which passes on what it holds.
  const output =
    command.length === 1 && /[\s\ue000-\ue3ff]/.test(command[0] ?? "")
      ? (command[0] ?? "")
      : runWords(shell, command, stdin);
  if (variable === undefined) return command.length === 0 ? stdin : output;
  shell.set(variable, command.length === 1 && output === HOLE ? (command[0] ?? "") : output.trim());
  return "";
}

function runTokens(shell: Shell, tokens: string[], stdin: string): string {
  let [words, input, printed]: [string[], string, string] = [[], stdin, ""];
  let variable: string | undefined;
  let redirects: [operator: string, path: string][] = [];
  for (;;) {
    const token = tokens.pop();
    if (token === undefined || /^(&&?|\|\|?|[;\n)}])$/.test(token)) {
      let output = words.length > 0 ? runStatement(shell, words, variable, input) : "";
      for (const [operator, path] of redirects)
        writeFile(shell, operator.endsWith(">>") ? "append" : "write", path, output, {});
      if (redirects.length > 0) output = "";
      [words, variable, redirects, input] = [[], undefined, [], token === "|" ? output : stdin];
      if (token !== "|") printed += output;
      if (token === undefined || token === ")" || token === "}") return printed;
    } else if (/^[$@]?\($|^\{$/.test(token)) words.push(runTokens(shell.child(), tokens, input).trim() || HOLE);
    else if (/^[\d*]?>>?$/.test(token)) redirects.push([token, wordValue(shell, tokens.pop() ?? "")]);
    else if (token === '"' || token === "'")
      shell.session.recorder.effect(shell, "unparsed", { text: "unterminated quote" });
    else if (words.length === 0 && /^\$[\w:]+$/.test(token) && tokens.at(-1) === "=")
      [variable] = [token.slice(1).toLowerCase(), tokens.pop()];
    // `(New-Object Net.WebClient).DownloadString(url)` is the command `.downloadstring`.
    else if (/^\.[a-z]\w+$/i.test(token) && tokens.at(-1) === "(" && words.length > 0) {
      tokens.pop();
      words.splice(-1, 1, runWords(shell, [token, runTokens(shell.child(), tokens, "")], ""));
    } else if (!/^#|^,$|>&\d$/.test(token)) words.push(wordValue(shell, token));
  }
}

export function runWindows(shell: Shell, source: string, stdin: string): string {
  const tokens = (
    source.replace(/[`^]\r?\n/g, " ").match(TOKENS[shell.setting.dialect === "cmd" ? "cmd" : "powershell"]) ?? []
  ).reverse();
  let printed = "";
  while (tokens.length > 0) printed += runTokens(shell, tokens, stdin);
  return printed;
}
