# METADATA
# description: >-
#   What one of the config's `tools` reports. Its warnings fail the gate only where the tool itself fails on them.
# custom:
#   gate: tools
#   severity: critical
#   message: one of the project's tools objects
#   help: change the code as the tool says
#   examples:
#     invalid: [{ tool: { has_failed: true, violations: 1 } }]
#     valid: [{ tool: { has_failed: false, violations: 0 } }]
package rules.repo["tool-violation"]

report contains {
	"gate": run.name,
	"file": violation.file,
	"span": violation.span,
	"message": trim_prefix($"{violation.code}: {violation.message}", ": "),
	"help": violation.help,
	"warning": _informs(position, violation),
} if {
	some position, run in input.tools
	some violation in run.violations
}

_has_errors contains position if {
	some position, run in input.tools
	some violation in run.violations
	not violation.is_warning
}

_informs(position, violation) := false if {
	not violation.is_warning
} else if {
	position in _has_errors
} else := input.tools[position].has_failed == false
