# METADATA
# description: >-
#   With no settings, mypy skips every function that has no annotations. The rule is off by default, since a project
#   may use another checker, or none.
# custom:
#   gate: typing-strictness
#   severity: low
#   opt_in: true
#   message: the project has Python and no mypy settings
#   help: add `[tool.mypy]` with `strict = true` to pyproject.toml
#   examples:
#     invalid:
#       - files: { a.py: a = 1, pyproject.toml: "[project]\nname = 'a'" }
#     valid:
#       - files: { a.py: a = 1, mypy.ini: "[mypy]\nstrict = True" }
#       - files: { a.ts: f(); }
package rules.repo["missing-mypy-config"]

import data.lib.repo.change

report contains change.about("pyproject.toml", "the project has Python and no mypy settings") if {
	count(input.quality.files) == 0
	"python" in input.quality.project.languages
	every section in input.quality.project.type_settings {
		section.tool != "mypy"
	}
}
