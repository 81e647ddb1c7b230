# METADATA
# description: >-
#   Code in comments is not run, tested or kept up to date. A run of comments is reported when at least
#   `min_commented_lines` of its lines, and nearly all, read as statements.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-008]
#   confidence: medium
#   skip: [generated, vendored]
#   message: this code is commented out
#   help: delete it; version control keeps it
#   examples:
#     invalid:
#       - python: "# a = f()\n# if a:\n#     g(a)\n# else:\n#     h()"
#       - typescript: "// const a = f();\n// if (a) {\n//   g(a);\n//   h();\n// }"
#       - java: "class A {\n// void f() {\n//   g();\n//   h();\n//   i();\n// }\n}"
#       - go: "package a\n\n// func f() {\n// \ta := g()\n// \th(a)\n// \ti()\n// }\n\nvar b = 1"
#     valid:
#       - python: "# For example:\n#   a()\n#   b()\n#   c()\n#   d()\n#   e()"
#         go: "package a\n/*\n#include <a.h>\nint a;\nint b;\nint c;\nint d;\nint e;\n*/\nimport \"C\""
#       - python: "# The total is kept\n# in cents, so\n# that sums\n# are exact:\n# total = cents(a)"
#         typescript: "/**\n * a();\n * b();\n * c();\n * d();\n * e();\n */\nfunction f() {}"
package rules.repo["commented-code"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, run.span) if {
	some file in quality.files
	some run in file.comment_runs
	run.code_lines >= quality.thresholds.min_commented_lines
	run.code_lines >= run.lines * quality.thresholds.min_commented_share
}
