rules:
  - id: command-injection
    severity: critical
    cwe: 78
    message: untrusted data becomes part of a shell command
    help: pass the program and its arguments as a list, with no shell
    description: Whoever controls the data can run any command as this process.
    supersedes: shell-from-variable
    match: { flow: shell }
    examples:
      invalid:
        - python: |
            import os
            from flask import request

            def archive():
                os.system("tar cf out.tar " + request.args["folder"])
      valid:
        - python: |
            import subprocess
            from flask import request

            def archive():
                subprocess.run(["tar", "cf", "out.tar", "--", request.args["folder"]])

  - id: shell-from-variable
    severity: low
    confidence: medium
    cwe: 78
    message: shell command is built at run time
    help: pass the program and its arguments as a list, with no shell
    description: No untrusted data was seen to reach this command, but any that does will be run.
    skip: [test, minified]
    match: { sink: shell }
    examples:
      invalid:
        - python: |
            import os

            def archive(folder):
                os.system("tar cf out.tar " + folder)
      valid:
        - python: |
            import os

            os.system("sync")
            planet.system(name)
