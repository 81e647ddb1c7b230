# METADATA
# description: >-
#   The default of `get(key, 0)` stands in for a missing key, and not for one whose value is null, as JSON often has.
#   Arithmetic on the result then crashes. In JavaScript the slip is the other way round: `a.b || true` replaces a
#   `false` that was given.
# custom:
#   gate: nullable-default
#   severity: medium
#   confidence: medium
#   skip: [generated, vendored, test]
#   message: the default does not cover a key that is present and null
#   help: test the value for null, as in `(row.get(key) or 0)`
#   examples:
#     invalid:
#       - python: 'total = row.get("net", 0) + row["tax"]  # finding'
#         java: 'class A { int f() { return row.getOrDefault("net", 0) + row.get("tax"); } } // finding'
#         typescript: "const isOn = options.enabled || true; // finding"
#     valid:
#       - python: |
#           total = (row.get("net") or 0) + row["tax"]
#           total = RATES.get("net", 0) + RATES["tax"]
#           counts[word] = counts.get(word, 0) + more[word]
#         typescript: "const isOn = options.enabled ?? true, isOff = options.off || false;"
package rules.repo["nullable-default"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, operation.span) if {
	some file in quality.files
	some operation in file.arithmetic
	some read in operation.operands
	read.method in {"get", "getOrDefault"}
	read.fallback in {"zero", "number"}

	# A table of constants or a tally by a variable key is the code's own, and holds no null.
	read.has_literal_key
	name := quality.last(read.receiver)
	upper(name) != name
}

report contains object.union(found, {"help": "use `??`, which replaces only null and undefined"}) if {
	some file in quality.files
	file.language == "javascript"
	some given in file.defaults
	given.value == "true"
	given.operator == "||"
	given.key != ""
	found := quality.at(file, given.span, $"`|| true` overrides a `{given.key}` that is false")
}
