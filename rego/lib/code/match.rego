# METADATA
# description: Applies YAML rules to code facts. Each fact looks up its own candidates, so cost follows the input.
# schemas:
#   - input: schema.file
package lib.code.match

import data.lib.code.conditions
import data.lib.finding

_sites := {
	"assignments": input.assignments,
	"calls": input.calls,
	"definitions": input.definitions,
	"handlers": input.handlers,
	"imports": input.imports,
}

findings contains {"rule": matcher.rule, "span": site.span} if {
	some kind, sites in _sites
	some site in sites
	some key in site.keys
	some matcher in data.policy.matchers[input.language][kind][key]
	not _is_wrong_guess(matcher, site)
	conditions.hold(matcher, site)
}

findings contains object.union(finding.along(flow), {"rule": matcher.rule}) if {
	some flow in open_flows
	some matcher in data.policy.matchers[input.language].flows[flow.sink_kind]
	_accepts_source(matcher, flow.source_kind)
	count([role | some role in input.roles; role in matcher.skip]) == 0
	conditions.hold(matcher, flow.sink)
}

# METADATA
# description: Flows that nothing has made safe, into sinks that are dangerous as they are called.
open_flows contains flow if {
	some flow in input.flows
	not flow.sink_kind in flow.sanitized_for
	conditions.hold(data.policy.matchers[input.language].sinks[flow.sink_id], flow.sink)
}

_is_wrong_guess(matcher, site) if {
	matcher.is_guess
	site.is_modelled
}

_accepts_source(matcher, _) if count(matcher.sources) == 0

_accepts_source(matcher, kind) if kind in matcher.sources
