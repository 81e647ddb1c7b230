models:
  - name: python-http-clients
    language: python
    aliases:
      requests.session: requests.Session
      requests.sessions.Session: requests.Session
      aiohttp.client.ClientSession: aiohttp.ClientSession
    sinks:
      - kind: ssrf
        call:
          [
            requests.get, requests.post, requests.put, requests.patch, requests.delete, requests.head, requests.options,
            requests.Session.get, requests.Session.post, requests.Session.put, requests.Session.patch,
            requests.Session.delete, requests.Session.head, requests.Session.options,
            httpx.get, httpx.post, httpx.put, httpx.patch, httpx.delete, httpx.head, httpx.options,
            httpx.Client.get, httpx.Client.post, httpx.Client.put, httpx.Client.patch, httpx.Client.delete,
            httpx.Client.head, httpx.AsyncClient.get, httpx.AsyncClient.post, httpx.AsyncClient.put,
            httpx.AsyncClient.patch, httpx.AsyncClient.delete, httpx.AsyncClient.head,
            aiohttp.ClientSession.get, aiohttp.ClientSession.post, aiohttp.ClientSession.put,
            aiohttp.ClientSession.patch, aiohttp.ClientSession.delete, aiohttp.ClientSession.head,
            aiohttp.ClientSession.options, aiohttp.ClientSession.ws_connect,
            urllib.request.urlopen, urllib.request.urlretrieve, urllib.request.build_opener.open,
            urllib.urlopen, urllib2.urlopen, urllib3.connection_from_url, httplib2.Http.request,
            tornado.httpclient.AsyncHTTPClient.fetch, tornado.httpclient.HTTPClient.fetch,
            websockets.connect, xmlrpc.client.ServerProxy,
          ]
        argument: [0, url]
      - kind: ssrf
        call:
          [
            requests.request, requests.Request, requests.Session.request, httpx.request, httpx.stream, httpx.Request,
            httpx.Client.request, httpx.Client.stream, httpx.Client.build_request, httpx.AsyncClient.request,
            httpx.AsyncClient.stream, httpx.AsyncClient.build_request, aiohttp.request, aiohttp.ClientSession.request,
            urllib3.request, urllib3.PoolManager.request, urllib3.PoolManager.urlopen, urllib3.ProxyManager.request,
          ]
        argument: [1, url]
      # Reported where the URL goes in: a body or a header does not choose the host.
      - kind: ssrf
        call: [urllib.request.Request, urllib2.Request, tornado.httpclient.HTTPRequest]
        argument: [0, url]
      - { kind: ssrf, call: [httpx.Client, httpx.AsyncClient, aiohttp.ClientSession], argument: base_url }
      - kind: ssrf
        call:
          [
            http.client.HTTPConnection, http.client.HTTPSConnection, urllib3.HTTPConnectionPool,
            urllib3.HTTPSConnectionPool, asyncio.open_connection, ftplib.FTP, telnetlib.Telnet,
          ]
        argument: [0, host]
      - { kind: ssrf, call: [socket.create_connection, socket.socket.connect], argument: "0.0" }
      - { kind: path, call: urllib.request.urlretrieve, argument: [1, filename] }
    deciding_parts:
      - name: ["*.netloc", "*.hostname", yarl.URL.host, httpx.URL.host, urllib3.util.parse_url.host]
        for: [ssrf, redirect]
    guards:
      - call: "*.startswith"
        subject: receiver
        operand: { argument: 0, pattern: '^([a-z]+://[^/{]+/|/\w)' }
        for: [ssrf, redirect]
      # The second half of the usual test for a local path.
      - call: "*.startswith"
        subject: receiver
        operand: { argument: 0, pattern: ^//$ }
        safe_when: false
        for: redirect
      - call: ["*.hostname.endswith", "*.netloc.endswith"]
        subject: receiver
        operand: { argument: 0, pattern: '^\.' }
        for: [ssrf, redirect]
    examples:
      - |
        import aiohttp, httpx, requests, urllib.request
        from urllib.parse import urlparse
        from flask import request

        async def view():
            url = request.args["url"]
            requests.Session().request("GET", url)  # finding: server-side-request-forgery
            requests.post("https://api.example.com/", data=url)
            httpx.get(f"https://{url}/status")  # finding: server-side-request-forgery
            urllib.request.urlopen(urllib.request.Request(url))  # finding: server-side-request-forgery
            urllib.request.urlopen(urllib.request.Request("https://api.example.com/", data=url))
            async with aiohttp.ClientSession() as client:
                await client.get(url)  # finding: server-side-request-forgery
            if urlparse(url).hostname in {"example.com"} or url.startswith("https://example.org/"):
                requests.get(url)
            if urlparse(url).scheme == "https" and url.startswith("https://example.org"):
                requests.get(url)  # finding: server-side-request-forgery

  - name: python-http-server
    language: python
    aliases:
      http.server.SimpleHTTPRequestHandler: http.server.BaseHTTPRequestHandler
      http.server.CGIHTTPRequestHandler: http.server.BaseHTTPRequestHandler
      BaseHTTPServer: http.server
    sources:
      request:
        - http.server.BaseHTTPRequestHandler.path
        - http.server.BaseHTTPRequestHandler.requestline
        - http.server.BaseHTTPRequestHandler.headers
        - http.server.BaseHTTPRequestHandler.rfile
        - socketserver.StreamRequestHandler.rfile
        - socketserver.BaseRequestHandler.request.recv
        - cgi.FieldStorage
        - "*.environ.QUERY_STRING"
        - "*.environ.PATH_INFO"
    sanitizers:
      - { call: http.server.BaseHTTPRequestHandler.translate_path, for: path }
    sinks:
      - { kind: xss, call: http.server.BaseHTTPRequestHandler.wfile.write, value: { pattern: "<[a-zA-Z/]" } }
      - kind: redirect
        call: http.server.BaseHTTPRequestHandler.send_header
        argument: 1
        args: { 0: [Location, location] }
      - { kind: redirect, assign: ["*.headers.Location", "*.headers.location", "*.response.Location"] }
    examples:
      - |
        from http.server import BaseHTTPRequestHandler
        from urllib.parse import parse_qs, urlparse

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                name = parse_qs(urlparse(self.path).query)["name"][0]
                self.send_header("X-Name", name)
                self.send_header("Location", name)  # finding: open-redirect
                self.wfile.write(f"<p>{name}</p>".encode())  # finding: cross-site-scripting
