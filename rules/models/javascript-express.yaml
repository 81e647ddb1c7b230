models:
  # A handler is known by its parameters' names, wherever it is defined. Node's own server, Connect, Restify, Sails and
  # Next.js API routes use the same names and members, so they share these types.
  - name: javascript-express
    language: javascript
    aliases:
      express-serve-static-core: express
      express.Response.req: express.Request
      express.Request.res: express.Response
    parameters:
      - { name: req, type: express.Request }
      - { name: request, position: [0, 1], type: express.Request }
      - { name: [res, resp], type: express.Response }
      - { name: response, position: [1, 2], type: express.Response }
      - { of_type: [http.IncomingMessage, next.NextApiRequest], type: express.Request }
      - { of_type: [http.ServerResponse, next.NextApiResponse], type: express.Response }
      - callback_of: &routes
          [express.get, express.post, express.put, express.patch, express.delete, express.all, "*.app.get",
           "*.app.post", "*.app.put", "*.app.patch", "*.app.delete", "*.Router.get", "*.Router.post", "*.Router.put",
           "*.Router.patch", "*.Router.delete", "*.router.get", "*.router.post", "*.router.put", "*.router.patch",
           "*.router.delete", "*.route.get", "*.route.post", "*.route.put", "*.route.delete",
           http.createServer, https.createServer]
        position: 0
        except: [c, ctx, context]
        type: express.Request
      - { callback_of: *routes, position: 1, except: [next, reply], type: express.Response }
      - { callback_of: express.Request.on, position: 0, except: [err, error, e], source: request }
      - { callback_of: ["*.form.parse", "*.IncomingForm.parse", formidable.parse], position: [1, 2], source: request }
      - callback_of: [passport-local, passport-local.Strategy, passport-http.BasicStrategy,
                      passport-http-bearer.Strategy]
        except: [req, request, done, cb, callback, next]
        source: request
    sources:
      request: [express.Request.query, express.Request.body, express.Request.params, express.Request.param,
                express.Request.cookies, express.Request.headers, express.Request.header, express.Request.get,
                express.Request.url, express.Request.originalUrl, express.Request.path, express.Request.rawBody,
                express.Request.files, express.Request.file.originalname, express.Request.file.buffer,
                express.Request.file.mimetype, express-validator.matchedData]
    sanitizers:
      # Where an upload was stored, under a name that the middleware chose.
      - call: ["*.tempFilePath", "*.file.path", "*.file.filepath", "*.file.destination", "*.newFilename"]
    returns:
      express.Response: [express.Response.status, express.Response.cookie, express.Response.clearCookie]
    operations:
      inherit: [express.Response.status, express.Response.cookie, express.Response.clearCookie]
      configure: [express.Response.type, express.Response.contentType, express.Response.set, express.Response.header,
                  express.Response.setHeader, express.Response.writeHead]
    sinks:
      - kind: xss
        call: [express.Response.send, express.Response.write, express.Response.end]
        unless:
          # An object is sent as JSON, and a library's result is taken for one unless it is known to be text.
          - value: { kind: [map, list] }
          - value:
              kind: unknown
              not_pattern: "^($|express\\.Request\\.((query|body|params|cookies|headers|payload)\\.|\
                (get|header|param|url|originalUrl|path)\\b)|[Ss]tring|Buffer|decodeURI|unescape|atob|URL|url\\.|\
                querystring|qs\\.|fs\\.|mark|showdown|template\\.Plain)|\
                \\.(replace|replaceAll|join|toString|originalname|name)$"
          - value: { kind: unknown, pattern: '\.(filter|sort|reverse|split)$' }
          - args:
              "@receiver.type|@receiver.contentType|@receiver.Content-Type|@receiver.content-type": &inert
                { kind: literal, not_pattern: "html|xml|svg" }
          - args:
              "@receiver.200.Content-Type|@receiver.400.Content-Type|@receiver.404.Content-Type": *inert
          - args: { "@receiver.500.Content-Type|@receiver.set.Content-Type": *inert }
      - kind: redirect
        call: [express.Response.redirect, express.Response.location]
        argument: [0, 1]
        unless: &settled
          # The same address over HTTPS.
          - value: { pattern: '^https://\{\}\{\}$' }
          # A link cannot set the headers of whoever follows it, and the request's own path has matched a route.
          - value: { pattern: '^express\.Request\.(get|header|headers\.[\w-]+|url|originalUrl|path)(\.replace)*$' }
      - kind: redirect
        call: [express.Response.set, express.Response.header, express.Response.setHeader]
        argument: 1
        args: { 0: [Location, location] }
        unless: *settled
      - { kind: redirect, call: [express.Response.writeHead], argument: [1.Location, 1.location], unless: *settled }
      - kind: path
        call: [express.Response.sendFile, express.Response.sendfile, express.Response.download]
        unless: { keyword: { root: { not_pattern: "^/$" } } }
      - { kind: path, call: express.Response.render, argument: [0, 1.layout] }
      # View engines read their own options, such as `layout` and `settings`, from the same object.
      - { kind: path, call: express.Response.render, argument: 1,
          value: { name: [express.Request.body, express.Request.query] } }
      - kind: session
        assign: [express.Request.session.role, express.Request.session.roles, express.Request.session.admin,
                 express.Request.session.isAdmin, express.Request.session.permissions]
    examples:
      - |
        const app = require("express")();
        app.get("/hello", (req, res) => {
          res.status(404).send(`<p>No ${req.query.name}</p>`); // finding: cross-site-scripting
          res.send(req.cookies.name); // finding: cross-site-scripting
          res.send({ name: req.query.name });
          res.send(req.body);
          res.send(require("lodash").pick(req.body, "name"));
          res.send(require("marked").parse(req.body.text)); // finding: cross-site-scripting
          res.end(JSON.stringify(req.query.name));
          res.render("hello", { name: req.query.name });
          res.render("hello", req.query); // finding: path-traversal
          res.redirect(301, req.body.next || "/"); // finding: open-redirect
          res.redirect(req.get("Referer"));
          res.setHeader("Location", req.query.next); // finding: open-redirect
          res.redirect(`/search?q=${req.query.q}`);
          res.sendFile(__dirname + "/" + req.params.file); // finding: path-traversal
          res.sendFile(req.params.file, { root: __dirname });
          req.session.role = req.body.role; // finding: trust-boundary-violation
          req.session.theme = req.body.theme;
        });
        app.get("/text", (req, res) => res.type("text").status(200).send(req.query.name));
        app.post("/short", ({ body }, out) => out.send(body.name)); // finding: cross-site-scripting
        app.post("/upload", (req) => {
          require("fs").renameSync(req.file.path, "/srv/latest");
          require("fs").renameSync(req.file.path, "/srv/" + req.file.originalname); // finding: path-traversal
        });
      - |
        require("http").createServer((incoming, outgoing) => {
          const { query } = require("url").parse(incoming.url, true);
          outgoing.write("<h1>" + query.title); // finding: cross-site-scripting
          outgoing.writeHead(302, { Location: query.next }); // finding: open-redirect
          let body = "";
          incoming.on("data", (chunk) => { body += chunk; });
          incoming.on("end", () => eval(body)); // finding: code-injection
          outgoing.writeHead(200, { "Content-Type": "text/plain" });
          outgoing.end(query.title);
        });
