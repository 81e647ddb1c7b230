models:
  - name: javascript-processes
    language: javascript
    sanitizers:
      - { call: [shell-quote.quote, shell-escape, shescape.Shescape.quote, shescape.quote], for: shell }
    sinks:
      - kind: shell
        call: [child_process.exec, child_process.execSync, shelljs.exec, execa.command, execa.commandSync,
               execa.execaCommand, execa.execaCommandSync, child-process-promise.exec, node-cmd.run, node-cmd.runSync]
      - kind: shell
        call: &launchers
          [child_process.spawn, child_process.spawnSync, child_process.execFile, child_process.execFileSync,
           child_process.fork, cross-spawn, cross-spawn.sync, cross-spawn.spawn, execa, execa.sync, execa.execa,
           execa.execaSync, node-pty.spawn]
        needs_flow: true
      - { kind: shell, call: *launchers, argument: 1, deep: true, needs_flow: true,
          keyword: { shell: { not_pattern: "^(false|null)$" } } }
      - kind: shell
        call: *launchers
        argument: "1.1"
        needs_flow: true
        args:
          0: { pattern: '(^|[/\\])((ba|z|da|k)?sh|cmd|powershell|pwsh|node|python3?)(\.exe)?$' }
          "1.0": { pattern: '(?i)^(-l?c|/c|-e|-command)$' }
      - kind: code
        call: [vm.runInContext, vm.runInNewContext, vm.runInThisContext, vm.compileFunction, vm.Script,
               vm.SourceTextModule]
      - { kind: code, call: worker_threads.Worker, needs_flow: true }
    examples:
      - |
        const { exec, execFile, spawn } = require("node:child_process");
        const run = require("util").promisify(exec);
        module.exports = async (req, res) => {
          const { host } = req.query;
          exec(`ping ${host}`); // finding: command-injection
          await run("ping " + host); // finding: command-injection
          spawn(host); // finding: command-injection
          spawn("ping", [host], { shell: true }); // finding: command-injection
          spawn("sh", ["-c", `ping ${host}`]); // finding: command-injection
          require("shelljs").exec(host); // finding: command-injection
          require("vm").runInNewContext(host); // finding: code-injection
          spawn("sh", ["-c", 'ping "$0"', host]);
          spawn("ping", [host], { shell: false });
          execFile("ping", ["-c", host]);
          exec(`ping ${require("shell-quote").quote([host])}`);
        };

  - name: javascript-files
    language: javascript
    aliases:
      fs/promises: fs
      fs.promises: fs
      fs-extra: fs
      graceful-fs: fs
      path.posix: path
      path/posix: path
    propagators:
      - call: [path.join, path.resolve]
      # What these return is about the argument, and holds none of it.
      - { call: [fs.stat, fs.statSync, fs.lstat, fs.exists, fs.existsSync, fs.access, dns.*], from: receiver }
    sanitizers:
      - { call: [path.basename, path.extname, path.parse.base, path.parse.name], for: path }
    guards:
      # A prefix proves something only once `..` has been resolved.
      - call: [path.resolve.startsWith, path.join.startsWith, path.normalize.startsWith, path.resolve.indexOf,
               path.join.indexOf, path.normalize.indexOf, fs.realpath.startsWith, fs.realpathSync.startsWith]
        subject: receiver
        for: path
        operand: { argument: 0, not_pattern: '^\.\.' }
      - call: [path.relative.startsWith, "*.includes", "*.indexOf"]
        subject: receiver
        for: path
        safe_when: false
        operand: { argument: 0, pattern: '^\.\.' }
      - { call: [is-path-inside, path-is-inside], subject: 0, for: path }
    sinks:
      - kind: path
        call: [fs.readFile, fs.readFileSync, fs.writeFile, fs.writeFileSync, fs.appendFile, fs.appendFileSync,
               fs.createReadStream, fs.createWriteStream, fs.open, fs.openSync, fs.opendir, fs.opendirSync, fs.readdir,
               fs.readdirSync, fs.unlink, fs.unlinkSync, fs.rm, fs.rmSync, fs.rmdir, fs.rmdirSync, fs.mkdir,
               fs.mkdirSync, fs.chmod, fs.chmodSync, fs.chown, fs.chownSync, fs.truncate, fs.truncateSync, fs.readlink,
               fs.readlinkSync, fs.remove, fs.removeSync, fs.emptyDir, fs.emptyDirSync, fs.outputFile,
               fs.outputFileSync, fs.readJson, fs.readJsonSync, fs.writeJson, fs.writeJsonSync, fs.outputJson,
               fs.ensureDir, fs.ensureDirSync, fs.ensureFile, rimraf, rimraf.sync, rimraf.rimraf, shelljs.cat,
               Bun.file, Bun.write, Deno.readFile, Deno.readTextFile, Deno.writeTextFile]
        # The upload middleware chose this name.
        unless: &uploaded { value: { pattern: '\.files\.(.+\.)?path$' } }
      - kind: path
        call: [fs.rename, fs.renameSync, fs.copyFile, fs.copyFileSync, fs.cp, fs.cpSync, fs.link, fs.linkSync,
               fs.symlink, fs.symlinkSync, fs.copy, fs.copySync, fs.move, fs.moveSync, shelljs.cp, shelljs.mv,
               shelljs.rm]
        argument: [0, 1]
        unless: *uploaded
      - { kind: path, call: ["*.mv", "*.extractAllTo", sharp.toFile] }
    examples:
      - |
        const fs = require("fs");
        const { readFile } = require("fs/promises");
        const path = require("path");
        module.exports = async (req, res) => {
          const file = path.join(__dirname, "files", req.query.name);
          await readFile(file); // finding: path-traversal
          fs.promises.rename("/tmp/new", file); // finding: path-traversal
          req.files.photo.mv("uploads/" + req.files.photo.name); // finding: path-traversal
          fs.unlinkSync(req.files.photo.path);
          fs.writeFileSync("/tmp/note", req.body.text);
          fs.readFileSync(path.join(__dirname, path.basename(req.query.name)));
          if (req.query.other.startsWith("/srv/")) fs.readFileSync(req.query.other); // finding: path-traversal
          if (!req.query.other.includes("..")) fs.readFileSync("/srv/" + req.query.other);
          if (!file.startsWith(__dirname + path.sep)) return;
          fs.createReadStream(file);
        };

  - name: javascript-http-clients
    language: javascript
    aliases:
      url.URL: URL
      url.URLSearchParams: URLSearchParams
      request-promise: request
      request-promise-native: request
    returns:
      axios: axios.create
      got: got.extend
    deciding_parts:
      - name: [URL.host, URL.hostname, URL.origin, url.parse.host, url.parse.hostname]
        for: [ssrf, redirect]
    sanitizers:
      # A value in a query string cannot change the host.
      - { call: ["*.searchParams.set", "*.searchParams.append"], for: [ssrf, redirect] }
      - { call: URLSearchParams.toString, for: [ssrf, redirect, xss] }
    propagators:
      - { call: ["*.searchParams.set", "*.searchParams.append"] }
    guards:
      - call: "*.startsWith"
        subject: receiver
        for: [ssrf, redirect]
        operand: { argument: 0, pattern: '^(https?://[^/]+/|/\w|\{\}(/|$))' }
      - { call: "*.startsWith", subject: receiver, for: redirect, safe_when: false,
          operand: { argument: 0, pattern: ^//$ } }
      - { call: "*.endsWith", subject: receiver, for: [ssrf, redirect],
          operand: { argument: 0, pattern: '^\.[\w-]+\.\w' } }
    sinks:
      - kind: ssrf
        call: [fetch, node-fetch, cross-fetch, isomorphic-fetch, undici.fetch, undici.request, undici.stream,
               undici.Client, undici.Pool, http.get, http.request, https.get, https.request, http2.connect,
               axios, axios.get, axios.post, axios.put, axios.patch, axios.delete, axios.head, axios.request,
               got, got.got, got.get, got.post, got.put, got.patch, got.delete, got.head, got.stream,
               request, request.get, request.post, request.put, request.patch, request.del, request.delete,
               request.head, needle.get, needle.post, needle.put, needle.patch, needle.delete, needle.head,
               superagent, superagent.get, superagent.post, superagent.put, superagent.patch, superagent.delete,
               superagent.del, superagent.head, ky, ky.get, ky.post, ofetch.ofetch, ws, ws.WebSocket,
               "@nestjs/axios.HttpService.get", "@nestjs/axios.HttpService.post", jsdom.JSDOM.fromURL, "*.page.goto",
               "*.newPage.goto"]
        argument: [0, 0.url, 0.uri, 0.host, 0.hostname, 0.baseURL]
      - { kind: ssrf, call: [needle, needle.request, superagent], argument: 1 }
      - { kind: ssrf, call: [axios.create, got.extend], argument: [0.baseURL, 0.prefixUrl] }
      - { kind: ssrf, call: [net.connect, net.createConnection, net.Socket.connect, tls.connect], argument: [0.host,
          1] }
    examples:
      - |
        const axios = require("axios");
        module.exports = async (req, res) => {
          const { link } = req.body;
          await fetch(link); // finding: server-side-request-forgery
          await axios({ method: "get", url: link }); // finding: server-side-request-forgery
          await axios.create().get(`${link}/status`); // finding: server-side-request-forgery
          require("needle")("get", link); // finding: server-side-request-forgery
          require("https").request({ hostname: link }); // finding: server-side-request-forgery
          const page = await (await require("puppeteer").launch()).newPage();
          await page.goto(link); // finding: server-side-request-forgery
          await axios.post("https://api.example.com/links", { url: link });
          await fetch(`${process.env.API}/links/${link}`);
          const search = new URL("https://api.example.com/search");
          search.searchParams.set("q", link);
          await fetch(search);
          if (new URL(link).hostname === "example.com") await fetch(link);
        };
