# METADATA
# description: Where the config has a `scope`, every changed file must lie inside it.
# custom:
#   gate: changes
#   severity: medium
#   message: the file is outside the scope of the change
#   help: undo the edit, or widen `scope` in a change of its own
#   examples:
#     invalid:
#       - { before: { gatewright.yaml: "scope: [src]" }, files: { gatewright.yaml: "scope: [src]", ops/a.txt: a } }
#     valid:
#       - { before: { gatewright.yaml: "scope: [src]" }, files: { gatewright.yaml: "scope: [src]", src/a.txt: a } }
package rules.repo["out-of-scope"]

import data.lib.repo.change

report contains change.about(file.path, "the file is outside the scope of the change") if {
	some file in input.change.files
	not file.in_scope
}
