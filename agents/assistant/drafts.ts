import { GatewrightError } from "../../runtime/errors.ts";
import { realPathOf, versionAt } from "../plans/edits.ts";
import type { FileStep, Plan } from "../plans/plan.ts";
import type { Desk } from "./desk.ts";

const MASK = /\*{4,}/;

/** A model writes whole files, and sees them with their secrets masked. This keeps it from losing what it has not seen. */
export class Drafts {
  readonly #desk: Desk;
  readonly #shown = new Map<string, Buffer>();

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  /** A file's whole text, as the model may see it. */
  show(path: string, bytes: Buffer): string {
    this.#shown.set(path, bytes);
    return this.#desk
      .mask(bytes.toString(), path)
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
  }

  #step(step: FileStep): FileStep {
    const path = realPathOf(this.#desk.root, step.path);
    const { bytes } = versionAt(this.#desk.root, path) ?? {};
    if (step.action !== "modify" || !bytes) return step;
    const fault = (message: string, help: string): GatewrightError =>
      new GatewrightError("usage", `${path} ${message}`, help);
    if (!this.#shown.get(path)?.equals(bytes))
      throw fault("has not been read whole as it is now", "read it, and then write it");
    const text = bytes.toString();
    if (!bytes.equals(Buffer.from(text))) throw fault("is not UTF-8", "leave it to the user");
    const [lines = [], masked = []] = [text, this.#desk.mask(text, path)].map((it) =>
      it.replace(/^\uFEFF/, "").split(/\r?\n/),
    );
    const hidden = masked.flatMap((line, index) =>
      line === lines[index] ? [] : [[line, lines[index] ?? ""] as const],
    );
    const written = (step.content ?? "").split(/\r?\n/);
    const count = (all: readonly string[], line: string): number => all.filter((it) => it === line).length;
    const restored = written.map((line) => {
      const at = hidden.findIndex(([shown]) => shown === line);
      // Of two lines that are masked alike, it could not be told which one was kept.
      if (at >= 0 && count(written, line) === count(masked, line)) return hidden.splice(at, 1)[0]?.[1] ?? line;
      if (MASK.test(line) && !lines.includes(line) && masked.some((it, index) => it !== lines[index]))
        throw fault(
          "would get a mask in place of a secret",
          "keep each masked line exactly as it is, or remove the secret from it",
        );
      return line;
    });
    return {
      ...step,
      content: (text.startsWith("\uFEFF") ? "\uFEFF" : "") + restored.join(/\r?\n/.exec(text)?.[0] ?? "\n"),
    };
  }

  /** The plan with each file's secrets, byte-order mark and line endings put back. */
  completed(plan: Plan): Plan {
    return { ...plan, files: (plan.files ?? []).map((step) => this.#step(step)) };
  }
}
