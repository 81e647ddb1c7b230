import type { Bundle } from "../bundle/bundle.ts";
import { isRecord } from "../collections.ts";
import { conftestInputs, type ConftestFormat } from "../facts/conftest/inputs.ts";
import { maskedValues, redact } from "../facts/text/redact.ts";
import { baseNameOf, folderOf } from "../facts/workspace.ts";
import { matchesGlobSource } from "../patterns.ts";
import type { Lines } from "../text.ts";
import type { Reported } from "./examine.ts";

/** Which of a pack's Conftest policies judge which files. Files are given as the sources of globs. */
export interface ConftestModel {
  formats: { format: ConftestFormat; files: string }[];
  namespaces: { rule: string; files?: string | undefined }[];
}

interface Result {
  readonly rule: string;
  readonly warning?: boolean;
  readonly severity?: string;
  readonly value: unknown;
}

export function conftestPlan(bundle: Bundle, path: string): { format: ConftestFormat; rules: string[] } | undefined {
  const model = bundle.part("conftest", "model");
  const format = model?.formats.find(({ files }) => matchesGlobSource(files, path))?.format;
  if (!model || !format) return undefined;
  const rules = model.namespaces.flatMap(({ rule, files }) =>
    files === undefined || matchesGlobSource(files, path) ? rule : [],
  );
  return rules.length > 0 ? { format, rules } : undefined;
}

/** A policy may print any value of the file. */
function withoutSecrets(bundle: Bundle, path: string, text: string, messages: string[]): string[] {
  const secrets = maskedValues(bundle, text, path);
  return messages.map((message) =>
    secrets.reduce((shown, secret) => shown.replaceAll(secret, "****"), redact(bundle, message)),
  );
}

export function judgeWithConftest(
  bundle: Bundle,
  path: string,
  lines: Lines,
): { findings: Reported[]; unread: string[] } {
  const plan = conftestPlan(bundle, path);
  if (!plan) return { findings: [], unread: [] };
  const { inputs, problem } = conftestInputs(plan.format, lines);
  const data = {
    ...bundle.part("conftest", "data"),
    conftest: { file: { name: baseNameOf(path), dir: folderOf(path) || "." } },
    gatewright_conftest_rules: plan.rules,
  };
  const found = inputs.flatMap(({ value: input, start }) => {
    const results = bundle.evaluateConftest(input, path, data) as Result[];
    const line = lines.lineOf(start);
    const span = lines.span(lines.offsetOf(line), lines.offsetOf(line) + lines.line(line).length);
    return results.map(({ value, ...result }) => {
      const message = isRecord(value) ? value.msg : value;
      return { ...result, span, message: typeof message === "string" ? message : JSON.stringify(value) };
    });
  });
  const messages =
    found.length > 0
      ? withoutSecrets(
          bundle,
          path,
          lines.text,
          found.map(({ message }) => message),
        )
      : [];
  return {
    // The findings of one document share their place, so the message is what tells them apart.
    findings: found.map((it, index) => ({
      ...it,
      message: messages[index] ?? "",
      source_function: messages[index] ?? "",
    })),
    unread: problem === undefined ? [] : [`not judged by the Conftest policies: ${problem}`],
  };
}
