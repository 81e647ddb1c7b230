# METADATA
# description: >-
#   The config's `forbidden_calls` bans a name and all beneath it. Calls are followed through imports, aliases,
#   annotations, re-exports, subclasses and a literal `getattr`. Waive the one call in the wrapper that replaces it.
# custom:
#   gate: forbidden-calls
#   severity: high
#   message: this call is forbidden here
#   help: use what `forbidden_calls` in gatewright.yaml names in its place
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "forbidden_calls: { subprocess.run: use app.runner }"
#           a.py: |
#             import subprocess as sp
#             start = sp.run
#             start(["ls"])  # finding
#     valid:
#       - files:
#           gatewright.yaml: "forbidden_calls: { subprocess.run: use app.runner }"
#           a.py: "import subprocess\nsubprocess.run_later()"
package rules.repo["forbidden-call"]

import data.lib.repo.quality

report contains object.union(found, {"help": input.config.forbidden_calls[use.entry]}) if {
	some file in input.quality.files
	some use in file.banned
	use.passed_to == ""
	found := quality.at(file, use.span, $"{use.name} is forbidden here")
}
