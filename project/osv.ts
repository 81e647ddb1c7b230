import { isRecord, listOf, own } from "../runtime/collections.ts";
import { packageKey, type Advisory, type VersionEvent } from "../runtime/facts/packages/advisory.ts";
import { SEVERITIES } from "../runtime/findings.ts";
import { lazy } from "../runtime/lazy.ts";

const MAX_SUMMARY_LENGTH = 240;
/** The least score of each of CVSS's bands. */
const BANDS = { low: 0, medium: 4, high: 7, critical: 9 };

export interface OsvRecord {
  readonly id: string;
  readonly modified: string;
  readonly isWithdrawn: boolean;
  readonly affected: readonly { readonly ecosystem: string; readonly key: string; readonly advisory: Advisory }[];
}

const tables = (given: unknown): Record<string, unknown>[] => listOf(given).filter(isRecord);
const strings = (given: unknown): string[] => listOf(given).filter((item) => typeof item === "string");

function scoreOf(vector: string): number | undefined {
  try {
    return vector.includes("AV:")
      ? (lazy.cvss().fromVector(vector) as { calculateScores(): { overall: number } } | undefined)?.calculateScores()
          .overall
      : undefined;
  } catch {
    return undefined;
  }
}

function ratingOf(places: readonly Record<string, unknown>[]): Advisory["rating"] {
  const label = places
    .flatMap((place) => tables([place.database_specific, place.ecosystem_specific]))
    .flatMap(({ severity }) => strings(severity))[0]
    ?.toLowerCase();
  const stated = SEVERITIES.find((severity) => severity === (own({ moderate: "medium" }, label ?? "") ?? label));
  if (stated) return stated;
  const scores = places
    .flatMap(({ severity }) => tables(severity))
    .flatMap(({ score }) => strings(score))
    .flatMap((vector) => scoreOf(vector) ?? []);
  return SEVERITIES.findLast((severity) => Math.max(...scores) >= BANDS[severity]) ?? "unknown";
}

/** PyPA's records have only details, whose first sentence often just says what the package is. */
function summaryOf(text: string): string {
  const line = text.trim().replace(/\s+/g, " ");
  return line.length > MAX_SUMMARY_LENGTH ? `${line.slice(0, MAX_SUMMARY_LENGTH).replace(/ \S*$/, "")}…` : line;
}

/** Undefined for JSON that is no OSV record. */
export function readOsvRecord(record: unknown): OsvRecord | undefined {
  if (!isRecord(record) || typeof record.id !== "string") return undefined;
  const { id } = record;
  const modified = strings(record.modified)[0] ?? "";
  const summary = summaryOf(strings([record.summary, record.details]).find(Boolean) ?? "");
  const affected = tables(record.affected).flatMap((entry) => {
    const [ecosystem, name] = tables(entry.package).flatMap((it) => strings([it.ecosystem, it.name]));
    if (ecosystem === undefined || name === undefined) return [];
    const ranges = tables(entry.ranges)
      .filter(({ type }) => type !== "GIT")
      .map(({ events }) => tables(events).filter((event) => !("limit" in event)) as VersionEvent[]);
    const notice = tables(entry.database_specific).flatMap((it) => strings(it.informational))[0];
    const advisory = {
      id,
      aliases: strings(record.aliases),
      modified,
      summary,
      rating: ratingOf([entry, record]),
      notice,
      ranges,
      versions: strings(entry.versions),
    };
    return [{ ecosystem, key: packageKey(ecosystem, name), advisory }];
  });
  return { id, modified, isWithdrawn: Boolean(record.withdrawn), affected };
}
