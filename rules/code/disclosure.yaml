rules:
  - id: stack-trace-in-response
    severity: medium
    cwe: 209
    message: a stack trace is sent to the client
    help: log the trace, and answer with a general message
    description: >-
      A trace shows paths, library versions and often queries, which tell an attacker where to aim. The rule does not
      see a test of a debug flag around the call.
    skip: [test, vendored]
    match:
      - language: python
        call: [flask.jsonify, flask.make_response, flask.Response, flask.abort, django.http.HttpResponse,
          django.http.HttpResponseServerError, django.http.JsonResponse, rest_framework.response.Response,
          fastapi.HTTPException, fastapi.responses.*, starlette.responses.*, aiohttp.web.Response,
          aiohttp.web.json_response, aiohttp.web.HTTPInternalServerError]
        args:
          "*|text|body|content|detail|description|error|message|trace|traceback|content.error|content.traceback":
            name: [traceback.format_exc, traceback.format_exception, traceback.format_tb]
      - language: javascript
        call: ["*.res.send", "*.res.json", "*.res.end", "*.res.write", "*.status.send", "*.status.json", "*.reply.send",
          "*.code.send", next/server.NextResponse.json]
        args: { 0: &stack { spelled: ^stack$ } }
        unless: { args: { 0: { kind: list } } }
      - { language: javascript, call: ["*.res.render", "*.status.render"], args: { 1: *stack } }
      - language: java
        call: "*.printStackTrace"
        args: { 0: { name: javax.servlet.http.HttpServletResponse.getWriter } }
      - language: java
        call: ["*.sendError", "*.getWriter.print", "*.getWriter.println", "*.getWriter.write", "*.status.body",
          "*.internalServerError.body"]
        args: { "*": { name: "*.ExceptionUtils.getStackTrace" } }
      - language: go
        call: [net/http.Error, net/http.ResponseWriter.Write, github.com/gin-gonic/gin.Context.String]
        args: { "*": { name: runtime/debug.Stack } }
    examples:
      invalid:
        - python: |
            import traceback
            from flask import jsonify
            def on_error(error):
                return jsonify(error=traceback.format_exc()), 500  # finding
        - javascript: |
            app.use((err, req, res, next) => res.status(500).json({ error: err.stack })); // finding
          java: |
            import javax.servlet.http.HttpServletResponse;
            class Errors {
              void show(Exception e, HttpServletResponse r) { e.printStackTrace(r.getWriter()); } // finding
            }
          go: |
            package errors
            import ("net/http"; "runtime/debug")
            func show(w http.ResponseWriter) { w.Write(debug.Stack()) } // finding
      valid:
        - python: |
            import logging, traceback
            from flask import jsonify
            def on_error(error):
                logging.error(traceback.format_exc())
                return jsonify(error="internal error"), 500
        - javascript: |
            app.use((err, req, res, next) => { console.error(err.stack); res.status(500).send("internal error"); });
          java: |
            class Errors { void show(Exception e) { e.printStackTrace(System.err); } }
          go: |
            package errors
            import ("os"; "runtime/debug")
            func show() { os.Stderr.Write(debug.Stack()) }

  - id: debug-mode
    aliases: [VULN-005]
    severity: medium
    cwe: [489, 215]
    message: a web application runs in debug mode
    help: turn it on from a setting that is off in production
    description: Debug pages show code and settings to whoever causes an error, and Werkzeug's also runs their code.
    skip: [test, vendored]
    match:
      - language: python
        call: [flask.Flask.run, "*.app.run", "*.application.run", "*.socketio.run", "*.run_server", bottle.run,
          fastapi.FastAPI, starlette.applications.Starlette, aiohttp.web.Application, tornado.web.Application]
        keyword: { debug: &always { equals: true, pattern: ^true$ } }
      - { language: python, assign: [flask.Flask.debug, "*.app.debug", "*.config.DEBUG"], value: *always }
      - { language: python, call: "*.config.update", keyword: { DEBUG: *always } }
      - { language: python, call: werkzeug.debug.DebuggedApplication, args: { 1|evalex: *always } }
      - { language: python, call: werkzeug.serving.run_simple, keyword: { use_debugger: *always } }
      - { language: javascript, assign: "*.includeStacktraceInErrorResponses", value: *always }
      - language: java
        call: org.springframework.security.config.annotation.web.configuration.EnableWebSecurity
        keyword: { debug: true }
      - { language: go, call: github.com/gin-gonic/gin.SetMode, args: { 0: { pattern: '^debug$|gin\.DebugMode$' } } }
      - { language: go, assign: github.com/labstack/echo.New.Debug, value: *always }
    examples:
      invalid:
        - python: |
            from flask import Flask
            app = Flask(__name__)
            app.run(debug=True)  # finding
        - javascript: |
            new ApolloServer({ schema, includeStacktraceInErrorResponses: true }); // finding
          java: |
            import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
            @EnableWebSecurity(debug = true) // finding
            class Security {}
          go: |
            package main
            import "github.com/gin-gonic/gin"
            func main() { gin.SetMode(gin.DebugMode) } // finding
      valid:
        - python: |
            import asyncio, os
            app.run(debug=os.environ.get("DEBUG") == "1")
            asyncio.run(main(), debug=True)
        - javascript: |
            new ApolloServer({ schema, includeStacktraceInErrorResponses: isDevelopment });
          java: |
            import org.springframework.security.config.annotation.web.configuration.EnableWebSecurity;
            @EnableWebSecurity
            class Security {}
          go: |
            package main
            import "github.com/gin-gonic/gin"
            func main() { gin.SetMode(gin.ReleaseMode) }

  - id: directory-listing
    aliases: [VULN-005]
    severity: low
    cwe: 548
    message: a server lists the files of a folder to any client
    help: serve only files that are asked for by name
    description: A listing shows backups, keys and other files that nothing links to.
    skip: [test, vendored]
    match:
      - { language: python, call: ["*.add_static", aiohttp.web.static], keyword: { show_index: true } }
      - { language: javascript, call: [serve-index, express.directory] }
      - { language: java, call: ["*.setDirectoriesListed", "*.setDirAllowed"], args: { 0: true } }
      - { language: go, call: github.com/gin-gonic/gin.Dir, args: { 1: true } }
    examples:
      invalid:
        - python: |
            app.router.add_static("/files", "files", show_index=True)  # finding
        - javascript: |
            app.use("/files", require("serve-index")("files")); // finding
          java: |
            class Files { void serve(ResourceHandler handler) { handler.setDirAllowed(true); } } // finding
          go: |
            package main
            import "github.com/gin-gonic/gin"
            var files = gin.Dir("files", true) // finding
      valid:
        - python: |
            app.router.add_static("/files", "files")
        - javascript: |
            app.use("/files", require("express").static("files"));
          java: |
            class Files { void serve(ResourceHandler handler) { handler.setDirAllowed(false); } }
          go: |
            package main
            import "github.com/gin-gonic/gin"
            var files = gin.Dir("files", false)
