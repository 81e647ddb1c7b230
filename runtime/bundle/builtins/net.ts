import { listOf, onStrings, validIf, type Family } from "./values.ts";

// `net.cidr_contains_matches` is left out: its answer depends on whether an operand is a set or an array.

function parseIpv4(text: string): string | undefined {
  const bytes = text.split(".");
  return bytes.length === 4 && bytes.every((byte) => /^(?:0|[1-9]\d*)$/.test(byte) && Number(byte) < 256)
    ? Buffer.from(bytes.map(Number)).toString("hex")
    : undefined;
}

/** Gives 32 hexadecimal digits, as `parseIpv4` gives 8. */
function parseIpv6(text: string): string | undefined {
  const start = text.lastIndexOf(":") + 1;
  const tail = parseIpv4(text.slice(start))?.replace(/..../, "$&:") ?? text.slice(start);
  const halves = (text.slice(0, start) + tail).split("::").map((half) => (half === "" ? [] : half.split(":")));
  const groups = halves.flat();
  const fits = halves.length === 1 ? groups.length === 8 : halves.length === 2 && groups.length < 8;
  if (!fits || !groups.every((group) => /^[\da-f]{1,4}$/i.test(group))) return undefined;
  return halves
    .map((half) => half.map((group) => group.padStart(4, "0")).join(""))
    .join("0000".repeat(8 - groups.length));
}

function parseCidr(text: string): { first: bigint; hostBits: number; isIpv4: boolean } | undefined {
  const [, address = "", prefix] = /^([^/]+)\/(\d+)$/.exec(text) ?? [];
  const digits = parseIpv4(address) ?? parseIpv6(address);
  if (digits === undefined || Number(prefix) > digits.length * 4) return undefined;
  const hostBits = digits.length * 4 - Number(prefix);
  return {
    first: (BigInt(`0x${digits}`) >> BigInt(hostBits)) << BigInt(hostBits),
    hostBits,
    isIpv4: digits.length === 8,
  };
}

function addressText(address: bigint, isIpv4: boolean): string {
  const digits = address.toString(16).padStart(32, "0");
  if (isIpv4 || address >> 32n === 0xffffn) return Buffer.from(digits.slice(-8), "hex").join(".");
  // A URL's host is shortened by the same rules as Go's.
  return new URL(`http://[${digits.replace(/....(?!$)/g, "$&:")}]`).hostname.slice(1, -1);
}

function expand(text: string): string[] | undefined {
  const cidr = parseCidr(text);
  return cidr && listOf(2 ** cidr.hostBits, (index) => addressText(cidr.first + BigInt(index), cidr.isIpv4)).sort();
}

export const NET: Family = { "net.cidr_expand": onStrings(1, expand), "net.cidr_is_valid": validIf(parseCidr) };
