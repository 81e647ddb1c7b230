models:
  - name: fastapi
    language: python
    aliases:
      fastapi.Request: starlette.requests.Request
      fastapi.requests.Request: starlette.requests.Request
      fastapi.WebSocket: starlette.websockets.WebSocket
    sources:
      request:
        [
          starlette.requests.Request.query_params, starlette.requests.Request.path_params,
          starlette.requests.Request.headers, starlette.requests.Request.cookies, starlette.requests.Request.json,
          starlette.requests.Request.form, starlette.requests.Request.body, starlette.requests.Request.stream,
          starlette.requests.Request.url.path, starlette.requests.Request.url.query,
          starlette.websockets.WebSocket.query_params, starlette.websockets.WebSocket.path_params,
          starlette.websockets.WebSocket.receive, starlette.websockets.WebSocket.receive_text,
          starlette.websockets.WebSocket.receive_bytes, starlette.websockets.WebSocket.receive_json,
          starlette.websockets.WebSocket.iter_text, starlette.websockets.WebSocket.iter_json,
        ]
    parameters:
      - { name: request, imports: starlette, type: starlette.requests.Request }
      - decorator: &verbs ["*.get", "*.post", "*.put", "*.patch", "*.delete", "*.api_route", "*.websocket"]
        imports: [fastapi, ninja]
        # A dependency is often hidden in a type alias, where only the usual names give it away.
        except:
          [
            fastapi.Depends, fastapi.Security, fastapi.params.Depends, starlette.requests.Request,
            starlette.websockets.WebSocket, "*.Response", "*.BackgroundTasks", "*.SecurityScopes", "*.HttpRequest",
            "*Dep", "*Deps", "*Dependency", "*Session", "*Service", "*.CurrentUser",
            db, session, settings, current_user,
          ]
        source: request
      - annotation:
          [fastapi.Query, fastapi.Path, fastapi.Body, fastapi.Form, fastapi.File, fastapi.Header, fastapi.Cookie]
        source: request
    sinks:
      - { kind: xss, call: [fastapi.responses.HTMLResponse, starlette.responses.HTMLResponse], argument: [0, content] }
      - kind: xss
        call: [fastapi.Response, fastapi.responses.Response, starlette.responses.Response]
        argument: [0, content]
        keyword: { media_type: { pattern: html } }
      # A returned string is sent as JSON unless the route says otherwise, and markup is the sign that it does.
      - kind: xss
        returned_from: { decorator: *verbs, imports: fastapi }
        value: { kind: built, pattern: "</[a-zA-Z]" }
      - kind: redirect
        call: [fastapi.responses.RedirectResponse, starlette.responses.RedirectResponse]
        argument: [0, url]
      - { kind: path, call: [fastapi.responses.FileResponse, starlette.responses.FileResponse], argument: [0, path] }
      - { kind: session, assign: starlette.requests.Request.session.*, argument: [value, key] }
    sanitizers:
      - call: [pydantic.UUID4, pydantic.PositiveInt, pydantic.NonNegativeInt, pydantic.StrictInt, pydantic.conint]
      - { call: [fastapi.responses.JSONResponse, starlette.responses.JSONResponse, "*.TemplateResponse"], for: xss }
      - { call: starlette.requests.Request.url.path, for: [redirect, ssrf] }
    examples:
      - |
        import os
        from enum import Enum
        from typing import Annotated
        from fastapi import APIRouter, Depends, Request, UploadFile
        from fastapi.responses import FileResponse, HTMLResponse
        from pydantic import BaseModel

        router = APIRouter()

        class Level(str, Enum):
            low = "low"

        class Job(BaseModel):
            command: str
            retries: int = 3

        @router.post("/jobs/{name}")
        async def run(name: str, count: int, job: Job, file: UploadFile, tool: Annotated[str, Depends(find_tool)]):
            os.system(f"{tool} {count} {job.retries}")
            os.system(job.command)  # finding: command-injection
            open("/srv/" + file.filename, "wb")  # finding: path-traversal
            FileResponse(f"/srv/{name}")  # finding: path-traversal
            return f"started {name}"

        @router.get("/", response_class=HTMLResponse)
        async def page(request: Request, level: Level, ids: list[int]):
            os.system(f"show {level.value} {ids[0]}")
            os.system(request.app.state.command)
            return f"<p>{request.query_params['name']}</p>"  # finding: cross-site-scripting
