import { compareText } from "../../text.ts";
import { fitsInt64, onStrings, validIf, type Family } from "./values.ts";

// Not the `semver` package, which accepts other texts than OPA does.

const VERSION =
  /^v?(\d+)\.(\d+)\.(\d+)(?:-([\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?)?(?:\+([\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*)?)?$/;

function parse(text: string): { core: string[]; prerelease: string[] } | undefined {
  const match = VERSION.exec(text);
  const core = match?.slice(1, 4);
  return core?.map(BigInt).every(fitsInt64) ? { core, prerelease: match?.[4]?.split(".") ?? [] } : undefined;
}

function compareParts(left: readonly string[], right: readonly string[]): number {
  for (const [index, a] of left.entries()) {
    const b = right[index];
    if (b === undefined) return 1;
    const [isNumberA, isNumberB] = [/^\d+$/.test(a), /^\d+$/.test(b)];
    const order =
      isNumberA && isNumberB
        ? Number(BigInt(a) - BigInt(b))
        : Number(isNumberB) - Number(isNumberA) || compareText(a, b);
    if (order !== 0) return Math.sign(order);
  }
  return left.length < right.length ? -1 : 0;
}

function compare(left: string, right: string): number | undefined {
  const [a, b] = [parse(left), parse(right)];
  if (!a || !b) return undefined;
  return (
    compareParts(a.core, b.core) ||
    Number(a.prerelease.length === 0) - Number(b.prerelease.length === 0) ||
    compareParts(a.prerelease, b.prerelease)
  );
}

export const SEMVER: Family = { "semver.compare": onStrings(2, compare), "semver.is_valid": validIf(parse) };
