stacks:
  - id: flask
    name: Flask
    category: framework
    dependencies: { pypi: [flask] }
    imports: { python: [flask] }
    examples:
      detected: [{ requirements.txt: "flask>=1" }, { app.py: "import flask" }]
      not_detected: [{ requirements.txt: "# flask>=1" }, { app.py: "# import flask" }]

  - id: django
    name: Django
    category: framework
    dependencies: { pypi: [django, djangorestframework] }
    imports: { python: [django] }
    examples:
      detected: [{ requirements.txt: "django>=1" }, { app.py: "import django" }]
      not_detected: [{ requirements.txt: "# django>=1" }, { app.py: "# import django" }]

  - id: fastapi
    name: FastAPI
    category: framework
    dependencies: { pypi: [fastapi] }
    imports: { python: [fastapi] }
    examples:
      detected: [{ requirements.txt: "fastapi>=1" }, { app.py: "import fastapi" }]
      not_detected: [{ requirements.txt: "# fastapi>=1" }, { app.py: "# import fastapi" }]

  - id: starlette
    name: Starlette
    category: framework
    dependencies: { pypi: [starlette] }
    imports: { python: [starlette] }
    examples:
      detected: [{ requirements.txt: "starlette>=1" }, { app.py: "import starlette" }]
      not_detected: [{ requirements.txt: "# starlette>=1" }, { app.py: "# import starlette" }]

  - id: aiohttp
    name: aiohttp
    category: framework
    dependencies: { pypi: [aiohttp] }
    imports: { python: [aiohttp] }
    examples:
      detected: [{ requirements.txt: "aiohttp>=1" }, { app.py: "import aiohttp" }]
      not_detected: [{ requirements.txt: "# aiohttp>=1" }, { app.py: "# import aiohttp" }]

  - id: tornado
    name: Tornado
    category: framework
    dependencies: { pypi: [tornado] }
    imports: { python: [tornado] }
    examples:
      detected: [{ requirements.txt: "tornado>=1" }, { app.py: "import tornado" }]
      not_detected: [{ requirements.txt: "# tornado>=1" }, { app.py: "# import tornado" }]

  - id: express
    name: Express
    category: framework
    dependencies: { npm: [express, "@nestjs/platform-express"] }
    imports: { javascript: [express] }
    examples:
      detected: [{ package.json: '{"dependencies": {"express": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["express"]}' }]

  - id: fastify
    name: Fastify
    category: framework
    dependencies: { npm: [fastify, "@nestjs/platform-fastify"] }
    imports: { javascript: [fastify] }
    examples:
      detected: [{ package.json: '{"dependencies": {"fastify": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["fastify"]}' }]

  - id: koa
    name: Koa
    category: framework
    dependencies: { npm: [koa] }
    imports: { javascript: [koa] }
    examples:
      detected: [{ package.json: '{"dependencies": {"koa": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["koa"]}' }]

  - id: hapi
    name: hapi
    category: framework
    dependencies: { npm: ["@hapi/hapi"] }
    examples:
      detected: [{ package.json: '{"dependencies": {"@hapi/hapi": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["hapi"]}' }]

  - id: hono
    name: Hono
    category: framework
    dependencies: { npm: [hono] }
    imports: { javascript: [hono] }
    examples:
      detected: [{ package.json: '{"dependencies": {"hono": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["hono"]}' }]

  - id: nestjs
    name: NestJS
    category: framework
    dependencies: { npm: ["@nestjs/core", "@nestjs/common"] }
    files: [nest-cli.json]
    imports: { javascript: ["@nestjs/common", "@nestjs/core"] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"@nestjs/core": "1"}}' }
        - { app.js: 'import a from "@nestjs/common";' }
      not_detected: [{ package.json: '{"keywords": ["nestjs"]}' }]

  - id: spring
    name: Spring
    category: framework
    dependencies: { maven: ["org.springframework:*", org.springframework.*] }
    imports: { java: [org.springframework] }
    contents:
      - { files: ["build.gradle{,.kts}"], pattern: '(?m)^\s*(plugins\s*\{\s*)?id[ (]+["'']org\.springframework\.boot["'']' }
    examples:
      detected:
        - { build.gradle: 'implementation "org.springframework:spring-web:1"' }
        - { A.java: "import org.springframework.A;" }
        - { build.gradle.kts: 'plugins { id("org.springframework.boot") version "3.2.0" }' }
      not_detected:
        - { README.md: "Works with Spring." }
        - { build.gradle: '// id "org.springframework.boot"' }

  - id: quarkus
    name: Quarkus
    category: framework
    dependencies: { maven: ["io.quarkus:*", io.quarkus.*] }
    examples:
      detected: [{ build.gradle: 'implementation "io.quarkus:core:1"' }]
      not_detected: [{ README.md: "Works with Quarkus." }]

  - id: micronaut
    name: Micronaut
    category: framework
    dependencies: { maven: ["io.micronaut:*", io.micronaut.*] }
    examples:
      detected: [{ build.gradle: 'implementation "io.micronaut:core:1"' }]
      not_detected: [{ README.md: "Works with Micronaut." }]

  - id: gin
    name: Gin
    category: framework
    dependencies: { go: [github.com/gin-gonic/gin] }
    examples:
      detected: [{ go.mod: "require github.com/gin-gonic/gin v1.0.0" }]
      not_detected: [{ go.mod: "require github.com/gin-gonic/gin v1.0.0 // indirect" }]

  - id: echo
    name: Echo
    category: framework
    dependencies: { go: [github.com/labstack/echo, github.com/labstack/echo/*] }
    examples:
      detected: [{ go.mod: "require github.com/labstack/echo v1.0.0" }]
      not_detected: [{ go.mod: "require github.com/labstack/echo v1.0.0 // indirect" }]

  - id: fiber
    name: Fiber
    category: framework
    dependencies: { go: [github.com/gofiber/fiber, github.com/gofiber/fiber/*] }
    examples:
      detected: [{ go.mod: "require github.com/gofiber/fiber v1.0.0" }]
      not_detected: [{ go.mod: "require github.com/gofiber/fiber v1.0.0 // indirect" }]

  - id: chi
    name: chi
    category: framework
    dependencies: { go: [github.com/go-chi/chi, github.com/go-chi/chi/*] }
    examples:
      detected: [{ go.mod: "require github.com/go-chi/chi v1.0.0" }]
      not_detected: [{ go.mod: "require github.com/go-chi/chi v1.0.0 // indirect" }]

  - id: gorilla
    name: Gorilla
    category: framework
    dependencies: { go: [github.com/gorilla/mux, github.com/gorilla/sessions] }
    examples:
      detected: [{ go.mod: "require github.com/gorilla/mux v1.0.0" }]
      not_detected: [{ go.mod: "require github.com/gorilla/mux v1.0.0 // indirect" }]

  - id: rails
    name: Ruby on Rails
    category: framework
    dependencies: { gem: [rails, railties] }
    files: ["**/bin/rails"]
    examples:
      detected: [{ Gemfile: 'gem "rails"' }]
      not_detected: [{ Gemfile: '# gem "rails"' }]

  - id: sinatra
    name: Sinatra
    category: framework
    dependencies: { gem: [sinatra] }
    examples:
      detected: [{ Gemfile: 'gem "sinatra"' }]
      not_detected: [{ Gemfile: '# gem "sinatra"' }]

  - id: aspnet
    name: ASP.NET
    category: framework
    dependencies: { nuget: [Microsoft.AspNetCore.*, Microsoft.AspNet.*, Microsoft.NET.Sdk.Web] }
    examples:
      detected: [{ app.csproj: '<Project Sdk="Microsoft.NET.Sdk.Web"/>' }]
      not_detected: [{ README.md: "Works with ASP.NET." }]

  - id: actix
    name: Actix Web
    category: framework
    dependencies: { cargo: [actix-web] }
    examples:
      detected: [{ Cargo.toml: 'dependencies.actix-web = "1"' }]
      not_detected: [{ Cargo.toml: '# dependencies.actix-web = "1"' }]

  - id: axum
    name: axum
    category: framework
    dependencies: { cargo: [axum] }
    examples:
      detected: [{ Cargo.toml: 'dependencies.axum = "1"' }]
      not_detected: [{ Cargo.toml: '# dependencies.axum = "1"' }]

  - id: laravel
    name: Laravel
    category: framework
    dependencies: { composer: [laravel/framework] }
    examples:
      detected: [{ composer.json: '{"require": {"laravel/framework": "1"}}' }]
      not_detected: [{ README.md: "Works with Laravel." }]

  - id: symfony
    name: Symfony
    category: framework
    dependencies: { composer: [symfony/framework-bundle] }
    examples:
      detected: [{ composer.json: '{"require": {"symfony/framework-bundle": "1"}}' }]
      not_detected: [{ README.md: "Works with Symfony." }]

  - id: grpc
    name: gRPC
    category: framework
    dependencies:
      pypi: [grpcio]
      npm: ["@grpc/grpc-js"]
      go: [google.golang.org/grpc]
      maven: ["io.grpc:*"]
      cargo: [tonic]
      nuget: [Grpc.*]
      gem: [grpc]
    examples:
      detected: [{ requirements.txt: "grpcio>=1" }]
      not_detected: [{ requirements.txt: "# grpcio>=1" }]

  - id: graphql
    name: GraphQL
    category: framework
    dependencies:
      npm: [graphql, "@apollo/server"]
      pypi: [graphene, strawberry-graphql, ariadne]
      go: [github.com/99designs/gqlgen]
      maven: ["com.graphql-java:*"]
      gem: [graphql]
    files: ["*.{graphql,graphqls}"]
    examples:
      detected: [{ package.json: '{"dependencies": {"graphql": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["graphql"]}' }]
