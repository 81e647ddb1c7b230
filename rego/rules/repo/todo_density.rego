# METADATA
# description: >-
#   A file with more than `max_todos` comments that begin with TODO, FIXME, HACK or XXX holds a backlog that nobody
#   tracks.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-009]
#   skip: [generated, vendored]
#   message: the file has many notes of unfinished work
#   help: do them, or move them to the tracker
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_todos: 1 }"
#           a.py: "f()  # finding\n# TODO a\n# FIXME b\ng(\"# TODO c\")"
#           a.ts: "f(); // finding\n// TODO: a\n/* HACK b */"
#           A.java: "class A {} // finding\n// TODO a\n// XXX b"
#           a.go: "package a // finding\n// TODO(a): b\n// TODO c"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_todos: 2 }"
#           a.py: "f()\n# TODO a\n# FIXME b\ng(\"# TODO c\")"
#           a.ts: "f();\n// TODO: a\n/* HACK b */"
#           A.java: "class A {}\n// TODO a\n// XXX b"
#           a.go: "package a\n// TODO(a): b\n// TODO c"
package rules.repo["todo-density"]

import data.lib.repo.change
import data.lib.repo.quality

report contains change.about(file.path, message) if {
	some file in quality.files
	todos := count([directive |
		some directive in file.directives
		strings.any_prefix_match(directive.text, ["TODO", "FIXME", "HACK", "XXX"])
	])
	todos > quality.thresholds.max_todos
	message := $"the file has {todos} notes of unfinished work"
}
