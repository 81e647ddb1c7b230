# METADATA
# description: Chooses a model for each purpose, and a purpose for a task.
# schemas:
#   - input: schema.repo
package lib.repo.routing

_routing := data.policy.agents.routing

# METADATA
# description: The choice of model, by platform and purpose.
choices[platform][purpose.name] := _choice(platform, purpose.name, purpose.class) if {
	some platform, _ in _routing.platforms
	some purpose in _routing.purposes
}

# METADATA
# description: The task's purpose, complexity and class, the terms that decided them, and a model for each platform.
route := {
	"purpose": _purpose.name,
	"class": _class,
	"complexity": _complexity,
	"signals": sort(_matched(_purpose.signals) | _matched(_routing.complexity.signals)),
	"models": {platform: _choice(platform, _purpose.name, _class) | some platform, _ in _routing.platforms},
} if {
	input.task.terms
}

# METADATA
# description: Those of the task's models that the bundle or the config restricts.
restricted_among contains model if {
	some model in input.task.models
	_is_restricted(model)
}

_terms contains term if some term in input.task.terms

_matched(signals) := {term | some terms in signals; some term in terms; term in _terms}

_score(signals) := sum([to_number(weight) | some weight, terms in signals; some term in terms; term in _terms])

_scores := [_score(purpose.signals) | some purpose in _routing.purposes]

# The earliest purpose wins a tie.
_purpose := _routing.purposes[min({index | some index, score in _scores; score == best})] if {
	best := max(_scores)
	best > 0
} else := purpose if {
	some purpose in _routing.purposes
	purpose.name == _routing.default_purpose
}

# Length is one sign among others, since a pasted log makes a task long and no harder.
default _length_score := 0

_length_score := 1 if input.task.words >= _routing.complexity.long_from_words

_difficulty := _score(_routing.complexity.signals) + _length_score

default _complexity := "medium"

_complexity := "high" if {
	_difficulty >= _routing.complexity.high_from
} else := "low" if {
	_difficulty <= _routing.complexity.low_to
}

_class := _routing.lifts[_purpose.class] if {
	_complexity == "high"
} else := _purpose.class

_choice(platform, purpose, class) := {
	"class": class,
	"model": model,
	"fallbacks": array.slice(allowed, 1, count(allowed)),
	"is_override": model in override,
	"skipped": [name | some index, name in chain; _allowed(array.slice(chain, 0, index + 1)) == []],
} if {
	override := _override(object.get(input, ["config", "models", platform], {}), purpose)
	chain := _distinct(array.concat(override, _models(_routing.platforms[platform].models, class)))
	allowed := _allowed(chain)
	model := array.concat(allowed, [null])[0]
}

_override(stated, purpose) := [stated[purpose]] if {
	stated[purpose]
} else := [stated.default] if {
	stated.default
} else := []

# Other classes stand in only when the class has no model left.
_models(by_class, class) := by_class[class] if {
	_allowed(by_class[class]) != []
} else := [model |
	some source in array.concat([class], object.get(_routing.class_fallbacks, class, []))
	some model in by_class[source]
]

_allowed(names) := [name | some name in names; not _is_restricted(name)]

_distinct(names) := [name | some index, name in names; not name in array.slice(names, 0, index)]

_restrictions contains lower(pattern) if some pattern in _routing.restricted

_restrictions contains lower(pattern) if {
	_routing
	some pattern in input.config.restricted_models
}

# A host may put a provider before a model's name, as in `anthropic/claude-opus-5`.
_is_restricted(model) if {
	some pattern in _restrictions
	parts := split(lower(model), "/")
	some start, _ in parts
	_covers(pattern, concat("/", array.slice(parts, start, count(parts))))
}

_covers(pattern, name) if pattern == name

_covers(pattern, name) if {
	endswith(pattern, "*")
	startswith(name, trim_suffix(pattern, "*"))
}
