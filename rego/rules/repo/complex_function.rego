# METADATA
# description: >-
#   Each branch, loop and Boolean operator adds a path to understand and to test. A function may have
#   `max_cyclomatic`. The cases of `switch` and `match` count as one, since they read as a table.
# custom:
#   gate: complexity
#   severity: medium
#   skip: [generated, vendored, test]
#   message: the function has too many paths
#   help: move branches into functions of their own, or replace them with a table
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_cyclomatic: 2 }"
#           a.py: "def f(a, b): return 1 if a and b else 2  # finding"
#           a.ts: "function f(a, b) { if (a && b) g(); } // finding"
#           A.java: "class A { void f() { while (a || b) g(); } } // finding"
#           a.go: "package a\nfunc f() { if a && b { g() } } // finding"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_cyclomatic: 2 }"
#           a.py: "def f(a): return 1 if a else 2"
#           a.ts: "function f(a) { switch (a) { case 1: g(); case 2: h(); case 3: i(); } }"
#           A.java: "class A { void f() { switch (a) { case 1: g(); case 2: h(); case 3: i(); } } }"
#           a.go: "package a\nfunc f() { switch a { case 1: g(); case 2: h(); case 3: i() } }"
package rules.repo["complex-function"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	limit := quality.thresholds.max_cyclomatic
	some file in quality.files
	some function in file.functions
	function.cyclomatic > limit
	function.cyclomatic - max([function.cases - 1, 0]) > limit
	message := $"{quality.name(function)} has a cyclomatic complexity of {function.cyclomatic}, over {limit}"
}
