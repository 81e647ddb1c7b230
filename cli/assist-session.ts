import { assist, delegate, requireUnrestricted, type Result, type Sitting } from "../agents/assistant/assistant.ts";
import type { Desk } from "../agents/assistant/desk.ts";
import { keyFromEnvironment, settingsPath, type Connection } from "../agents/assistant/settings.ts";
import { availableAgents } from "../agents/assistant/subagents.ts";
import { Transcript } from "../agents/assistant/transcript.ts";
import { shownUrl } from "../project/http.ts";
import { own } from "../runtime/collections.ts";
import { GatewrightError } from "../runtime/errors.ts";
import { suggest } from "../runtime/schema.ts";
import { runIndex } from "./commands/index.ts";
import { listMemory } from "./commands/memory.ts";
import { undo } from "./commands/undo.ts";
import { reportFailure } from "./failure.ts";
import type { BundleOption } from "./options.ts";
import { tellResult, userAt, type ApprovalOptions } from "./plan-view.ts";
import type { Prompter } from "./prompter.ts";
import { note, print, printable, table } from "./terminal.ts";

const INTERRUPTED = 130;

type Options = ApprovalOptions & BundleOption & { readonly resume?: string | undefined };

/** One conversation at the terminal, or one instruction without it. */
export class Session {
  readonly #desk: Desk;
  readonly #options: Options;
  readonly #prompter: Prompter | undefined;
  #connection: Connection;
  #transcript: Transcript;

  constructor(desk: Desk, connection: Connection, options: Options, prompter: Prompter | undefined) {
    [this.#desk, this.#connection, this.#options, this.#prompter] = [desk, connection, options, prompter];
    this.#transcript = new Transcript(desk.root, options.resume);
  }

  /** Gives the exit code. Ctrl-C stops only this instruction. */
  async run(instruction: string, agent?: string): Promise<number> {
    const stop = new AbortController();
    if (this.#prompter) this.#prompter.onInterrupt = () => stop.abort();
    const desk = await this.#desk.reopen();
    const sitting: Sitting = {
      desk,
      connection: this.#connection,
      transcript: this.#transcript,
      user: userAt(desk, this.#options, this.#prompter, stop.signal),
    };
    try {
      const result: Result = await (agent === undefined
        ? assist(sitting, instruction)
        : delegate(sitting, agent, instruction));
      return tellResult(result);
    } catch (error) {
      if (!stop.signal.aborted) throw error;
      note("stopped");
      return INTERRUPTED;
    }
  }

  async #listAgents(): Promise<void> {
    const agents = availableAgents(this.#desk.root, this.#desk.project.bundle, (await this.#desk.setting()).floor);
    print(table(agents.map(({ name, description }) => [name, printable(description)])));
  }

  #showConfig(): void {
    const { provider, model, base_url: url, key } = this.#connection;
    const rows = {
      provider,
      model,
      endpoint: url ? shownUrl(url) : "the provider's own",
      key: keyFromEnvironment(provider) ? "from the environment" : key ? `from ${settingsPath()}` : "none",
      conversation: this.#transcript.id,
    };
    print(table(Object.entries(rows).map((row) => row.map(printable))));
  }

  readonly #commands: Readonly<Record<string, readonly [help: string, run: (rest: string) => unknown]>> = {
    "/help": ["list these", () => print(table(Object.entries(this.#commands).map(([name, [help]]) => [name, help])))],
    "/clear": [
      "start a new conversation",
      () => print(`conversation ${(this.#transcript = new Transcript(this.#desk.root)).id}`),
    ],
    "/model": [
      "[name] show the model, or change it for now",
      (model) => {
        requireUnrestricted(this.#desk, model || this.#connection.model);
        this.#connection = { ...this.#connection, model: model || this.#connection.model };
        print(printable(this.#connection.model));
      },
    ],
    "/config": ["show the provider, the model and the conversation", () => this.#showConfig()],
    "/memory": ["show the project's facts and recent files", () => listMemory({ ...this.#options, format: "text" })],
    "/rebuild": ["build the index anew", () => runIndex({ ...this.#options, format: "text", force: true })],
    "/undo": [
      "take back the latest plan's files",
      () => (this.#options.dryRun ? note("a dry run changes nothing") : undo()),
    ],
    "/agent": [
      "[name task] list the subagents, or hand one a task",
      (rest) => {
        const [, name, task] = /^(\S+)\s+([^]+)/.exec(rest) ?? [];
        return task === undefined ? this.#listAgents() : this.run(task, name);
      },
    ],
    "/exit": ["leave, as Ctrl-D does", () => undefined],
  };

  async #perform(line: string): Promise<void> {
    const [, name, rest = ""] = /^(\/[a-z]+)(?:\s+([^]*))?$/.exec(line) ?? [];
    const command = name === undefined ? undefined : own(this.#commands, name);
    if (name !== undefined && !command)
      throw new GatewrightError("usage", `there is no command ${name}`, suggest(name, Object.keys(this.#commands)));
    await (command ? command[1](rest) : this.run(line));
  }

  async converse(prompter: Prompter): Promise<void> {
    note(printable(`${this.#connection.provider} ${this.#connection.model}; /help lists the commands`));
    for (let interrupts = 0; interrupts < 2 && !prompter.isClosed;) {
      const line = await prompter.paragraph("gatewright> ");
      if (line === "/exit") break;
      interrupts = line === undefined ? interrupts + 1 : 0;
      if (interrupts === 1 && !prompter.isClosed) note("Ctrl-C again, or /exit, leaves");
      if (line) await this.#perform(line).catch(reportFailure);
    }
    if (this.#transcript.history.length > 0)
      note(`\`gatewright assist --resume ${this.#transcript.id}\` goes on from here`);
  }
}
