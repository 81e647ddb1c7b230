# METADATA
# description: >-
#   The config's `forbidden_calls` bans a name and all beneath it. Calls are followed through imports, aliases,
#   annotations, re-exports, subclasses and a literal `getattr`. Handing the function to one that calls it, such as
#   `partial` or `map`, counts. Waive the one call in the wrapper that replaces it.
# custom:
#   gate: forbidden-calls
#   severity: high
#   message: this call is forbidden here
#   help: use what `forbidden_calls` in gatewright.yaml names in its place
#   examples:
#     invalid:
#       - files:
#           gatewright.yaml: "forbidden_calls: { subprocess.run: use app.runner, eval: parse it }"
#           a.py: |
#             import subprocess as sp
#             start = sp.run
#             start(["ls"])  # finding
#             getattr(sp, "run")(["ls"])  # finding
#             pool.submit(sp.run, ["ls"])  # finding
#             eval(text)  # finding
#       - files:
#           gatewright.yaml: "forbidden_calls: { starlette.requests.Request.body: use read_limited }"
#           web.py: from starlette.requests import Request
#           a.py: |
#             from web import Request
#             class Upload(Request): pass
#             def read(request: Request, upload: Upload):
#                 request.body()  # finding
#                 upload.body()  # finding
#       - files:
#           gatewright.yaml: "forbidden_calls: { child_process: use run, java.lang.Thread: use Pool, os/exec: use run }"
#           shell.ts: export { exec as start } from "node:child_process";
#           a.ts: |
#             import { start } from "./shell";
#             start("ls"); // finding
#             const later = promisify(start); // finding
#           A.java: 'class A { void a() { new Thread(); } } // finding'
#           a.go: |
#             package a
#             import sh "os/exec"
#             func a() { sh.Command("ls") } // finding
#     valid:
#       - files:
#           gatewright.yaml: "forbidden_calls: { subprocess.run: use app.runner, pickle: use json, eval: parse it }"
#           a.py: |
#             import pickle, subprocess
#             subprocess.run_later()
#             model.eval()
#             isinstance(error, pickle.PickleError)
#             def apply(eval): eval(1)
#       - files:
#           gatewright.yaml: "forbidden_calls: { child_process: use run, java.lang.Thread: use Pool, os/exec: use run }"
#           a.ts: 'import { exec } from "child_process"; /a/.exec("a"); vi.mocked(exec);'
#           A.java: 'import app.Thread; class A { void a() { new Thread(); } }'
#           a.go: "package a\nimport \"app/exec\"\nfunc a() { exec.Command() }"
package rules.repo["forbidden-call"]

import data.lib.repo.quality

report contains object.union(found, {"help": input.config.forbidden_calls[use.entry]}) if {
	some file in input.quality.files
	some use in file.banned
	lower(quality.last(use.passed_to)) in _callers
	found := quality.at(file, use.span, $"{use.name} is forbidden here")
}

# "" is a plain call. Any other function may only inspect what it is given, as `isinstance` does.
_callers := {
	"", "partial", "partialmethod", "promisify", "callbackify", "bind", "apply", "call", "apply_async",
	"submit", "execute", "thread", "process", "to_thread", "run_in_executor", "run_in_threadpool", "run_sync",
	"sync_to_async", "add_task", "call_soon", "call_later", "settimeout", "setinterval", "setimmediate", "nexttick",
	"then", "map", "imap", "starmap", "flatmap", "filter", "reduce", "foreach", "runasync", "supplyasync", "go",
}
