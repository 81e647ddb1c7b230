# METADATA
# custom:
#   severity: low
#   message: a temporary folder is made, and nothing in this file removes one
#   help: use `with tempfile.TemporaryDirectory() as folder`
#   language: python
#   needs:
#     calls: [tempfile.mkdtemp, shutil.rmtree]
#   examples:
#     invalid:
#       - |
#         import tempfile
#         folder = tempfile.mkdtemp()  # finding
#     valid:
#       - |
#         import shutil, tempfile
#         folder = tempfile.mkdtemp()
#         shutil.rmtree(folder)
package rules.file["temporary-folder-left"]

import data.lib.facts
import data.lib.finding

report contains finding.at(call.span) if {
	not facts.calls_to["shutil.rmtree"]
	some call in facts.calls_to["tempfile.mkdtemp"]
}
