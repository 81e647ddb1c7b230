# METADATA
# description: Each of the config's test commands must pass, within `limits.test_seconds`.
# custom:
#   gate: tests
#   severity: critical
#   message: the tests fail
#   help: make the tests pass; `test_command` in gatewright.yaml says how they run, and `[]` that there are none
#   examples:
#     invalid: [{ tests: failed }, { tests: timed out }, { tests: unset }]
#     valid: [{ tests: passed }]
package rules.repo["tests-fail"]

import data.lib.repo.change

report contains change.about("gatewright.yaml", $"the tests in {run.path} {run.outcome}") if {
	some run in input.tests
	run.outcome in {"failed", "timed out"}
}

report contains change.about("gatewright.yaml", "no `test_command` is set") if {
	some run in input.tests
	run.outcome == "unset"
}
