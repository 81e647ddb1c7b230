# METADATA
# description: Judges the facts of one file. Settings and waivers apply later, in `entry.repo`.
package entry.file

import data.lib.code.files
import data.lib.code.match

findings contains finding if some finding in (match.findings | files.findings)

findings contains object.union(finding, {"rule": rule}) if {
	some rule, finding
	data.rules.file[rule].report[finding]
}

collected contains {"rule": rule, "value": value} if {
	some rule, value
	data.rules.file[rule].collect[value]
}
