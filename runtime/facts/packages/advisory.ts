import { lazy } from "../../lazy.ts";
import type { PackageEcosystem } from "./lockfiles.ts";

export type VersionEvent = Readonly<Partial<Record<"introduced" | "fixed" | "last_affected", string>>>;

/** What is kept of one OSV record, for one package. */
export interface Advisory {
  readonly id: string;
  readonly aliases: readonly string[];
  readonly modified: string;
  readonly summary: string;
  /** The publisher's own rating, or else the band of its CVSS score. */
  readonly rating: "low" | "medium" | "high" | "critical" | "unknown";
  /** RustSec's notices, such as `unmaintained`. */
  readonly notice?: string | undefined;
  readonly ranges: readonly (readonly VersionEvent[])[];
  readonly versions: readonly string[];
}

/** PyPI treats `-`, `_` and `.` alike, and ignores case. */
export const packageKey = (ecosystem: string, name: string): string =>
  ecosystem === "PyPI" ? name.replace(/[-_.]+/g, "-").toLowerCase() : name;

/** Undefined where either is no version of that ecosystem. In a range, `0` comes before everything. */
function compareVersions(ecosystem: PackageEcosystem, a: string, b: string): number | undefined {
  if (a === b) return 0;
  if (a === "0" || b === "0") return a === "0" ? -1 : 1;
  if (ecosystem === "PyPI")
    return lazy.pep440().valid(a) && lazy.pep440().valid(b) ? lazy.pep440().compare(a, b) : undefined;
  const [first, second] = [a, b].map((version) => lazy.semver().parse(version, true) ?? lazy.semver().coerce(version));
  return first && second ? first.compare(second) : undefined;
}

const versionOf = (event: VersionEvent): string => event.introduced ?? event.fixed ?? event.last_affected ?? "0";

/** Undefined if the version is not affected. Otherwise the first fixed version after it, where there is one. */
export function affects(
  ecosystem: PackageEcosystem,
  { ranges, versions }: Advisory,
  version: string,
): { fixed: string | undefined } | undefined {
  const compare = (a: string, b: string): number => compareVersions(ecosystem, a, b) ?? NaN;
  const isInRange = ranges.some((events) => {
    const usable = events.filter((event) => !Number.isNaN(compare(version, versionOf(event))));
    // Where one range ends at the version at which the next begins, the beginning counts.
    const sorted = usable.toSorted(
      (a, b) => compare(versionOf(a), versionOf(b)) || Number(b.fixed !== undefined) - Number(a.fixed !== undefined),
    );
    const last = sorted.findLast(
      (event) => compare(version, versionOf(event)) >= Number(event.last_affected !== undefined),
    );
    return last?.introduced !== undefined;
  });
  if (!isInRange && !versions.some((listed) => compare(listed, version) === 0)) return undefined;
  return {
    fixed: ranges
      .flat()
      .flatMap(({ fixed }) => (fixed !== undefined && compare(fixed, version) > 0 ? [fixed] : []))
      .sort(compare)[0],
  };
}

export const laterVersion = (ecosystem: PackageEcosystem, a: string, b: string): string =>
  (compareVersions(ecosystem, a, b) ?? 0) >= 0 ? a : b;

/** Records that share an id or an alias describe one flaw. */
export function byFlaw<T extends { advisory: Advisory }>(found: readonly T[]): T[][] {
  const idsOf = ({ advisory }: T): string[] => [advisory.id, ...advisory.aliases];
  return found.reduce<T[][]>((flaws, item) => {
    const isSame = (flaw: T[]): boolean => flaw.some((other) => idsOf(other).some((id) => idsOf(item).includes(id)));
    return [...flaws.filter((flaw) => !isSame(flaw)), [...flaws.filter(isSame).flat(), item]];
  }, []);
}
