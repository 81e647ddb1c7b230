# METADATA
# description: What the rules of the quality gates share.
# schemas:
#   - input: schema.repo
package lib.repo.quality

import data.lib.finding

# METADATA
# description: The bundle's thresholds, under the config's.
thresholds := object.union(data.policy.settings.thresholds, object.get(input.config, "thresholds", {}))

# METADATA
# description: A finding with a message of its own.
at(file, span, message) := finding.saying(finding.in_file(file.path, span), message)

# METADATA
# description: How much rests on a function. Any risk but "low" makes it critical.
risk(function) := "high" if {
	function.fan_in >= thresholds.high_risk_fan_in
} else := "high" if {
	function.betweenness >= thresholds.high_risk_betweenness
} else := "medium" if {
	function.fan_in >= thresholds.critical_fan_in
} else := "medium" if {
	function.betweenness >= thresholds.critical_betweenness
} else := "low"

# METADATA
# description: Other files may call it, and much rests on it.
is_critical(function) if {
	function.is_public
	risk(function) != "low"
}

# METADATA
# description: The files of the batch, less those whose header says that a program wrote them.
files := [file | some file in input.quality.files; not file.is_generated]

# METADATA
# description: The last part of a dotted name.
last(dotted) := array.reverse(split(dotted, "."))[0]

# METADATA
# description: What a message calls a function.
name(function) := "this function" if {
	function.name == ""
} else := $"`{function.name}`"
