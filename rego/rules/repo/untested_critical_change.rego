# METADATA
# description: >-
#   A change to a public function that much rests on should come with a change to a test that reaches it. Comments and
#   layout are no change, and a change to some other test is not enough.
# custom:
#   gate: critical-tests
#   severity: medium
#   skip: [generated, vendored, test]
#   message: a critical function changed, and none of its tests did
#   help: add or update a test that reaches it
#   examples:
#     invalid:
#       - before: { a.py: "def f(): return 1", a.ts: "export function f() { return 1; }" }
#         files:
#           gatewright.yaml: "thresholds: { critical_fan_in: 1 }"
#           a.py: "def f(): return 2  # finding\ndef g(): f()"
#           a.ts: "export function f() { return 2; } // finding\nfunction g() { f(); }"
#           A.java: "public class A { public void f() {} // finding\nvoid g() { f(); } }"
#           a.go: "package a\nfunc F() {} // finding\nfunc g() { F() }"
#           test_a.py: "def test_a(): assert other()"
#     valid:
#       - before: { a.py: "def f(): return 1" }
#         files:
#           gatewright.yaml: "thresholds: { critical_fan_in: 1 }"
#           a.py: "def f(): return 2\ndef g(): f()"
#           test_a.py: "import a\ndef test_a(): assert a.f() == 2"
#       - before: { a.py: "def f(): return 1" }
#         files:
#           gatewright.yaml: "thresholds: { critical_fan_in: 1 }"
#           a.py: "def f():\n  return 1  # one\ndef g(): f()"
package rules.repo["untested-critical-change"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	some file in quality.files
	some function in file.functions
	function.is_changed
	not function.is_retested
	quality.is_critical(function)
	message := $"{quality.name(function)} is critical and changed, and none of its tests did"
}
