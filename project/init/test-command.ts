import { isRecord } from "../../runtime/collections.ts";
import type { Files } from "../../runtime/scan/disk.ts";

export interface TestSetup {
  readonly stack: "python" | "node" | "go" | "rust";
  readonly command: string;
  /** What CI must run first. */
  readonly install: readonly string[];
}

const NODE_RUNNERS = new Map([
  ["node --test", "node --test"],
  ["vitest", "npx --no-install vitest run"],
  ["vitest run", "npx --no-install vitest run"],
  ["jest", "npx --no-install jest"],
]);
const NODE_INSTALLS = {
  "package-lock.json": "npm ci",
  "pnpm-lock.yaml": "corepack pnpm install --frozen-lockfile",
  "yarn.lock": "corepack yarn install --frozen-lockfile",
};
const PYTEST = "pytest==8.4.2";
const REQUIREMENTS = ["requirements.txt", "requirements-dev.txt", "requirements-test.txt"];

function python(files: Files, has: (name: string) => boolean): TestSetup | undefined {
  const texts = ["pyproject.toml", "setup.cfg", "tox.ini", ...REQUIREMENTS].map((name) => files.read(name) ?? "");
  if (
    !has("pytest.ini") &&
    !has("conftest.py") &&
    !texts.some((text) => /^\s*(\[(tool[.:])?|["'])?pytest\b/m.test(text))
  )
    return undefined;
  const isPackage = has("setup.py") || /^\[(project|build-system)\]/m.test(texts[0] ?? "");
  const wanted = [
    ...REQUIREMENTS.filter(has).map((name) => `--requirement ${name}`),
    ...(isPackage ? ["--editable ."] : []),
    // The project's own pin, where it has one, is the version that counts.
    ...(texts.slice(-REQUIREMENTS.length).some((text) => /^pytest(?![\w-])/m.test(text)) ? [] : [PYTEST]),
  ];
  return { stack: "python", command: "python -m pytest", install: [`python -m pip install ${wanted.join(" ")}`] };
}

function node(files: Files, has: (name: string) => boolean): TestSetup | undefined {
  let manifest: unknown;
  try {
    manifest = JSON.parse(files.read("package.json") ?? "");
  } catch {
    return undefined;
  }
  if (!isRecord(manifest) || !isRecord(manifest.scripts) || "workspaces" in manifest || has("pnpm-workspace.yaml"))
    return undefined;
  const command = NODE_RUNNERS.get(String(manifest.scripts.test));
  const installs = Object.entries(NODE_INSTALLS).flatMap(([name, install]) => (has(name) ? install : []));
  return command === undefined || installs.length > 1
    ? undefined
    : { stack: "node", command, install: installs.length > 0 ? installs : ["npm install"] };
}

/** From the root's own files, and only where it has one stack. A script is a sign, and is never copied. */
export function inferTests(files: Files): TestSetup | undefined {
  const has = (name: string): boolean => files.list("").includes(name);
  const stacks = [
    ["pyproject.toml", "setup.py", "setup.cfg", "pytest.ini", "conftest.py", ...REQUIREMENTS].some(has) &&
      python(files, has),
    has("package.json") && node(files, has),
    has("go.mod") &&
      (/^module\s+\S/m.test(files.read("go.mod") ?? "") && !has("go.work")
        ? { stack: "go" as const, command: "go test ./...", install: [] }
        : undefined),
    has("Cargo.toml") && { stack: "rust" as const, command: "cargo test --workspace", install: [] },
  ].filter((it) => it !== false);
  return stacks.length === 1 ? stacks[0] : undefined;
}
