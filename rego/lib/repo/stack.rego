# METADATA
# description: Adds up the signs of each technology in each package.
# schemas:
#   - input: schema.repo
package lib.repo.stack

# The chance that one kind of sign misleads. Kinds are independent; more signs of one kind are not.
_doubt := {"dependency": 0.1, "content": 0.15, "file": 0.2, "import": 0.2, "image": 0.25}

# METADATA
# description: The positions of the evidence for each technology in each package, whatever the config says.
signs[folder][id] contains index if {
	some index, evidence in input.evidence
	some key in evidence.keys
	some id in data.policy.stacks.signatures[key]
	folder := evidence["package"]
}

_stated := object.get(input.config, "stack", {})

# METADATA
# description: Each technology in use, by package, with its confidence and the positions of its evidence.
# scope: document
detected contains {"id": id, "package": folder, "confidence": confidence, "evidence": sort(indexes)} if {
	some folder, stacks in signs
	some id, indexes in stacks
	not id in object.keys(_stated)
	kinds := {input.evidence[index].kind | some index in indexes}
	confidence := min([99, round(100 * (1 - product([_doubt[kind] | some kind in kinds])))]) / 100
}

detected contains {"id": id, "package": "", "confidence": 1, "evidence": []} if {
	some id, is_used in _stated
	is_used
}

# METADATA
# description: Holds `<id> <package>` for each technology in use.
in_use[concat(" ", [found.id, found["package"]])] if some found in detected
