# METADATA
# description: Indexes over one file's facts, built once for all rules.
# schemas:
#   - input: schema.file
package lib.facts

# METADATA
# description: Calls by qualified name, and by each wildcard among a rule's `needs` that they answer to.
calls_to[key] contains call if {
	some call in input.calls
	some key in array.concat([call.callee], call.keys)
}

# METADATA
# description: The values at an address of a call or assignment, such as `0`, `verify` or `1.shell`.
values_at(site, address) := [value |
	some value in array.concat(site.args, site.named)
	address in value.at
]
