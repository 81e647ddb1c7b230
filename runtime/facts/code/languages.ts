/** JavaScript covers TypeScript and JSX: they share rules and models. */
export type Language = "python" | "javascript" | "java" | "go" | "ruby" | "rust" | "c" | "csharp";

/** C is read with the C++ grammar, and shares its rules. */
export type Grammar = Exclude<Language, "c"> | "typescript" | "tsx" | "cpp";

export interface Dialect {
  readonly language: Language;
  readonly grammar: Grammar;
}

const DIALECTS: readonly (Dialect & { extensions: string; interpreter?: RegExp })[] = [
  {
    language: "python",
    grammar: "python",
    extensions: "py pyw wsgi",
    interpreter: /\b(python|pypy)[\d.]*\b|\buv run\b/,
  },
  { language: "javascript", grammar: "javascript", extensions: "js jsx mjs cjs es6", interpreter: /\b(node|bun)\b/ },
  { language: "javascript", grammar: "typescript", extensions: "ts mts cts", interpreter: /\b(deno|tsx|ts-node)\b/ },
  { language: "javascript", grammar: "tsx", extensions: "tsx" },
  { language: "java", grammar: "java", extensions: "java" },
  { language: "go", grammar: "go", extensions: "go" },
  { language: "ruby", grammar: "ruby", extensions: "rb rake", interpreter: /\bruby\b/ },
  { language: "rust", grammar: "rust", extensions: "rs" },
  { language: "c", grammar: "cpp", extensions: "c h cc cpp cxx hh hpp hxx" },
  { language: "csharp", grammar: "csharp", extensions: "cs" },
];

export const LANGUAGES: readonly Language[] = [...new Set(DIALECTS.map((dialect) => dialect.language))];

const BY_EXTENSION = new Map(
  DIALECTS.flatMap((dialect) => dialect.extensions.split(" ").map((it) => [it, dialect] as const)),
);

/** Source code that no grammar here reads. Such files are listed as not checked. */
const UNSUPPORTED = new Set(
  "php kt kts swift scala groovy pl pm lua dart ex exs erl hs clj m mm vb fs r jl vue svelte astro jsp ipynb".split(
    " ",
  ),
);

/** A CGI script counts as having none, since only its first line tells its language. */
export function extensionOf(path: string): string {
  const dot = path.lastIndexOf(".");
  const extension = dot > path.lastIndexOf("/") + 1 ? path.slice(dot + 1).toLowerCase() : "";
  return extension === "cgi" || extension === "fcgi" ? "" : extension;
}

export const dialectOfPath = (path: string): Dialect | undefined => BY_EXTENSION.get(extensionOf(path));

/** By extension, or for a script with none, by its first line. */
export function dialectOf(path: string, text: string): Dialect | undefined {
  if (extensionOf(path) !== "" || !text.startsWith("#!")) return dialectOfPath(path);
  const firstLine = text.slice(0, 200).split("\n", 1)[0] ?? "";
  return DIALECTS.find((dialect) => dialect.interpreter?.test(firstLine));
}

/** Scripts that only name a file, and blocks of data such as JSON, do not count. */
const hasInlineScript = (html: string): boolean =>
  [...html.matchAll(/<script(\s[^<>]*)?>\s*(?!<\/script)\S/gi)].some(
    ([, attributes = ""]) =>
      !/\stype\s*=/i.test(attributes) || /\stype\s*=\s*["']?(module|\w+\/(\w+script|babel))/i.test(attributes),
  );

/** Why the code in a file is not analysed, if it holds any such code. */
export function whyUnsupported(path: string, read: () => string): string | undefined {
  const extension = extensionOf(path);
  if (UNSUPPORTED.has(extension) || (/\.f?cgi$/i.test(path) && !dialectOf(path, read()))) return "unsupported language";
  return /^x?html?$/.test(extension) && hasInlineScript(read()) ? "its inline scripts are not analysed" : undefined;
}
