import { ensure, own } from "../../collections.ts";
import type { GuardModel } from "../shell/grammar.ts";
import { patternSource } from "../shell/text.ts";

// A command's path may be a glob, and may name files that are not on this machine, so paths are compared with places
// segment by segment, pattern against pattern. Case is ignored, as macOS and Windows ignore it.

/** A path's segments from each anchor that it lies under. */
export interface Anchored {
  readonly "/"?: readonly string[] | undefined;
  readonly "~"?: readonly string[] | undefined;
  readonly "."?: readonly string[] | undefined;
  /** Those that a place at any depth is looked for in. */
  readonly floating: readonly string[];
}

interface Pattern {
  readonly anchor: keyof Anchored;
  readonly segments: readonly string[];
}

export const isGlob = (text: string): boolean => /[*?]|\[.+\]/.test(text);

const patterns = new Map<string, Pattern>();

function patternOf(glob: string): Pattern {
  return ensure(patterns, glob, () => {
    const [first = "", ...rest] = glob.toLowerCase().split("/");
    const anchor = first === "" ? "/" : first === "~" || first === "." ? first : "floating";
    return { anchor, segments: (anchor === "floating" ? [first, ...rest] : rest).filter((segment) => segment !== "") };
  });
}

function fits(wanted: string, name: string): boolean {
  const star = wanted.indexOf("*");
  if (star < 0) return wanted === name;
  if (!name.startsWith(wanted.slice(0, star))) return false;
  const rest = wanted.slice(star + 1);
  if (!rest.includes("*")) return name.length >= wanted.length - 1 && name.endsWith(rest);
  for (let start = star; start <= name.length; start++) if (fits(rest, name.slice(start))) return true;
  return false;
}

/** V8 cannot compile a very long pattern, so such a command counts as one that cannot be read. */
const MAX_GLOB = 4096;

function segmentMatches(wanted: string, given: string, isAnchored: boolean, hasGlob: boolean): boolean {
  if (fits(wanted, given)) return true;
  if (!hasGlob || !isGlob(given)) return false;
  if (given.length > MAX_GLOB) throw new RangeError("the glob is too long");
  // `*.json` could name a secret anywhere, but is far more likely not to. `.en*` leaves little doubt.
  const isSpecific = isAnchored || !given.includes("*") || /^(\.[^*]|[^*]{3})/.test(given);
  if (!isSpecific || (wanted.startsWith(".") && !given.startsWith(".")) || (!isAnchored && wanted.startsWith("*")))
    return false;
  return new RegExp(`^${patternSource(given)}$`).test(wanted.replaceAll("*", "a"));
}

/** `holds` means that the path is a folder above the place. */
function compare({ anchor, segments }: Pattern, path: readonly string[], hasGlob: boolean): "is" | "holds" | undefined {
  const isAnchored = anchor !== "floating";
  function from(wanted: number, given: number): "is" | "holds" | undefined {
    const [segment, name] = [segments[wanted], path[given]];
    if (segment === undefined) return name === undefined ? "is" : undefined;
    if (segment === "**") return from(wanted + 1, given) ?? (name === undefined ? undefined : from(wanted, given + 1));
    if (name === undefined) return isAnchored ? "holds" : undefined;
    if (name === "**")
      return (
        from(wanted, given + 1) ??
        (isAnchored && path.at(-1) !== "?*" && !path.at(-1)?.startsWith("*") ? from(wanted + 1, given) : undefined)
      );
    return segmentMatches(segment, name, isAnchored, hasGlob) ? from(wanted + 1, given + 1) : undefined;
  }
  if (isAnchored) return from(0, 0);
  for (let start = 0; start < path.length; start++) if (from(0, start)) return "is";
  return undefined;
}

/** Where a glob is listed: under its first segment, unless that has a wildcard. */
export function indexKey(glob: string): string {
  const {
    anchor,
    segments: [first = "*"],
  } = patternOf(glob);
  return first.includes("*") ? anchor : `${anchor}/${first}`;
}

/** The names of the places that a path belongs to, and `holds-<place>` for those that lie inside it. */
export function placesOf(
  { places, place_index: index }: GuardModel,
  path: Anchored,
  isOutside: boolean,
  hasGlob: boolean,
): string[] {
  const relation = (glob: string, mayBeGlob: boolean): string | undefined => {
    const pattern = patternOf(glob);
    const segments = path[pattern.anchor];
    return segments && compare(pattern, segments, mayBeGlob);
  };
  const keys = (["/", "~", ".", "floating"] as const).flatMap((anchor) => {
    const segments = path[anchor];
    if (!segments) return [];
    const firsts = anchor === "floating" ? segments : segments.slice(0, 1);
    const isOpen = firsts.length === 0 || (hasGlob && firsts.some(isGlob));
    return isOpen
      ? Object.keys(index).filter((key) => key.startsWith(anchor))
      : [anchor, ...firsts.map((first) => `${anchor}/${first}`)];
  });
  const found = new Map<string, string>();
  for (const key of keys) {
    for (const [name, glob] of own(index, key) ?? []) {
      const result =
        found.get(name) === "is" || (places[name]?.outside_only && !isOutside) ? undefined : relation(glob, hasGlob);
      if (result) found.set(name, result);
    }
  }
  const kept = [...found].filter(([name]) => !places[name]?.except?.some((glob) => relation(glob, false) === "is"));
  return kept.map(([name, result]) => (result === "is" ? name : `holds-${name}`));
}

/** The segments below a home folder, anyone's. */
export function belowHome(homes: readonly string[], path: readonly string[]): readonly string[] | undefined {
  for (const home of homes) {
    const pattern = patternOf(home);
    if (compare(pattern, path.slice(0, pattern.segments.length), false) === "is")
      return path.slice(pattern.segments.length);
  }
  return undefined;
}
