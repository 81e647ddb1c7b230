# METADATA
# description: >-
#   A number that a function compares or calculates with does not say what it stands for. Those under
#   `min_magic_number`, and the usual bases and units, pass.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-004]
#   opt_in: true
#   confidence: medium
#   skip: [generated, vendored, test]
#   message: this number has no name
#   help: make it a named constant
#   examples:
#     invalid:
#       - python: "def f(age): return age > 17  # finding"
#         typescript: "function f(price) { return price * 119; } // finding"
#         java: "class A { boolean f(int age) { return age > 17; } } // finding"
#         go: "package a\nfunc f(age int) bool { return age > 17 } // finding"
#     valid:
#       - python: "ADULT = 18\ndef f(age, part): return age >= ADULT, part * 100, part / 2"
#         typescript: "function f(seconds) { return seconds * 1000 || reply.status === 404; }"
package rules.repo["magic-number"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, number.span) if {
	some file in quality.files
	some number in file.numbers
	number.value >= quality.thresholds.min_magic_number
	not number.value in {10, 16, 24, 32, 60, 64, 100, 128, 255, 256, 1000, 1024, 3600}

	# HTTP's codes are better known than their names.
	not contains(lower(number.beside), "status")
}
