rules:
  - id: tls-verification-disabled
    severity: high
    cwe: 295
    message: the server's TLS certificate or host name is not checked
    help: leave the checks on, and add a private authority's certificate to those that are trusted
    description: >-
      Anyone on the network path can pose as the server, and read or change the traffic. A flag that comes from
      configuration is not reported.
    skip: [test, vendored]
    match:
      # The pattern leaves out a value that is false on some paths only.
      - language: python
        call: [requests.*, requests.Session.*, requests.session.*, httpx.*, "*.get", "*.post", "*.put", "*.patch",
          "*.delete", "*.request", boto3.client, boto3.resource, boto3.Session.client, hvac.Client]
        keyword: { verify: &never { equals: false, pattern: ^false$ } }
      - language: python
        assign: [requests.Session.verify, requests.session.verify, "*.session.verify", "*.configuration.verify_ssl"]
        value: *never
      - language: python
        call: [aiohttp.TCPConnector, aiohttp.request, aiohttp.ClientSession.*]
        args: { ssl|verify_ssl: *never }
      - language: python
        call: [elasticsearch.*, opensearchpy.*, tornado.httpclient.HTTPRequest]
        args: { verify_certs|validate_cert: *never }
      - language: python
        call: [pymongo.MongoClient, httplib2.Http]
        args: { tlsAllowInvalidCertificates|tlsInsecure|disable_ssl_certificate_validation: true }
      - { language: python, call: ssl._create_unverified_context }
      - { language: python, assign: ssl._create_default_https_context, value: { name: ssl._create_unverified_context } }
      - { language: python, assign: "*.verify_mode", value: &none { pattern: '(^|\.)CERT_NONE$' } }
      - language: python
        call: [urllib3.*, ssl.wrap_socket, redis.*, ldap3.Tls]
        args: { cert_reqs|ssl_cert_reqs|validate: *none }
      - language: javascript
        assign: ["*.rejectUnauthorized", "*.strictSSL"]
        value: *never
      - { language: javascript, assign: "*.NODE_TLS_REJECT_UNAUTHORIZED", value: ["0", 0] }
      - { language: javascript, assign: ["*.tlsAllowInvalidCertificates", "*.tlsInsecure"], value: true }
      - { language: javascript, define: "*.checkServerIdentity", body: [empty, commented] }
      - { language: java, define: "*.checkServerTrusted", body: [empty, commented] }
      - { language: java, define: "*.verify", value: true }
      - language: java
        call: ["*.setHostnameVerifier", "*.setSSLHostnameVerifier", "*.setDefaultHostnameVerifier",
          "*.hostnameVerifier", "*.loadTrustMaterial", "*.trustManager",
          org.apache.http.conn.ssl.SSLConnectionSocketFactory]
        args:
          "*":
            pattern: '(Noop|AllowAll|ALLOW_ALL_)(Hostname|HOSTNAME)|Trust(All|SelfSigned)Strategy|InsecureTrustManager'
      - language: go
        call: crypto/tls.Config
        keyword: { InsecureSkipVerify: &always { equals: true, pattern: ^true$ } }
        unless: { args: { VerifyPeerCertificate|VerifyConnection: {} } }
      - language: go
        assign: [crypto/tls.Config.InsecureSkipVerify, net/http.Transport.TLSClientConfig.InsecureSkipVerify]
        value: *always
      - { language: ruby, assign: "*.verify_mode", value: &verify-none { name: OpenSSL.SSL.VERIFY_NONE } }
      - language: ruby
        call: [Net.HTTP.start, URI.open, RestClient.Request.execute, RestClient.Resource.new]
        args: { verify_mode|ssl_verify_mode|verify_ssl: *verify-none }
      - language: ruby
        call: [HTTParty.*, Faraday.new, RestClient.Request.execute, RestClient.Resource.new]
        args: { verify|ssl.verify|verify_ssl: *never }
      - language: rust
        call: ["*.danger_accept_invalid_certs", "*.danger_accept_invalid_hostnames"]
        args: { 0: { equals: true, pattern: ^true$ } }
      - { language: rust, call: "*.set_verify", args: { 0: { name: "*SslVerifyMode.NONE" } } }
      - language: c
        call: curl_easy_setopt
        args: { 1: { name: [CURLOPT_SSL_VERIFYPEER, CURLOPT_SSL_VERIFYHOST] }, 2: { pattern: '^(0|false)$' } }
      - language: csharp
        assign: "*.ServerCertificateCustomValidationCallback"
        value: { name: "*.DangerousAcceptAnyServerCertificateValidator" }
      - language: csharp
        define: ["*.ServerCertificateCustomValidationCallback", "*.ServerCertificateValidationCallback",
          "*.RemoteCertificateValidationCallback"]
        value: true
    examples:
      invalid:
        - python: |
            import requests, ssl
            requests.get(url, verify=False)  # finding
            context = ssl.create_default_context()
            context.verify_mode = ssl.CERT_NONE  # finding
        - javascript: |
            new https.Agent({ rejectUnauthorized: false }); // finding
            process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0"; // finding
          java: |
            import org.apache.http.conn.ssl.NoopHostnameVerifier;
            class Trusting implements javax.net.ssl.X509TrustManager {
              public void checkServerTrusted(X509Certificate[] chain, String type) {} // finding
              public boolean verify(String host, SSLSession session) { return true; } // finding
              void build(Builder builder) { builder.setSSLHostnameVerifier(NoopHostnameVerifier.INSTANCE); } // finding
            }
          go: |
            package client
            import "crypto/tls"
            var config = &tls.Config{InsecureSkipVerify: true} // finding
        - ruby: |
            http.verify_mode = OpenSSL::SSL::VERIFY_NONE # finding
            Faraday.new(url, ssl: { verify: false }) # finding
        - rust: |
            fn f() {
                reqwest::Client::builder().danger_accept_invalid_certs(true); // finding
            }
        - c: |
            void f() {
              curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, 0L); // finding
            }
        - csharp: |
            new HttpClientHandler { ServerCertificateCustomValidationCallback = (_, _, _, _) => true }; // finding
            ServicePointManager.ServerCertificateValidationCallback += delegate { return true; }; // finding
      valid:
        - python: |
            import requests
            requests.get(url, verify="/etc/ssl/internal.pem")
            requests.get(url, verify=False if options.insecure else True)
        - javascript: |
            new https.Agent({ rejectUnauthorized: !options.insecure });
          java: |
            class Pinned implements javax.net.ssl.X509TrustManager {
              public void checkClientTrusted(X509Certificate[] chain, String type) {}
              public void checkServerTrusted(X509Certificate[] chain, String type) { pins.check(chain); }
            }
            interface Checker { void checkServerTrusted(X509Certificate[] chain); }
          go: |
            package client
            import "crypto/tls"
            func config(insecure bool) *tls.Config { return &tls.Config{InsecureSkipVerify: insecure} }
            var pinned = &tls.Config{InsecureSkipVerify: true, VerifyConnection: checkPin}
        - ruby: |
            http.verify_mode = OpenSSL::SSL::VERIFY_PEER
        - rust: |
            fn f() {
                reqwest::Client::builder().danger_accept_invalid_certs(options.insecure);
            }
        - c: |
            void f() {
              curl_easy_setopt(curl, CURLOPT_SSL_VERIFYPEER, insecure ? 0L : 1L);
            }
        - csharp: |
            handler.ServerCertificateCustomValidationCallback = (_, given, _, _) => given.Equals(pinned);

  - id: obsolete-tls-version
    severity: medium
    cwe: [326, 327]
    message: a version of SSL or TLS older than TLS 1.2 is allowed
    help: require TLS 1.2 or later
    description: SSL 2 and 3 and TLS 1.0 and 1.1 have known attacks, and a peer can be talked down to them.
    skip: [test, vendored]
    match:
      - language: python
        call: [ssl.SSLContext, ssl.wrap_socket, OpenSSL.SSL.Context, urllib3.*]
        args: { 0|protocol|ssl_version|method: { pattern: '\.(PROTOCOL_)?(SSLv[23]|TLSv1|TLSv1_1)(_METHOD)?$' } }
      - language: python
        assign: ["*.minimum_version", "*.maximum_version"]
        value: { pattern: 'TLSVersion\.(SSLv3|TLSv1|TLSv1_1)$' }
      - language: javascript
        assign: ["*.minVersion", "*.maxVersion", tls.DEFAULT_MIN_VERSION]
        value: &old [SSLv2, SSLv3, TLSv1, TLSv1.1]
      - language: javascript
        assign: "*.secureProtocol"
        value: { pattern: '^(SSLv[23]|TLSv1|TLSv1_1)_(client_|server_)?method$' }
      - { language: java, call: javax.net.ssl.SSLContext.getInstance, args: { 0: *old } }
      - { language: java, call: ["*.setEnabledProtocols", "*.setProtocols"], args: { "*|0.*": *old } }
      - language: go
        assign: ["*.MinVersion", "*.MaxVersion"]
        value: { name: [crypto/tls.VersionSSL30, crypto/tls.VersionTLS10, crypto/tls.VersionTLS11] }
      - language: ruby
        assign: ["*.ssl_version", "*.min_version"]
        value: { pattern: '^(SSLv?[23]|TLSv?1(_1)?)$|\.(SSL3|TLS1|TLS1_1)_VERSION$' }
      - { language: c, call: [SSLv3_method, SSLv3_client_method, TLSv1_method, TLSv1_client_method, TLSv1_1_method] }
      - language: c
        call: SSL_CTX_set_min_proto_version
        args: { 1: { name: [SSL3_VERSION, TLS1_VERSION, TLS1_1_VERSION] } }
      - language: csharp
        assign: ["*.SecurityProtocol", "*.SslProtocols", "*.EnabledSslProtocols"]
        value: { pattern: '\.(Ssl[23]|Tls|Tls11)$' }
    examples:
      invalid:
        - python: |
            import ssl
            ssl.SSLContext(ssl.PROTOCOL_TLSv1)  # finding
        - javascript: |
            https.createServer({ minVersion: "TLSv1" }); // finding
          java: |
            class Client {
              void open(SSLSocket s) { s.setEnabledProtocols(new String[] {"TLSv1.1", "TLSv1.2"}); } // finding
            }
          go: |
            package client
            import "crypto/tls"
            var config = &tls.Config{MinVersion: tls.VersionTLS10} // finding
        - ruby: |
            http.ssl_version = :TLSv1 # finding
        - c: |
            void f() {
              SSL_CTX_set_min_proto_version(context, TLS1_VERSION); // finding
            }
        - csharp: |
            ServicePointManager.SecurityProtocol = SecurityProtocolType.Tls; // finding
      valid:
        - python: |
            import ssl
            ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).minimum_version = ssl.TLSVersion.TLSv1_2
        - javascript: |
            https.createServer({ minVersion: "TLSv1.2" });
          java: |
            class Client { void open() throws Exception { javax.net.ssl.SSLContext.getInstance("TLSv1.3"); } }
          go: |
            package client
            import "crypto/tls"
            var config = &tls.Config{MinVersion: tls.VersionTLS12}
        - ruby: |
            http.ssl_version = :TLSv1_2
        - c: |
            void f() {
              SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
            }
        - csharp: |
            ServicePointManager.SecurityProtocol = SecurityProtocolType.Tls12;

  - id: ssh-host-key-unchecked
    severity: medium
    cwe: [322, 295]
    message: any SSH host key is accepted
    help: check the key against a known-hosts file
    description: Anyone on the network path can pose as the host, and collect the password and the commands.
    skip: [test, vendored]
    match:
      - language: python
        call: "*.set_missing_host_key_policy"
        args: { 0|policy: { pattern: '(AutoAdd|Warning)Policy$' } }
      - { language: python, call: asyncssh.*, keyword: { known_hosts: { equals: [null] } } }
      - { language: javascript, define: "*.hostVerifier", value: true }
      - language: java
        call: ["*.setConfig", "*.config.put", java.util.Properties.put, java.util.Properties.setProperty]
        args: { 0: StrictHostKeyChecking, 1: "no" }
      - language: java
        call: ["*.addHostKeyVerifier", "*.setServerKeyVerifier"]
        args: { 0: { pattern: 'PromiscuousVerifier|AcceptAllServerKeyVerifier' } }
      - { language: go, call: golang.org/x/crypto/ssh.InsecureIgnoreHostKey }
      - { language: ruby, call: [Net.SSH.start, Net.SFTP.start], keyword: { verify_host_key: [never, false] } }
    examples:
      invalid:
        - python: |
            import paramiko
            paramiko.SSHClient().set_missing_host_key_policy(paramiko.AutoAddPolicy())  # finding
        - javascript: |
            client.connect({ host, hostVerifier: () => true }); // finding
          java: |
            class Deploy { void open(Session session) { session.setConfig("StrictHostKeyChecking", "no"); } } // finding
          go: |
            package deploy
            import "golang.org/x/crypto/ssh"
            var config = &ssh.ClientConfig{HostKeyCallback: ssh.InsecureIgnoreHostKey()} // finding
        - ruby: |
            Net::SSH.start(host, user, verify_host_key: :never) # finding
      valid:
        - python: |
            import paramiko
            paramiko.SSHClient().set_missing_host_key_policy(paramiko.RejectPolicy())
        - javascript: |
            client.connect({ host, hostVerifier: (key) => key === pinned });
          java: |
            class Deploy { void open(Session session) { session.setConfig("StrictHostKeyChecking", "yes"); } }
          go: |
            package deploy
            import "golang.org/x/crypto/ssh"
            var config = &ssh.ClientConfig{HostKeyCallback: ssh.FixedHostKey(pinned)}
        - ruby: |
            Net::SSH.start(host, user, verify_host_key: :always)

  - id: cleartext-protocol
    severity: low
    cwe: 319
    message: a connection is made by Telnet or plain FTP
    help: use SSH, SFTP or FTP over TLS
    description: These protocols send passwords and data as they are, for anyone on the network path to read.
    skip: [test, vendored]
    match:
      - { language: python, call: [telnetlib.Telnet, telnetlib3.open_connection, ftplib.FTP] }
      - { language: javascript, call: [telnet-client, telnet-client.Telnet, jsftp] }
      - language: javascript
        call: basic-ftp.Client.access
        args: { 0: { kind: map } }
        unless: { keyword: { secure: { not_pattern: ^false$ } } }
      - { language: java, call: [org.apache.commons.net.telnet.TelnetClient, org.apache.commons.net.ftp.FTPClient] }
      - { language: go, call: [github.com/reiver/go-telnet.DialTo, github.com/reiver/go-telnet.DialToAndCall] }
      - { language: go, call: github.com/jlaffaye/ftp.Dial, unless: { args: { "*": { pattern: 'DialWith\w*TLS$' } } } }
    examples:
      invalid:
        - python: |
            import ftplib
            ftplib.FTP(host)  # finding
        - javascript: |
            import { Client } from "basic-ftp";
            new Client().access({ host, user, password }); // finding
          java: |
            class Upload { Object client = new org.apache.commons.net.ftp.FTPClient(); } // finding
          go: |
            package upload
            import "github.com/jlaffaye/ftp"
            func open(host string) { ftp.Dial(host) } // finding
      valid:
        - python: |
            import ftplib
            ftplib.FTP_TLS(host)
        - javascript: |
            import { Client } from "basic-ftp";
            new Client().access({ host, user, password, secure: true });
          java: |
            class Upload { Object client = new org.apache.commons.net.ftp.FTPSClient(); }
          go: |
            package upload
            import "github.com/jlaffaye/ftp"
            func open(host string) { ftp.Dial(host, ftp.DialWithExplicitTLS(config)) }
