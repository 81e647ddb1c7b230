# METADATA
# description: >-
#   A function that rebinds a `global` ties its callers and tests together through state that none of them can see.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-012]
#   skip: [generated, vendored, test]
#   message: the function changes a global
#   help: pass the value in and return the new one, or keep it in an object
#   examples:
#     invalid:
#       - python: "count = 0\ndef add():\n  global count\n  count += 1  # finding"
#     valid:
#       - python: "count = 0\ndef show():\n  global count\n  print(count)\ndef own():\n  count = 1"
#       - python: "def outer():\n  count = 0\n  def add():\n    nonlocal count\n    count += 1"
package rules.repo["global-mutation"]

import data.lib.repo.quality

report contains quality.at(file, variable.span, $"the function changes the global `{variable.name}`") if {
	some file in quality.files
	some variable in file.globals
	file.language == "python"
}
