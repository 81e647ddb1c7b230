models:
  - name: flask
    language: python
    aliases:
      flask.request: flask.Request
      flask.globals.request: flask.Request
      flask.wrappers.Request: flask.Request
      werkzeug.Request: flask.Request
      werkzeug.wrappers.Request: flask.Request
      quart: flask
    sources:
      # Not `path`, which most routes fix, and not the host, which a victim's browser does not forge.
      request:
        [
          flask.Request.args, flask.Request.form, flask.Request.values, flask.Request.files, flask.Request.cookies,
          flask.Request.headers, flask.Request.json, flask.Request.get_json, flask.Request.data, flask.Request.get_data,
          flask.Request.stream, flask.Request.query_string, flask.Request.view_args, flask.Request.url,
          flask.Request.base_url, flask.Request.full_path, flask.Request.referrer, flask.Request.user_agent,
          flask.Request.authorization, flask.Request.content_type, flask.Request.origin, flask.Request.access_route,
          "*.RequestParser.parse_args",
        ]
    parameters:
      - { decorator: "*.route", except: [request, req], source: request }
      - decorator: &verbs ["*.get", "*.post", "*.put", "*.patch", "*.delete"]
        imports: [flask, quart]
        source: request
      - { callback_of: "*.add_url_rule", source: request }
      - base: [flask.views.MethodView, flask_restful.Resource, flask_restx.Resource]
        function: [get, post, put, patch, delete]
        except: [id, "*_id"]
        source: request
      - { decorator: "*.socketio.on", source: request }
    operations:
      halt: [flask.abort, werkzeug.exceptions.abort, flask_restful.abort, flask_restx.abort]
    sinks:
      - kind: xss
        returned_from: { decorator: ["*.route", "*.errorhandler"] }
        unless: &json
          # A dictionary is sent as JSON.
          - value: { name: [flask.Request.json, flask.Request.get_json, "*.to_dict", "*.parse_args"] }
          # What some other library gives back is more often a rendered page or a response than the text itself.
          - value:
              kind: unknown
              pattern: .
              not_pattern: '^(str|repr|json\.dumps)\b|^(flask\.Request|urllib|base64|html|re|string|jinja2|mako|markdown)\.|\.(completions|messages)\.create'
      - { kind: xss, returned_from: { decorator: *verbs, imports: [flask, quart] }, unless: *json }
      - { kind: xss, returned_from: { callback_of: "*.add_url_rule" }, unless: *json }
      - { kind: xss, returned_from: { base: flask.views.MethodView, function: [get, post] }, unless: *json }
      - { kind: xss, call: [flask.make_response, flask.Flask.make_response], argument: [0, "0.0"], unless: *json }
      - kind: xss
        call: [flask.Response, werkzeug.Response, werkzeug.wrappers.Response, "*.response_class"]
        argument: [0, response]
        unless:
          - args: { mimetype|content_type|headers.Content-Type: { not_pattern: html|svg } }
      - { kind: template, call: [flask.render_template_string, flask.stream_template_string], argument: [0, source] }
      - { kind: redirect, call: [flask.redirect, werkzeug.utils.redirect], argument: [0, location] }
      - kind: path
        call: [flask.send_file, werkzeug.utils.send_file]
        argument: [0, path_or_file]
        unless: { value: { name: [io.*, tempfile.*] } }
      - { kind: path, call: [flask.send_from_directory, werkzeug.utils.send_from_directory], argument: [0, directory] }
      - { kind: path, call: ["*.open_resource", "*.open_instance_resource"] }
      # An upload, however it was picked out of `request.files`.
      - { kind: path, call: "*.save", argument: [0, dst], receiver: { name: [flask.Request.files*, "*.FileStorage"] } }
      - { kind: path, call: "*.save", value: { name: [os.path.*, pathlib.Path*] } }
      - { kind: session, assign: flask.session.*, argument: [value, key] }
    sanitizers:
      - call: [werkzeug.utils.secure_filename, werkzeug.secure_filename, werkzeug.security.generate_password_hash]
      - { call: [werkzeug.utils.safe_join, werkzeug.security.safe_join, flask.safe_join], for: path }
      - call: [flask.escape, flask.jsonify, flask.json.jsonify, flask.render_template, flask.stream_template]
        for: xss
      - { call: flask.url_for, for: [xss, redirect, ssrf] }
      - { call: [flask.Request.url, flask.Request.base_url, flask.Request.full_path], for: [redirect, ssrf] }
      - call: [flask.Request.args.get, flask.Request.form.get, flask.Request.values.get, flask.Request.args.getlist]
        operand: { argument: type, pattern: "^(int|float|bool)$" }
    propagators:
      - { call: [flask.Request.args.get, flask.Request.form.get, flask.Request.values.get], from: default }
    examples:
      - |
        import os
        from flask import Flask, abort, jsonify, make_response, redirect, render_template, render_template_string
        from flask import Response, request, send_file, send_from_directory, session, url_for
        from werkzeug.utils import secure_filename

        app = Flask(__name__)

        @app.route("/<name>/<int:page>")
        def view(name, page):
            os.system(f"show {page}")
            os.system(name)  # finding: command-injection
            render_template_string("Hello " + name)  # finding: template-injection
            render_template_string("Hello {{ name }}", name=name)
            make_response(f"<p>{name}</p>", 404)  # finding: cross-site-scripting
            Response(name, mimetype="text/plain")
            redirect(request.args.get("next"))  # finding: open-redirect
            redirect(url_for("search", q=name))
            send_file("/srv/" + name)  # finding: path-traversal
            send_from_directory("/srv", name)
            redirect(request.url)
            os.system(f"show {request.args.get('size', type=int)}")
            session["role"] = request.form["role"]  # finding: trust-boundary-violation
            return f"<p>{name}</p>", 200  # finding: cross-site-scripting

        def stop(process: int):
            os.system(f"kill {process}")  # finding: command-injection

        @app.post("/stop")
        def stop_and_go_back():
            stop(request.form["process"])
            target = request.args.get("next")
            if target and target not in ("/", "/jobs"):
                abort(400)
            return redirect(target or "/")

        @app.post("/upload")
        def upload():
            file = request.files["file"]
            file.save("/srv/" + file.filename)  # finding: path-traversal
            file.save(os.path.join("/srv", secure_filename(file.filename)))
            if request.args["as"] == "json":
                return jsonify(name=file.filename)
            if not file.filename.isalnum():
                return {"name": file.filename}
            return render_template("done.html", title=request.form["title"])
