import { matchesPattern } from "../../../patterns.ts";
import { SUBJECTS, type Site, type ValueFact, type ValueKind } from "../facts.ts";
import type { Node } from "../form.ts";
import type { Range } from "../syntax/tree.ts";
import { functionName, spellingOf, type Argument, type Frame } from "./frame.ts";
import { deepSafety, deepTaints } from "./heap.ts";
import { asString } from "./strings.ts";
import { constant, FIXED, isString, NONE, textOf, type Value } from "./value.ts";

const MAX_DEPTH = 3;
const MAX_NESTED = 64;
const MAX_TEXT = 4096;

// Calls that change a value's form, and not what it is.
const WRAPPERS = new Set(["str", "bytes", "string", "String", "from", "stringify", "dumps"]);
const CONVERSIONS = new Set(["encode", "decode", "getBytes", "toCharArray", "toString", "strip", "trim"]);

function kindOf(it: Value): ValueKind {
  const shape = it.objects[0]?.shape;
  if (it.safe & FIXED) return "literal";
  if (it.fallback !== undefined && it.taints.length === 0) return "fallback";
  if (it.text !== undefined) return "built";
  if (shape === "list" || shape === "map") return shape;
  if (it.closures.length > 0) return "function";
  return it.names.length > 0 && !it.instance && it.taints.length === 0 ? "reference" : "unknown";
}

function spellingsIn(node: Node): string[] {
  switch (node.kind) {
    case "name":
    case "member":
      return [node.name];
    case "index":
      return node.index.kind === "literal" ? [String(node.index.value)] : [];
    case "concat":
      return node.parts.flatMap(spellingsIn);
    case "list":
      return node.items.flatMap(spellingsIn);
    case "map":
      return node.entries.flatMap((entry) => spellingsIn(entry.value));
    case "binary":
      return node.operator === "+" || node.operator === "%" ? [node.left, node.right].flatMap(spellingsIn) : [];
    case "typed":
      return spellingsIn(node.value);
    case "call": {
      const { callee } = node;
      const name = spellingOf(callee) ?? "";
      // A method of a literal is formatting, as in `"{}".format(x)`.
      if (WRAPPERS.has(name) || (callee.kind === "member" && callee.object.kind === "literal"))
        return node.args.flatMap((arg) => spellingsIn(arg.value));
      if (callee.kind !== "member") return [];
      if (CONVERSIONS.has(name)) return spellingsIn(callee.object);
      return node.args.length === 0 && /^get[A-Z]/.test(name) ? [name.slice("get".length)] : [];
    }
    default:
      return [];
  }
}

function isMatched(pattern: string, text: string, lead: string, spelling: readonly string[]): boolean {
  if (pattern.startsWith(SUBJECTS.lead)) return matchesPattern(pattern.slice(SUBJECTS.lead.length), lead);
  if (!pattern.startsWith(SUBJECTS.spelled)) return matchesPattern(pattern, text);
  return spelling.some((name) => matchesPattern(pattern.slice(SUBJECTS.spelled.length), name));
}

/** Describes the values at one place in the code, and matches the bundle's patterns against them. */
export class SiteBuilder {
  readonly #frame: Frame;
  readonly #patterns: readonly string[];
  readonly #at: Range;
  readonly #args: ValueFact[] = [];
  readonly #named: ValueFact[] = [];

  constructor(frame: Frame, patterns: readonly string[], at: Range) {
    this.#frame = frame;
    this.#patterns = patterns;
    this.#at = at;
  }

  #describe(given: Value, addresses: string[], at: Range, spelling: string[] = []): ValueFact {
    const kind = kindOf(asString(given));
    const it = kind === "fallback" ? { ...given, constants: [given.fallback ?? ""] } : asString(given);
    const name = it.names[0] ?? "";
    const text = ((it.constants ?? isString(it)) ? textOf(it) : name).slice(0, MAX_TEXT).toWellFormed();
    const lead = (
      deepTaints(it)
        .map((taint) => taint.lead ?? "")
        .sort((a, b) => a.length - b.length)[0] ?? ""
    ).toWellFormed();
    return {
      at: addresses.map((address) => address.toWellFormed()),
      kind,
      constants: (it.constants ?? NONE).map((scalar) =>
        typeof scalar === "string" ? scalar.slice(0, MAX_TEXT).toWellFormed() : scalar,
      ),
      text,
      name: name.toWellFormed(),
      lead,
      spelling,
      safe_for: this.#frame.run.library.kindsOf(deepSafety(it)),
      matches: this.#patterns.filter((pattern) => isMatched(pattern, text, lead, spelling)),
      span: this.#frame.module.file.lines.span(at.start, at.end),
    };
  }

  /** `options` marks a value whose keys count as keywords, as an options object's do. */
  #addContents(it: Value, prefixes: readonly string[], at: Range, depth: number, options: boolean): void {
    // The alternative that can do harm is the one whose shape matters.
    const object = it.objects.find(({ isHot }) => isHot) ?? it.objects[0];
    if (!object || depth > MAX_DEPTH || object.shape === "class" || object.shape === "module" || object.isAssumed)
      return;
    const isList = object.shape === "list";
    const spread =
      object.shape === "map"
        ? object.inherits.flatMap((parent) => (parent.objects[0]?.shape === "map" ? [parent.objects[0].fields] : []))
        : [];
    let count = 0;
    for (const fields of [object.fields, ...spread]) {
      for (const [key, { content }] of fields) {
        if (count++ >= MAX_NESTED || this.#named.length >= MAX_NESTED * 4) return;
        if (!content || (fields !== object.fields && object.fields.has(key))) continue;
        const addresses = prefixes.flatMap((prefix) =>
          isList ? [`${prefix}.${key}`, `${prefix}.*`] : [`${prefix}.${key}`],
        );
        if (options && !isList) addresses.push(key);
        this.#named.push(this.#describe(content, addresses, at));
        this.#addContents(content, addresses, at, depth + 1, false);
      }
    }
    // A spread of unknown keys may supply any option that seems to be missing.
    const unknown =
      object.shape === "map" && object.inherits.find((parent) => parent.objects.length === 0 && parent.safe === 0);
    if (unknown)
      this.#named.push(
        this.#describe(
          unknown,
          prefixes.map((prefix) => `${prefix}.**`),
          at,
        ),
      );
    if (isList && object.rest.content)
      this.#named.push(
        this.#describe(
          object.rest.content,
          prefixes.map((prefix) => `${prefix}.*`),
          at,
        ),
      );
  }

  arguments(args: readonly Argument[]): this {
    for (const { name, value, node } of args) {
      const isPositional = name === undefined || name === "*";
      const address = isPositional ? String(this.#args.length) : name;
      (isPositional ? this.#args : this.#named).push(
        this.#describe(value, isPositional ? [address, "*"] : [address], node, spellingsIn(node)),
      );
      this.#addContents(value, [address], node, 1, isPositional);
    }
    return this;
  }

  context(name: string, it: Value | string | undefined, options = false): this {
    if (it === undefined || it === "") return this;
    const described = typeof it === "string" ? constant(it) : it;
    this.#named.push(this.#describe(described, [`@${name}`], this.#at));
    this.#addContents(described, [`@${name}`], this.#at, 1, options);
    return this;
  }

  site(keys: string[]): Site {
    const enclosing = functionName(this.#frame).toWellFormed();
    this.context("in_function", enclosing);
    return {
      keys,
      args: this.#args,
      named: this.#named,
      function: enclosing,
      span: this.#frame.module.file.lines.span(this.#at.start, this.#at.end),
    };
  }
}
