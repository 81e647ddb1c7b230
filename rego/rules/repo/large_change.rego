# METADATA
# description: >-
#   A change past the preset's or the config's `limits` is hard to review. Lockfiles, generated and vendored files, and
#   files that only moved do not count.
# custom:
#   gate: changes
#   severity: medium
#   message: the change is too large to review
#   help: split it, or raise `limits` in a change of its own
#   examples:
#     invalid:
#       - { before: {}, files: { gatewright.yaml: "limits: { added_lines: 2 }", a.txt: "a\nb\nc" } }
#     valid:
#       - { before: {}, files: { gatewright.yaml: "limits: { added_lines: 2 }", yarn.lock: "a\nb\nc" } }
#       - { before: { a.txt: "a\nb\nc" }, files: { gatewright.yaml: "limits: { added_lines: 2 }", b.txt: "a\nb\nc" } }
package rules.repo["large-change"]

import data.lib.repo.change

report contains change.about(_counted[0].path, $"the change is too large: {key} is {size}, and the limit {limit}") if {
	some key, size in {
		"files": count(_counted),
		"added_lines": sum([file.added_lines | some file in _counted]),
		"deleted_lines": sum([file.deleted_lines | some file in _counted]),
	}
	limit := change.limits[key]
	size > limit
}

_counted := [file |
	some file in input.change.files
	not file.is_moved
	not "generated" in file.roles
	not "vendored" in file.roles
]
