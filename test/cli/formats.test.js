import { XMLParser, XMLValidator } from "fast-xml-parser";
import { expect, test } from "vitest";
import { FLASK_INJECTION, project } from "../support/project.js";

const NAME = "a,<b>&[c](d)\n::e.py";
const app = project({ [NAME]: FLASK_INJECTION.replace("])", "])  # </pre><script>alert(1)</script>") });
const output = (format, command = "scan") => app.run([command, "--format", format]).stdout;

test("SARIF has the flow, and the file's name as a URI", () => {
  const [
    {
      results: [result],
      tool,
    },
  ] = JSON.parse(output("sarif")).runs;
  expect(decodeURIComponent(result.locations[0].physicalLocation.artifactLocation.uri)).toBe(NAME);
  expect(result.codeFlows[0].threadFlows[0].locations.length).toBeGreaterThan(1);
  expect(tool.driver.rules[result.ruleIndex]).toMatchObject({
    id: "command-injection",
    properties: { "security-severity": "9.5" },
  });
});

test("a file's name cannot start a GitHub command", () => {
  expect(
    output("github")
      .split("\n")
      .filter((line) => line.startsWith("::")),
  ).toEqual([expect.stringMatching(/^::error file=a%2C<b>&\[c\]\(d\)%0A%3A%3Ae\.py,line=5,/)]);
  expect(output("text")).not.toMatch(/^::/m);
});

test("in a GitHub Actions log, only annotations are commands", () => {
  const file = "::stop-commands::x/##[error]\x1b[2J.py";
  const named = project({ [file]: FLASK_INJECTION });
  const logged = (...args) => named.run(args, { env: { GITHUB_ACTIONS: "true" } });
  for (const args of [["scan"], ["map"], ["report", "--format", "markdown"], ["scan", "##[error]"]]) {
    const { stdout, stderr } = logged(...args);
    expect(stdout + stderr).toContain("error");
    expect(stdout + stderr).not.toMatch(/^\s*::|##\[/m);
  }
  expect(JSON.parse(logged("scan", "--format", "json").stdout).findings[0].file).toBe(file);
  expect(logged("scan", "--format", "github").stdout).toMatch(/^::error file=.*\\u\{1b\}\[2J\.py,/);
});

test("a file's name is one line of the map", () => {
  expect(output("text", "map")).toContain("(d)\\u{a}::e.py");
});

test("GitLab's reports have their required fields", () => {
  expect(JSON.parse(output("gitlab-code-quality"))).toMatchObject([
    { check_name: "command-injection", severity: "blocker", location: { path: NAME, lines: { begin: 5 } } },
  ]);
  expect(JSON.parse(output("gitlab-sast"))).toMatchObject({
    scan: { type: "sast", status: "success", end_time: expect.stringMatching(/T[\d:]{8}$/) },
    vulnerabilities: [
      { severity: "Critical", identifiers: [{ value: "command-injection" }, { type: "cwe", value: "78" }] },
    ],
  });
});

test("JUnit is well formed, and counts the failure", () => {
  expect(XMLValidator.validate(output("junit"))).toBe(true);
  expect(new XMLParser({ ignoreAttributes: false }).parse(output("junit")).testsuites["@_failures"]).toBe("1");
});

test("in reports, code and names stay text", () => {
  expect(output("html", "report").match(/<script>|<b>&/g)).toEqual(["<script>"]);
  expect(output("markdown", "report")).toContain("a,\\<b\\>\\&\\[c\\](d)");
});

test("a control that no active rule covers is not covered", () => {
  const controlsOf = (...args) =>
    JSON.parse(app.run(["report", "--format", "json", ...args]).stdout).frameworks.flatMap(({ controls }) => controls);
  const [all, fewer] = [controlsOf(), controlsOf("--gate", "instructions")];
  expect(all.map(({ status }) => status)).toEqual(expect.arrayContaining(["findings", "no findings", "not covered"]));
  expect(fewer.filter(({ rules }) => rules.length === 0).map(({ status }) => status)).not.toContain("no findings");
  expect(fewer.filter(({ status }) => status === "not covered").length).toBeGreaterThan(
    all.filter(({ status }) => status === "not covered").length,
  );
});
