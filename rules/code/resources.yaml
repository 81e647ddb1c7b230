rules:
  - id: path-traversal
    severity: high
    cwe: 22
    message: untrusted data chooses a file path
    help: resolve the path and check that it is inside the intended folder, or keep only the base name
    description: With `..` or an absolute path, a caller reaches any file that this process can.
    skip: [test, vendored]
    match: { flow: path }
    examples:
      invalid:
        - python: |
            import os
            from flask import request

            def view():
                open("/srv/files/" + request.args["q"])
      valid:
        - python: |
            import os
            from flask import request

            def view():
                open("/srv/files/" + os.path.basename(request.args["q"]))

  - id: server-side-request-forgery
    aliases: [VULN-010]
    severity: high
    cwe: 918
    message: untrusted data chooses the host of a request
    help: fix the scheme and host, or check the host against a list
    description: A caller can reach internal services and cloud metadata through this server.
    skip: [test, vendored]
    match:
      flow: ssrf
      from: [request, llm]
      # The host is settled once a path, query or fragment has begun.
      unless: { value: { lead: '^([a-z][a-z0-9+.-]*://[^/?#]+[/?#]|/[^/]|\{\}[^/?#]*[/?#])' } }
    examples:
      invalid:
        - python: |
            import requests
            from flask import request

            def view():
                requests.get(request.args["q"])
      valid:
        - python: |
            import requests
            from flask import request

            def view():
                requests.get("https://api.example.com/search?q=" + request.args["q"])

  - id: xml-external-entity
    severity: high
    cwe: 611
    message: untrusted XML is parsed with external entities on
    help: turn off document types and external entities in the parser
    description: An entity can read local files and make requests from this server.
    skip: [test, vendored]
    match: { flow: xxe }
    examples:
      invalid:
        - python: |
            from lxml import etree
            from flask import request

            def view():
                etree.fromstring(request.args["q"], etree.XMLParser(resolve_entities=True))
      valid:
        - python: |
            from lxml import etree
            from flask import request

            def view():
                etree.fromstring(request.args["q"], etree.XMLParser(resolve_entities=False))
