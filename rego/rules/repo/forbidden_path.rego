# METADATA
# description: Files that hold credentials, at any depth, and whatever the config lists under `forbidden_paths`.
# custom:
#   gate: changes
#   severity: critical
#   message: the change touches a forbidden path
#   help: take the file out of the change; keep credentials outside the repository
#   examples:
#     invalid:
#       - { before: {}, files: { api/.env: "A=1" } }
#       - { before: {}, files: { deploy/secrets/db.txt: a } }
#       - { before: { ledger.csv: a }, files: { ledger.csv: b, gatewright.yaml: "forbidden_paths: ['*.csv']" } }
#     valid:
#       - { before: { secrets/rules.yaml: a }, files: { secrets/rules.yaml: b, .env.test: "A=1" } }
#       - { before: {}, files: { .env.example: "A=", src/secrets/vault.py: "a = 1" } }
#       - { before: { .env: "A=1" }, files: { a.txt: a } }
package rules.repo["forbidden-path"]

import data.lib.repo.change

report contains change.about(file.path, "the change touches a forbidden path") if {
	some file in input.change.files
	file.is_forbidden
}

report contains change.about(file.path, "the change touches a forbidden path") if {
	some file in input.change.files
	_is_for_credentials(file)
	not "not-credentials" in file.roles
	not "test" in file.roles
}

_is_for_credentials(file) if {
	file.status != "deleted"
	"credentials" in file.roles
}

# What the repository already keeps in such a folder is more likely about secrets than one itself.
_is_for_credentials(file) if {
	file.status == "added"
	not file.is_moved
	"secrets-folder" in file.roles
}
