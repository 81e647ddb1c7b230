import { expect, test } from "vitest";
import { project } from "../support/project.js";

/** Each file whose name begins with `bad` must have a finding, and no other. */
function expectFindings(config, files) {
  const app = project({ "gatewright.yaml": JSON.stringify(config), ...files });
  const { stdout } = app.run(["check", "--gate", "boundaries", "--gate", "forbidden-calls", "--format", "json"]);
  const found = JSON.parse(stdout).findings.map(({ file }) => file);
  expect(found.sort()).toEqual(
    Object.keys(files)
      .filter((path) => /(^|\/)bad[^/]*$/i.test(path))
      .sort(),
  );
}

test("scripts are found through extended tsconfigs, subpath imports and workspace packages", () => {
  expectFindings(
    { layers: ["packages/ui", "packages/*"] },
    {
      "package.json": '{ "workspaces": ["packages/*"], "imports": { "#ui/*": "./packages/ui/src/*.ts" } }',
      "tsconfig.base.json": '{ "compilerOptions": { "paths": { "@ui/*": ["./packages/ui/src/*"] } } }',
      "packages/ui/package.json": '{ "name": "@shop/ui", "main": "dist/index.js" }',
      "packages/ui/src/index.ts": "export {};",
      "packages/db/tsconfig.json": '{ "extends": "../../tsconfig.base" }',
      "packages/db/bad-alias.ts": 'import "@ui/index";',
      "packages/db/bad-package.ts": 'import "@shop/ui";',
      "packages/db/bad-subpath.ts": 'import "#ui/index";',
      "packages/db/good.ts": 'import "@shop/uikit";',
      "packages/app/tsconfig.json": '{ "files": [], "references": [{ "path": "./tsconfig.app.json" }] }',
      "packages/app/tsconfig.app.json": '{ "compilerOptions": { "paths": { "@/*": ["../ui/src/*"] } } }',
      "packages/app/bad.ts": 'import "@/index";',
    },
  );
});

test("Java's imports are followed into other modules, and into classes", () => {
  const low = (name, imported) => ({
    [`core/src/main/java/shop/core/${name}.java`]: `package shop.core;\nimport ${imported};\nclass ${name} {}`,
  });
  expectFindings(
    { layers: ["shop.web", "shop.core"] },
    {
      "web/src/main/java/shop/web/View.java": "package shop.web;\npublic class View { public static void show() {} }",
      ...low("BadClass", "shop.web.View"),
      ...low("BadStar", "shop.web.*"),
      ...low("BadStatic", "static shop.web.View.show"),
      ...low("Good", "shop.webkit.View"),
    },
  );
});

test("Go's names are import paths, with or without a version", () => {
  const user = (imported, body) => `package main\nimport "${imported}"\nfunc f() { ${body} }\n`;
  expectFindings(
    {
      forbidden_calls: { "gopkg.in/yaml.v3.Unmarshal": "a", "shop.test/db.Repo.Raw": "b", "shop.test/db/old": "c" },
    },
    {
      "db/go.mod": "module shop.test/db",
      "db/a.go":
        "package db\ntype Repo struct{}\nfunc (r *Repo) Raw() {}\nfunc Open() (*Repo, error) { return &Repo{}, nil }\n",
      "db/old/a.go": "package old\nfunc A() { B() }\n",
      "db/old/b.go": "package old\nfunc B() {}\n",
      "app/go.mod": "module shop.test/app",
      "app/bad_method.go": user("shop.test/db", "repo, err := db.Open(); repo.Raw()"),
      "app/bad_package.go": user("shop.test/db/old", "old.A()"),
      "app/bad_version.go": user("gopkg.in/yaml.v3", "yaml.Unmarshal()"),
    },
  );
});

test("casts and annotated aliases give a value its type", () => {
  const imports = "from typing import Annotated, cast\nfrom web import Request\n";
  expectFindings(
    { forbidden_calls: { "web.Request.body": "a", "java.sql.Statement.execute": "b", "fs.promises.rm": "c" } },
    {
      "bad_alias.py": `${imports}Current = Annotated[Request, 1]\ndef f(it: Current): it.body()\n`,
      "bad_cast.py": `${imports}def f(it): cast(Request, it).body()\n`,
      "Bad.java": "import java.sql.Statement;\nclass Bad { void f(Object it) { ((Statement) it).execute(); } }",
      "bad.ts": 'import { rm } from "node:fs/promises";\nrm("a");',
    },
  );
});

test("a long chain of returned values does not overflow the stack", () => {
  const chain = Array.from({ length: 8000 }, (_, at) => `def f${at}(): return f${at + 1}()\n`).join("");
  expect(project({ "a.py": `${chain}f0().run()\n` }).run(["index"]).status).toBe(0);
});
