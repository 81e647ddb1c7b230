# METADATA
# description: >-
#   A function with more than `max_function_lines` lines of code does not fit on a screen. Comments, blank lines and
#   the functions inside it do not count.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-002]
#   skip: [generated, vendored, test]
#   message: the function is too long
#   help: move its steps into functions of their own
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_function_lines: 1 }"
#           a.py: "def f():  # finding\n  # Why.\n\n  g()"
#           a.ts: "function f() { // finding\n  g(); }"
#           A.java: "class A {\nvoid f() { // finding\n  g(); } }"
#           a.go: "package a\nfunc f() { // finding\n  g() }"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_function_lines: 2 }"
#           a.py: "def f():\n  # Why.\n\n  g()"
#           a.ts: "function f() {\n  g(); }"
#           A.java: "class A {\nvoid f() {\n  g(); } }"
#           a.go: "package a\nfunc f() {\n  g() }"
package rules.repo["long-function"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	limit := quality.thresholds.max_function_lines
	some file in quality.files
	some function in file.functions
	function.lines > limit
	message := $"{quality.name(function)} has {function.lines} lines of code, over {limit}"
}
