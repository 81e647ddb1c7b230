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
	file.status != "deleted"
	"credentials" in file.roles
	not "not-credentials" in file.roles
	not "test" in file.roles
}
