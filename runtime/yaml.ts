import { lazy } from "./lazy.ts";
import { Lines } from "./text.ts";

export type KeyPath = readonly (string | number)[];

export class YamlError extends Error {
  readonly line: number;

  constructor(message: string, line: number) {
    super(message);
    this.line = line;
  }
}

/** Every document of a stream. */
export function parseYaml(text: string): unknown[] {
  const yaml = lazy.yaml();
  try {
    return yaml.loadAll(text, { schema: yaml.CORE_SCHEMA.withTags(yaml.mergeTag) });
  } catch (error) {
    if (error instanceof yaml.YAMLException) throw new YamlError(error.reason, (error.mark?.line ?? 0) + 1);
    throw error;
  }
}

/** Where a node stands, and its children. A map's entry stands where its key does. */
export interface YamlPlace {
  readonly start: number;
  /** The extent of a scalar value. */
  readonly valueStart: number;
  readonly end: number;
  readonly children?: ReadonlyMap<string, YamlPlace>;
}

/** One tree of places for each document. */
function yamlPlaces(text: string): YamlPlace[] {
  const { parseEvents, getScalarValue, EVENT_ID } = lazy.yaml();
  const events = parseEvents(text, {});
  let next = 0;
  const isAtEnd = (): boolean => (events[next]?.type ?? EVENT_ID.POP) === EVENT_ID.POP;

  function readNode(keyStart?: number): YamlPlace {
    const event = events[next++];
    if (event?.type === EVENT_ID.SCALAR || event?.type === EVENT_ID.ALIAS) {
      const [from, to] =
        event.type === EVENT_ID.SCALAR ? [event.valueStart, event.valueEnd] : [event.anchorStart, event.anchorEnd];
      const start = keyStart ?? Math.max(0, from);
      return { start, valueStart: Math.max(start, from), end: Math.max(start, to) };
    }
    const children = new Map<string, YamlPlace>();
    while (!isAtEnd()) {
      const key = events[next];
      if (event?.type === EVENT_ID.MAPPING)
        children.set(key?.type === EVENT_ID.SCALAR ? getScalarValue(text, key) : "", readNode(readNode().start));
      else children.set(String(children.size), readNode());
    }
    next++;
    const start = keyStart ?? (event && "start" in event ? event.start : 0);
    return { start, valueStart: start, end: start, children };
  }

  const documents: YamlPlace[] = [];
  while (next < events.length) documents.push(...(readNode().children?.values() ?? []));
  return documents;
}

/** The line of the deepest part of the path that exists. */
export function yamlLine(text: string, path: KeyPath, document = 0): number {
  let place = yamlPlaces(text)[document];
  for (const key of path) {
    const child = place?.children?.get(String(key));
    if (!child) break;
    place = child;
  }
  return new Lines(text).lineOf(place?.start ?? 0);
}
