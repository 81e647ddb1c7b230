rules:
  - id: hard-coded-signing-key
    aliases: [SEC-001, VULN-007]
    secret: true
    severity: high
    cwe: [798, 321]
    message: a key that signs or encrypts sessions, tokens or data is written in the code
    help: read it from the environment or a secret store with no default, and replace the key that was exposed
    description: >-
      Whoever can read the code can forge sessions and tokens. A key is known by the API or setting that gets it,
      however little it looks like a secret.
    skip: [test, vendored]
    supersedes: [hard-coded-secret, secret-default]
    match:
      - language: python
        assign: [SECRET_KEY, JWT_SECRET_KEY, JWT_SECRET, "*.config.SECRET_KEY", "*.config.JWT_SECRET_KEY",
          "*.app.secret_key", flask.Flask.secret_key, "*.SIMPLE_JWT.SIGNING_KEY"]
        # A constant such as `SECRET_KEY = "secret_key"` names a field.
        value: &key
          kind: [literal, fallback]
          not_pattern: '^(|null|true|false|secret_?[kK]ey|SECRET_KEY)$|^(\{\{|\$\{|<)|BEGIN (PUBLIC|CERT)'
      - language: python
        call: ["*.config.update", "*.config.from_mapping"]
        keyword: { SECRET_KEY: *key }
      - language: python
        call: [os.getenv, os.environ.get]
        args: { 1|default: *key }
        assigned_to: [SECRET_KEY, JWT_SECRET_KEY, JWT_SECRET, secret_key]
      - { language: python, call: ["*.add_middleware", starlette.middleware.Middleware], keyword: { secret_key: *key } }
      - { language: python, call: tornado.web.Application, keyword: { cookie_secret: *key } }
      - { language: python, call: [jwt.encode, jwt.decode, jose.jwt.encode, jose.jwt.decode], args: { 1|key: *key } }
      - language: python
        call: [itsdangerous.Signer, itsdangerous.TimestampSigner, itsdangerous.Serializer,
          itsdangerous.URLSafeSerializer, itsdangerous.URLSafeTimedSerializer,
          aiohttp_session.cookie_storage.EncryptedCookieStorage, cryptography.fernet.Fernet,
          cryptography.hazmat.primitives.ciphers.algorithms.AES, cryptography.hazmat.primitives.ciphers.aead.AESGCM,
          Crypto.Cipher.AES.new, Cryptodome.Cipher.AES.new]
        args: { 0|key|secret_key: *key }
      - language: javascript
        call: [jsonwebtoken.sign, jsonwebtoken.verify, jwt-simple.encode, jwt-simple.decode, crypto.createCipheriv,
          crypto.createDecipheriv, crypto-js.AES.encrypt, crypto-js.AES.decrypt, hono/jwt.sign, hono/jwt.verify]
        args: { 1: *key }
      - language: javascript
        call: [express-session, cookie-session, express-jwt, express-jwt.expressjwt, koa-jwt, passport-jwt.Strategy,
          "@nestjs/jwt.JwtModule.register", next-auth, hono/jwt.jwt]
        args: { 0.secret|0.secret.*|0.keys.*|0.secretOrKey: *key }
      - language: javascript
        call: "*.register"
        args: { 0: { pattern: '^@?fastify[/-](jwt|cookie|session|secure-session)' }, secret: *key }
      - { language: javascript, call: cookie-parser, args: { 0|0.*: *key } }
      - { language: javascript, assign: [koa.keys, "*.app.keys"], args: { "@value.*": *key } }
      # Settings are mostly read in another file than the one that holds them.
      - language: javascript
        assign: ["*.cookieSecret", "*.sessionSecret", "*.jwtSecret", "*.cryptoKey"]
        value: { <<: *key, pattern: '^\S+$' }
      - language: java
        call: [javax.crypto.spec.SecretKeySpec, io.jsonwebtoken.security.Keys.hmacShaKeyFor, "*.setSigningKey",
          com.auth0.jwt.algorithms.Algorithm.HMAC256, com.auth0.jwt.algorithms.Algorithm.HMAC384,
          com.auth0.jwt.algorithms.Algorithm.HMAC512, com.nimbusds.jose.crypto.MACSigner,
          com.nimbusds.jose.crypto.MACVerifier, "*.rememberMe.key"]
        args: { 0: { kind: literal } }
        unless: { args: { 0: ["", null] } }
      - { language: java, call: "*.signWith", args: { 0: { pattern: 'SignatureAlgorithm\.HS' }, 1: { kind: literal } } }
      - language: go
        call: ["*.SignedString", crypto/aes.NewCipher, github.com/gorilla/sessions.NewCookieStore,
          github.com/gorilla/securecookie.New, github.com/gorilla/csrf.Protect,
          github.com/gin-contrib/sessions/cookie.NewStore]
        args: { 0: *key }
      - { language: ruby, call: [JWT.encode, JWT.decode], args: { 1: *key } }
      - { language: ruby, assign: ["*.config.secret_key_base", "*.config.secret_token"], value: *key }
      - language: rust
        call: [jsonwebtoken.EncodingKey.from_secret, jsonwebtoken.DecodingKey.from_secret]
        args: { 0: *key }
    examples:
      invalid:
        - python: |
            import os
            app.secret_key = "change me"  # finding
            SECRET_KEY = os.environ.get("SECRET_KEY", "dev")  # finding
        - javascript: |
            const jwt = require("jsonwebtoken");
            const KEY = "shhh";
            jwt.sign(claims, KEY); // finding
            jwt.verify(token, process.env.JWT_KEY || "dev"); // finding
            app.use(require("express-session")({ secret: "change me" })); // finding
          java: |
            import javax.crypto.spec.SecretKeySpec;
            class Vault { Object key = new SecretKeySpec("0123456789abcdef".getBytes(), "AES"); } // finding
          go: |
            package login
            import "github.com/gorilla/sessions"
            var store = sessions.NewCookieStore([]byte("change me")) // finding
        - ruby: |
            JWT.encode(claims, "hunter2", "HS256") # finding
        - rust: |
            fn f() {
                jsonwebtoken::EncodingKey::from_secret("hunter2".as_ref()); // finding
            }
      valid:
        - python: |
            import os
            app.secret_key = os.environ["SECRET_KEY"]
            SECRET_KEY = os.environ.get("SECRET_KEY", "")
        - javascript: |
            require("jsonwebtoken").sign("subject", process.env.JWT_KEY);
          java: |
            import javax.crypto.spec.SecretKeySpec;
            class Vault { Object key(byte[] bytes) { return new SecretKeySpec(bytes, "AES"); } }
          go: |
            package login
            import ("os"; "github.com/gorilla/sessions")
            var store = sessions.NewCookieStore([]byte(os.Getenv("SESSION_KEY")))
        - ruby: |
            JWT.encode(claims, ENV["KEY"], "HS256")
        - rust: |
            fn f() {
                jsonwebtoken::EncodingKey::from_secret(key.as_ref());
            }

  - id: hard-coded-password
    aliases: [SEC-001]
    secret: true
    severity: medium
    cwe: [798, 259]
    message: a password for a database or another service is written in the code
    help: read it from the environment or a secret store, and change the password that was exposed
    description: Everyone who can read the code or its history has the password, and changing it takes a release.
    skip: [test, vendored]
    match:
      - language: python
        call: [psycopg2.connect, psycopg.connect, asyncpg.connect, asyncpg.create_pool, aiopg.connect,
          aiopg.create_pool, pymysql.connect, MySQLdb.connect, mysql.connector.connect, aiomysql.connect,
          aiomysql.create_pool, pymssql.connect, oracledb.connect, pymongo.MongoClient, redis.Redis, redis.StrictRedis,
          ldap3.Connection, paramiko.SSHClient.connect, sqlalchemy.URL.create]
        args:
          password|passwd: &password { kind: [literal, fallback], not_pattern: '^(|null|true|false)$|^(\{\{|\$\{|<)' }
      - language: python
        call: [smtplib.SMTP.login, smtplib.SMTP_SSL.login, ftplib.FTP.login, ftplib.FTP_TLS.login,
          imaplib.IMAP4_SSL.login, requests.auth.HTTPBasicAuth, requests.auth.HTTPDigestAuth, httpx.BasicAuth,
          aiohttp.BasicAuth, pika.PlainCredentials, "*.simple_bind_s"]
        args: { 1|password|passwd: *password }
      - { language: python, call: [requests.*, httpx.*], args: { auth: {}, auth.1: *password } }
      - { language: python, assign: DATABASES, args: { "@value.default.PASSWORD": *password } }
      - { language: python, assign: [EMAIL_HOST_PASSWORD, MAIL_PASSWORD, "*.config.MAIL_PASSWORD"], value: *password }
      - language: javascript
        call: [mysql.createConnection, mysql.createPool, mysql2.createConnection, mysql2.createPool,
          mysql2/promise.createConnection, mysql2/promise.createPool, pg.Client, pg.Pool, mssql.connect, knex,
          redis.createClient, ioredis, ioredis.Redis, typeorm.DataSource, "@nestjs/typeorm.TypeOrmModule.forRoot",
          nodemailer.createTransport, ssh2.Client.connect]
        args: { 0.password|0.connection.password|0.auth.pass: *password }
      - { language: javascript, call: [sequelize, sequelize.Sequelize], args: { 2|password: *password } }
      - { language: java, call: java.sql.DriverManager.getConnection, args: { 2: *password } }
      - language: java
        call: [java.net.PasswordAuthentication, javax.mail.PasswordAuthentication, jakarta.mail.PasswordAuthentication,
          org.apache.http.auth.UsernamePasswordCredentials, okhttp3.Credentials.basic]
        args: { 1: *password }
      - language: java
        call: "*.setPassword"
        args: { 0: *password }
        receiver: { pattern: '(DataSource|HikariConfig|ConnectionFactory|MailSenderImpl)$' }
      - { language: go, call: ["*.SetBasicAuth", net/url.UserPassword], args: { 1: *password } }
      - { language: go, call: net/smtp.PlainAuth, args: { 2: *password } }
      - { language: go, call: golang.org/x/crypto/ssh.Password, args: { 0: *password } }
      - language: go
        call: [github.com/redis/go-redis.Options, github.com/go-redis/redis.Options,
          github.com/go-sql-driver/mysql.Config]
        args: { 0.Password|0.Passwd: *password }
      - { language: go, call: database/sql.Open, args: { 1: { pattern: '^(\w+://)?\w+:[^@{/]+@|\bpassword=[^\s{]' } } }
    examples:
      invalid:
        - python: |
            import psycopg2
            psycopg2.connect(host="db", user="shop", password="letmein")  # finding
        - javascript: |
            require("mysql2").createPool({ user: "shop", password: "letmein" }); // finding
          java: |
            import java.sql.DriverManager;
            class Db {
              void open(String url) throws Exception { DriverManager.getConnection(url, "shop", "letmein"); } // finding
            }
          go: |
            package db
            import "database/sql"
            func open() { sql.Open("mysql", "shop:letmein@/shop") } // finding
      valid:
        - python: |
            import os, psycopg2
            psycopg2.connect(host="db", user="shop", password=os.environ["DB_PASSWORD"])
        - javascript: |
            require("mysql2").createPool({ user: "shop", password: process.env.DB_PASSWORD });
          java: |
            import java.sql.DriverManager;
            class Db { void open(String url) throws Exception { DriverManager.getConnection(url, "sa", ""); } }
          go: |
            package db
            import "database/sql"
            func open(password string) { sql.Open("mysql", "shop:"+password+"@/shop") }
