# METADATA
# description: Decides which lockfiles count as not checked, and whether that fails the scan.
# schemas:
#   - input: schema.repo
package lib.repo.advisories

import data.lib.settings

# METADATA
# description: The position of each database that is missing or too old.
unchecked contains {"index": index, "blocking": _is_required} if {
	some index, database in input.databases
	not _is_fresh(database, object.get(settings.preset, "advisory_max_age_days", null))
}

_is_fresh(database, null) if database.age_days

_is_fresh(database, limit) if database.age_days <= limit

default _is_required := false

_is_required if settings.preset.requires_advisories

_is_required if "packages" in input.named_gates
