# METADATA
# description: >-
#   A type checker that passes says little when its settings excuse untyped code. The floor is `strict`, or its main
#   flags one by one, with none turned off again. A tsconfig is read with those that it extends.
# custom:
#   gate: typing-strictness
#   severity: medium
#   skip: [generated, vendored, test]
#   message: the type checker's settings are loose
#   help: set `strict` to true, and excuse single lines instead
#   examples:
#     invalid:
#       - files: { mypy.ini: "[mypy]\nwarn_return_any = True" }
#       - files: { setup.cfg: "[mypy]\nstrict = True\n[mypy-app.*]\nignore_errors = True" }
#       - files: { pyproject.toml: "[tool.mypy]\nstrict = true\ncheck_untyped_defs = false  # finding" }
#       - files: { tsconfig.json: '{ "compilerOptions": { "target": "es2022" } }' }
#       - files: { tsconfig.json: '{ "compilerOptions": { "strict": true, "strictNullChecks": false } }' }
#     valid:
#       - files: { pyproject.toml: "[tool.mypy]\nstrict = true\nignore_missing_imports = true" }
#       - files: { pyproject.toml: "[project]\nname = 'a'", a.py: a = 1 }
#       - files:
#           tsconfig.json: '{ "extends": "./base.json" }'
#           base.json: '{ "compilerOptions": { "strict": true } }'
#       - files: { tsconfig.json: "{}", package.json: '{ "devDependencies": { "typescript": "^6.0.2" } }' }
#       - files: { tsconfig.json: '{ "extends": "@tsconfig/strictest" }' }
#       - files: { tsconfig.json: '{ "compilerOptions": { "noImplicitAny": true, "strictNullChecks": true } }' }
package rules.repo["loose-type-settings"]

import data.lib.repo.change
import data.lib.repo.quality

report contains change.about(section.file, $"the {section.tool} settings do not turn on `strict`") if {
	some section in input.quality.project.type_settings
	section.modules == ""
	section.is_complete
	on := {option.name | some option in section.options; option.value == "true"}
	not "strict" in on
	count(_floor[section.tool] - on) > 0
}

report contains quality.at({"path": section.file}, option.span, $"`{option.name}` loosens type checking") if {
	some section in input.quality.project.type_settings
	some option in section.options
	option.name in _loosening[option.value]
}

_floor := {
	"mypy": {"disallow_untyped_defs", "check_untyped_defs", "warn_return_any", "disallow_any_generics"},
	"typescript": {"noImplicitAny", "strictNullChecks"},
}

_loosening := {
	"true": {"ignore_errors", "allow_untyped_defs", "allow_any_generics", "noCheck"},
	"false": ((_floor.mypy | _floor.typescript) | {"strict_optional", "strictFunctionTypes", "noImplicitThis"}),
}
