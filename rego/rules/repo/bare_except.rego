# METADATA
# description: >-
#   `except:` also catches the signals to exit, and `catch (Throwable …)` a failing JVM. A handler that raises again
#   passes.
# custom:
#   gate: patterns
#   severity: medium
#   fix: { pattern: "^except$", replacement: except Exception }
#   aliases: [AP-006]
#   cwe: 396
#   supersedes: swallowed-error
#   skip: [generated, vendored, test]
#   message: this handler catches everything, even the order to stop
#   help: catch `Exception`, or the errors that are expected
#   examples:
#     invalid:
#       - python: "try: f()\nexcept:  # finding\n  log()"
#         java: "class A { void f() { try { g(); } catch (Throwable t) { log(); } } } // finding"
#     valid:
#       - python: "try: f()\nexcept ValueError: log()\nexcept:\n  undo()\n  raise"
#         java: "class A { void f() { try { g(); } catch (Throwable t) { undo(); throw t; } } }"
#         javascript: "try { f(); } catch { log(); }"
package rules.repo["bare-except"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, handler.span) if {
	some file in quality.files
	some handler in file.handlers
	not handler.rethrows
	[file.language, handler.types] in {["python", []], ["java", ["Throwable"]], ["java", ["java.lang.Throwable"]]}
}
