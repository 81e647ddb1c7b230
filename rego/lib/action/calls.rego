# METADATA
# description: Holds the assistant and its subagents to their grants, and says which steps of a plan need a person.
# schemas:
#   - input: schema.action
package lib.action.calls

# METADATA
# description: The kinds of step that `--yes` does not approve.
attended contains step if {
	some step in input.call.steps
	not step in {"create", "modify"}
}

# METADATA
# description: Why the call may not be made. Each of its grants has to allow it.
# scope: document
refusals contains $"{input.call.tool} is not among this agent's tools" if {
	some grant in input.call.grants
	count([entry | some entry in grant; entry.tool == input.call.tool]) == 0
}

refusals contains $"this agent may not use {input.call.tool} there" if {
	some grant in input.call.grants
	entries := [entry | some entry in grant; entry.tool == input.call.tool]
	count(entries) > 0
	count([entry | some entry in entries; _covers(entry)]) == 0
}

refusals contains "only http and https are fetched" if {
	scheme := input.call.scheme
	not scheme in {"http", "https"}
}

refusals contains $"{address} is not a public address" if {
	some address in input.call.addresses
	not _is_public(address)
}

_covers(entry) if {
	entry.covers_path
	_covers_host(object.get(entry, "hosts", ["*"]))
}

_covers_host(hosts) if "*" in hosts

_covers_host(hosts) if input.call.host in hosts

_covers_host(hosts) if {
	some host in hosts
	startswith(host, "*.")
	endswith(input.call.host, trim_prefix(host, "*"))
}

# Of IPv6 only global unicast counts, less the ranges that carry an IPv4 address or are set aside.
_is_public(address) if {
	net.cidr_contains(_space(contains(address, ":")), address)
	every range in _reserved {
		not net.cidr_contains(range, address)
	}
}

_space(true) := "2000::/3"

_space(false) := "0.0.0.0/0"

_reserved := [
	"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16", "172.16.0.0/12",
	"192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3", "168.63.129.16/32",
	"2001::/23", "2002::/16",
]
