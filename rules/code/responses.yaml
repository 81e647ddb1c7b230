rules:
  - id: cross-site-scripting
    severity: high
    cwe: 79
    message: untrusted data is written into a page unescaped
    help: escape it for HTML, or render it through a template that does
    description: A crafted link or stored value runs script in the browser of whoever views it.
    skip: [test, vendored]
    match: { flow: xss }
    examples:
      invalid:
        - python: |
            from markupsafe import Markup, escape
            from flask import request

            def view():
                Markup("<p>" + request.args["q"] + "</p>")
      valid:
        - python: |
            from markupsafe import Markup, escape
            from flask import request

            def view():
                Markup("<p>" + escape(request.args["q"]) + "</p>")

  - id: open-redirect
    severity: medium
    cwe: 601
    message: untrusted data chooses where a user is redirected
    help: redirect only to a fixed path, or check the host against a list
    description: A link on this site can send its users to a look-alike.
    skip: [test, vendored]
    match:
      flow: redirect
      unless: { value: { lead: '^([a-z][a-z0-9+.-]*://[^/?#]+[/?#]|/[^/\\]|[?#]|\.\.?/|[\w.-]+[/?#]|\{\}[^/?#]*([?#]|/[^/\\]))' } }
    examples:
      invalid:
        - python: |
            import flask
            from flask import request

            def view():
                flask.redirect(request.args["q"])
      valid:
        - python: |
            import flask
            from flask import request

            def view():
                flask.redirect("/search?q=" + request.args["q"])

  - id: trust-boundary-violation
    severity: medium
    cwe: 501
    message: untrusted data is stored in the session unchecked
    help: validate the value before storing it
    description: Code that reads the session later takes what it holds for trusted.
    skip: [test, vendored]
    match: { flow: session }
    examples:
      invalid:
        - python: |
            import flask
            from flask import request

            def view():
                flask.session["role"] = request.args["q"]
      valid:
        - python: |
            import flask
            from flask import request

            def view():
                flask.session["page"] = int(request.args["q"])
