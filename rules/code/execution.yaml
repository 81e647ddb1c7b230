rules:
  - id: command-injection
    aliases: [EX-001, VULN-003]
    severity: critical
    cwe: 78
    message: untrusted data becomes part of a command
    help: run a fixed program with a list of arguments, and no shell
    description: Whoever controls the data can run any command as this process.
    supersedes: shell-from-variable
    skip: [test, vendored]
    match: { flow: shell }
    examples:
      invalid:
        - python: |
            import os, subprocess
            from flask import request

            def view():
                os.system("tar cf out.tar " + request.args["q"])
      valid:
        - python: |
            import os, subprocess
            from flask import request

            def view():
                subprocess.run(["tar", "cf", "out.tar", "--", request.args["q"]])

  - id: shell-from-variable
    aliases: [EX-001]
    severity: low
    cwe: 78
    message: shell command is built at run time
    help: run a fixed program with a list of arguments, and no shell
    description: No untrusted data was seen to reach this command, but any that does will be run.
    confidence: medium
    skip: [test, vendored]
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

  - id: code-injection
    aliases: [EX-001]
    severity: critical
    cwe: [94, 95]
    message: untrusted data is run as code
    help: parse the data instead, for instance as JSON, or pick from a fixed table of functions
    description: Whoever controls the data can run any code in this process.
    supersedes: eval-of-variable
    skip: [test, vendored]
    match: { flow: code }
    examples:
      invalid:
        - python: |
            import json
            from flask import request

            def view():
                eval(request.args["q"])
      valid:
        - python: |
            import json
            from flask import request

            def view():
                json.loads(request.args["q"])

  - id: eval-of-variable
    aliases: [EX-001]
    severity: low
    cwe: [94, 95]
    message: code is built and evaluated at run time
    help: parse the data instead, for instance as JSON, or pick from a fixed table of functions
    description: No untrusted data was seen to reach this call, but any that does will be run.
    confidence: medium
    skip: [test, vendored]
    match: { sink: code }
    examples:
      invalid:
        - python: |
            def compute(formula):
                return eval(formula)
      valid:
        - python: |
            model.eval()
            eval("1 + 1")

  - id: template-injection
    severity: critical
    cwe: [1336, 94]
    message: untrusted data becomes part of a template's source
    help: keep the template fixed, and pass the data as a variable
    description: A template can call into the program, so writing one is running code.
    skip: [test, vendored]
    match: { flow: template }
    examples:
      invalid:
        - python: |
            import jinja2
            from flask import request

            def view():
                jinja2.Template("Hello " + request.args["q"])
      valid:
        - python: |
            import jinja2
            from flask import request

            def view():
                jinja2.Template("Hello {{ name }}").render(name=request.args["q"])

  - id: untrusted-deserialization
    aliases: [VULN-008]
    severity: critical
    cwe: 502
    message: untrusted data is deserialized into objects
    help: use a format that holds only data, such as JSON
    description: The data chooses which classes are built, and so which code runs.
    supersedes: unsafe-deserialization
    skip: [test, vendored]
    match: { flow: deserialization }
    examples:
      invalid:
        - python: |
            import json, pickle
            from flask import request

            def view():
                pickle.loads(request.args["q"])
      valid:
        - python: |
            import json, pickle
            from flask import request

            def view():
                json.loads(request.args["q"])

  - id: unsafe-deserialization
    aliases: [VULN-008]
    severity: low
    cwe: 502
    message: this deserializer can run code
    help: use a format that holds only data, such as JSON
    description: No untrusted data was seen to reach this call, but any that does can run code.
    confidence: medium
    skip: [test, vendored]
    match: { sink: deserialization }
    examples:
      invalid:
        - python: |
            from pickle import loads as restore

            def read(blob):
                return restore(blob)
      valid:
        - python: |
            from json import loads

            def read(blob):
                return loads(blob)

  - id: unsafe-reflection
    severity: high
    cwe: 470
    message: untrusted data names a class or module to load
    help: look the name up in a fixed table
    description: Whoever controls the name can load any code that is installed.
    skip: [test, vendored]
    match: { flow: reflection }
    examples:
      invalid:
        - python: |
            import importlib
            from flask import request

            def view():
                importlib.import_module(request.args["q"])
      valid:
        - python: |
            import importlib
            from flask import request

            def view():
                importlib.import_module({"csv": "app.csv"}[request.args["q"]])

  - id: regex-injection
    severity: medium
    cwe: [1333, 400]
    message: untrusted data becomes a regular expression
    help: escape the data, or search for it as plain text
    description: A crafted pattern can take exponential time to match.
    skip: [test, vendored]
    match: { flow: regex }
    examples:
      invalid:
        - python: |
            import re
            from flask import request

            def view():
                re.search(request.args["q"], text)
      valid:
        - python: |
            import re
            from flask import request

            def view():
                re.search("a+", request.args["q"])
