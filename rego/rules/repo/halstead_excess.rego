# METADATA
# description: >-
#   Halstead's measures count a function's operators and operands, so they find dense calculation that has few
#   branches. The limits are `max_halstead_effort`, `max_halstead_difficulty` and `max_halstead_bugs`.
# custom:
#   gate: complexity
#   severity: low
#   skip: [generated, vendored, test]
#   message: the function packs in too many operations
#   help: name the steps of the calculation, as functions of their own
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_halstead_difficulty: 1 }"
#           a.py: "def f(a, b): return a * b + a - b  # finding"
#           a.ts: "function f(a, b) { return a * b + a - b; } // finding"
#           A.java: "class A { int f() { return a * b + a - b; } } // finding"
#           a.go: "package a\nfunc f() int { return a*b + a - b } // finding"
#       - files:
#           gatewright.yaml: "thresholds: { max_halstead_effort: 1 }"
#           a.py: "def f(a, b): return a * b + a - b  # finding"
#       - files:
#           gatewright.yaml: "thresholds: { max_halstead_bugs: 0 }"
#           a.py: "def f(a, b): return a * b + a - b  # finding"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_halstead_difficulty: 1 }"
#           a.py: "def f(a, b): return a * b"
#           a.tsx: "const F = () => <a b={c}><d /><e /></a>;"
package rules.repo["halstead-excess"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	some file in quality.files
	some function in file.functions
	measure := _excess(function.halstead, quality.thresholds)
	message := $"{quality.name(function)} has a Halstead {measure} of {function.halstead[measure]}"
}

_excess(halstead, limits) := "effort" if {
	halstead.effort > limits.max_halstead_effort
} else := "difficulty" if {
	halstead.difficulty > limits.max_halstead_difficulty
} else := "bugs" if {
	halstead.bugs > limits.max_halstead_bugs
}
