models:
  - name: javascript-fastify
    language: javascript
    parameters:
      - { of_type: fastify.FastifyRequest, type: express.Request }
      - { name: reply, position: 1, type: fastify.FastifyReply }
    returns:
      fastify.FastifyReply: [fastify.FastifyReply.code, fastify.FastifyReply.status]
    operations:
      inherit: [fastify.FastifyReply.code, fastify.FastifyReply.status]
      configure: [fastify.FastifyReply.type, fastify.FastifyReply.header]
    sinks:
      # A string is sent as plain text unless the handler says otherwise.
      - kind: xss
        call: fastify.FastifyReply.send
        args: { "@receiver.type|@receiver.Content-Type|@receiver.content-type": { pattern: html } }
      - { kind: redirect, call: fastify.FastifyReply.redirect, argument: [0, 1] }
      - { kind: path, call: fastify.FastifyReply.view }
    examples:
      - |
        require("fastify")().get("/", async (request, reply) => {
          reply.send(`Hello ${request.query.name}`);
          reply.redirect(request.query.next); // finding: open-redirect
          reply.type("text/html").code(200).send(`<p>${request.query.name}`); // finding: cross-site-scripting
        });

  - name: javascript-koa
    language: javascript
    parameters:
      - { name: ctx, position: 0, type: koa.Context }
      - { of_type: [koa.ParameterizedContext, "@koa/router.RouterContext", koa-router.RouterContext],
          type: koa.Context }
    aliases:
      koa.Context.request: express.Request
      koa.Context.req: express.Request
      koa.Context.response: koa.Context
    sources:
      request: [koa.Context.query, koa.Context.querystring, koa.Context.params, koa.Context.headers,
                koa.Context.originalUrl, koa.Context.cookies.get]
    sinks:
      # Koa sends a string as HTML when it starts with a tag.
      - { kind: xss, assign: koa.Context.body, value: { pattern: '^\s*<' } }
      - { kind: redirect, call: koa.Context.redirect }
      - { kind: path, call: koa.Context.render }
      - { kind: path, call: koa-send, argument: 2.root }
    examples:
      - |
        router.post("/", async (ctx) => {
          ctx.body = `<p>${ctx.request.body.name}</p>`; // finding: cross-site-scripting
          ctx.body = { name: ctx.query.name };
          ctx.redirect(ctx.query.next); // finding: open-redirect
        });

  - name: javascript-hapi
    language: javascript
    parameters:
      - { of_type: "@hapi/hapi.Request", type: express.Request }
      - { name: h, position: 1, type: "@hapi/hapi.ResponseToolkit" }
    sources:
      request: express.Request.payload
    sinks:
      - { kind: xss, call: "@hapi/hapi.ResponseToolkit.response", value: { kind: built } }
      - { kind: xss, returned_from: { function: handler, imports: ["@hapi/hapi", hapi] }, value: { kind: built } }
      - { kind: redirect, call: ["@hapi/hapi.ResponseToolkit.redirect",
          "@hapi/hapi.ResponseToolkit.response.redirect"] }
      - { kind: path, call: "@hapi/hapi.ResponseToolkit.file", keyword: { confine: false } }
    examples:
      - |
        server.route({ method: "POST", path: "/", handler(request, h) {
          h.redirect(request.payload.next); // finding: open-redirect
          h.response({ name: request.payload.name });
          return h.response(`<p>${request.params.name}</p>`); // finding: cross-site-scripting
        } });

  - name: javascript-hono
    language: javascript
    parameters:
      - { name: [c, context], position: 0, imports: hono, type: hono.Context }
    sources:
      request: [hono.Context.req.query, hono.Context.req.queries, hono.Context.req.param, hono.Context.req.header,
                hono.Context.req.json, hono.Context.req.text, hono.Context.req.parseBody, hono.Context.req.formData,
                hono.Context.req.valid, hono.Context.req.url, hono.Context.req.path, hono/cookie.getCookie]
    sanitizers:
      - { call: hono/html.html, for: xss }
    sinks:
      - { kind: xss, call: [hono.Context.html, hono/html.raw] }
      - { kind: redirect, call: hono.Context.redirect }
    examples:
      - |
        import { Hono } from "hono";
        import { html } from "hono/html";
        new Hono().get("/", (c) => {
          c.html(html`<p>${c.req.query("name")}</p>`);
          return c.html(`<p>${c.req.query("name")}</p>`); // finding: cross-site-scripting
        });

  - name: javascript-next
    language: javascript
    parameters:
      - { of_type: [Request, next/server.NextRequest], type: express.Request }
      - { function: [GET, POST, PUT, PATCH, DELETE], position: 1, type: next.RouteContext }
      - { function: [Page, generateMetadata, getServerSideProps], position: 0, type: next.RouteContext }
      - { function: getServerSideProps, position: 0, type: next.GetServerSidePropsContext }
      - { path: "page.{js,jsx,ts,tsx}", position: 0, type: next.PageProps }
      # Anyone can call a server action, with any arguments.
      - { decorator: use-server, source: request }
    aliases:
      next.GetServerSidePropsContext.req: express.Request
    sources:
      request: [express.Request.json, express.Request.text, express.Request.formData,
                express.Request.nextUrl.searchParams,
                next.RouteContext.params, next.PageProps.searchParams, next.GetServerSidePropsContext.query,
                next/headers.headers, next/headers.cookies, next/navigation.useSearchParams, next/navigation.useParams,
                next/router.useRouter.query]
    propagators:
      # The request's own address, given as a base, only supplies the origin.
      - { call: URL, from: 0 }
    sinks:
      - kind: redirect
        call: [next/navigation.redirect, next/navigation.permanentRedirect, next/navigation.useRouter.push,
               next/navigation.useRouter.replace, next/router.useRouter.push, next/router.useRouter.replace,
               next/server.NextResponse.redirect, Response.redirect]
      - kind: xss
        call: [Response, next/server.NextResponse]
        args: { "1.headers.Content-Type|1.headers.content-type": { pattern: html } }
    examples:
      - files:
          app/api/route.ts: |
            import { NextResponse, type NextRequest } from "next/server";
            export async function POST(request: NextRequest, { params }) {
              const { code } = await request.json();
              eval(code); // finding: code-injection
              eval((await params).id); // finding: code-injection
              new Response(code);
              new Response(code, { headers: { "Content-Type": "text/html" } }); // finding: cross-site-scripting
              NextResponse.redirect(new URL("/login", request.url));
              return NextResponse.redirect(request.nextUrl.searchParams.get("next")); // finding: open-redirect
            }
          app/search/page.tsx: |
            export default async function Search({ searchParams }) {
              const { q } = await searchParams;
              return <p title={q} dangerouslySetInnerHTML={{ __html: q }} />; // finding: cross-site-scripting
            }
          app/actions.ts: |
            "use server";
            export async function calculate(form: FormData) {
              return eval(form.get("formula")); // finding: code-injection
            }
            function local(formula: string) {
              return eval(formula);
            }

  - name: javascript-nest
    language: javascript
    parameters:
      - annotation: ["@nestjs/common.Body", "@nestjs/common.Query", "@nestjs/common.Param", "@nestjs/common.Headers",
                     "@nestjs/common.UploadedFile", "@nestjs/common.UploadedFiles", "@nestjs/graphql.Args",
                     "@nestjs/websockets.MessageBody"]
        # A pipe converts these.
        except: [number, boolean]
        source: request
      - { annotation: ["@nestjs/common.Req", "@nestjs/common.Request"], type: express.Request }
      - { annotation: ["@nestjs/common.Res", "@nestjs/common.Response"], type: express.Response }
    sinks:
      - kind: xss
        returned_from: { decorator: ["@nestjs/common.Get", "@nestjs/common.Post"] }
        value: { kind: built }
    examples:
      - typescript: |
          import { Controller, Get, Param, ParseIntPipe, Query } from "@nestjs/common";
          @Controller()
          export class Pages {
            @Get(":id")
            show(@Param("id", ParseIntPipe) id: number, @Query("name") name: string) {
              if (id > 1) return `<p>${id}</p>`;
              return `<p>${name}</p>`; // finding: cross-site-scripting
            }
          }

  - name: javascript-messages
    language: javascript
    parameters:
      - { callback_of: ["*.socket.on", "*.ws.on"], imports: [socket.io, ws], position: 0, except: [err, error],
          source: request }
      - name: args
        position: 1
        imports: [graphql, graphql-yoga, "@apollo/server", apollo-server, apollo-server-express]
        source: request
      - { name: event, function: handler, position: 0, type: aws-lambda.APIGatewayProxyEvent }
      - { of_type: [aws-lambda.APIGatewayEvent, aws-lambda.APIGatewayProxyEventV2],
          type: aws-lambda.APIGatewayProxyEvent }
    sources:
      request: [aws-lambda.APIGatewayProxyEvent.body, aws-lambda.APIGatewayProxyEvent.queryStringParameters,
                aws-lambda.APIGatewayProxyEvent.pathParameters]
    examples:
      - |
        const io = require("socket.io")(3000);
        io.on("connection", (socket) => {
          socket.on("calculate", (formula) => eval(formula)); // finding: code-injection
          socket.on("error", (error) => eval(error));
        });
        export async function handler(event) {
          return eval(event.queryStringParameters.formula); // finding: code-injection
        }
