# METADATA
# description: >-
#   A type nested deeper than `max_type_depth` hides a structure that deserves a name. So does a nested one longer
#   than `max_type_length`. Types that spell out members or parameters already name their parts.
# custom:
#   gate: type-complexity
#   severity: low
#   skip: [generated, vendored, test]
#   message: this type is too complex to read
#   help: give it, or its inner part, a name
#   examples:
#     invalid:
#       - python: "def f(a: dict[str, list[tuple[int, int]]]): pass  # finding"
#         typescript: "function f(a: Map<string, Array<Set<number>>>) {} // finding"
#         java: "class A { Map<String, List<Set<Long>>> a; } // finding"
#         go: "package a\nfunc f(a Tree[List[Set[int]]]) {} // finding"
#       - files:
#           gatewright.yaml: "thresholds: { max_type_length: 10 }"
#           a.py: "a: dict[str, list[int]] = {}  # finding"
#     valid:
#       - python: "def f(a: dict[str, list[int]], b: Literal['[[[a]]]']): pass"
#         typescript: "function f(a: Map<string, number[][]>, b: { c: Array<Set<Map<A, B>>> }) {}"
#         java: "class A { Map<String, List<Long>> a; }"
package rules.repo["complex-annotation"]

import data.lib.repo.quality

report contains quality.at(file, annotation.span, message) if {
	some file in quality.files
	some annotation in file.annotations
	not annotation.has_members
	message := _fault(annotation, quality.thresholds)
}

_fault(annotation, limits) := $"this type nests {annotation.depth} deep, over {limits.max_type_depth}" if {
	annotation.depth > limits.max_type_depth
} else := $"this type is {annotation.length} characters long, over {limits.max_type_length}" if {
	annotation.depth > 1
	annotation.length > limits.max_type_length
}
