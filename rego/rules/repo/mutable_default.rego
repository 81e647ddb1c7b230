# METADATA
# description: >-
#   Python makes a default once, so a list, dict or set that the function changes, keeps or returns is shared by all
#   its calls. One that is only read is harmless.
# custom:
#   gate: patterns
#   severity: medium
#   aliases: [AP-005]
#   skip: [generated, vendored]
#   message: every call shares this default
#   help: default to None, and make the value in the function
#   examples:
#     invalid:
#       - python: |
#           def add(item, items=[]):  # finding
#               items.append(item)
#           def mark(item, seen=set()):  # finding
#               seen.add(item)
#     valid:
#       - python: |
#           def first(items=[], options={}, pair=()):
#               return items[0], options.get("a")
#           def same(pair=(1, 2)):
#               return pair
#         javascript: "function add(item, items = []) { items.pop(); }"
package rules.repo["mutable-default"]

import data.lib.repo.quality

report contains quality.at(file, given.span, $"every call shares the default of `{given.target}`") if {
	some file in quality.files
	some given in file.defaults
	given.is_mutated
	file.language == "python"
	_is_mutable(given)
}

_is_mutable(given) if given.value in {"list", "map"}

_is_mutable(given) if quality.last(given.source) in {"list", "dict", "set", "defaultdict", "OrderedDict", "deque"}
