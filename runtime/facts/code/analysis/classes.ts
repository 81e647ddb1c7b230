import { CONSTRUCTOR, type Node, type NodeOf } from "../form.ts";
import type { Range } from "../syntax/tree.ts";
import { findMember, readMember } from "./access.ts";
import { evaluateAll } from "./control.ts";
import { evaluate } from "./evaluate.ts";
import type { Argument, Frame } from "./frame.ts";
import { callFunction, isWorthFollowing, overloadsFor, runQuietly } from "./functions.ts";
import { deepTaints, HeapObject, setField } from "./heap.ts";
import { modelled } from "./library.ts";
import { implementations, packageMember } from "./modules.ts";
import { deferred, force } from "./names.ts";
import { recordDefinition } from "./record.ts";
import { Scope } from "./scope.ts";
import { ALL_KINDS, DECLARED, NONE, objectValue, UNKNOWN, union, value, type Value } from "./value.ts";

export function defineClass(frame: Frame, node: NodeOf<"class">): Value {
  const { scope, owner, module } = frame;
  const body = new Scope("class", scope);
  const type = new HeapObject("class", body.cells);
  type.name = node.name || frame.assignedTo;
  type.decorators = node.decorators.map((decorator) => evaluate(frame, decorator));
  type.inherits = node.bases.map((base) => evaluate(frame, base));
  type.isInterface = Boolean(node.requires?.length);
  const { traits } = module.file.program;
  if (traits.sharedPackage && !traits.openClasses) {
    type.lookUp = (name) => {
      const key = `${node.name}.${name}`;
      if (module.scope.cells.has(key)) return module.scope.cells.get(key)?.content;
      const { requires } = node;
      if (requires?.includes(name))
        return value({ pending: deferred(frame, () => implementations(frame, requires, name)) });
      const inherited = type.inherits.map((base) => findMember(frame, base, name));
      if (inherited.some((it) => it && (it.closures.length > 0 || it.names.length > 0))) return undefined;
      const promoted = (): Value | undefined =>
        type.inherits
          .map((base) => force(findMember(frame, force(base), name) ?? UNKNOWN))
          .find((it) => it.closures.length > 0 || it.names.length > 0);
      return value({ pending: deferred(frame, () => packageMember(frame, key) ?? promoted()) });
    };
  }
  // A library's methods are found under its own class's name, so an instance answers to its bases' names too.
  const result = objectValue(
    type,
    type.inherits
      .map((base) => base.names)
      .reduce(
        (all, names) =>
          union(
            all,
            names.filter((name) => !name.startsWith(".")),
          ),
        [`.${type.name}`],
      ),
  );
  if (frame.records) recordDefinition(frame, node, type.decorators, type.inherits);
  if (traits.openClasses && node.name !== "") scope.define(node.name, result);
  Object.assign(frame, { scope: body, owner: type });
  evaluateAll(frame, node.body);
  Object.assign(frame, { scope, owner });
  return result;
}

function newInstance(type: Value): Value {
  const instance = new HeapObject("instance");
  instance.inherits = [type];
  return objectValue(instance, type.names);
}

export function construct(frame: Frame, type: Value, args: readonly Argument[], at: Range): Value {
  const self = newInstance(type);
  const isWanted = isWorthFollowing(frame, args, undefined);
  const found = readMember(frame, self, CONSTRUCTOR, at, undefined, true);
  const constructors = overloadsFor((isWanted ? force(found) : found).closures, args);
  for (const closure of constructors) callFunction(frame, { ...closure, self }, args, at, true);
  if (constructors.length === 0) {
    // A record or data class keeps its arguments as fields.
    const fields = [...(type.objects[0]?.fields ?? [])]
      .filter(([, cell]) => cell.content?.closures.length === 0)
      .map(([name]) => name);
    args.forEach((arg, index) => {
      const name = arg.name === undefined ? fields[index] : arg.name.startsWith("*") ? undefined : arg.name;
      if (name !== undefined || deepTaints(arg.value).length > 0)
        for (const object of self.objects) setField(frame, object, name, arg.value, true);
    });
  }
  return self;
}

/** An instance that was made elsewhere, as its constructor leaves it when nothing is known of the arguments. */
export function assumedInstance(frame: Frame, type: Value): Value {
  const [object] = type.objects;
  if (!object) return UNKNOWN;
  const known = frame.run.assumedInstances.get(object);
  if (known) return known;
  const self = newInstance(type);
  for (const instance of self.objects) instance.isAssumed = true;
  frame.run.assumedInstances.set(object, self);
  const [constructor] = findMember(frame, type, CONSTRUCTOR)?.closures ?? NONE;
  if (constructor) frame.run.state.permanently(() => runQuietly(frame, { ...constructor, self }));
  return self;
}

export function superOf(frame: Frame): Value {
  const bases = frame.closure?.owner?.inherits ?? NONE;
  const view = new HeapObject("instance");
  view.inherits = bases;
  return objectValue(
    view,
    bases.flatMap((base) => base.names),
  );
}

const isClass = (it: Value): boolean => it.objects[0]?.shape === "class";

/** Adds what a declared type says to what is already known. */
export function withType(frame: Frame, it: Value, node: Node): Value {
  const { records } = frame;
  frame.records = false;
  const type = evaluate(frame, node);
  frame.records = records;
  return withTypeValue(frame, it, type);
}

export function withTypeValue(frame: Frame, it: Value, type: Value): Value {
  const entries = frame.run.library.find(type.names);
  const isHarmless = modelled(entries, "sanitizers")?.some((sanitizer) => !sanitizer.kinds && !sanitizer.operand);
  if (isHarmless) return { ...it, safe: it.safe | ALL_KINDS | DECLARED, taints: NONE };
  // What is declared as a class is what calling that class gives, and the models may know that by another name.
  const constructed = entries.flatMap((entry) => entry.returns ?? NONE);
  const typed = { ...it, names: union(union(it.names, type.names), constructed), instance: true };
  if (it.closures.length > 0 || it.constants) return typed;
  const instanceOf = (known: Value): Value =>
    it.objects.length === 0 && it.taints.length === 0 ? assumedInstance(frame, known) : newInstance(known);
  if (it.objects[0]?.shape === "map" && (isClass(type) || type.pending)) {
    // A struct literal: its fields are in the map, and its methods come from the type.
    for (const object of it.objects) if (object.inherits.length === 0) object.inherits = [type];
    return typed;
  }
  if (it.objects.length > 0) return typed;
  if (isClass(type)) return { ...typed, objects: instanceOf(type).objects };
  if (!type.pending) return typed;
  const pending = deferred(frame, () => {
    const actual = force({ ...it, taints: NONE });
    if (actual.objects.length > 0) return actual;
    const loaded = force(type);
    return isClass(loaded) ? instanceOf(loaded) : value({ names: union(actual.names, loaded.names), instance: true });
  });
  return { ...typed, pending };
}
