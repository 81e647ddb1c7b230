rules:
  - id: credential-in-url
    aliases: [SEC-001]
    gate: secrets
    severity: high
    cwe: 798
    message: a URL or a connection string holds a password or a token
    help: change it, and read the new one from the environment or a secret store
    description: A password that is one plain word, or is for this machine or a reserved example host, is not reported.
    skip: [test, vendored]
    supersedes: [hard-coded-secret, plain-text-password]
    match:
      - find: '://[^\s:/@"''`]{0,80}:(?<value>[^\s/"''`]{1,300})@(?<host>[\w.${\[-]+)'
        keywords: ["://"]
        <<: &real
          min_entropy: 2.5
          not_files: "{fixtures,__fixtures__,__snapshots__}"
          has:
            "@value":
              not_pattern: '^.{0,5}$|^([A-Z]?[a-z]+|[A-Z]+)([-_.]?[A-Z]?[a-z]{2,}|_[A-Z]+)?([-_][A-Za-z]+)*$'
          unless:
            - has:
                "@value": { pattern: '(?i)^\w{0,8}(p[a@]ss(w[o0]r?d)?|secret|pwd)\d{0,3}!?$|^x-oauth|^\$|^[\w.]+[(\[]' }
            - has:
                "@host":
                  pattern: '(?i)^(localhost|127\.|0\.0\.0\.0|\[|host(name)?$)|(^|\.)example(\.|$)|\.(test|invalid)$'
            - has: { "@line": { pattern: '(?i)(server|host|source)=(tcp:)?(localhost|127\.0\.0\.1|\(local|\.[;\\])' } }
      - find: "(?i)(?:\\b(?:server|host|data source|user id|uid|database)=[^\"'\\n]{1,200}?;\\s?|\
          jdbc:[^\\s\"']{1,200}?[?&;])\
          (?:password|pwd)=([^\\s;&\"'`<]+)"
        keywords: [password=, pwd=]
        <<: *real
      # PostgreSQL's form, with spaces between the settings.
      - find: '\b(?:host|user|dbname)=[^\s"'']+ (?:\w+=[^\s"'']+ ){0,4}password=([^\s"''`%]+)'
        keywords: [" password="]
        <<: *real
      # A token in the place of the user.
      - find: 'https://(?<value>[\w-]{36,})(?::x-oauth-basic)?@(?<host>[\w.-]+)'
        keywords: ["@git", "@bitbucket", "@dev.azure"]
        <<: *real
      - find: '\b\w+:([^\s:/@"''`]+)@tcp\((?<host>[\w.-]+)'
        keywords: ["@tcp("]
        <<: *real
      - find: "(?i)https?://(?<host>[\\w.-]+)[^\\s\"']*[?&](?:access_token|private_token|api_?key|\
          client_secret)=(?<value>[\\w.~%-]{20,})"
        keywords: [_token=, api_key=, apikey=, client_secret=]
        <<: *real
        has: { "@value": { pattern: '\d[A-Za-z].*\d[A-Za-z]', not_pattern: ^(pk\.|AIza) } }
    examples:
      invalid:
        - files:
            notes.txt: |
              postgres://shop:{{random:16}}@db.shop.internal/shop # finding
              https://{{hex:40}}@github.com/shop/shop # finding
              redis://:{{random:16}}@cache:6379 # finding
              Server=db;User Id=shop;Password={{random:16}}; # finding
              jdbc:mysql://db/shop?user=shop&password={{random:16}} # finding
              host=db user=shop password={{random:16}} dbname=shop # finding
              shop:{{random:16}}@tcp(db:3306)/shop # finding
              https://shop.internal/orders?api_key={{hex:32}} # finding
      valid:
        - files:
            notes.txt: |
              postgres://postgres:postgres@db/shop
              postgres://shop:{{random:16}}@localhost/shop
              https://shop:${TOKEN}@git.shop.internal
              https://shop.internal:8443/@team/package
              Server=db;User Id=shop;Password={0};
              host=%s user=%s password=%s dbname=%s
              host=localhost user=shop password={{random:16}}

  - id: authorization-header
    aliases: [SEC-001]
    gate: secrets
    severity: high
    cwe: 798
    message: a request's credentials are written out
    help: revoke them, and read their replacement from the environment or a secret store
    skip: [test, vendored]
    supersedes: [hard-coded-secret, json-web-token]
    match:
      - find: '(?i)(?:authorization["''\]]*\s*[:=,]>?\s*["''`]?(?:basic|token|bot|apikey)|\bbearer) ([\w.~+/-]{16,}=*)'
        keywords: [authorization, "bearer "]
        <<: &random
          min_entropy: 3.3
          not_files: "{fixtures,__fixtures__,__snapshots__}"
          has:
            "@value":
              pattern: '[A-Za-z]\d+[A-Za-z].*\d|[a-z][A-Z]{2}.*[a-z][A-Z]{2}'
              # A JWT with no signature, and in Base64 the users `Aladdin`, `user` and `username` of the manuals.
              not_pattern: "^.{0,15}$|\\s|^eyJ[\\w-]*(\\.[\\w-]*(\\.\\w{0,19})?)?$|\\.eyJzdWIiOiIxMjM0NTY3ODkw|\
                ^(QWxhZGRpbj|dXNlcjp|dXNlcm5hbWU6)"
      # Any value at all, so that the audit log hides short ones too.
      - find: "(?i)(?:authorization: *(?:[a-z]+ +)?|(?:x-[\\w-]{0,20}(?:key|token|secret)|private-token|\
          api-key): *)([\\w.~+/:-]+=*)"
        keywords: ["authorization:", "-key:", "-token:", "-secret:"]
        files: "*.{sh,bash,ps1,http,rest,md,txt,yaml,yml}"
        <<: *random
      - find: '(?i)["''](?:x-[\w-]{0,20}(?:key|token|secret)|private-token|api-key): *([\w.~+/:-]{16,}=*)'
        keywords: ["-key:", "-token:", "-secret:"]
        <<: *random
      - find: '(?i)(?:-H|--header) ["'']cookie: *([^"''$`\n]+)'
        keywords: ["cookie:"]
        files: "*.{sh,bash}"
        <<: *random
      - find: '"auth": ?"([A-Za-z0-9+/]{16,}=*)"'
        keywords: ['"auth":']
        files: ["{config,auth}.json", .dockercfg, "*dockerconfig*"]
        <<: *random
    examples:
      invalid:
        - files:
            a.js: 'fetch(url, { headers: { Authorization: "Bearer {{random:40}}" } }); // finding'
            Dockerfile: "FROM a:1\nRUN curl -H 'X-Api-Key: {{random:32}}' example.com # finding"
            a.sh: |
              curl -H 'Authorization: Basic {{random:32}}' example.com # finding
              curl -H 'X-Api-Key: {{random:32}}' example.com # finding
      valid:
        - files:
            a.sh: |
              curl -H "Authorization: Bearer $TOKEN" example.com
              curl -H "Authorization: Bearer YOUR_ACCESS_TOKEN" example.com
              echo Bearer authentication-scheme

  - id: json-web-token
    gate: secrets
    severity: medium
    confidence: medium
    cwe: 798
    message: a signed JSON Web Token is in the repository
    help: if it has not expired, revoke it or replace the key that signed it
    skip: [test, vendored]
    match:
      find: '(?:^|[^\w-])(eyJ[\w-]{10,}\.eyJ[\w-]{10,}\.[\w-]{20,})'
      # A header starts with `alg`, `typ`, `kid` or `x5t`.
      keywords: [eyJhbGci, eyJ0eXAi, eyJraWQi, eyJ4NXQi]
      reach: 4000
      not_files: "{fixtures,__fixtures__,__snapshots__}"
      # The usual sample's subject, and the public role `anon` at each of its alignments in Base64.
      unless:
        has: { "@value": { pattern: 'eyJzdWIiOiIxMjM0NTY3ODkw|cm9sZSI6ImFub24i|JvbGUiOiJhbm9uI|yb2xlIjoiYW5vbi' } }
    examples:
      invalid:
        - files: { notes.txt: "eyJhbGci{{random:28}}.eyJ{{random:60}}.{{random:43}}" }
      valid:
        - files: { notes.txt: "eyJhbGci{{random:28}}.eyJzdWIiOiIxMjM0NTY3ODkw{{random:30}}.{{random:43}}" }

  - id: google-api-key
    aliases: [SEC-001]
    gate: secrets
    severity: medium
    confidence: medium
    cwe: 798
    message: a Google API key is in the repository
    help: unless it is meant for browsers and is restricted to their APIs, revoke it
    description: Keys for Maps and Firebase are published by design, and look the same as keys for paid server APIs.
    match:
      find: '\bAIza[\w-]{35}'
      keywords: [AIza]
      not_files: [google-services.json, GoogleService-Info.plist, firebase_options.dart]
      min_entropy: 3
    examples:
      invalid:
        - files: { a.py: 'client = Client("AIza{{random:35}}")' }
      valid:
        - files: { google-services.json: '{ "current_key": "AIza{{random:35}}" }' }
