# METADATA
# description: >-
#   An import of everything hides where each name comes from, and a new name in that module can replace one here. A
#   package's `__init__.py` may gather names this way.
# custom:
#   gate: patterns
#   severity: low
#   aliases: [AP-007]
#   skip: [generated, vendored, test]
#   message: this imports every name of the module
#   help: import the names that are used
#   examples:
#     invalid:
#       - python: "from os.path import *  # finding"
#         java: "import java.util.*; // finding\nclass A {}"
#         go: "package a\nimport . \"math\" // finding"
#     valid:
#       - files: { a/__init__.py: from .b import *, a/b.py: from os import path }
#         typescript: 'import * as path from "path"; export * from "./b";'
#         java: "import java.util.List; class A {}"
#         go: "package a\nimport _ \"embed\""
package rules.repo["wildcard-import"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, dependency.span) if {
	some file in quality.files
	file.language in {"python", "java", "go"}
	not strings.any_suffix_match(file.path, ["__init__.py", ".pyi"])
	some dependency in file.imports
	dependency.member == "*"
}
