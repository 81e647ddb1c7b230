skills:
  - id: fastapi
    description: FastAPI routes, dependencies, Pydantic models and authentication; load when adding or changing an endpoint, middleware or start-up code.
    stack: [fastapi]
    rules:
      - sql-injection
      - command-injection
      - path-traversal
      - server-side-request-forgery
      - permissive-cors
      - jwt-verification-disabled
      - hard-coded-signing-key
      - mass-assignment
      - fast-password-hash
      - debug-mode
    guidance: |
      ## Current APIs

      - Open pools and clients in an `@asynccontextmanager` passed as `FastAPI(lifespan=...)`. `@app.on_event` is
        deprecated, and its handlers do not run once a lifespan is set.
      - Declare parameters as `Annotated[int, Query(le=100)]` and `Annotated[Session, Depends(get_session)]`. `pattern=`
        replaced `regex=`.
      - Current releases need Pydantic 2: `model_dump`, `model_validate`, `field_validator` and
        `ConfigDict(from_attributes=True)`. `BaseSettings` is in `pydantic-settings`. A field typed `str | None` is
        still required unless it has a default.
      - `ORJSONResponse` and `UJSONResponse` are deprecated. Declare a return type, and Pydantic writes the JSON.

      ## Concurrency

      - A blocking call inside `async def` (`requests`, `time.sleep`, a synchronous SQLAlchemy session) stalls every
        request on that worker. Use an async client, or plain `def`, which runs in a pool of 40 threads.
      - Give each request its own session through a `yield` dependency. Its exit code runs after the response is sent,
        so commit earlier or use `Depends(..., scope="function")`; otherwise a failed commit still answers 200.
      - `BackgroundTasks` run in the server's process and are lost on restart. Queue work that must finish.

      ## Input and output

      - Keep separate models for input and output. Without a return type or `response_model`, every field is sent,
        password hashes included.
      - Unknown body fields are dropped unless `extra="forbid"`. For PATCH, apply `model_dump(exclude_unset=True)` from
        a model that has no role or owner field.
      - A body with no `Content-Type` header is not parsed as JSON. Fix the client: `strict_content_type=False` lets
        browsers skip the CORS preflight.
      - The client chooses `UploadFile.filename`. Generate the stored name, and cap the size at the proxy.

      ## Access

      - `OAuth2PasswordBearer` and `HTTPBearer` only extract the token. Verify it with PyJWT, giving `algorithms` and
        `audience`, and hash passwords with `pwdlib[argon2]`.
      - Put authentication in `APIRouter(dependencies=[...])` so that new routes inherit it. Apps added with `mount` do
        not. Check who owns each record in the query itself.
      - With `allow_credentials=True`, list the origins for `CORSMiddleware`.
      - `/docs` and `/openapi.json` are public until `openapi_url=None`.

      ## Tests

      - `TestClient` runs the lifespan only inside a `with` block. Async tests use
        `httpx.AsyncClient(transport=ASGITransport(app=app))`.
      - Replace dependencies through `app.dependency_overrides`, and clear it after each test.
