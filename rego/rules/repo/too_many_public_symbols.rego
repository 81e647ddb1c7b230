# METADATA
# description: >-
#   A file that offers more than `max_public_symbols` functions and classes is hard to learn, and what it holds gets
#   written again.
# custom:
#   gate: structure
#   severity: low
#   skip: [generated, vendored, test]
#   message: the file has too many public symbols
#   help: make private what no other file uses, or split it by topic
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { max_public_symbols: 1 }"
#           a.py: "def a(): pass  # finding\nclass B: pass\ndef _c(): pass"
#           a.ts: "export function a() {} export class B {} function c() {} // finding"
#           a.go: "package a // finding\nfunc A() {}\nfunc B() {}\nfunc c() {}"
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { max_public_symbols: 2 }"
#           a.py: "def a(): pass\nclass B: pass\ndef _c(): pass"
#           a.ts: "export function a() {} export class B {} function c() {}"
#           a.go: "package a\nfunc A() {}\nfunc B() {}\nfunc c() {}"
package rules.repo["too-many-public-symbols"]

import data.lib.repo.change
import data.lib.repo.quality

report contains change.about(file.path, message) if {
	some file in quality.files
	limit := quality.thresholds.max_public_symbols
	file.public_symbols > limit
	message := $"the file has {file.public_symbols} public symbols, over {limit}"
}
