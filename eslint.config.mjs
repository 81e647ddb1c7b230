import js from "@eslint/js";
import typescript from "typescript-eslint";

const IMPORTS = { runtime: [], compiler: ["runtime"], project: ["runtime"], agents: ["project", "runtime"] };
const FOLDERS = [...Object.keys(IMPORTS), "cli"];

const layers = Object.entries(IMPORTS).map(([folder, allowed]) => {
  const others = FOLDERS.filter((other) => other !== folder && !allowed.includes(other));
  const patterns = [{ regex: `^(\\.\\./)+(${others.join("|")})/`, message: `${folder}/ may not import that folder` }];
  return { files: [`${folder}/**/*.ts`], rules: { "no-restricted-imports": ["error", { patterns }] } };
});

export default typescript.config(
  { ignores: ["dist", ".tools", "examples"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { "no-undef": "off", "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }] } },
  {
    files: FOLDERS.map((folder) => `${folder}/**/*.ts`),
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  layers,
);
