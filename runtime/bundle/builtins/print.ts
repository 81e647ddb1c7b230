import { sprintf } from "./sprintf.ts";

let listener: ((line: string) => void) | undefined;

/** Only test builds hold `print` calls, and only `policy test` listens. */
export function onPrint(listen: (line: string) => void): void {
  listener = listen;
}

/** Each operand comes as the set of the values that it can have. */
export function print(operands: unknown): true {
  const shown = (values: unknown[]): unknown =>
    values.length === 0 ? "<undefined>" : sprintf("%v", values.slice(0, 1));
  listener?.((operands as unknown[][]).map(shown).join(" "));
  return true;
}
