# METADATA
# description: >-
#   A class with more than `max_class_lines` lines of code and more than `max_class_methods` methods has several jobs,
#   and every change passes through it.
# custom:
#   gate: patterns
#   severity: medium
#   aliases: [AP-001]
#   skip: [generated, vendored, test]
#   message: the class does too much
#   help: move each group of methods, with the fields that it uses, into a class of its own
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_class_lines: 2, max_class_methods: 1 }"
#           a.py: "class A:  # finding\n  def a(self): pass\n  def b(self): pass"
#           a.ts: "class A { // finding\n  a() {}\n  b() {} }"
#           A.java: "class A { // finding\n  void a() {}\n  void b() {} }"
#           a.go: "package a\ntype A struct{} // finding\nfunc (A) a() {}\nfunc (A) b() {}"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_class_lines: 2, max_class_methods: 2 }"
#           a.py: "class A:\n  def a(self): pass\n  def b(self): pass"
#           a.ts: "class A {\n  a() {}\n  b() {} }"
#           A.java: "class A {\n  void a() {}\n  void b() {} }"
#           a.go: "package a\ntype A struct{}\nfunc (A) a() {}\nfunc (A) b() {}"
package rules.repo["god-class"]

import data.lib.repo.quality

report contains quality.at(file, class.span, message) if {
	some file in quality.files
	some class in file.classes
	outer := _outer_methods(file, class)
	methods := class.methods + count(outer)
	methods > quality.thresholds.max_class_methods
	lines := class.lines + sum(outer)
	lines > quality.thresholds.max_class_lines
	message := $"`{class.name}` has {methods} methods in {lines} lines"
}

# Go's methods stand outside their type. This gives the lines of each.
_outer_methods(file, class) := [function.lines |
	file.language == "go"
	prefix := $"{class.name}."
	some function in file.functions
	startswith(function.name, prefix)
]
