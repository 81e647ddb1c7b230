# METADATA
# description: The tests that YAML rules and sinks make of the values at one place in the code.
package lib.code.conditions

# METADATA
# description: Every test of `all` passes, and no block of `unless` passes whole.
hold(conditions, site) if {
	values := array.concat(site.args, site.named)
	_all_pass(conditions.all, values)
	not _is_exempt(conditions.unless, values)
}

# METADATA
# description: The values of a site that pass one test.
passing(test, site) := [value |
	some value in site.named
	_is_addressed(test, value)
	_fits(test, value)
]

_is_exempt(blocks, values) if {
	some tests in blocks
	_all_pass(tests, values)
}

_all_pass(tests, values) if {
	every test in tests {
		_passes(test, values)
	}
}

_passes(test, values) if {
	not test.absent
	some value in values
	_is_addressed(test, value)
	_fits(test, value)
}

_passes(test, values) if {
	test.absent
	every value in values {
		not _is_addressed(test, value)
	}
}

_is_addressed(test, value) if {
	some address in test.at
	address in value.at
}

_fits(test, value) if {
	not _breaks(test, value)
}

_breaks(test, value) if {
	kinds := test.kind
	not value.kind in kinds
}

_breaks(test, value) if {
	wanted := test.equals
	count([constant | some constant in value.constants; constant in wanted]) == 0
}

_breaks(test, value) if {
	limit := test.below
	count([constant | some constant in value.constants; is_number(constant); constant < limit]) == 0
}

_breaks(test, value) if {
	names := test.name
	count([name | some name in names; _names(name, value.name)]) == 0
}

_breaks(test, value) if {
	pattern := test.pattern
	not pattern in value.matches
}

_breaks(test, value) if {
	some subject in ["spelled", "lead"]
	pattern := test[subject]
	not pattern in value.matches
}

_breaks(test, value) if {
	classes := test["in"]
	count([class | some class in value.classes; class in classes]) == 0
}

_breaks(test, value) if test.not_pattern in value.matches

_breaks(test, value) if test.unsafe_for in value.safe_for

# regal ignore:equals-pattern-matching
_names(pattern, name) if pattern == name

_names(pattern, name) if {
	startswith(pattern, "*")
	endswith(name, trim_prefix(pattern, "*"))
}

_names(pattern, name) if {
	endswith(pattern, "*")
	startswith(name, trim_suffix(pattern, "*"))
}
