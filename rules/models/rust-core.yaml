models:
  - name: rust-core
    language: rust
    aliases: { tokio.process: std.process, tokio.fs: std.fs, tokio.process.Command: std.process.Command,
      tokio.fs.File: std.fs.File, reqwest.blocking: reqwest, reqwest.blocking.Client: reqwest.Client }
    returns:
      std.process.Command: [std.process.Command.new, std.process.Command.current_dir, std.process.Command.env,
        std.process.Command.stdin, std.process.Command.stdout, std.process.Command.stderr]
      reqwest.Client: [reqwest.Client.new, reqwest.Client.builder.build]
    operations:
      # A command is followed as the list of its words.
      new_list: std.process.Command.new
      append: [std.process.Command.arg, "*.push_str"]
      extend: std.process.Command.args
      inherit: [std.process.Command.current_dir, std.process.Command.env, std.process.Command.stdin,
        std.process.Command.stdout, std.process.Command.stderr]
      same: ["*.to_string", "*.to_owned", "*.clone", "*.into", "*.as_str", "*.as_ref", "*.unwrap", "*.expect",
        "*.into_inner", "*.map_err", "*.ok_or", "*.ok_or_else", "*.context", "*.with_context", String.from, Some, Ok]
      halt: [panic!, unreachable!, bail!, anyhow.bail!, std.process.exit]
    propagators:
      - call: "*.join"
      - { call: "*.push", to: receiver }
    sanitizers:
      # Lowering writes every numeric type as `i64`.
      - call: [i64, Err, "*.len", "*.parse", uuid.Uuid.parse_str]
      - { call: ["*.file_name", "*.file_stem", "*.extension", sanitize_filename.sanitize], for: path }
      - { call: [shell_escape.escape, shell_words.quote, shlex.quote, shlex.try_quote], for: shell }
      - call: [html_escape.encode_text, html_escape.encode_safe, html_escape.encode_quoted_attribute,
          html_escape.encode_double_quoted_attribute, htmlescape.encode_minimal, v_htmlescape.escape, ammonia.clean,
          tera.escape_html, "*.render", "*.render_once", html!, maud.html!]
        for: xss
      - { call: [urlencoding.encode, percent_encoding.utf8_percent_encode], for: [xss, redirect, ssrf, path] }
    guards:
      - { call: ["*.contains", "*.contains_key"], subject: 0, operand: { argument: receiver } }
      - call: "*.contains"
        subject: receiver
        safe_when: false
        for: path
        operand: { argument: 0, pattern: '^\.\.' }
      - { call: "*.starts_with", subject: receiver, for: path, operand: { argument: 0 } }
      - { call: ["*.chars.all", "*.bytes.all"], subject: receiver }
      # Code that walks a path's components does so to refuse `..`.
      - { call: "*.components", subject: receiver, safe_when: returns, for: path }
      - { call: "*.is_match", subject: 0 }
    sinks:
      - { kind: shell, call: std.process.Command.new, needs_flow: true }
      - kind: shell
        call: std.process.Command.arg
        args:
          "@receiver.0": &shell { pattern: '(?i)(^|[/\\])((ba|z|da)?sh|cmd|powershell|pwsh)(\.exe)?$' }
          "@receiver.1": &flag { pattern: '(?i)^(-l?c|/[ck]|-command)$' }
          "@receiver.2": { absent: true }
      - kind: shell
        call: std.process.Command.args
        argument: "0.1"
        args: { "@receiver.0": *shell, "0.0": *flag }
      - kind: path
        call: [std.fs.read, std.fs.read_to_string, std.fs.read_dir, std.fs.write, std.fs.remove_file, std.fs.remove_dir,
          std.fs.remove_dir_all, std.fs.create_dir, std.fs.create_dir_all, std.fs.File.open, std.fs.File.create,
          actix_files.NamedFile.open, actix_files.NamedFile.open_async]
      - { kind: path, call: [std.fs.copy, std.fs.rename], argument: [0, 1] }
      - kind: sql
        call: [sqlx.query, sqlx.query_as, sqlx.query_scalar, sqlx.raw_sql, sqlx.QueryBuilder.new, diesel.sql_query,
          diesel.dsl.sql, "*.execute_batch", "*.batch_execute", "*.simple_query", "*.query_row", "*.conn.execute",
          "*.conn.prepare", "*.execute_unprepared"]
      - kind: sql
        call: ["*.execute", "*.prepare", "*.query", "*.query_one", "*.query_opt", "*.query_drop"]
        value: { kind: built, pattern: '(?i)\b(select|insert|update|delete)\s' }
        needs_flow: true
      - kind: ssrf
        call: [reqwest.get, reqwest.Client.get, reqwest.Client.post, reqwest.Client.put, reqwest.Client.delete,
          reqwest.Client.head, ureq.get, ureq.post]
      - { kind: template, call: [tera.Tera.one_off, "*.render_str", "*.render_template"] }
    examples:
      - |
        use axum::extract::{Path, Query};
        use std::process::Command;

        struct Search { name: String, limit: u32 }

        async fn run(Query(search): Query<Search>, Path(id): Path<u64>) {
            Command::new("sh").arg("-c").arg(format!("ping {}", search.name)); // finding: command-injection
            Command::new("sh").args(["-c", &search.name]); // finding: command-injection
            Command::new("ping").arg("-c").arg(&search.name);
            Command::new("sh").arg("-c").arg(format!("ping {}", shlex::quote(&search.name)));
            let text = format!("SELECT * FROM notes WHERE name = '{}'", search.name);
            sqlx::query(&text).fetch_all(&pool).await; // finding: sql-injection
            sqlx::query(&format!("SELECT * FROM notes WHERE id = {id} LIMIT {}", search.limit));
            sqlx::query("SELECT * FROM notes WHERE name = $1").bind(&search.name);
            tokio::fs::read(root.join(&search.name)).await; // finding: path-traversal
            reqwest::Client::new().get(&search.name).send().await; // finding: server-side-request-forgery
            match search.name.as_str() {
                "a" | "b" => std::fs::read(&search.name),
                other => std::fs::read(other), // finding: path-traversal
            };
        }

  - name: rust-web
    language: rust
    parameters:
      - of_type: [axum.extract.Query, axum.extract.Path, axum.extract.Form, axum.extract.Json, axum.extract.RawQuery,
          axum.extract.Multipart, axum.Form, axum.Json, actix_web.web.Query, actix_web.web.Path, actix_web.web.Form,
          actix_web.web.Json]
        source: request
    sources:
      request: [actix_web.HttpRequest.match_info, actix_web.HttpRequest.query_string, actix_web.HttpRequest.headers,
        actix_web.HttpRequest.cookie]
    sanitizers:
      # A link cannot set its visitor's headers.
      - { call: actix_web.HttpRequest.headers.get, for: redirect }
    sinks:
      - { kind: xss, call: [axum.response.Html, actix_web.web.Html.new], value: { kind: built } }
      - { kind: xss, call: "*.content_type.body", value: { kind: built, pattern: '<\w' } }
      - kind: redirect
        call: [axum.response.Redirect.to, axum.response.Redirect.temporary, axum.response.Redirect.permanent,
          actix_web.web.Redirect.to]
      - kind: redirect
        call: ["*.append_header", "*.insert_header"]
        argument: "0.1"
        args: { "0.0": { pattern: '(?i)(^|\.)location$' } }
    examples:
      - |
        use axum::{extract::Query, response::{Html, Redirect}};

        async fn hello(Query(query): Query<HashMap<String, String>>) {
            if let Some(name) = query.get("name") {
                Html(format!("<p>{name}</p>")); // finding: cross-site-scripting
                Html(format!("<p>{}</p>", html_escape::encode_text(name)));
                Redirect::to(name); // finding: open-redirect
                Redirect::to(&format!("/users/{name}"));
            }
        }
      - |
        use actix_web::{web, HttpResponse};

        async fn hello(path: web::Path<String>) {
            let name = path.into_inner();
            HttpResponse::Ok().content_type("text/html").body(format!("<p>{name}")); // finding: cross-site-scripting
            HttpResponse::Found().append_header(("Location", name)); // finding: open-redirect
            HttpResponse::Ok().append_header(("X-Name", name));
        }
