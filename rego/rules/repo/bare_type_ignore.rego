# METADATA
# description: >-
#   An ignore that names no error hides every later one on its line too. Tests are left out, since they pass wrong
#   types on purpose.
# custom:
#   gate: typing-strictness
#   severity: low
#   skip: [generated, vendored, test]
#   message: this comment hides every type error
#   help: "write `type: ignore[code]`, or `@ts-expect-error` with a reason"
#   examples:
#     invalid:
#       - python: "f()  # type: ignore  # finding"
#       - typescript: "/* @ts-ignore the types are old */ // finding\nf();\n/* @ts-expect-error */ // finding\ng();"
#       - typescript: "// @ts-nocheck\nf();"
#     valid:
#       - python: "f()  # type: ignore[arg-type]\ng('# type: ignore')\na = []  # type: ignored.List"
#         typescript: "// @ts-check\n// @ts-expect-error the types are old\nf();"
package rules.repo["bare-type-ignore"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, directive.span) if {
	some file in quality.files
	some directive in file.directives
	_is_bare(file.language, replace(directive.text, " ", ""))
}

_is_bare("python", text) if split(text, "#")[0] == "type:ignore"

_is_bare("javascript", text) if strings.any_prefix_match(text, ["@ts-ignore", "@ts-nocheck"])

_is_bare("javascript", text) if trim_right(text, ":-") == "@ts-expect-error"
