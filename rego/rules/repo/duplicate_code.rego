# METADATA
# description: >-
#   A fix to one copy misses the other. Functions of `min_duplicate_lines` or more are compared across the project
#   with their local names and constants set aside, and reported from `min_duplicate_similarity`.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-011]
#   confidence: medium
#   skip: [generated, vendored, test]
#   message: this function nearly repeats another
#   help: keep one, and pass in what differs
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "thresholds: { min_duplicate_lines: 5 }"
#           a.py: |
#             def cart_total(cart):
#                 total = 0
#                 for item in cart.items():
#                     if item.price > 0 and item.is_taxed:
#                         total += round(item.price * item.count, 2)
#                     else:
#                         log.warning("skipped", item.name, item.price)
#                 store.save(cart.owner.id, total, cart.items().count(), clock.now().isoformat())
#                 return format_money(total, cart.currency)
#             def order_total(order):  # finding
#                 total = 0
#                 for item in order.items():
#                     if item.price > 0 and item.is_taxed:
#                         total += round(item.price * item.count, 2)
#                     else:
#                         log.warning("skipped", item.name, item.price)
#                 store.save(order.owner.id, total, order.items().count(), clock.now().isoformat())
#                 return format_money(total, order.currency)
#       - files:
#           gatewright.yaml: "thresholds: { min_duplicate_lines: 5 }"
#           a.ts: |
#             function f(cart) {
#               for (const item of cart.items()) {
#                 if (item.price > 0 && item.isTaxed) { sum.add(round(item.price * item.count, 2)); }
#                 if (item.isGone) { log.warn("skipped", item.name, item.price); }
#               }
#               show(formatMoney(sum, cart.currency), store.save(cart.owner.id, sum, cart.items().size(), now()));
#             }
#             function g(order) {
#               for (const item of order.items()) {
#                 if (item.price > 0 && item.isTaxed) { sum.add(round(item.price * item.count, 2)); }
#                 if (item.isGone) { log.warn("skipped", item.name, item.price); }
#               }
#               show(formatMoney(sum, order.currency), store.save(order.owner.id, sum, order.items().size(), now()));
#             }
#     valid:
#       - files:
#           gatewright.yaml: "thresholds: { min_duplicate_lines: 1 }"
#           a.py: "def f(a): return a.b\ndef g(a): return a.b"
#           a.go: "package a\nfunc f() int { return 1 }\nfunc g() int { return 1 }"
package rules.repo["duplicate-code"]

import data.lib.repo.quality

report contains quality.at(file, function.span, message) if {
	some file in quality.files
	some function in file.functions
	twin := function.twin
	twin.similarity >= quality.thresholds.min_duplicate_similarity
	function.lines >= quality.thresholds.min_duplicate_lines
	message := $"{quality.name(function)} nearly repeats the one at {twin.file}:{twin.line}"
}
