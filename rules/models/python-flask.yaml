models:
  - name: flask
    language: python
    sources:
      request: [flask.request.args, flask.request.form, flask.request.get_json]
    parameters:
      - decorator: "*.route"
        source: request
    sinks:
      - kind: xss
        returned_from: { decorator: "*.route" }
    examples:
      - |
        import os
        from flask import Flask

        app = Flask(__name__)

        @app.route("/<name>")
        def view(name):
            os.system(name)  # finding: command-injection
