rules:
  - id: csrf-protection-disabled
    severity: medium
    confidence: medium
    cwe: 352
    message: protection against cross-site request forgery is turned off
    help: leave it on wherever a cookie is what proves who the user is
    description: >-
      Another site can make a signed-in user's browser send requests that change things. An API that takes only bearer
      tokens or signed webhooks does not need the protection; a view that is named as a webhook is not reported.
    skip: [test, vendored]
    match:
      - language: python
        define: [django.views.decorators.csrf.csrf_exempt, flask_wtf.CSRFProtect.exempt,
          flask_wtf.csrf.CSRFProtect.exempt]
        unless: { target: { pattern: '(?i)hook|callback|ipn|notif|health' } }
      - language: python
        assign: [WTF_CSRF_ENABLED, JWT_COOKIE_CSRF_PROTECT, "*.WTF_CSRF_ENABLED", "*.JWT_COOKIE_CSRF_PROTECT"]
        value: false
        unless: { in_function: { pattern: '(?i)test' } }
      - { language: python, call: tornado.web.Application, keyword: { xsrf_cookies: false } }
      - language: javascript
        assign: ["*.csrfPrevention", "*.csrf.checkOrigin", "*.security.checkOrigin"]
        value: false
      - { language: javascript, call: lusca, keyword: { csrf: false } }
      - { language: javascript, call: csurf, args: { 0.ignoreMethods.*: [POST, PUT, PATCH, DELETE] } }
      - { language: java, call: "*.csrf.disable" }
      - { language: java, call: "*.csrf", args: { 0: { name: "*.disable" } } }
      - { language: go, call: github.com/gorilla/csrf.UnsafeSkipCheck }
      # A WebSocket handshake carries cookies, and only its origin tells who began it.
      - { language: go, define: "*.CheckOrigin", value: true }
      - language: ruby
        call: [skip_before_action, skip_before_filter]
        args: { 0: verify_authenticity_token, only: { absent: true }, if: { absent: true } }
    examples:
      invalid:
        - python: |
            from django.views.decorators.csrf import csrf_exempt
            @csrf_exempt
            def transfer(request): ...
        - javascript: |
            new ApolloServer({ schema, csrfPrevention: false }); // finding
          java: |
            class Security {
              void older(HttpSecurity http) { http.csrf().disable(); } // finding
              void lambda(HttpSecurity http) { http.csrf(csrf -> csrf.disable()); } // finding
              void reference(HttpSecurity http) { http.csrf(AbstractHttpConfigurer::disable); } // finding
            }
          go: |
            package web
            import ("net/http"; "github.com/gorilla/csrf")
            func skip(r *http.Request) *http.Request { return csrf.UnsafeSkipCheck(r) } // finding
            var upgrader = Upgrader{CheckOrigin: func(r *http.Request) bool { return true }} // finding
        - ruby: |
            skip_before_action :verify_authenticity_token # finding
      valid:
        - python: |
            from django.views.decorators.csrf import csrf_exempt
            @csrf_exempt
            def payment_webhook(request): ...
        - javascript: |
            new ApolloServer({ schema, csrfPrevention: true });
          java: |
            class Security { void set(HttpSecurity http) { http.csrf(Customizer.withDefaults()).cors().disable(); } }
          go: |
            package web
            import "github.com/gorilla/csrf"
            var protect = csrf.Protect(key)
        - ruby: |
            skip_before_action :verify_authenticity_token, only: :webhook

  - id: autoescape-disabled
    severity: medium
    cwe: [79, 116]
    message: a template engine is set not to escape HTML
    help: turn escaping on, and mark the few trusted values as safe
    description: >-
      Every value in every page is then a possible cross-site scripting fault. Jinja escapes nothing by default, but
      that is not reported, since it also makes text that is not HTML.
    skip: [test, vendored]
    match:
      - language: python
        call: [jinja2.Environment, jinja2.Template, jinja2.sandbox.SandboxedEnvironment, aiohttp_jinja2.setup,
          fastapi.templating.Jinja2Templates, starlette.templating.Jinja2Templates, tornado.web.Application,
          tornado.template.Loader]
        keyword: { autoescape: { equals: [false, null] } }
      - { language: python, assign: ["*.jinja_env.autoescape", "*.OPTIONS.autoescape"], value: false }
      - { language: javascript, assign: ["*.autoescape", "*.autoEscape"], value: false }
      - { language: javascript, call: handlebars.compile, keyword: { noEscape: true } }
      - { language: javascript, call: "*.sceProvider.enabled", args: { 0: false } }
      - { language: java, call: ["*.autoEscaping", "*.escapeHTML"], args: { 0: false } }
      - { language: java, call: "*.setAutoEscapingPolicy", args: { 0: { name: "*.DISABLE_AUTO_ESCAPING_POLICY" } } }
      - language: go
        call: [text/template.Must.Execute, text/template.Must.ExecuteTemplate, text/template.New.Parse.Execute,
          text/template.ParseFiles.Execute, text/template.Template.Execute, text/template.Template.ExecuteTemplate]
        args: { 0: { name: net/http.ResponseWriter } }
    examples:
      invalid:
        - python: |
            import aiohttp_jinja2
            aiohttp_jinja2.setup(app, loader=loader, autoescape=False)  # finding
        - javascript: |
            require("nunjucks").configure("views", { autoescape: false }); // finding
          java: |
            class Views { Object engine = new PebbleEngine.Builder().autoEscaping(false).build(); } // finding
          go: |
            package web
            import ("net/http"; "text/template")
            func show(w http.ResponseWriter, page *template.Template) { page.Execute(w, nil) } // finding
      valid:
        - python: |
            import jinja2
            jinja2.Environment(autoescape=jinja2.select_autoescape())
        - javascript: |
            require("nunjucks").configure("views", { autoescape: true });
          java: |
            class Views { Object engine = new PebbleEngine.Builder().autoEscaping(true).build(); }
          go: |
            package web
            import ("html/template"; "net/http")
            func show(w http.ResponseWriter, page *template.Template) { page.Execute(w, nil) }

  - id: access-checks-disabled
    aliases: [VULN-001]
    severity: medium
    confidence: medium
    cwe: [862, 306]
    message: every request is allowed by default
    help: require a signed-in user by default, and open only the routes that are meant to be public
    description: A route that is added later is public unless someone remembers to protect it.
    skip: [test, vendored]
    match:
      - language: python
        assign: "*.DEFAULT_PERMISSION_CLASSES"
        args: { "@value.0": rest_framework.permissions.AllowAny, "@value.1": { absent: true } }
      - { language: python, assign: [LOGIN_DISABLED, "*.LOGIN_DISABLED"], value: true }
      - { language: javascript, call: graphql-shield.shield, keyword: { fallbackRule: { name: graphql-shield.allow } } }
      - { language: java, call: ["*.anyRequest.permitAll", "*.anyExchange.permitAll"] }
      - language: java
        call: "*.ignoring.requestMatchers"
        args: { "*": "/**" }
      - { language: java, call: "*.ignoring.antMatchers", args: { "*": "/**" } }
      - { language: java, call: "*.ignoring.anyRequest" }
      - { language: go, call: golang.org/x/crypto/ssh.ServerConfig, keyword: { NoClientAuth: true } }
    examples:
      invalid:
        - python: |
            REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.AllowAny"]}  # finding
        - javascript: |
            const { shield, allow } = require("graphql-shield");
            shield(rules, { fallbackRule: allow }); // finding
          java: |
            class Security {
              void set(HttpSecurity http) { http.authorizeHttpRequests(it -> it.anyRequest().permitAll()); } // finding
            }
          go: |
            package server
            import "golang.org/x/crypto/ssh"
            var config = &ssh.ServerConfig{NoClientAuth: true} // finding
      valid:
        - python: |
            REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"]}
        - javascript: |
            const { shield, deny } = require("graphql-shield");
            shield(rules, { fallbackRule: deny });
          java: |
            class Security {
              void set(HttpSecurity http) {
                http.authorizeHttpRequests(it -> it.requestMatchers("/login").permitAll().anyRequest().authenticated());
              }
            }
          go: |
            package server
            import "golang.org/x/crypto/ssh"
            var config = &ssh.ServerConfig{PublicKeyCallback: check}

  - id: browser-protection-disabled
    severity: low
    cwe: [693, 1021]
    message: a header or setting that makes the browser protect the page is turned off
    help: leave it on, and allow only the sources or frames that the page needs
    description: These limit what injected script can do, and stop other sites from framing the page to steal clicks.
    skip: [test, vendored]
    match:
      - { language: python, assign: SECURE_CONTENT_TYPE_NOSNIFF, value: false }
      - language: python
        call: flask_talisman.Talisman
        args: { content_security_policy|frame_options: [false, null] }
      - language: javascript
        call: [helmet, koa-helmet]
        args: { contentSecurityPolicy|frameguard|xFrameOptions|hsts|strictTransportSecurity|noSniff: false }
      - language: javascript
        assign: ["*.webPreferences.webSecurity", "*.webPreferences.contextIsolation"]
        value: false
      - { language: javascript, assign: "*.webPreferences.nodeIntegration", value: true }
      - language: java
        call: ["*.headers.disable", "*.frameOptions.disable", "*.httpStrictTransportSecurity.disable",
          "*.contentTypeOptions.disable"]
      - { language: java, call: "*.frameOptions", args: { 0: { name: "*.disable" } } }
    examples:
      invalid:
        - python: |
            SECURE_CONTENT_TYPE_NOSNIFF = False  # finding
        - javascript: |
            app.use(require("helmet")({ contentSecurityPolicy: false })); // finding
          java: |
            class Security { void set(HttpSecurity http) { http.headers().frameOptions().disable(); } } // finding
      valid:
        - python: |
            SECURE_CONTENT_TYPE_NOSNIFF = True
        - javascript: |
            app.use(require("helmet")({ contentSecurityPolicy: { directives } }));
          java: |
            class Security { void set(HttpSecurity http) { http.headers().frameOptions().sameOrigin(); } }

  - id: swallowed-error
    aliases: [VULN-009]
    severity: low
    cwe: 390
    opt_in: true
    message: every error is caught and dropped
    help: catch only the errors that are expected, log the rest, or say in a comment why none matters
    description: >-
      A failed check then looks like a passed one. The rule is off by default because it needs every file with a handler
      to be parsed.
    skip: [test, vendored]
    match:
      - { language: python, handler: [<any>, Exception, BaseException], body: empty }
      - { language: javascript, handler: <any>, body: empty }
      - { language: java, handler: [java.lang.Exception, java.lang.Throwable, java.lang.RuntimeException], body: empty }
    examples:
      invalid:
        - python: |
            try:
                verify(token)
            except Exception:
                pass
        - javascript: |
            try { verify(token); } catch {}
        - java: |
            class Login { void check() { try { verify(); } catch (Exception e) {} } }
      valid:
        - python: |
            try:
                os.remove(path)
            except FileNotFoundError:
                pass
        - javascript: |
            try { warm(); } catch { /* the cache is optional */ }
          java: |
            class Login { void check() { try { verify(); } catch (Exception e) { refuse(); } } }
