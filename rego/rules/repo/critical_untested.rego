# METADATA
# description: >-
#   Much rests on a public function with `critical_fan_in` callers or `critical_betweenness`, and no test reaches this
#   one. Tests that come in through a server, a command line or a framework are not seen, so the rule is off by
#   default.
# custom:
#   gate: test-quality
#   severity: low
#   opt_in: true
#   confidence: medium
#   skip: [generated, vendored, test]
#   message: no test reaches this critical function
#   help: add a test that calls it
#   examples:
#     invalid:
#       - files:
#           a.py: |
#             def total(a): return a  # finding
#             def a(): total(1)
#             def b(): total(2)
#             def c(): total(3)
#           test_a.py: "def test_a(): assert other()"
#       - files:
#           gatewright.yaml: "thresholds: { critical_fan_in: 1 }"
#           a.ts: "export function f() {} // finding\nfunction g() { f(); }"
#           A.java: "public class A { public void f() {} // finding\nvoid g() { f(); } }"
#           a.go: "package a\nfunc F() {} // finding\nfunc g() { F() }"
#           a_test.go: "package a\nfunc TestA(t *testing.T) {}"
#     valid:
#       - files:
#           a.py: |
#             def total(a): return a
#             def a(): total(1)
#             def b(): total(2)
#             def c(): total(3)
#           test_a.py: "import a\ndef test_a(): assert a.b()"
#       - files:
#           a.py: |
#             def total(a): return a
#             def a(): total(1)
#             def b(): total(2)
#             def c(): total(3)
package rules.repo["critical-untested"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	input.quality.project.has_tests
	some file in quality.files
	some function in file.functions
	not function.is_tested
	quality.is_critical(function)
	message := $"{quality.name(function)} is critical, and no test reaches it"
}
