# METADATA
# description: Applies YAML rules to matches in text, to the nodes of configuration files, and to the scripts in them.
# schemas:
#   - input: schema.file
package lib.code.files

import data.lib.code.conditions

findings contains {"rule": matcher.rule, "span": fact.span} if {
	some fact in input.matches
	some key in fact.keys
	matcher := data.policy.matchers.matches[key]
	conditions.hold(matcher, fact)
}

findings contains object.union(object.filter(matcher, ["rule", "severity"]), place) if {
	some fact in input.nodes
	some key in fact.keys
	matcher := data.policy.matchers.nodes[key]
	conditions.hold(matcher, fact)
	some span in _spans(matcher, fact)
	place := {"span": span, "source_function": fact.name}
}

findings contains {"rule": matcher.rule, "span": event.span} if {
	some event in array.concat(input.commands, input.effects)
	some key in event.keys
	some matcher in data.policy.matchers.scripts[key]
	conditions.hold(matcher, event)
}

_spans(matcher, fact) := [value.span | some value in conditions.passing(matcher.shown, fact)] if {
	matcher.shown
} else := [fact.span]
