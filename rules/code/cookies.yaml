rules:
  - id: cookie-without-secure
    severity: medium
    cwe: 614
    message: a cookie is set without the Secure flag
    help: turn `secure` on, if need be from a setting that is off only in development
    description: >-
      The browser also sends such a cookie over plain HTTP, where anyone on the network path can read it. A missing flag
      is reported only where the default is off and the options are in sight, and not when the cookie is being deleted.
    skip: [test, vendored]
    match:
      - language: python
        call: ["*.set_cookie", "*.set_signed_cookie", "*.set_secure_cookie"]
        args: { 1|value: {} }
        unless:
          - args: { secure|6: &maybe-on { not_pattern: ^(false|null)$ } }
          - args: { "**": {} }
          - args: { 1|value: "" }
          - args: { max_age|expires: 0 }
      - language: python
        call: [aiohttp_session.cookie_storage.EncryptedCookieStorage, aiohttp_session.redis_storage.RedisStorage,
          aiohttp_session.memcached_storage.MemcachedStorage, aiohttp_session.nacl_storage.NaClCookieStorage,
          aiohttp_session.SimpleCookieStorage]
        unless: [{ keyword: { secure: *maybe-on } }, { args: { "**": {} } }]
      - language: python
        call: ["*.add_middleware", starlette.middleware.Middleware]
        args: { 0: { name: starlette.middleware.sessions.SessionMiddleware } }
        unless: [{ keyword: { https_only: *maybe-on } }, { args: { "**": {} } }]
      - language: python
        assign: [SESSION_COOKIE_SECURE, CSRF_COOKIE_SECURE, REMEMBER_COOKIE_SECURE, JWT_COOKIE_SECURE,
          "*.SESSION_COOKIE_SECURE", "*.REMEMBER_COOKIE_SECURE", "*.JWT_COOKIE_SECURE"]
        value: &never { equals: false, pattern: ^false$ }
      - { language: python, call: "*.config.update", keyword: { SESSION_COOKIE_SECURE: *never } }
      - language: javascript
        call: &setters ["*.res.cookie", "*.response.cookie", "*.status.cookie", "*.reply.cookie", "*.reply.setCookie",
          express.Response.cookie, next/headers.cookies.set, "*.response.cookies.set", cookie.serialize]
        args: { 1: {} }
        unless:
          - args: { 2.secure: *maybe-on }
          - args: { 2|2.**: &unseen { kind: [reference, unknown] } }
          - args: { 1: "" }
          - args: { 2.maxAge: { below: 1 } }
      - language: javascript
        call: express-session
        args: { 0: { kind: map } }
        unless: [{ args: { 0.cookie.secure: *maybe-on } }, { args: { 0.cookie|0.**|0.cookie.**: *unseen } }]
      - language: javascript
        call: [cookie-session, koa-session, "*.cookies.set"]
        keyword: { secure: *never }
      - language: javascript
        call: "*.register"
        args: { 0: &fastify-session { pattern: '^@?fastify[/-](secure-)?session' }, 1.cookie.secure: *never }
        keyword: { cookie: { kind: map } }
      - { language: javascript, assign: "*.useSecureCookies", value: *never }
      - { language: java, call: ["*.setSecure", "*.setUseSecureCookie", "*.useSecureCookie"], args: { 0: *never },
          unless: { receiver: { pattern: '(?i)request|connector' } } }
      - { language: java, call: "*.secure", args: { 0: *never }, receiver: { pattern: Cookie } }
      - language: java
        call: "*.addCookie"
        args: { 0: { name: "*.servlet.http.Cookie" }, "0.0": { kind: literal, pattern: '(?i)sess|token|auth($|[^o])|jwt' } }
        unless: [{ args: { 0.setSecure: {} } }, { args: { 0.setMaxAge: 0 } }, { args: { "0.1": { equals: ["", null] } } }]
      - language: go
        call: net/http.SetCookie
        args: { 1: { kind: map }, 1.Name: {} }
        unless: [{ args: { 1.Secure: *maybe-on } }, { args: { 1.MaxAge: { below: 0 } } }, { args: { 1.Value: "" } }]
      - language: go
        call: github.com/gin-gonic/gin.Context.SetCookie
        args: { 5: *never }
        unless: [{ args: { 1: "" } }, { args: { 2: { below: 0 } } }]
      - language: go
        call: &go-options [github.com/gorilla/sessions.Options, github.com/gin-contrib/sessions.Options,
          github.com/gofiber/fiber.Cookie]
        keyword: { Secure: *never }
    examples:
      invalid:
        - java: |
            import javax.servlet.http.*;
            class Login {
              void start(HttpServletResponse response, String id) {
                response.addCookie(new Cookie("session", id)); // finding
              }
            }
        - python: |
            response.set_cookie("session", token)  # finding
            response.set_cookie("session", token, secure=False, httponly=True)  # finding
            SESSION_COOKIE_SECURE = False  # finding
        - javascript: |
            const session = require("express-session");
            app.use(session({ secret, cookie: { maxAge: 60000 } })); // finding
            app.get("/", (req, res) => res.cookie("session", token, { httpOnly: true })); // finding
          java: |
            import javax.servlet.http.Cookie;
            class Login { void mark(Cookie cookie) { cookie.setSecure(false); } } // finding
          go: |
            package login
            import "net/http"
            func login(w http.ResponseWriter, id string) {
              http.SetCookie(w, &http.Cookie{Name: "sid", Value: id}) // finding
            }
      valid:
        - java: |
            import javax.servlet.http.*;
            class Login {
              void start(HttpServletResponse response, String id, Cookie given) {
                Cookie cookie = new Cookie("session", id);
                cookie.setSecure(true);
                response.addCookie(cookie);
                response.addCookie(given);
                response.addCookie(new Cookie("session", ""));
              }
            }
        - python: |
            response.set_cookie("session", token, secure=not settings.DEBUG)
            response.set_cookie("session", "", max_age=0)
            response.set_cookie("session", token, **options)
            jar.set_cookie(cookie)
        - javascript: |
            const session = require("express-session");
            app.use(session({ secret, cookie: { secure: "auto" } }));
            app.get("/", (req, res) => res.cookie("session", token, config.cookie));
          java: |
            import javax.servlet.http.Cookie;
            class Login { void mark(Cookie cookie) { cookie.setSecure(true); } }
          go: |
            package login
            import "net/http"
            func login(w http.ResponseWriter, id string) {
              cookie := &http.Cookie{Name: "sid", Value: id}
              cookie.Secure = true
              http.SetCookie(w, cookie)
            }

  - id: cookie-without-httponly
    severity: medium
    cwe: 1004
    message: a session cookie can be read by scripts
    help: turn `HttpOnly` on
    description: >-
      One cross-site scripting fault is then enough to steal the session. A cookie is judged by its name, so those that
      scripts are meant to read, such as a theme or a CSRF token, are not reported.
    skip: [test, vendored]
    match:
      - language: python
        call: ["*.set_cookie", "*.set_signed_cookie"]
        args:
          0|key|name: &credential
            pattern: '(?i)sess|token|auth($|[^o])|jwt|remember|login|(^|[^a-z])sid$'
            not_pattern: '(?i)[cx]srf'
          1|value: {}
        unless:
          - args: { httponly|7: *maybe-on }
          - args: { "**": {} }
          - args: { 1|value: "" }
          - args: { max_age|expires: 0 }
      - language: python
        call: [aiohttp_session.cookie_storage.*, aiohttp_session.redis_storage.*, aiohttp_session.memcached_storage.*,
          aiohttp_session.nacl_storage.*, aiohttp_session.SimpleCookieStorage]
        keyword: { httponly: *never }
      - language: python
        assign: [SESSION_COOKIE_HTTPONLY, REMEMBER_COOKIE_HTTPONLY, "*.SESSION_COOKIE_HTTPONLY",
          "*.REMEMBER_COOKIE_HTTPONLY"]
        value: *never
      - { language: python, call: "*.config.update", keyword: { SESSION_COOKIE_HTTPONLY: *never } }
      - language: javascript
        call: *setters
        args: { 0: *credential, 1: {} }
        unless:
          - args: { 2.httpOnly: *maybe-on }
          - args: { 2|2.**: *unseen }
          - args: { 1: "" }
          - args: { 2.maxAge: { below: 1 } }
      - { language: javascript, call: "*.cookies.set", args: { 0: *credential, httpOnly: *never } }
      - language: javascript
        call: [express-session, cookie-session, koa-session]
        args: { 0.cookie.httpOnly|0.httpOnly: *never }
      - language: javascript
        call: "*.register"
        args: { 0: *fastify-session, 1.cookie.httpOnly: *never }
        keyword: { cookie: { kind: map } }
      # Java's setters do not show the cookie's name, so that of the method or the variable stands in for it.
      - language: java
        call: ["*.setHttpOnly", "*.setUseHttpOnlyCookie", "*.setUseHttpOnly"]
        args: { 0: *never }
        unless: { in_function: { pattern: '(?i)[cx]srf' } }
      - language: java
        call: "*.addCookie"
        args: { 0: { spelled: '(?i)sess|token|auth($|[^o])|jwt|remember', name: "*.servlet.http.Cookie" } }
        unless: [{ args: { 0.setHttpOnly: {} } }, { args: { 0: { spelled: '(?i)[cx]srf' } } }]
      - language: go
        call: net/http.SetCookie
        args: { 1.Name: *credential }
        unless: [{ args: { 1.HttpOnly: *maybe-on } }, { args: { 1.MaxAge: { below: 0 } } }, { args: { 1.Value: "" } }]
      - language: go
        call: github.com/gin-gonic/gin.Context.SetCookie
        args: { 0: *credential, 6: *never }
        unless: [{ args: { 1: "" } }, { args: { 2: { below: 0 } } }]
      - { language: go, call: *go-options, keyword: { HttpOnly: *never } }
    examples:
      invalid:
        - python: |
            from aiohttp_session.redis_storage import RedisStorage
            response.set_cookie("session", token, secure=True)  # finding
            storage = RedisStorage(pool, httponly=False)  # finding
        - javascript: |
            const session = require("express-session");
            app.use(session({ secret, cookie: { httpOnly: false } })); // finding
            app.get("/", (req, res) => res.cookie("access_token", token)); // finding
          java: |
            import javax.servlet.http.*;
            class Login {
              void login(HttpServletResponse response, String id) {
                Cookie session = new Cookie("sid", id);
                response.addCookie(session); // finding
              }
            }
          go: |
            package login
            import "github.com/gin-gonic/gin"
            func login(c *gin.Context, id string) { c.SetCookie("session", id, 3600, "/", "", true, false) } // finding
      valid:
        - python: |
            response.set_cookie("session", token, httponly=True)
            response.set_cookie("theme", "dark")
        - javascript: |
            app.use(require("express-session")({ secret }));
            app.get("/", (req, res) => res.cookie("XSRF-TOKEN", token, { httpOnly: false }));
          java: |
            import javax.servlet.http.*;
            class Login {
              void login(HttpServletResponse response, String id) {
                Cookie session = new Cookie("sid", id);
                session.setHttpOnly(true);
                response.addCookie(session);
              }
            }
          go: |
            package login
            import "github.com/gin-gonic/gin"
            func login(c *gin.Context, id string) { c.SetCookie("session", id, 3600, "/", "", true, true) }
