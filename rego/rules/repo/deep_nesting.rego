# METADATA
# description: >-
#   Past `max_nesting` levels of branches, loops and `try`, a reader cannot keep the conditions in mind. An `else if`
#   adds no level.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-003]
#   skip: [generated, vendored, test]
#   message: the function nests too deeply
#   help: return early, or move the inner part into a function
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_nesting: 1 }"
#           a.py: "def f():  # finding\n  for a in b:\n    if a: g()\n    elif c: h()"
#           a.ts: "function f() { while (a) { if (b) g(); else if (c) h(); } } // finding"
#           A.java: "class A { void f() { while (a) { if (b) g(); else if (c) h(); } } } // finding"
#           a.go: "package a\nfunc f() { for a { if b { g() } else if c { h() } } } // finding"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_nesting: 2 }"
#           a.py: "def f():\n  for a in b:\n    if a: g()\n    elif c: h()"
#           a.ts: "function f() { while (a) { if (b) g(); else if (c) h(); } }"
#           A.java: "class A { void f() { while (a) { if (b) g(); else if (c) h(); } } }"
#           a.go: "package a\nfunc f() { for a { if b { g() } else if c { h() } } }"
package rules.repo["deep-nesting"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	limit := quality.thresholds.max_nesting
	some file in quality.files
	some function in file.functions
	function.nesting > limit
	message := $"{quality.name(function)} nests {function.nesting} deep, over {limit}"
}
