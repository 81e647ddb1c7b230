import { ensure, once } from "../../../collections.ts";
import type { NodeOf } from "../form.ts";
import type { Range } from "../syntax/tree.ts";
import { findMember, readMember } from "./access.ts";
import { functionName, type Frame } from "./frame.ts";
import { modelled, type Entry } from "./library.ts";
import { packageMember } from "./modules.ts";
import { Origin, type Taint } from "./taint.ts";
import { loosen, NONE, UNKNOWN, union, value, withTaints, type Value } from "./value.ts";

const MAX_NAME_LENGTH = 160;

export function extendNames(names: readonly string[], member: string): readonly string[] {
  if (names.length === 0) return names;
  const extended: string[] = [];
  for (const name of names)
    if (name.length < MAX_NAME_LENGTH) extended.push(name === "" ? member : `${name}.${member}`);
  return extended;
}

/** Replaces each name that has an alias, and looks the result up. */
export function canonical(
  frame: Frame,
  written: readonly string[],
  member?: string,
  owner?: string,
): [readonly string[], readonly Entry[]] {
  const { library } = frame.run;
  const entries = library.find(written, member, owner);
  if (modelled(entries, "alias") === undefined) return [written, entries];
  const aliased = entries.filter((entry) => entry.alias !== undefined);
  const kept = written.filter((name) => !aliased.some((entry) => entry.key === name));
  const names = union(
    aliased.map((entry) => entry.alias ?? ""),
    kept,
  );
  return [names, library.find(names, member, owner)];
}

/** Reads of one source share an identity, so a guard on one read holds for the next. */
export function sourceTaint(frame: Frame, kind: string, name: string, at: Range, origin?: Origin): Taint {
  const step = { file: frame.module.file, at, note: `untrusted data from ${name}`, previous: undefined };
  return {
    source: { kind, function: functionName(frame), step },
    origin: origin ?? ensure(frame.run.origins, name, () => new Origin()),
    safe: 0,
    step,
  };
}

export function withSource(frame: Frame, it: Value, entries: readonly Entry[], at: Range): Value {
  const entry = entries.find((candidate) => candidate.source !== undefined);
  if (entry?.source === undefined || it.taints.length > 0) return it;
  const name = entry.key.endsWith("*") ? (it.names[0] ?? entry.key) : entry.key;
  return withTaints(it, [sourceTaint(frame, entry.source, name, at)]);
}

/** A name from outside the file. */
export function namedValue(frame: Frame, name: string, at: Range, pending?: () => Value): Value {
  const [names, entries] = canonical(frame, [name]);
  return withSource(frame, value({ names, pending }), entries, at);
}

/** Reads the other file that a value comes from, if there is one. */
export function force(it: Value): Value {
  if (!it.pending) return it;
  const found = force(it.pending());
  if (found === UNKNOWN) return { ...it, pending: undefined };
  return {
    ...withTaints(found, it.taints),
    names: union(found.names, it.names),
    objects: union(it.objects, found.objects),
    instance: it.instance || found.instance,
  };
}

/** Work that runs at most once, outside any branch, and gives up if it needs its own result. */
export function deferred(frame: Frame, work: () => Value | undefined): () => Value {
  let isRunning = false;
  const result = once(() => force(frame.run.state.permanently(work) ?? UNKNOWN));
  return () => {
    if (isRunning) return UNKNOWN;
    isRunning = true;
    const found = result();
    isRunning = false;
    return found;
  };
}

export const isSupplier = (frame: Frame, name: string): boolean =>
  frame.run.suppliers.size > 0 && frame.run.suppliers.has(name);

export function readName(frame: Frame, node: NodeOf<"name">): Value {
  const { name } = node;
  const scope = frame.scope.find(name);
  if (!scope) return readFreeName(frame, node);
  if (scope.kind === "class" && frame.self && findMember(frame, frame.self, name))
    return readMember(frame, frame.self, name, node);
  const content = scope.cells.get(name)?.content ?? UNKNOWN;
  const isStale =
    content.safe !== 0 && scope.home !== frame.scope.home && frame.module.file.program.reassigned.has(name);
  if (isStale) return loosen(content);
  // An imported source is read where it is used, and not where it was imported.
  return content.names.length > 0 && !content.instance && content.taints.length === 0
    ? withSource(frame, content, frame.run.library.find(content.names), node)
    : content;
}

function readFreeName(frame: Frame, node: NodeOf<"name">): Value {
  const { name } = node;
  const { module, run, self } = frame;
  const { traits } = module.file.program;
  const modules = [...module.wildcards.flatMap((wildcard) => wildcard.names), ...(traits.prelude ?? NONE)];
  const known = extendNames(modules, name).find((candidate) => run.library.knows(candidate));
  if (known) return namedValue(frame, known, node);
  if (
    traits.openClasses &&
    self &&
    /^[a-z]/.test(name) &&
    !run.library.knows(name) &&
    frame.closure?.owner?.inherits.length
  ) {
    return readMember(frame, self, name, node);
  }
  if (module.wildcards.length === 0 && !traits.sharedPackage) return namedValue(frame, name, node);

  const pending = deferred(frame, () => {
    const sibling = traits.sharedPackage ? packageMember(frame, name) : undefined;
    return sibling ?? module.wildcards.map((wildcard) => findMember(frame, force(wildcard), name)).find(Boolean);
  });
  const free = namedValue(frame, name, node, pending);
  return isSupplier(frame, name) ? force(free) : free;
}
