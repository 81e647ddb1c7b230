models:
  - name: go-gin
    language: go
    aliases:
      github.com/gin-gonic/gin.Context.Request: net/http.Request
      github.com/gin-gonic/gin.Context.Writer: net/http.ResponseWriter
    sources:
      request:
        [github.com/gin-gonic/gin.Context.Param, github.com/gin-gonic/gin.Context.Params,
         github.com/gin-gonic/gin.Context.Query, github.com/gin-gonic/gin.Context.DefaultQuery,
         github.com/gin-gonic/gin.Context.GetQuery, github.com/gin-gonic/gin.Context.QueryArray,
         github.com/gin-gonic/gin.Context.GetQueryArray, github.com/gin-gonic/gin.Context.QueryMap,
         github.com/gin-gonic/gin.Context.GetQueryMap, github.com/gin-gonic/gin.Context.PostForm,
         github.com/gin-gonic/gin.Context.DefaultPostForm, github.com/gin-gonic/gin.Context.GetPostForm,
         github.com/gin-gonic/gin.Context.PostFormArray, github.com/gin-gonic/gin.Context.GetPostFormArray,
         github.com/gin-gonic/gin.Context.PostFormMap, github.com/gin-gonic/gin.Context.GetPostFormMap,
         github.com/gin-gonic/gin.Context.FormFile, github.com/gin-gonic/gin.Context.MultipartForm,
         github.com/gin-gonic/gin.Context.GetHeader, github.com/gin-gonic/gin.Context.GetRawData,
         github.com/gin-gonic/gin.Context.Cookie, github.com/gin-gonic/gin.Context.Bind,
         github.com/gin-gonic/gin.Context.BindJSON, github.com/gin-gonic/gin.Context.BindXML,
         github.com/gin-gonic/gin.Context.BindYAML, github.com/gin-gonic/gin.Context.BindQuery,
         github.com/gin-gonic/gin.Context.BindUri, github.com/gin-gonic/gin.Context.BindHeader,
         github.com/gin-gonic/gin.Context.BindWith, github.com/gin-gonic/gin.Context.MustBindWith,
         github.com/gin-gonic/gin.Context.ShouldBind, github.com/gin-gonic/gin.Context.ShouldBindJSON,
         github.com/gin-gonic/gin.Context.ShouldBindXML, github.com/gin-gonic/gin.Context.ShouldBindYAML,
         github.com/gin-gonic/gin.Context.ShouldBindQuery, github.com/gin-gonic/gin.Context.ShouldBindUri,
         github.com/gin-gonic/gin.Context.ShouldBindHeader, github.com/gin-gonic/gin.Context.ShouldBindWith,
         github.com/gin-gonic/gin.Context.ShouldBindBodyWith, github.com/gin-gonic/gin.Context.ShouldBindBodyWithJSON]
    sanitizers:
      - { call: github.com/gin-gonic/gin.Context.FormFile, for: path }
    propagators:
      - call:
          [github.com/gin-gonic/gin.Context.Bind, github.com/gin-gonic/gin.Context.BindJSON,
           github.com/gin-gonic/gin.Context.BindXML, github.com/gin-gonic/gin.Context.BindYAML,
           github.com/gin-gonic/gin.Context.BindQuery, github.com/gin-gonic/gin.Context.BindUri,
           github.com/gin-gonic/gin.Context.BindHeader, github.com/gin-gonic/gin.Context.BindWith,
           github.com/gin-gonic/gin.Context.MustBindWith, github.com/gin-gonic/gin.Context.ShouldBind,
           github.com/gin-gonic/gin.Context.ShouldBindJSON, github.com/gin-gonic/gin.Context.ShouldBindXML,
           github.com/gin-gonic/gin.Context.ShouldBindYAML, github.com/gin-gonic/gin.Context.ShouldBindQuery,
           github.com/gin-gonic/gin.Context.ShouldBindUri, github.com/gin-gonic/gin.Context.ShouldBindHeader,
           github.com/gin-gonic/gin.Context.ShouldBindWith, github.com/gin-gonic/gin.Context.ShouldBindBodyWith,
           github.com/gin-gonic/gin.Context.ShouldBindBodyWithJSON]
        from: result
        to: 0
    sinks:
      - { kind: redirect, call: github.com/gin-gonic/gin.Context.Redirect, argument: 1 }
      - kind: path
        call: [github.com/gin-gonic/gin.Context.File, github.com/gin-gonic/gin.Context.FileAttachment]
      - { kind: path, call: github.com/gin-gonic/gin.Context.SaveUploadedFile, argument: 1 }
      - { kind: xss, call: github.com/gin-gonic/gin.Context.Data, argument: 2, args: { 1: { pattern: "(?i)html|svg" } } }
    examples:
      - |
        package main

        import ("os"; "github.com/gin-gonic/gin")

        func show(c *gin.Context) {
          c.File("files/" + c.Query("name")) // finding: path-traversal
          c.Redirect(302, c.Request.Referer()) // finding: open-redirect
          c.Data(200, "text/html", []byte(c.Param("id"))) // finding: cross-site-scripting
          c.Writer.WriteString("<p>" + c.Param("id")) // finding: cross-site-scripting
          c.String(200, "<p>%s", c.Param("id"))
          os.Remove(c.GetString("folder"))
          var form struct { Name string }
          if err := c.ShouldBindJSON(&form); err != nil { return }
          os.Remove(form.Name) // finding: path-traversal
        }

  - name: go-echo
    language: go
    aliases:
      net/http.ResponseWriter.Writer: net/http.ResponseWriter
    returns:
      net/http.Request: github.com/labstack/echo.Context.Request
      net/http.ResponseWriter: github.com/labstack/echo.Context.Response
    sources:
      request:
        [github.com/labstack/echo.Context.Param, github.com/labstack/echo.Context.ParamValues,
         github.com/labstack/echo.Context.QueryParam, github.com/labstack/echo.Context.QueryParams,
         github.com/labstack/echo.Context.QueryString, github.com/labstack/echo.Context.FormValue,
         github.com/labstack/echo.Context.FormParams, github.com/labstack/echo.Context.FormFile,
         github.com/labstack/echo.Context.MultipartForm, github.com/labstack/echo.Context.Cookie,
         github.com/labstack/echo.Context.Cookies, github.com/labstack/echo.Context.Bind]
    sanitizers:
      - { call: github.com/labstack/echo.Context.FormFile, for: path }
    propagators:
      - { call: github.com/labstack/echo.Context.Bind, from: result, to: 0 }
    sinks:
      - { kind: redirect, call: github.com/labstack/echo.Context.Redirect, argument: 1 }
      - kind: path
        call:
          [github.com/labstack/echo.Context.File, github.com/labstack/echo.Context.Attachment,
           github.com/labstack/echo.Context.Inline]
      - kind: xss
        call: [github.com/labstack/echo.Context.HTML, github.com/labstack/echo.Context.HTMLBlob]
        argument: 1
      - { kind: xss, call: github.com/labstack/echo.Context.Blob, argument: 2, args: { 1: { pattern: "(?i)html|svg" } } }
    examples:
      - |
        package main

        import "github.com/labstack/echo/v4"

        func show(c echo.Context) error {
          c.String(200, c.QueryParam("name"))
          c.Redirect(302, c.Request().FormValue("next")) // finding: open-redirect
          form := new(struct{ Name string })
          c.Bind(form)
          c.File(form.Name) // finding: path-traversal
          return c.HTML(200, "<p>"+c.Param("id")) // finding: cross-site-scripting
        }

  - name: go-fiber
    language: go
    sources:
      request:
        [github.com/gofiber/fiber.Ctx.Params, github.com/gofiber/fiber.Ctx.AllParams,
         github.com/gofiber/fiber.Ctx.Query, github.com/gofiber/fiber.Ctx.Queries,
         github.com/gofiber/fiber.Ctx.FormValue, github.com/gofiber/fiber.Ctx.FormFile,
         github.com/gofiber/fiber.Ctx.MultipartForm, github.com/gofiber/fiber.Ctx.Body,
         github.com/gofiber/fiber.Ctx.BodyRaw, github.com/gofiber/fiber.Ctx.Cookies, github.com/gofiber/fiber.Ctx.Get,
         github.com/gofiber/fiber.Ctx.GetReqHeaders, github.com/gofiber/fiber.Ctx.BodyParser,
         github.com/gofiber/fiber.Ctx.QueryParser, github.com/gofiber/fiber.Ctx.ParamsParser,
         github.com/gofiber/fiber.Ctx.ReqHeaderParser, github.com/gofiber/fiber.Ctx.CookieParser,
         github.com/gofiber/fiber.Ctx.Bind.Body, github.com/gofiber/fiber.Ctx.Bind.JSON,
         github.com/gofiber/fiber.Ctx.Bind.Form, github.com/gofiber/fiber.Ctx.Bind.Query,
         github.com/gofiber/fiber.Ctx.Bind.URI]
    sanitizers:
      - { call: github.com/gofiber/fiber.Ctx.FormFile, for: path }
    operations:
      configure: [github.com/gofiber/fiber.Ctx.Set, github.com/gofiber/fiber.Ctx.Type]
    propagators:
      - call:
          [github.com/gofiber/fiber.Ctx.BodyParser, github.com/gofiber/fiber.Ctx.QueryParser,
           github.com/gofiber/fiber.Ctx.ParamsParser, github.com/gofiber/fiber.Ctx.ReqHeaderParser,
           github.com/gofiber/fiber.Ctx.CookieParser, github.com/gofiber/fiber.Ctx.Bind.Body,
           github.com/gofiber/fiber.Ctx.Bind.JSON, github.com/gofiber/fiber.Ctx.Bind.Form,
           github.com/gofiber/fiber.Ctx.Bind.Query, github.com/gofiber/fiber.Ctx.Bind.URI]
        from: result
        to: 0
    sinks:
      - kind: redirect
        call:
          [github.com/gofiber/fiber.Ctx.Redirect, github.com/gofiber/fiber.Ctx.Redirect.To,
           github.com/gofiber/fiber.Ctx.Location]
      - kind: path
        call: [github.com/gofiber/fiber.Ctx.SendFile, github.com/gofiber/fiber.Ctx.Download]
      - { kind: path, call: github.com/gofiber/fiber.Ctx.SaveFile, argument: 1 }
      - kind: ssrf
        call:
          [github.com/gofiber/fiber.Get, github.com/gofiber/fiber.Post, github.com/gofiber/fiber.Put,
           github.com/gofiber/fiber.Patch, github.com/gofiber/fiber.Delete,
           github.com/gofiber/fiber/middleware/proxy.Forward]
      - { kind: ssrf, call: github.com/gofiber/fiber/middleware/proxy.Do, argument: 1 }
      # A response is plain text unless the handler says otherwise.
      - kind: xss
        call:
          [github.com/gofiber/fiber.Ctx.Send, github.com/gofiber/fiber.Ctx.SendString,
           github.com/gofiber/fiber.Ctx.Write, github.com/gofiber/fiber.Ctx.WriteString]
        args: { "@receiver.Content-Type|@receiver.HeaderContentType|@receiver.Type": { pattern: "(?i)html|svg" } }
    examples:
      - |
        package main

        import "github.com/gofiber/fiber/v2"

        func show(c *fiber.Ctx) error {
          c.SendString(c.Query("name"))
          var form struct { Name string }
          c.BodyParser(&form)
          c.SendFile(form.Name) // finding: path-traversal
          c.Set("Content-Type", "text/html")
          return c.SendString(c.Params("id")) // finding: cross-site-scripting
        }

  - name: go-routers
    language: go
    returns:
      github.com/gorilla/sessions.Session:
        [github.com/gorilla/sessions.NewSession, github.com/gorilla/sessions.NewCookieStore.Get,
         github.com/gorilla/sessions.NewCookieStore.New, github.com/gorilla/sessions.NewFilesystemStore.Get,
         github.com/gorilla/sessions.NewFilesystemStore.New, github.com/gorilla/sessions.CookieStore.Get,
         github.com/gorilla/sessions.CookieStore.New, github.com/gorilla/sessions.FilesystemStore.Get,
         github.com/gorilla/sessions.FilesystemStore.New, github.com/gorilla/sessions.Store.Get,
         github.com/gorilla/sessions.Store.New]
      github.com/gorilla/websocket.Conn: github.com/gorilla/websocket.Upgrader.Upgrade
    sources:
      request:
        [github.com/go-chi/chi.URLParam, github.com/go-chi/chi.URLParamFromCtx, github.com/go-chi/render.Bind,
         github.com/go-chi/render.Decode, github.com/gorilla/mux.Vars, github.com/gorilla/websocket.Conn.ReadJSON,
         github.com/julienschmidt/httprouter.Params.ByName, github.com/julienschmidt/httprouter.ParamsFromContext,
         google.golang.org/grpc/metadata.FromIncomingContext, google.golang.org/grpc/metadata.ValueFromIncomingContext,
         github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.Body,
         github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.Headers,
         github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.PathParameters,
         github.com/aws/aws-lambda-go/events.APIGatewayProxyRequest.QueryStringParameters,
         github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.Body,
         github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.Headers,
         github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.PathParameters,
         github.com/aws/aws-lambda-go/events.APIGatewayV2HTTPRequest.QueryStringParameters]
    propagators:
      - { call: [github.com/go-chi/render.Bind, github.com/go-chi/render.Decode], from: result, to: 1 }
      - { call: github.com/go-chi/render.DecodeJSON, from: 0, to: 1 }
      - { call: [github.com/gorilla/schema.NewDecoder.Decode, github.com/gorilla/schema.Decoder.Decode], from: 1, to: 0 }
      - { call: github.com/gorilla/websocket.Conn.ReadJSON, from: result, to: 0 }
    sinks:
      - { kind: xss, call: github.com/go-chi/render.HTML, argument: 2 }
      # Keeping a client's data under a fixed key is what sessions are for. Letting the client pick the key is not.
      - { kind: session, assign: github.com/gorilla/sessions.Session.Values.*, argument: key }
      - { kind: session, call: github.com/gin-contrib/sessions.Default.Set }
    examples:
      - |
        package main

        import (
          "context"; "net/http"; "os"
          "github.com/go-chi/chi/v5"; "github.com/gorilla/mux"; "github.com/gorilla/sessions"
          "google.golang.org/grpc/metadata"
        )

        var store = sessions.NewCookieStore(key)

        func remove(w http.ResponseWriter, r *http.Request) {
          os.Remove(chi.URLParam(r, "*")) // finding: path-traversal
          os.Remove(mux.Vars(r)["name"]) // finding: path-traversal
          session, _ := store.Get(r, "main")
          session.Values["theme"] = r.FormValue("theme")
          session.Values[r.FormValue("key")] = true // finding: trust-boundary-violation
        }

        func clear(ctx context.Context) {
          md, _ := metadata.FromIncomingContext(ctx)
          os.RemoveAll("/srv/" + md.Get("tenant")[0]) // finding: path-traversal
        }
