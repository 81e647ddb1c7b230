# METADATA
# description: The tests of a tool that measures coverage must run `thresholds.coverage_percent` of the lines.
# custom:
#   gate: tools
#   severity: high
#   message: the tests run too little of the code
#   help: add tests; `gatewright tests coverage` lists the lines that matter most
#   examples:
#     invalid: [{ tool: { has_failed: false, violations: 0, coverage: 79.9 } }]
#     valid: [{ tool: { has_failed: false, violations: 0, coverage: 80 } }]
package rules.repo["low-coverage"]

import data.lib.repo.change
import data.lib.repo.quality

report contains object.union(change.about("gatewright.yaml", message), {"gate": run.name}) if {
	some run in input.tools
	least := quality.thresholds.coverage_percent
	run.coverage < least
	message := $"the tests run {run.coverage}% of the lines, and the floor is {least}%"
}
