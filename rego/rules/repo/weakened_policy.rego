# METADATA
# description: >-
#   A change that loosens the config, the lock or the baseline, edits the CI job that runs Gatewright, or adds a waiver
#   needs a person's approval. Adopting Gatewright, tightening it, and a newer bundle under the same key do not.
# custom:
#   gate: changes
#   severity: high
#   locked: true
#   message: the change weakens the policy
#   help: fix the finding instead; if it is meant, have the policy's owners approve it
#   examples:
#     invalid:
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "exclude: [src]" } }
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "rules: { sql-injection: low }" } }
#       - { before: { gatewright.yaml: "preset: strict" }, files: { a.txt: a } }
#       - { before: { gatewright.yaml: "test_command: make test" }, files: { gatewright.yaml: "test_command: echo" } }
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "{}", gatewright.lock: broken } }
#       - before: { gatewright.yaml: "{}" }
#         files:
#           gatewright.yaml: "{}"
#           gatewright.baseline.json: '{"version": 1, "findings": [{"file": "a", "rule": "b", "fingerprint": "c"}]}'
#       - { before: { .github/workflows/a.yml: "run: gatewright check" }, files: { a.txt: a } }
#       - { before: { a.py: "f()" }, files: { a.py: "f()  # gatewright:\x20ignore[weak-hash] later" } }
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "limits: { files: 500 }" } }
#       - { before: { gatewright.yaml: "limits: { files: 5 }" }, files: { gatewright.yaml: "{}" } }
#       - { before: { gatewright.yaml: "layers: [a, b]" }, files: { gatewright.yaml: "layers: [b, a]" } }
#       - { before: { gatewright.yaml: "forbidden_calls: { a: b }" }, files: { gatewright.yaml: "{}" } }
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "thresholds: { max_nesting: 9 }" } }
#       - { before: { gatewright.yaml: "layers: [a, b]" }, files: { gatewright.yaml: "layers: [b.c, a, b]" } }
#     valid:
#       - before: { gatewright.yaml: "forbidden_calls: { a: b }" }
#         files: { gatewright.yaml: "{ layers: [a], forbidden_calls: { a: c, d: e }, secret_name_suffixes: [_pin] }" }
#       - { before: { gatewright.yaml: "layers: [a, b]" }, files: { gatewright.yaml: "layers: [a, c, b]" } }
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "thresholds: { max_nesting: 3 }" } }
#       - { before: { gatewright.yaml: "{}" }, files: { gatewright.yaml: "limits: { files: 5 }" } }
#       - { before: {}, files: { gatewright.yaml: "exclude: [vendor]" } }
#       - before: { gatewright.yaml: "{ exclude: [a, b], rules: { weak-hash: low } }" }
#         files:
#           gatewright.yaml: "{ exclude: [a], fail_on: low, preset: strict, agents: [claude], test_command: a }"
#       - before: { a.py: "f()  # gatewright:\x20ignore[weak-hash] later" }
#         files: { b.py: "g()\nf()  # gatewright:\x20ignore[weak-hash] later" }
#       - { before: { a.py: "f()" }, files: { a.py: "f('# gatewright:\x20ignore[weak-hash] later')" } }
package rules.repo["weakened-policy"]

import data.lib.finding
import data.lib.repo.change
import data.lib.settings

report contains change.about(file, "the change leaves this file unreadable") if some file in input.change.after.broken

report contains change.about("gatewright.yaml", $"the change loosens `{key}`") if {
	input.change.before.has_files
	some key in (object.keys(_old) | object.keys(_new))
	not key in _neutral
	object.get(_old, key, null) != object.get(_new, key, null)
	not _is_tighter(key)
}

report contains change.about("gatewright.lock", "the pin is removed, or not moved to a newer bundle of its signer") if {
	input.change.before.has_files
	_old_lock != _new_lock
	not _is_upgrade
}

report contains change.about("gatewright.baseline.json", "the baseline accepts more findings") if {
	input.change.before.has_files
	some fingerprint, entries in _fingerprints.after
	count(entries) > count(object.get(_fingerprints, ["before", fingerprint], []))
}

report contains change.about(file.path, "the change edits the CI job that runs Gatewright") if {
	some file in input.change.files
	"ci" in file.roles
	file.before.names_gatewright
}

