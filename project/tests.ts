import { constants } from "node:os";
import { join } from "node:path";
import { parse } from "unbash";
import { GatewrightError } from "../runtime/errors.ts";
import type { TestRunFact } from "../runtime/facts/change/facts.ts";
import { redact } from "../runtime/facts/text/redact.ts";
import { guard } from "../runtime/guard/guard.ts";
import type { Project } from "../runtime/scan/scan.ts";
import { askRepo } from "../runtime/scan/verdict.ts";
import { startProgram } from "../runtime/processes.ts";

const KEPT_CHARACTERS = 64 * 1024;
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export interface TestRun extends TestRunFact {
  /** The end of what it printed, with secrets masked. */
  readonly output: string;
}

/** Quotes group words, and nothing else of a shell applies. */
export function argumentsOf(command: string): string[] {
  const [{ command: only } = {}, ...more] = parse(command).commands;
  const words =
    only?.type === "Command" && only.name && only.prefix.length + only.redirects.length + more.length === 0
      ? [only.name, ...only.args]
      : [];
  if (words.length === 0 || /[$`]|&\s*$/.test(command.replace(/'[^']*'/g, "")))
    throw new GatewrightError(
      "usage",
      "a test command runs without a shell, so it must be one program and its arguments",
      "put variables, pipes and `&&` in a script, and name that",
    );
  return words.map((word) => (word.type === "Word" ? word.value : command.slice(word.pos, word.end)));
}

function execute(
  [program = "", ...args]: readonly string[],
  cwd: string,
  seconds: number | undefined,
): Promise<Omit<TestRun, "path">> {
  return new Promise((resolve, reject) => {
    // In a group of its own, so that whatever it starts can be stopped with it.
    const isGroup = process.platform !== "win32";
    const child = startProgram(program, args, { cwd, stdio: ["ignore", "pipe", "pipe"], detached: isGroup });
    let [output, hasTimedOut] = ["", false];
    const stop = (): void => {
      try {
        if (child.pid !== undefined) process.kill(isGroup ? -child.pid : child.pid, "SIGKILL");
      } catch {
        // It has ended.
      }
    };
    const interrupt = (signal: NodeJS.Signals): never => {
      stop();
      process.exit(128 + constants.signals[signal]);
    };
    const timer =
      seconds === undefined
        ? undefined
        : setTimeout(() => {
            hasTimedOut = true;
            stop();
            for (const stream of [child.stdout, child.stderr]) stream.destroy();
          }, seconds * 1000);
    for (const signal of SIGNALS) process.on(signal, interrupt);
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding("utf8").on("data", (chunk: string) => (output = (output + chunk).slice(-KEPT_CHARACTERS)));
    child.on("exit", stop);
    child.on("error", (error) => {
      reject(
        new GatewrightError(
          "unchecked",
          `cannot run the tests in ${cwd}: ${error.message}`,
          `install ${program}, or correct \`test_command\``,
        ),
      );
    });
    child.on("close", (status) => {
      clearTimeout(timer);
      for (const signal of SIGNALS) process.off(signal, interrupt);
      resolve({ outcome: hasTimedOut ? "timed out" : status === 0 ? "passed" : "failed", output });
    });
  });
}

export async function runTests(
  { bundle, config }: Pick<Project, "bundle" | "config">,
  root: string,
): Promise<TestRun[]> {
  const { test_command: given } = config;
  if (given === undefined) return [{ path: ".", outcome: "unset", output: "" }];
  const runs: TestRun[] = [];
  for (const { path, command } of typeof given === "string" ? [{ path: ".", command: given }] : given) {
    const [words, cwd] = [argumentsOf(command), join(root, path)];
    const [objection] = (await guard(command, { cwd, project: root })).findings.filter(
      ({ verdict }) => verdict !== "allow",
    );
    if (objection)
      throw new GatewrightError(
        "unchecked",
        `the guard stops the test command: ${objection.message} (${objection.rule})`,
        objection.help,
      );
    const { outcome, output } = await execute(words, cwd, askRepo(bundle, { config }).limits?.test_seconds);
    runs.push({ path, outcome, output: redact(bundle, output) });
  }
  return runs;
}
