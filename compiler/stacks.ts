import type { BundleData, StackNeeds } from "../runtime/bundle/data.ts";
import { ensure } from "../runtime/collections.ts";
import { normalName } from "../runtime/facts/stack/manifests.ts";
import { globSource } from "../runtime/patterns.ts";
import type { Policy } from "./merge.ts";

export const globsSource = (globs: readonly string[]): string => globs.map(globSource).join("|");

export function compileStacks({ stacks }: Policy): BundleData["stacks"] {
  const signatures = new Map<string, string[]>();
  const needs = stacks.map(({ source, place }): [string, StackNeeds] => {
    const { id } = source;
    const files = source.files ? [{ key: `file:${id}`, files: globsSource(source.files) }] : [];
    const contents = (source.contents ?? []).map((content, index) => {
      place.at("contents", index, "pattern").checkPattern(content.pattern);
      return { ...content, key: `content:${id}`, files: globsSource(content.files) };
    });
    const keys = [
      ...[...files, ...contents].map((sign) => sign.key),
      ...Object.entries(source.dependencies ?? {}).flatMap(([ecosystem, names]) =>
        names.map((name) => `${ecosystem}:${normalName(ecosystem, name)}`),
      ),
      ...Object.entries(source.imports ?? {}).flatMap(([language, modules]) =>
        modules.map((module) => `import:${language}:${module}`),
      ),
      ...(source.images ?? []).map((image) => `image:${image}`),
    ];
    for (const key of new Set(keys)) ensure(signatures, key, () => []).push(id);
    return [id, { files, contents, imports: source.imports ?? {} }];
  });
  return {
    catalog: Object.fromEntries(stacks.map(({ source: { id, name, category } }) => [id, { name, category }])),
    needs: Object.fromEntries(needs),
    signatures: Object.fromEntries(signatures),
  };
}