report contains finding.saying(finding.in_file(file.path, waiver.span), $"the change waives {waiver.rule}") if {
	some file in input.change.files
	some waiver in file.after.waivers
	data.policy.settings.rules[waiver.rule]
	_waivers([file], "after", waiver.rule) > _waivers([file], "before", waiver.rule)
	_waivers(input.change.files, "after", waiver.rule) > _waivers(input.change.files, "before", waiver.rule)
}

_neutral := {"version", "agents", "compliance", "models", "skills", "instructions", "max_violations"}

_waivers(files, side, rule) := count([waiver |
	some file in files
	some waiver in file[side].waivers
	waiver.rule == rule
])

_fingerprints[side][fingerprint] contains index if {
	some side in ["before", "after"]
	some index, fingerprint in input.change[side].baseline
}

_old := input.change.before.config

_new := input.change.after.config

_old_lock := object.get(input.change.before, "lock", {})

_new_lock := object.get(input.change.after, "lock", {})

_is_upgrade if {
	_new_lock.name == _old_lock.name
	_is_as_new

	# `pin --check` asks the source for the publisher's minimum.
	replace(_new_lock.source, _new_lock.version, "") == replace(_old_lock.source, _old_lock.version, "")
	_has_same_signer
}

_is_as_new if semver.compare(_new_lock.version, _old_lock.version) > 0

_is_as_new if _new_lock.digest == _old_lock.digest

_has_same_signer if {
	count(_new_lock.keys) > 0
	every key in _new_lock.keys {
		key in _old_lock.keys
	}
}

_has_same_signer if {
	_old_lock.source == "builtin"
	_new_lock.source == "builtin"
}

_preset(config) := data.policy.settings.presets[object.get(config, "preset", "recommended")]

_limits(config) := object.union(object.get(_preset(config), "limits", {}), object.get(config, "limits", {}))

_fail_on(config) := settings.rank[object.get(config, "fail_on", _preset(config).fail_on)]

_level(config, id) := object.get(settings.rank, severity, 0) if {
	# regal ignore:with-outside-test-context
	severity := settings.level(id, data.policy.settings.rules[id]) with input.config as config
}

_is_within(inner, outer, key) if {
	every item in object.get(inner, key, []) {
		item in object.get(outer, key, [])
	}
}

_is_tighter(key) if {
	key in {"exclude", "waivers", "recovery_allowlist"}
	_is_within(_new, _old, key)
}

_is_tighter(key) if {
	key in {"rules", "preset", "fail_on"}
	_fail_on(_new) <= _fail_on(_old)
	every id, _ in data.policy.settings.rules {
		_level(_new, id) >= _level(_old, id)
	}
}

_is_tighter("limits") if {
	every key, limit in _limits(_old) {
		_limits(_new)[key] <= limit
	}
}

_is_tighter(key) if {
	key in {"forbidden_paths", "restricted_models", "secret_name_suffixes", "tools"}
	_is_within(_old, _new, key)
}

_is_tighter("forbidden_calls") if {
	every name, _ in object.get(_old, "forbidden_calls", {}) {
		_new.forbidden_calls[name]
	}
}

# A file is in the longest layer that covers it, so a new layer inside an old one could lift a ban.
_is_tighter("layers") if {
	[layer | some layer in _new.layers; layer in _old.layers] == _old.layers
	added := [replace(layer, "/", ".") | some layer in _new.layers; not layer in _old.layers]
	every layer in added {
		indexof(layer, "*") < 0
		every old in _old.layers {
			not contains(layer, trim(replace(old, "/", "."), ".*"))
		}
	}
}

_is_tighter(key) if {
	key in {"scope", "test_command", "layers"}
	not key in object.keys(_old)
}

_is_tighter("thresholds") if {
	every name, standard in data.policy.settings.thresholds {
		old := object.get(_old, ["thresholds", name], standard)
		_is_as_strict(name, object.get(_new, ["thresholds", name], standard), old)
	}
}

# Every other rule reports more as its figure falls.
_is_as_strict(name, new, old) if {
	name == "min_maintainability"
	new >= old
}

_is_as_strict(name, new, old) if {
	name != "min_maintainability"
	new <= old
}
