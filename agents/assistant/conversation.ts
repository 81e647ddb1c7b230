import { createRequire } from "node:module";
import { packagePath } from "../../runtime/assets.ts";
import { GatewrightError, messageOf } from "../../runtime/errors.ts";
import type * as Models from "./models.ts";
import type { Connection } from "./settings.ts";
import type { Toolbox } from "./toolbox.ts";

const MAX_TURNS = 24;
/** As long as a private key gets. */
const KEY_CHARACTERS = 16_000;

/** One context of a model, with the tools that it may call. */
export class Conversation {
  readonly #connection: Connection;
  readonly #system: string;
  readonly #toolbox: Toolbox;
  readonly #messages: Models.Message[];

  constructor(connection: Connection, system: string, toolbox: Toolbox, history: readonly Models.Message[] = []) {
    [this.#connection, this.#system, this.#toolbox, this.#messages] = [connection, system, toolbox, [...history]];
  }

  /**
   * Goes on until the model answers without calling a tool. Each finished line of its text goes to `onLine`.
   * `content` is masked already.
   */
  async say(content: string, onLine: (line: string) => void): Promise<string> {
    const { ask } = createRequire(packagePath("package.json"))("./dist/models.cjs") as typeof Models;
    const { desk, approver, shapes: tools } = this.#toolbox;
    this.#messages.push({ role: "user", content });
    for (let turn = 0; turn < MAX_TURNS; turn++) {
      let [pending, earlier] = ["", ""];
      // By the line, since half of a secret is not recognised, and after the lines before it, since a key spans many.
      const onText = (text: string): void => {
        const lines = (pending + text).split("\n");
        pending = lines.pop() ?? "";
        for (const line of lines) {
          onLine(desk.mask(earlier + line).slice(earlier.length));
          earlier = `${earlier}${line}\n`.slice(-KEY_CHARACTERS);
        }
      };
      const request = {
        system: desk.mask(this.#system),
        messages: this.#messages,
        tools,
        signal: approver.signal,
        onText,
      };
      const reply = await ask(this.#connection, request).catch((error: unknown) => {
        approver.signal?.throwIfAborted();
        throw new GatewrightError(
          "unchecked",
          desk.mask(`${this.#connection.provider} gave no answer: ${messageOf(error)}`),
          "try again, or check `gatewright assist --setup`",
        );
      });
      if (pending !== "") onText("\n");
      this.#messages.push(...reply.messages);
      if (reply.calls.length === 0) return reply.text;
      const results = [];
      for (const { id, tool, input } of reply.calls)
        results.push({
          type: "tool-result",
          toolCallId: id,
          toolName: tool,
          output: { type: "text", value: await this.#toolbox.call(tool, input) },
        } as const);
      this.#messages.push({ role: "tool", content: results });
    }
    throw new GatewrightError(
      "unchecked",
      `the model gave no answer in ${String(MAX_TURNS)} turns`,
      "ask for less at a time",
    );
  }
}
