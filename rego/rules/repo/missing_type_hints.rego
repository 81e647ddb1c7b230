# METADATA
# description: >-
#   A type checker skips a public Python function that has no annotations, and its callers must guess. In TypeScript,
#   `strict` asks for them.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-010]
#   opt_in: true
#   skip: [generated, vendored, test]
#   message: the function has no type hints
#   help: annotate its parameters and its result
#   examples:
#     invalid:
#       - python: "def total(items): pass  # finding"
#     valid:
#       - python: "def total(items: list): pass\ndef _sum(items): pass\nclass A:\n  def size(self): pass"
#         javascript: "export function total(items) {}"
package rules.repo["missing-type-hints"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	some file in quality.files
	file.language == "python"
	some function in file.functions
	function.is_public
	function.annotations == 0
	function.parameters > 0
	message := $"{quality.name(function)} has no type hints"
}
