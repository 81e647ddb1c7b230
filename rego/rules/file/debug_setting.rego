# METADATA
# description: >-
#   Django's debug pages show code, settings and queries to whoever causes an error. A module is taken for settings by
#   what else it assigns, and one whose path says that it is for development is not reported.
# custom:
#   aliases: [VULN-005]
#   severity: medium
#   cwe: [489, 215]
#   message: the settings turn debug mode on
#   help: read `DEBUG` from the environment, with off as the default
#   language: python
#   skip: [test, vendored]
#   needs:
#     words: [INSTALLED_APPS, ALLOWED_HOSTS, ROOT_URLCONF, SECRET_KEY]
#     assignments: [DEBUG, INSTALLED_APPS, ALLOWED_HOSTS, ROOT_URLCONF, SECRET_KEY]
#   examples:
#     invalid:
#       - |
#         DEBUG = True  # finding
#         ALLOWED_HOSTS = ["shop.example"]
#     valid:
#       - |
#         DEBUG = True
#         print("a script's own flag")
#       - files:
#           settings/development.py: |
#             DEBUG = True
#             ALLOWED_HOSTS = ["localhost"]
package rules.file["debug-setting"]

import data.lib.facts
import data.lib.finding

report contains finding.at(assignment.span) if {
	not regex.match(`(^|[/_])(dev|develop|development|local|debug|test|testing|ci)[/_.]`, input.path)
	_is_settings

	# A module that assigns it twice chooses between environments.
	count(_debug) == 1
	some assignment in _debug
	some value in facts.values_at(assignment, "@value")
	value.constants == [true]
}

_debug contains assignment if {
	some assignment in input.assignments
	assignment.target == "DEBUG"
}

_is_settings if {
	some assignment in input.assignments
	assignment.target in {"ALLOWED_HOSTS", "INSTALLED_APPS", "ROOT_URLCONF", "SECRET_KEY"}
}
