# METADATA
# description: >-
#   The tests should run every line of a public function that much rests on. It takes a coverage report, and files
#   that the report leaves out are not judged.
# custom:
#   gate: critical-coverage
#   severity: medium
#   skip: [generated, vendored, test]
#   message: the tests do not run all of this critical function
#   help: add tests that run those lines
#   examples:
#     invalid:
#       - uncovered: { a.py: [2], a.ts: [1], A.java: [1], a.go: [2] }
#         files:
#           gatewright.yaml: "thresholds: { critical_fan_in: 1 }"
#           a.py: "def f():  # finding\n  return 1\ndef g(): f()"
#           a.ts: "export function f() { h(); } // finding\nfunction g() { f(); }"
#           A.java: "public class A { public void f() { h(); } // finding\nvoid g() { f(); } }"
#           a.go: "package a\nfunc F() { h() } // finding\nfunc g() { F() }"
#     valid:
#       - uncovered: { a.py: [3] }
#         files:
#           gatewright.yaml: "thresholds: { critical_fan_in: 1 }"
#           a.py: "def f():\n  return 1\ndef g(): f()"
#           b.py: "def f():\n  return 1\ndef g(): f()"
package rules.repo["uncovered-critical-lines"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	input.quality.project.has_coverage
	some file in quality.files
	some function in file.functions
	count(function.uncovered) > 0
	quality.is_critical(function)
	lines := concat(", ", [format_int(line, 10) | some line in array.slice(sort(function.uncovered), 0, 10)])
	message := $"{quality.name(function)} is critical, and no test runs these lines: {lines}"
}
