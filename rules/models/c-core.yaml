models:
  - name: c-core
    language: c
    aliases: { std.system: system, std.fopen: fopen, std.gets: gets, std.tmpnam: tmpnam, std.strcpy: strcpy,
      std.strcat: strcat, std.sprintf: sprintf, std.snprintf: snprintf, std.printf: printf, std.fprintf: fprintf,
      std.scanf: scanf, std.fscanf: fscanf }
    operations:
      same: ["*.c_str", "*.data", "*.str"]
      first: [std.string, strdup, _, N_, gettext]
      append: "*.append"
      halt: [exit, abort]
    sources:
      # cpp-httplib, Crow, libmicrohttpd, libevent and FastCGI.
      request: ["*.get_param_value", "*.url_params.get", MHD_lookup_connection_value, evhttp_request_get_uri,
        FCGX_GetParam]
    propagators:
      - { call: [strcpy, strncpy, strlcpy, strcat, strncat, strlcat, memcpy], from: 1, to: 0 }
    sanitizers:
      - call: [int, atoi, atol, strtol, strtoul, strtod, strlen, std.atoi, std.stoi, std.stol, std.stod, std.to_string]
      - { call: [basename, "*.filename"], for: path }
      - { call: g_shell_quote, for: shell }
      - { call: [PQescapeLiteral, PQescapeIdentifier, "*.quote", "*.esc"], for: sql }
      - { call: sqlite3_mprintf, for: sql, operand: { argument: 0, not_pattern: "%s" } }
    guards:
      - { call: strstr, subject: 0, safe_when: false, for: path, operand: { argument: 1, pattern: '^\.\.' } }
    sinks:
      - { kind: shell, call: [system, popen, _popen, _wsystem] }
      - { kind: shell, call: [execl, execlp, execv, execvp, execve], needs_flow: true }
      - kind: shell
        call: [execl, execlp]
        argument: 3
        args: { 0: { pattern: '(^|/)(ba|z|da)?sh$' }, 2: "-c" }
      - kind: sql
        call: [sqlite3_exec, sqlite3_prepare, sqlite3_prepare_v2, sqlite3_prepare_v3, mysql_query, mysql_real_query,
          PQexec, PQexecParams, PQsendQuery]
        argument: 1
      - { kind: path, call: [fopen, open, creat, opendir, unlink, std.ifstream, std.ofstream, std.fstream] }
      - { kind: ssrf, call: curl_easy_setopt, argument: 2, args: { 1: { name: CURLOPT_URL } } }
      - { kind: xss, call: "*.set_content", args: { 1: { pattern: html } } }
    examples:
      - c: |
          void handle(struct MHD_Connection *connection) {
            const char *name = MHD_lookup_connection_value(connection, MHD_GET_ARGUMENT_KIND, "name");
            char text[256];
            snprintf(text, sizeof text, "ping %s", name);
            system(text); // finding: command-injection
            snprintf(text, sizeof text, "ping -c %d gateway", atoi(name));
            system(text);
            sqlite3_exec(db, sqlite3_mprintf("SELECT * FROM t WHERE a = %Q", name), 0, 0, 0);
            sqlite3_exec(db, sqlite3_mprintf("SELECT * FROM t WHERE a=%s", name), 0, 0, 0); // finding: sql-injection
            fopen(name, "r"); // finding: path-traversal
          }
      - cpp: |
          void handle(const httplib::Request &request, httplib::Response &response) {
            std::string name = request.get_param_value("name");
            std::system(("ping " + name).c_str()); // finding: command-injection
            response.set_content("<p>" + name, "text/html"); // finding: cross-site-scripting
            response.set_content(name, "text/plain");
          }
