models:
  - name: go-http-server
    language: go
    sources:
      request:
        [net/http.Request.URL, net/http.Request.Body, net/http.Request.Form, net/http.Request.PostForm,
         net/http.Request.MultipartForm, net/http.Request.Header, net/http.Request.Trailer,
         net/http.Request.RequestURI, net/http.Request.FormValue, net/http.Request.PostFormValue,
         net/http.Request.FormFile, net/http.Request.PathValue, net/http.Request.Cookie, net/http.Request.Cookies,
         net/http.Request.CookiesNamed, net/http.Request.Referer, net/http.Request.UserAgent,
         net/http.Request.BasicAuth, net/http.Request.MultipartReader]
    returns:
      net/http.Request: [net/http.Request.WithContext, net/http.Request.Clone]
    sanitizers:
      # mime/multipart keeps only the last part of an upload's name.
      - call: [net/http.Request.FormFile, net/http.Request.MultipartForm.File, net/http.Request.MultipartReader.NextPart.FileName]
        for: path
    operations:
      inherit: net/http.ResponseWriter.Header
      configure: [net/http.ResponseWriter.Header.Set, net/http.ResponseWriter.Header.Add]
    sinks:
      # With no Content-Type the server sniffs one, and only text that begins with a tag is served as HTML.
      - kind: xss
        call: [net/http.ResponseWriter.Write, net/http.ResponseWriter.WriteString]
        unless:
          - args: { "@receiver.Content-Type": { not_pattern: "(?i)html|svg" } }
          - { args: { "@receiver.Content-Type": { absent: true } }, value: { kind: built, not_pattern: '^\s*\{\}|<[a-zA-Z!/]' } }
      - kind: xss
        call: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln, io.WriteString]
        argument: 1+
        args: { 0: { name: net/http.ResponseWriter } }
        unless:
          - args: { 0.Content-Type: { not_pattern: "(?i)html|svg" } }
          - args: { 0.Content-Type: { absent: true }, 1: { kind: [built, literal], not_pattern: '^\s*\{\}|<[a-zA-Z!/]' } }
      - kind: redirect
        call: net/http.Redirect
        argument: 2
        # The request's own address, with a slash added or under another scheme.
        unless: [{ args: { 2: { spelled: "^(Path|RequestURI)$" } } }, { value: { pattern: '^https?://\{\}\{\}' } }]
      - kind: redirect
        call: [net/http.ResponseWriter.Header.Set, net/http.ResponseWriter.Header.Add]
        argument: 1
        args: { 0: { pattern: "(?i)^location$" } }
      # It refuses a request whose own path holds `..`.
      - { kind: path, call: net/http.ServeFile, argument: 2, unless: { args: { 2: { spelled: "^Path$" } } } }
      - { kind: path, call: net/http.Dir }
    examples:
      - |
        package main

        import ("fmt"; "html"; "net/http")

        func greet(w http.ResponseWriter, r *http.Request) {
          name := r.FormValue("name")
          fmt.Fprintf(w, "<h1>%s</h1>", name) // finding: cross-site-scripting
          w.Write([]byte(name)) // finding: cross-site-scripting
          fmt.Fprintf(w, "<h1>%s</h1>", html.EscapeString(name))
          http.Error(w, name, 400)
          http.Redirect(w, r, name, 302) // finding: open-redirect
          http.Redirect(w, r, "/users/"+name, 302)
          http.Redirect(w, r, "https://"+r.Host+r.RequestURI, 301)
          http.ServeFile(w, r, "files/"+name) // finding: path-traversal
        }

        func sniffed(w http.ResponseWriter, r *http.Request) {
          fmt.Fprintf(w, "Hello, %s", r.FormValue("name"))
        }

        func page(w http.ResponseWriter, r *http.Request) {
          w.Header().Set("Content-Type", "text/html")
          fmt.Fprintf(w, "Hello, %s", r.FormValue("name")) // finding: cross-site-scripting
        }

        func plain(w http.ResponseWriter, r *http.Request) {
          w.Header().Set("Content-Type", "text/plain")
          w.Header().Set("Cache-Control", "no-store")
          w.Write([]byte(r.FormValue("name")))
          fmt.Fprint(w, r.FormValue("name"))
        }

  - name: go-http-client
    language: go
    aliases:
      net/http.DefaultClient: net/http.Client
      resty.dev: github.com/go-resty/resty
    returns:
      net/url.URL: [net/url.Parse, net/url.ParseRequestURI]
      github.com/go-resty/resty.Client:
        [github.com/go-resty/resty.New, github.com/go-resty/resty.NewWithClient,
         github.com/go-resty/resty.Client.SetBaseURL, github.com/go-resty/resty.Client.SetHeader,
         github.com/go-resty/resty.Client.SetHeaders, github.com/go-resty/resty.Client.SetTimeout,
         github.com/go-resty/resty.Client.SetRetryCount, github.com/go-resty/resty.Client.SetAuthToken]
      github.com/go-resty/resty.Request:
        [github.com/go-resty/resty.Client.R, github.com/go-resty/resty.Client.NewRequest,
         github.com/go-resty/resty.Request.SetHeader, github.com/go-resty/resty.Request.SetHeaders,
         github.com/go-resty/resty.Request.SetBody, github.com/go-resty/resty.Request.SetResult,
         github.com/go-resty/resty.Request.SetError, github.com/go-resty/resty.Request.SetContext,
         github.com/go-resty/resty.Request.SetQueryParam, github.com/go-resty/resty.Request.SetQueryParams,
         github.com/go-resty/resty.Request.SetPathParam, github.com/go-resty/resty.Request.SetPathParams,
         github.com/go-resty/resty.Request.SetFormData, github.com/go-resty/resty.Request.SetAuthToken,
         github.com/go-resty/resty.Request.SetBasicAuth]
    sinks:
      # An unknown start that a path follows is taken for a configured base.
      - kind: ssrf
        call:
          [net/http.Get, net/http.Head, net/http.Post, net/http.PostForm, net/http.Client.Get, net/http.Client.Head,
           net/http.Client.Post, net/http.Client.PostForm, github.com/go-resty/resty.Request.Get,
           github.com/go-resty/resty.Request.Head, github.com/go-resty/resty.Request.Post,
           github.com/go-resty/resty.Request.Put, github.com/go-resty/resty.Request.Patch,
           github.com/go-resty/resty.Request.Delete, github.com/go-resty/resty.Request.Options,
           github.com/go-resty/resty.Client.SetBaseURL, net/http/httputil.NewSingleHostReverseProxy,
           net/http/httputil.ProxyRequest.SetURL, github.com/hashicorp/go-retryablehttp.Get,
           github.com/gorilla/websocket.DefaultDialer.Dial]
      - kind: ssrf
        call:
          [net/http.NewRequest, net.Dial, net.DialTimeout, net.Dialer.Dial, crypto/tls.Dial,
           github.com/go-resty/resty.Request.Execute, github.com/hashicorp/go-retryablehttp.NewRequest,
           github.com/valyala/fasthttp.Get, github.com/valyala/fasthttp.Post]
        argument: 1
      - kind: ssrf
        call: [net/http.NewRequestWithContext, net.Dialer.DialContext]
        argument: 2
    propagators:
      - { call: [net/url.URL.Parse, net/url.URL.ResolveReference] }
      - { call: net/url.JoinPath, from: 0 }
    sanitizers:
      - call:
          [net/url.QueryEscape, net/url.PathEscape, net/url.Values.Encode, net/url.URL.Query.Encode,
           net/http.Request.URL.Query.Encode, net/http.Request.Form.Encode, net/http.Request.PostForm.Encode]
        for: [ssrf, redirect, xss, path]
      - call: [net/http.Request.URL.String, net/http.Request.URL.RequestURI, net/http.Request.URL.EscapedPath]
        for: [ssrf, redirect, xss]
      - call:
          [net/http.Request.RequestURI, net/http.Request.URL.Path, net/http.Request.URL.RawPath,
           net/http.Request.URL.RawQuery, net/url.URL.Path]
        for: [ssrf, redirect]
      # A URL that is put together from parts goes where its host says.
      - { call: net/url.URL.String, for: [ssrf, redirect], operand: { argument: receiver.Host } }
    deciding_parts:
      - { name: [net/url.URL.Host, net/url.URL.Hostname], for: [ssrf, redirect] }
    guards:
      - call: strings.HasPrefix
        subject: 0
        for: [ssrf, redirect]
        operand: { argument: 1, pattern: '^([a-z]+://[^/]+/|/\w|\{\})' }
      - { call: strings.HasPrefix, subject: 0, for: redirect, safe_when: false, operand: { argument: 1, pattern: ^//$ } }
      - { call: strings.HasSuffix, subject: 0, for: [ssrf, redirect], operand: { argument: 1, pattern: '^\.[\w-]+\.\w' } }
    examples:
      - |
        package main

        import ("net/http"; "net/url"; "github.com/go-resty/resty/v2")

        func fetch(w http.ResponseWriter, r *http.Request) {
          target := r.FormValue("url")
          http.Get(target) // finding: server-side-request-forgery
          client := &http.Client{}
          client.Get(target) // finding: server-side-request-forgery
          http.NewRequestWithContext(r.Context(), "GET", target, nil) // finding: server-side-request-forgery
          resty.New().R().SetHeader("Accept", "text/xml").Get(target) // finding: server-side-request-forgery
          http.Get("https://api.example.com/items/" + target)
          http.Get(base + "/items/" + target)
          http.Post("https://api.example.com", "text/plain", r.Body)
          built := url.URL{Scheme: "https", Host: "api.example.com", Path: target}
          http.Get(built.String())
          built.Host = target
          http.Get(built.String()) // finding: server-side-request-forgery
          parsed, err := url.Parse(target)
          if err != nil || parsed.Host != "api.example.com" { return }
          http.Get(target)
        }

  - name: go-templates
    language: go
    returns:
      text/template.Template:
        [text/template.New, text/template.Must, text/template.ParseFiles, text/template.ParseGlob,
         text/template.ParseFS, text/template.Template.New, text/template.Template.Parse,
         text/template.Template.ParseFiles, text/template.Template.ParseGlob, text/template.Template.ParseFS,
         text/template.Template.Funcs, text/template.Template.Delims, text/template.Template.Option,
         text/template.Template.Lookup, text/template.Template.Clone]
      html/template.Template:
        [html/template.New, html/template.Must, html/template.ParseFiles, html/template.ParseGlob,
         html/template.ParseFS, html/template.Template.New, html/template.Template.Parse,
         html/template.Template.ParseFiles, html/template.Template.ParseGlob, html/template.Template.ParseFS,
         html/template.Template.Funcs, html/template.Template.Delims, html/template.Template.Option,
         html/template.Template.Lookup, html/template.Template.Clone]
    sinks:
      - kind: template
        call:
          [text/template.Template.Parse, html/template.Template.Parse, github.com/flosch/pongo2.FromString,
           github.com/flosch/pongo2.FromBytes]
      - kind: path
        call:
          [text/template.ParseFiles, text/template.ParseGlob, text/template.Template.ParseFiles,
           text/template.Template.ParseGlob, html/template.ParseFiles, html/template.ParseGlob,
           html/template.Template.ParseFiles, html/template.Template.ParseGlob]
        argument: "*"
      # These conversions switch escaping off.
      - kind: xss
        call:
          [html/template.HTML, html/template.HTMLAttr, html/template.JS, html/template.JSStr, html/template.CSS,
           html/template.URL, html/template.Srcset]
      - kind: xss
        call: [text/template.Template.Execute, text/template.Template.ExecuteTemplate]
        argument: 1+
        deep: true
        args: { 0: { name: net/http.ResponseWriter } }
        unless: { args: { 0.Content-Type: { not_pattern: "(?i)html|svg" } } }
    propagators:
      - { call: text/template.Template.Execute, from: 1, to: 0 }
      - { call: text/template.Template.ExecuteTemplate, from: 2, to: 0 }
    sanitizers:
      - call:
          [html.EscapeString, golang.org/x/net/html.EscapeString, html/template.HTMLEscapeString,
           html/template.HTMLEscaper, html/template.JSEscapeString, html/template.JSEscaper,
           html/template.URLQueryEscaper, text/template.HTMLEscapeString, text/template.HTMLEscaper,
           text/template.JSEscapeString, text/template.JSEscaper, text/template.URLQueryEscaper, "*.Sanitize",
           "*.SanitizeBytes"]
        for: xss
    examples:
      - |
        package main

        import ("html/template"; "net/http"; text "text/template")

        func render(w http.ResponseWriter, r *http.Request) {
          name := r.FormValue("name")
          template.New("page").Parse("<p>" + name) // finding: template-injection
          page := template.Must(template.New("page").Parse("<p>{{.}}"))
          page.Execute(w, name)
          page.Execute(w, template.HTML(name)) // finding: cross-site-scripting
          raw := text.Must(text.New("page").Parse("<p>{{.Name}}"))
          raw.Execute(w, map[string]string{"Name": name}) // finding: cross-site-scripting
        }
