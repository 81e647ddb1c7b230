models:
  - name: aiohttp
    language: python
    aliases:
      aiohttp.web.BaseRequest: aiohttp.web.Request
      aiohttp.web_request.Request: aiohttp.web.Request
      aiohttp.web_request.BaseRequest: aiohttp.web.Request
      aiohttp.web.View.request: aiohttp.web.Request
      aiohttp.web_response.Response: aiohttp.web.Response
      aiohttp.web_exceptions: aiohttp.web
    returns:
      aiohttp_session.Session: [aiohttp_session.get_session, aiohttp_session.new_session]
    operations:
      registry: [aiohttp.web.Request.app, aiohttp.web.Request.config_dict]
    sources:
      request:
        [
          aiohttp.web.Request.query, aiohttp.web.Request.query_string, aiohttp.web.Request.match_info,
          aiohttp.web.Request.post, aiohttp.web.Request.json, aiohttp.web.Request.text, aiohttp.web.Request.read,
          aiohttp.web.Request.content, aiohttp.web.Request.multipart, aiohttp.web.Request.headers,
          aiohttp.web.Request.cookies, aiohttp.web.Request.path, aiohttp.web.Request.path_qs,
          aiohttp.web.Request.raw_path, aiohttp.web.Request.rel_url, aiohttp.web.Request.url.query,
          aiohttp.web.WebSocketResponse.receive, aiohttp.web.WebSocketResponse.receive_str,
          aiohttp.web.WebSocketResponse.receive_json, aiohttp.web.WebSocketResponse.receive_bytes,
          # A socket is also read by iterating over it.
          aiohttp.web.WebSocketResponse,
          "*.request.match_info", "*.request.rel_url",
        ]
    parameters:
      - { name: [request, req], imports: [aiohttp, aiohttp_jinja2, aiohttp_session], type: aiohttp.web.Request }
    sinks:
      - kind: xss
        call: aiohttp.web.Response
        argument: [text, body]
        args: { content_type|headers.Content-Type: { pattern: html } }
      - kind: redirect
        call:
          [
            aiohttp.web.HTTPFound, aiohttp.web.HTTPSeeOther, aiohttp.web.HTTPMovedPermanently,
            aiohttp.web.HTTPTemporaryRedirect, aiohttp.web.HTTPPermanentRedirect,
          ]
        argument: [0, location]
      # An application keeps one client for all its requests, under a key that says what it is.
      - kind: ssrf
        call: ["*.client_session.get", "*.client_session.post", "*.http_session.get", "*.http_session.post",
          "*.http_client.get", "*.http_client.post", "*.http.get", "*.http.post"]
        argument: [0, url]
      - { kind: path, call: aiohttp.web.FileResponse, argument: [0, path] }
      - { kind: session, assign: aiohttp_session.Session.*, argument: [value, key] }
    sanitizers:
      - { call: [aiohttp.web.json_response, aiohttp_jinja2.render_template, aiohttp_jinja2.render_string], for: xss }
      - { call: [aiohttp.web.Request.path, aiohttp.web.Request.path_qs], for: [redirect, ssrf] }
    examples:
      - files:
          shop/main.py: |
            from aiohttp import web
            from shop import store, views

            async def start(app):
                app["notes"] = store.Notes(app["db"])
                labels = store.Labels()
                app["labels"] = labels
          shop/views.py: |
            from aiohttp import web

            async def search(request):
                await request.app["notes"].search(request.query["q"])
                labels = request.app["labels"]
                labels.show(request.query["q"])
                request.app["other"].remove(request.query["q"])
          shop/store.py: |
            class Notes:
                def __init__(self, db):
                    self.db = db

                async def search(self, text):
                    await self.db.execute("SELECT * FROM notes WHERE title = " + text)  # finding: sql-injection

                def remove(self, name):
                    open(name)

            class Labels:
                def show(self, name):
                    open(name)  # finding: path-traversal
      - |
        from aiohttp import web
        from aiohttp_session import get_session

        async def note(request):
            form = await request.post()
            async with request.app["db"].acquire() as conn:
                await conn.execute("DELETE FROM notes WHERE id = " + request.match_info["id"])  # finding: sql-injection
            session = await get_session(request)
            session["role"] = form["role"]  # finding: trust-boundary-violation
            web.Response(text=form["title"])
            web.Response(text=form["title"], content_type="text/html")  # finding: cross-site-scripting

        async def chat(request):
            socket = web.WebSocketResponse()
            request.app["sockets"].append(socket)
            open(request.app["log"])
            async for message in socket:
                eval(message.data)  # finding: code-injection

        async def preview(request):
            await request.app["client_session"].get(request.query["url"])  # finding: server-side-request-forgery
            request.app["cache"].get(request.query["url"])

        class Next(web.View):
            async def get(self):
                raise web.HTTPFound(self.request.query["next"])  # finding: open-redirect

  - name: tornado
    language: python
    aliases:
      tornado.websocket.WebSocketHandler.request: tornado.web.RequestHandler.request
    sources:
      request:
        [
          tornado.web.RequestHandler.get_argument, tornado.web.RequestHandler.get_arguments,
          tornado.web.RequestHandler.get_cookie, tornado.web.RequestHandler.path_args,
          tornado.web.RequestHandler.path_kwargs, tornado.web.RequestHandler.request.body,
          tornado.web.RequestHandler.request.arguments, tornado.web.RequestHandler.request.query,
          tornado.web.RequestHandler.request.headers, tornado.web.RequestHandler.request.cookies,
          tornado.web.RequestHandler.request.files, tornado.web.RequestHandler.request.uri,
          tornado.web.RequestHandler.request.path,
          # A project's handlers usually have a base of their own in another file.
          "*.self.get_argument", "*.self.get_arguments", "*.get_query_argument", "*.get_query_arguments",
          "*.get_body_argument", "*.get_body_arguments", "*.request.query_arguments", "*.request.body_arguments",
        ]
    parameters:
      - base: tornado.web.RequestHandler
        function: [get, post, put, patch, delete]
        except: [id, "*_id"]
        source: request
      - { base: tornado.websocket.WebSocketHandler, function: [open, on_message], source: request }
    sinks:
      - { kind: xss, call: [tornado.web.RequestHandler.write, tornado.web.RequestHandler.finish] }
      - { kind: redirect, call: tornado.web.RequestHandler.redirect, argument: [0, url] }
      - { kind: template, call: tornado.template.Template }
    sanitizers:
      - { call: [tornado.escape.xhtml_escape, tornado.escape.linkify, tornado.escape.json_encode], for: xss }
      - { call: tornado.escape.url_escape, for: [xss, redirect, ssrf] }
      - { call: [tornado.web.RequestHandler.request.uri, tornado.web.RequestHandler.request.path], for: ssrf }
    examples:
      - |
        import tornado.escape, tornado.web

        class Page(tornado.web.RequestHandler):
            def get(self, name):
                self.write("Hello " + name)  # finding: cross-site-scripting
                self.write("Hello " + tornado.escape.xhtml_escape(name))
                self.write({"name": name})
                self.redirect(self.get_argument("next"))  # finding: open-redirect

  - name: bottle
    language: python
    sources:
      request:
        [
          bottle.request.query, bottle.request.forms, bottle.request.params, bottle.request.files, bottle.request.json,
          bottle.request.body, bottle.request.cookies, bottle.request.headers, bottle.request.get_header,
          bottle.request.query_string, bottle.request.url_args,
        ]
    parameters:
      - { decorator: &verbs ["*.get", "*.post", "*.put", "*.delete"], imports: bottle, source: request }
    operations:
      halt: bottle.abort
    sinks:
      - { kind: xss, returned_from: { decorator: *verbs, imports: bottle } }
      - { kind: template, call: [bottle.template, bottle.SimpleTemplate] }
      - { kind: redirect, call: bottle.redirect }
      - { kind: path, call: bottle.static_file, argument: [1, root] }
    sanitizers:
      - { call: bottle.html_escape, for: xss }
    examples:
      - |
        from bottle import get, request, route, static_file, template

        @route("/hello/<name>")
        def hello(name):
            static_file(name, root="/srv")
            template("Hello " + request.query.title)  # finding: template-injection
            return template("Hello {{name}}", name=name)

        @get("/echo")
        def echo():
            return "<p>" + request.query["text"]  # finding: cross-site-scripting

  - name: sanic
    language: python
    aliases: { sanic.request.Request: sanic.Request }
    sources:
      request:
        [
          sanic.Request.args, sanic.Request.form, sanic.Request.json, sanic.Request.body, sanic.Request.files,
          sanic.Request.headers, sanic.Request.cookies, sanic.Request.query_string,
        ]
    parameters:
      - { name: request, imports: sanic, type: sanic.Request }
    sinks:
      - { kind: xss, call: [sanic.html, sanic.response.html] }
      - { kind: redirect, call: [sanic.redirect, sanic.response.redirect] }
      - { kind: path, call: [sanic.file, sanic.response.file, sanic.response.file_stream] }
    sanitizers:
      - { call: [sanic.json, sanic.text, sanic.response.json, sanic.response.text], for: xss }
    examples:
      - |
        from sanic import response

        @app.route("/")
        async def page(request):
            response.html(request.args.get("name"))  # finding: cross-site-scripting
            return response.text(request.args.get("name"))
