import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { BUILTINS } from "../../runtime/bundle/builtins/index.ts";

const CALLS = {
  sprintf: [
    ["%s has %d", ["a", 3]],
    ["%v %v %v", [[1, "a"], { b: null }, true]],
    ["%5.2f|%-4d|%04d|%x|%q", [1.255, 7, -7, 255, 'a"\n']],
    ["%s", [1]],
    ["%d", ["a"]],
    ["%d %d", [1]],
    ["%d", [1, 2]],
    ["100%%", []],
    ["%[2]s %[1]s", ["a", "b"]],
    ["%v %e", [0.00001, 1234.5]],
  ],
  indexof_n: [
    ["héllo héllo", "llo"],
    ["aaa", "aa"],
    ["a", "b"],
  ],
  "regex.split": [
    ["\\s+", " a  b "],
    ["", "abc"],
    ["x*", "axbc"],
    [",", ""],
    ["(", "a"],
  ],
  "regex.replace": [
    ["ab", "(a)(b)", "$2${1}x$$"],
    ["aa", "a*", "-"],
    ["ab", "(?P<n>a)", "[$n]"],
    ["ab", "(a)", "$1x"],
  ],
  "regex.find_n": [
    ["\\d+", "1 22 333", -1],
    ["\\d+", "1 22 333", 2],
    ["a*", "baac", -1],
  ],
  "strings.count": [
    ["banana", "an"],
    ["aaa", "aa"],
    ["héy", ""],
  ],
  "strings.any_prefix_match": [
    ["abc", ["x", "ab"]],
    [["abc", "d"], "e"],
  ],
  "strings.any_suffix_match": [
    ["abc", "bc"],
    [["abc"], ["a"]],
  ],
};

test("every built-in of the runtime has cases", () => {
  expect(Object.keys(CALLS).sort()).toEqual(Object.keys(BUILTINS).sort());
});

test.each(Object.entries(CALLS))("%s gives OPA's answers", (name, cases) => {
  const query = `[${cases.map((args) => `[x | x := ${name}(${args.map((arg) => JSON.stringify(arg)).join()})]`).join()}]`;
  const expected = JSON.parse(execFileSync("opa", ["eval", "--format", "raw", query], { encoding: "utf8" }));
  expect(cases.map((args) => [BUILTINS[name](...args)].filter((answer) => answer !== undefined))).toEqual(expected);
});
