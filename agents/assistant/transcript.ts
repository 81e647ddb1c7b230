import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "../../runtime/collections.ts";
import { GatewrightError } from "../../runtime/errors.ts";
import { stateDirectory } from "../../runtime/storage.ts";
import { sha256 } from "../../runtime/text.ts";

const FORMAT = 1;
/** Of a long conversation, a model is given about this much of the end. */
const RECALLED_CHARACTERS = 40_000;

export interface Said {
  readonly role: "user" | "assistant";
  readonly content: string;
}

/** What was said, with secrets masked. It has no file's text, since the files may have changed by the next instruction. */
export class Transcript {
  readonly id: string;
  readonly #path: string;
  readonly #folder: string;
  readonly #said: Said[] = [];

  /** `resumed` is an id, or `last`. */
  constructor(root: string, resumed?: string) {
    this.#folder = join(stateDirectory(), "transcripts", sha256(root).slice(0, 32));
    const timeOf = (id: string): number => statSync(join(this.#folder, `${id}.jsonl`)).mtimeMs;
    const known =
      resumed !== undefined && existsSync(this.#folder)
        ? readdirSync(this.#folder)
            .map((name) => name.replace(/\.jsonl$/, ""))
            .sort((a, b) => timeOf(a) - timeOf(b))
        : [];
    const found = known.findLast((id) => resumed === "last" || id === resumed);
    if (resumed !== undefined && found === undefined)
      throw new GatewrightError(
        "usage",
        `this project has no conversation \`${resumed}\``,
        known.length > 0 ? `the latest are ${known.slice(-5).join(", ")}` : "start one with `gatewright assist`",
      );
    this.id = found ?? `${new Date().toISOString().replace(/[-:]|\..*/g, "")}-${randomBytes(3).toString("hex")}`;
    this.#path = join(this.#folder, `${this.id}.jsonl`);
    for (const line of found === undefined ? [] : readFileSync(this.#path, "utf8").split("\n")) this.#recall(line);
  }

  #recall(line: string): void {
    try {
      const entry: unknown = JSON.parse(line);
      if (isRecord(entry) && entry.version === FORMAT && entry.agent === undefined && typeof entry.content === "string")
        this.#said.push({ role: entry.role === "user" ? "user" : "assistant", content: entry.content });
    } catch {
      // A kill cut it short.
    }
  }

  get history(): Said[] {
    let room = RECALLED_CHARACTERS;
    const recent = this.#said.slice(this.#said.findLastIndex(({ content }) => (room -= content.length) < 0) + 1);
    return recent.slice(
      Math.max(
        0,
        recent.findIndex(({ role }) => role === "user"),
      ),
    );
  }

  /** What passes with a subagent is recorded, and is no part of the main history. */
  add(said: Said, agent?: string): void {
    const line = JSON.stringify({ version: FORMAT, time: new Date().toISOString(), agent, ...said });
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    const isCut = existsSync(this.#path) && readFileSync(this.#path).at(-1) !== 0x0a;
    appendFileSync(this.#path, `${isCut ? "\n" : ""}${line}\n`, { mode: 0o600 });
    this.#recall(line);
  }
}
