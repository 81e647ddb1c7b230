export type Builtin = (...args: unknown[]) => unknown;
export type Family = Readonly<Record<string, Builtin>>;

/** In OPA, an argument of the wrong type or an invalid pattern makes a call undefined. */
export const onStrings =
  (count: number, compute: (...args: never[]) => unknown): Builtin =>
  (...args) =>
    args.slice(0, count).every((arg) => typeof arg === "string") ? compute(...(args as never[])) : undefined;

/** The `is_valid` built-ins answer false, not undefined, for the wrong type. */
export const validIf =
  (parse: (text: string) => unknown): Builtin =>
  (text) =>
    typeof text === "string" && parse(text) !== undefined;

/** opa-wasm takes an `ArrayBuffer` as JSON text, which keeps the digits that a double would round. */
export const exact = (number: bigint | string): ArrayBuffer => new TextEncoder().encode(String(number)).buffer;

export const isInteger = (value: unknown): value is number => Number.isInteger(value);

export const fitsInt64 = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

/** OPA has no such limit, but these lists are made outside the Wasm memory and its bound. */
export function listOf<T>(length: number, item: (index: number) => T): T[] {
  if (length > 2 ** 20) throw new RangeError(`a built-in was asked for a list of ${String(length)} items`);
  return Array.from({ length }, (_, index) => item(index));
}
