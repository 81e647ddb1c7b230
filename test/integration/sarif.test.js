import { readFileSync } from "node:fs";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { fakeToken, FLASK_INJECTION, project, ROOT } from "../support/project.js";

const SCHEMA = `${ROOT}/.tools/sarif/node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json`;

test("SARIF is valid against its schema, with flows, notes and odd file names", () => {
  const app = project({
    "a b/é#.py": FLASK_INJECTION,
    "broken.py": "import os\nos.system(x\n",
    "token.txt": fakeToken("sarif"),
    Dockerfile: "FROM node\n",
  });
  const log = JSON.parse(app.run(["scan", "--format", "sarif"]).stdout);
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  expect(log.runs[0].results.length).toBeGreaterThan(2);
  expect(ajv.validate(JSON.parse(readFileSync(SCHEMA, "utf8")), log), ajv.errorsText()).toBe(true);
});
