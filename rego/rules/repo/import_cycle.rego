# METADATA
# description: >-
#   Modules that import one another as they load see each other half made, and which one breaks depends on which is
#   loaded first. Imports of types, and those inside functions, do not count. Go refuses cycles itself, and Java loads
#   classes on use.
# custom:
#   gate: boundaries
#   severity: medium
#   skip: [generated, vendored, test]
#   message: these files import one another
#   help: move what they share into a file that imports neither
#   examples:
#     invalid:
#       - files: { a.py: import b, b.py: import c, c.py: import a }
#       - files: { a.ts: 'import "./b";', b.ts: 'import "./a";' }
#     valid:
#       - files: { a.py: import b, b.py: "def f():\n  import a" }
#       - files: { a.py: import b, b.py: "if TYPE_CHECKING:\n  import a" }
#       - files: { a.ts: 'import "./b";', b.ts: 'import type { A } from "./a";' }
#       - files: { a/A.java: "package a; import b.B; class A {}", b/B.java: "package b; import a.A; class B {}" }
package rules.repo["import-cycle"]

import data.lib.repo.quality

report contains quality.at(file, dependency.span, message) if {
	some file in quality.files
	some dependency in file.imports
	count(dependency.cycle) > 0
	file.language in {"python", "javascript"}
	message := $"import cycle: {concat(" -> ", dependency.cycle)} -> {file.path}"
}
