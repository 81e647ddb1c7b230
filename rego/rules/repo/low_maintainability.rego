# METADATA
# description: >-
#   The maintainability index falls from 100 as a file gains statements, branches and operators. Under
#   `min_maintainability`, which is where radon's grade A ends, the file is both large and dense.
# custom:
#   gate: complexity
#   severity: low
#   skip: [generated, vendored, test]
#   message: the file is hard to maintain
#   help: split it, starting with its most complex functions
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { min_maintainability: 101 }"
#           a.py: "def f(a, b): return a * b + a - b  # finding"
#           a.ts: "function f(a, b) { return a * b + a - b; } // finding"
#           A.java: "class A { int f() { return a * b + a - b; } } // finding"
#           a.go: "package a // finding\nfunc f() int { return a*b + a - b }"
#     valid:
#       - python: "def f(a, b): return a * b + a - b"
#         go: "package a\nfunc f() int { return a*b + a - b }"
package rules.repo["low-maintainability"]

import data.lib.repo.change
import data.lib.repo.quality

report contains change.about(file.path, message) if {
	some file in quality.files
	least := quality.thresholds.min_maintainability
	file.maintainability < least
	message := $"the file's maintainability index is {file.maintainability}, under {least}"
}
