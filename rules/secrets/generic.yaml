# Whatever a `find` matches is masked, whether or not its tests pass. So those for source code take only what could be a
# secret, and the broad ones list `files`, which keeps them out of code frames but not out of the guard's audit log.
rules:
  - id: hard-coded-secret
    aliases: [SEC-001]
    gate: secrets
    severity: high
    confidence: medium
    cwe: 798
    message: a random-looking value is given to a name that says it is secret
    help: replace it, and read the new value from the environment or a secret store
    description: >-
      The name must end in a word such as `secret`, `token`, `password` or `api key`, in any style. The value must have
      16 characters or more, and be neither words, a path, a hash nor ciphertext.
    skip: [test, vendored]
    supersedes: plain-text-password
    match:
      # A quoted value, in any language.
      - find: "(?i)(?:secret|token|passw(?:or)?d|passphrase|pwd|[_.]pass|credentials?|\
          (?:api|access|secret|private|auth|app|master|signing|encryption|license|subscription)[-_.]?key)\
          (?:[-_]?(?:base|value|prod|live|\\d))?\\\\?[\"']?\\]?(?:\\s?:\\s?&?\\w{3,6}| string)?\\s*\
          (?::?=>?|:|\",|',|\\(|\\)? ?(?:\\|\\||\\?\\?|\
          or))\\s*(?:[bru@]|\\[\\]byte\\(|\"\")?\\\\?[\"'`]([^\\s\"'`\\\\{<%][^\\s\"'`\\\\]{15,})\\\\?[\"'`]"
        keywords: &names [secret, token, passw, passphrase, pwd, _pass, .pass, credential, _key, -key, api.key, apikey,
          accesskey, privatekey, authkey, appkey, masterkey, signingkey, encryptionkey, licensekey, subscriptionkey]
        <<: &random
          min_entropy: 3.2
          not_files: &samples ["{fixtures,__fixtures__,__snapshots__,locale,locales,i18n,translations}",
            "*.{po,pot,snap,lock,map}", "*-lock.{json,yaml}"]
          has: { "@value": { pattern: '[A-Za-z]\d+[A-Za-z].*\d|\d.*[A-Za-z]\d+[A-Za-z]|[a-z][A-Z]{2}.*[a-z][A-Z]{2}' } }
          unless:
            - &words
              has:
                "@value":
                  pattern:
                    '^[-_./:@~]*(([A-Za-z]+\d{0,4}|\d{1,4}[a-z]?|[a-z]\d+[a-z]+\d?)[-_./:]+)+([A-Za-z]+\d{0,4}|\d*)$'
            # Words in camel case, which may hold abbreviations and versions.
            - has:
                "@value":
                  pattern: '[A-Z][a-z]{4,}.*[A-Z][a-z]{4,}'
                  not_pattern: '[^A-Za-z\d]|\d[a-z]|[A-Z][a-z]([^a-z]|$)|[b-df-hj-np-tv-xz]{5}|[A-Z]{6}'
            - &code
              has:
                "@value":
                  pattern: '[^!-~]|^\w+://|^(arn|urn|sha\d+):|^[\w.]+[(\[].*[)\]][,;]?$|^[\^*&]|^\.{0,2}/\w+/'
            - &hashes
              has:
                "@value":
                  pattern: "^\\$\\w[\\w-]{0,12}\\$|^(pbkdf2|argon2|bcrypt|scrypt|md5|sha\\d+)\\w*[$:-]|^\\{\\w+\\}|\
                    ^(ENC[\\[(]|Ag[A-C].{300})"
            # Keys that are made to be published, addresses, and tokens that their own rules judge.
            - &published
              has: { "@value": { pattern: '^(pk[_.]|phc_|pub|sb_publishable_|AIza|eyJ|age1|0x\w{40}$|[sr]k_test_)' } }
            - &harmless
              has:
                "@line":
                  pattern: "(?i)(public|publishable|site|csrf|xsrf|page|next|continuation|sync|idempotency|hashed|\
                    encrypted|verification)[-_.]?(api[-_]?)?(key|token|secret|password)|algolia|docsearch|alt=media|\
                    badge\\.svg|checksum/|pull_?secret|existing_?secret"
            - has:
                "@value": { pattern: '^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$' }
                "@line": { not_pattern: '(?i)secret|passw|(api|access|auth|server)[-_]?(key|token)' }
      # A bare value that ends its line.
      - find: "(?im)(?:secret|token|passw(?:or)?d|passphrase|pwd|[_.]pass|credentials?|_auth|\
          (?:api|access|secret|private|auth|app|master|signing|encryption|license|subscription)[-_.]?key)\
          (?:[-_]?(?:base|value|prod|live|\\d))?[ \\t]*[:=][ \\t]*([^\\s\"'`$<{][^\\s\"'`]{5,})(?:[ \\t]+#.*|\
          [ \\t\\r]*)$"
        keywords: &bare-names [secret, token, passw, passphrase, pwd, _pass, .pass, credential, _auth=, _key, -key,
          api.key, apikey, accesskey, privatekey, authkey, appkey, masterkey, signingkey, encryptionkey, licensekey]
        files: &settings ["*.{yaml,yml,properties,ini,cfg,cnf,conf,config,env,toml,tfvars,txt,md,mdx,rst,sh,bash,zsh}",
          "*.{ps1,bat,cmd,service,mk}", ".{env*,*rc,s3cfg}",
          "{Dockerfile*,Containerfile*,Makefile,Procfile,credentials}"]
        <<: &long
          <<: *random
          has:
            "@value":
              pattern: '[A-Za-z]\d+[A-Za-z].*\d|\d.*[A-Za-z]\d+[A-Za-z]|[a-z][A-Z]{2}.*[a-z][A-Z]{2}'
              not_pattern: ^.{0,15}$
      # A variable or an option of a command, a parameter of a URL, or a field of a request's body.
      - find: "(?i)(?:(?:secret|token|pass(?:w(?:or)?d|phrase)?|_pwd|credentials?|[_-]key|apikey|_auth)(?:=|\
          \\\\?\": ?\\\\?)|\
          --[\\w-]{0,24}(?:secret|token|pass(?:word|wd|phrase)?|(?:api|access|secret)-?key|secret-string) +)\
          (?:\"([^\"$`\\n]+)|'([^'\\n]+)|([^\\s\"'`$;&|<>(){},-][^\\s\"'`;&|<>()]*))"
        keywords: [secret, token, passw, passphrase, pass=, -pass, _pwd, credential, _key=, -key, apikey, '_key"',
          _auth=]
        files: *settings
        <<: *long
        has:
          "@value":
            pattern: '[A-Za-z]\d+[A-Za-z].*\d|\d.*[A-Za-z]\d+[A-Za-z]'
            not_pattern: '^.{0,15}$|\s'
          "@line": { pattern: '(?i)secret|token|pass|_pwd|credential|_auth|(api|access|private)[-_]?key' }
      # A key that is named after its service. Most other things that are called keys are identifiers.
      - find: "(?m)(?:[A-Z]_KEY|[a-z]Key|[a-z]_key)[\"']?\\s?[:=]\\s?[\"']([\\w+/=.-]{20,})[\"']|\
          ^(?:export )?\\w+_KEY=([\\w+/=.-]{20,})"
        keywords: [_key, 'key = "', "key = '", 'key: "', "key: '", 'key": "']
        <<: *random
        has:
          "@value":
            pattern: '[A-Za-z]\d+[A-Za-z].*\d|\d.*[A-Za-z]\d+[A-Za-z]'
            not_pattern: '^\w{8}(-\w{4}){3}-\w{12}$'
          "@line":
            not_pattern: "(?i)(cache|pub|gpg|pgp|host|ssh|row|experiment|primary|foreign|partition|sort|object|s3|\
              file|storage|\
              unique|id|hash|item|node|project|client|write|anon|search|lookup|index|kms|dedupe?|lock|fingerprint)_?key"
      # A name that says what the secret is for after saying that it is one.
      - find: "(?m)(?:\\b|_)(?:SECRET|TOKEN|PASSWORD|API_?KEY)(?:_[A-Z\\d]+){1,3}\
          (?:[\"']?\\s?[:=]\\s?[\"']([\\w+/=.~-]{20,})[\"']|=([\\w+/=.~-]{20,})(?:\\s|$))"
        keywords: [secret_, token_, password_, api_key_, apikey_]
        <<: *random
        has:
          "@value": { pattern: '[A-Za-z]\d+[A-Za-z].*\d|\d.*[A-Za-z]\d+[A-Za-z]' }
          "@line":
            not_pattern: "_(U?U?IDS?|HASH|SHA\\d*|MD5|DIGEST|CHECKSUM|FINGERPRINT|SALT|ADDR(ESS)?|MINT|CONTRACT|\
              PROGRAM|ACCOUNT|NAME|ARN|REF|PATH|FILE|UR[LI]|VERSION|PREFIX|PUBLIC|CHAR(ACTER)?S|CHARSET|ALPHABET)(\\b|_)"
      # The first of a list of secrets. The rest of the list is part of the value, so that it is masked too.
      - find: "(?i)(?:secret|token|password|(?:api|access|secret|auth|signing|encryption)[-_]?key)s[\"']?\
          (?:: ?[\\w\\[\\]]{3,12})?\\s?[:=]\\s?[\\[(]\\s*[\"']([\\w+/=.~-]{20,}(?:[\"'],\\s*[\"'][\\w+/=.~-]+)*)[\"']"
        keywords: [secrets, tokens, passwords, _keys, -keys, apikeys, accesskeys, secretkeys, authkeys, signingkeys,
          encryptionkeys]
        reach: 1000
        <<: *random
        has:
          "@value":
            pattern: '^[^"'']*([A-Za-z]\d+[A-Za-z][^"'']*\d|\d[^"'']*[A-Za-z]\d+[A-Za-z])'
            not_pattern: '^0x\w{40}\b|^[-_./]*([A-Za-z]+\d{0,4}[-_./]+){2}|^([A-Z]+\d*[a-z]{3,}\d*){2}'
        unless: [*hashes, *published, *harmless]
      # A plain `Key` in a section that says what it is for.
      - find: "(?i)\"(?:jwt|token|auth|encryption|signing)\\w{0,16}\"\\s*:\\s*\\{[^{}]*?\
          \"key\"\\s*:\\s*\"([^\\s\"]{16,})\""
        keywords: ['"jwt', '"token', '"auth', '"encryption', '"signing']
        reach: 600
        files: "*.json"
        <<: *random
      - find: '(?m)^ENV +\w*(?:SECRET|TOKEN|PASSWORD|API_?KEY) +([^\s"''$]+)'
        files: "{Dockerfile*,Containerfile*}"
        <<: *long
      # A long value that a formatter has moved to the next line.
      - find: "(?i)(?:secret|token|password|(?:api|access|secret|private|signing|encryption)_?key)\
          (?: =(?: \\()?\\r?\\n\\s*[\"']|: [>|]-?\\r?\\n *)([\\w+/=.~-]{16,})(?:[\"']|\\r?\\n|$)"
        keywords: [secret =, token =, password =, key =, "secret: >", "token: >", "password: >", "key: >", "secret: |",
          "token: |", "password: |", "key: |"]
        reach: 400
        <<: *random
      # The default of a Terraform variable.
      - find: "(?i)variable \"[\\w-]*(?:secret|token|password|(?:api|access|secret)_?key)\" \\{[^{}]*?\
          \\bdefault\\s*= \"([^\\s\"]{16,})\""
        keywords: ['variable "']
        reach: 600
        files: "*.tf"
        <<: *random
      # XML, and a name and a value that are written as a pair.
      - find: "(?i)(?:secret|token|password|(?:api|access|secret)[-_.]?key)\
          (?:>|\"\\s+value=\"|\"?>|\"?\\r?\\n\\s*value: *[\"']?)([^\\s\"'<>]{16,})"
        keywords: [secret, token, password, _key, -key, api.key, apikey, accesskey]
        reach: 400
        files: "*.{xml,config,plist,csproj,yaml,yml}"
        <<: *random
    examples:
      invalid:
        - files:
            a.py: |
              API_KEY = "{{random:32}}" # finding
              token: str = '{{hex:40}}' # finding
              settings["clientSecret"] = "{{random:30}}" # finding
              key = os.getenv("SIGNING_KEY", "{{random:40}}") # finding
            a.js: |
              const stripeKey = "{{hex:32}}"; // finding
              const key = process.env.API_KEY || "{{hex:32}}"; // finding
              client.setApiKey("{{hex:32}}"); // finding
            Dockerfile: "FROM a:1\nENV API_TOKEN {{hex:32}} # finding"
            a.go: 'const authToken string = "{{random:32}}" // finding'
            a.rb: "a = { 'db_password' => '{{random:24}}' } # finding"
            a.properties: "service.api-key={{random:32}} # finding"
            a.yaml: |
              secret_key_base: {{hex:64}} # finding
              env:
                - name: API_TOKEN
                  value: {{random:32}} # finding
            a.sh: |
              TOKEN={{random:32}} deploy # finding
              deploy --api-key {{random:32}} --now # finding
        - { files: { a.py: 'API_KEYS = ["{{hex:40}}", "{{hex:40}}"]' } }
        - { files: { a.js: "const apiKeys = [\n  '{{hex:40}}',\n];" } }
        - { files: { a.py: 'TOKEN_GITHUB = "{{hex:40}}"' } }
        - { files: { a.sh: "export TOKEN_GITHUB={{hex:40}}" } }
        - { files: { appsettings.json: "{ \"Jwt\": {\n \"Issuer\": \"shop\",\n \"Key\": \"{{hex:40}}\" } }" } }
        - { files: { a.go: 'var apiKey = []byte("{{random:32}}")' } }
        - { files: { a.py: 'API_TOKEN = """{{random:32}}"""' } }
        - { files: { a.py: "API_SECRET = (\n    '{{random:64}}'\n)" } }
        - { files: { a.js: "const jwtSecret =\r\n  '{{random:64}}';" } }
        - { files: { a.yaml: "api_token: >-\n  {{random:64}}\n" } }
        - { files: { a.tf: "variable \"db_password\" {\n  type = string\n  default = \"{{random:32}}\"\n}\n" } }
        - { files: { a.json: '{ "accessToken": "{{random:32}}" }' } }
        - { files: { web.config: '<add key="ApiKey" value="{{random:32}}" />' } }
        - { files: { settings.xml: "<password>{{random:24}}</password>" } }
      valid:
        - files:
            a.py: |
              API_KEY = "your-api-key-goes-here"
              token = "{{hex:8}}-{{hex:4}}-{{hex:4}}-{{hex:4}}-{{hex:12}}"
              password = "$2b$12${{random:53}}"
              CACHE_KEY = "{{hex:40}}"
              token_hash = "{{hex:64}}"
              public_key = "{{random:44}}"
              next_page_token = "{{random:32}}"
              secret = "projects/shop-42/secrets/db2/versions/1"
              TOKEN_HASH = "{{hex:64}}"
              SECRET_VERSION_ID = "{{hex:32}}"
              tokens = ["0x{{hex:40}}", "0x{{hex:40}}"]
              secrets = ["projects/shop-42/secrets/db2a1", "projects/shop-42/secrets/db2a2"]
              contract = {"token": "ERC20TokenV2Implementation3"}
              ACCESS_TOKEN = "oauth2.v2.access_token"
            a.yaml: |
              token: ${{ secrets.DEPLOY_TOKEN }}
              password: ENC[AES256_GCM,data:{{random:24}}]
              cache_key: {{hex:40}}
              checksum/secret: {{hex:64}}
              imagePullSecret: registry-{{hex:10}}
            a.tf: |
              variable "db_password" {}
              variable "image" { default = "{{random:32}}" }
            a.json: '{ "Jwt": { "Issuer": "shop" }, "Cache": { "Key": "{{hex:40}}" } }'
            tests/a.py: API_KEY = "{{random:32}}"

  - id: plain-text-password
    aliases: [SEC-001]
    gate: secrets
    severity: medium
    confidence: medium
    cwe: [798, 259]
    message: a password is written in plain text
    help: change it, and read the new one from the environment or a secret store
    description: A value with no digit is not reported, since it cannot be told from a label or a translation.
    skip: [test, vendored]
    match:
      - find: "(?i)(?:passw(?:or)?d|passphrase|pwd|[_.]pass)\\\\?[\"']?\\]?(?:\\s?:\\s?&?\\w{3,6}| string)?\\s*\
          (?::?=>?|:)\\s*\
          [bru@]?[\"']([^\\s\"'`\\\\{<%$][^\\s\"'`\\\\]{5,})[\"']"
        keywords: &passwords [passw, passphrase, pwd, _pass, .pass]
        <<: &chosen
          min_entropy: 2.5
          not_files: ["{fixtures,__fixtures__,__snapshots__,locale,locales,i18n,translations,doc{,s},example{,s}}",
            "*.{po,pot,snap,lock,map,md,mdx,rst,example,sample,template,dist}", "**/.github/workflows/*"]
          has:
            "@value":
              pattern: '[A-Za-z].*\d|\d.*[A-Za-z]'
              not_pattern: '(?i)\s|^.{0,6}$|^\W?(new|old)?_?passw(or)?d\d?$'
          unless:
            - *code
            - *hashes
            - has:
                "@value":
                  pattern: '^[A-Za-z]\w*([./:]\w+)+$|^[A-Z][A-Z0-9]*(_[A-Z0-9]+)+$|^[a-z]\w*(-[a-z]\w*){2,}$'
      - find: "(?im)(?:passw(?:or)?d|passphrase|pwd|[_.]pass)[ \\t]*[:=][ \\t]*([^\\s\"'`$<{][^\\s\"'`]*)\
          (?:[ \\t]+#.*|[ \\t\\r]*)$"
        keywords: *passwords
        files: *settings
        <<: *chosen
      - find: '(?i)<password>([^\s<]+)<|password"\s+value="([^\s"]+)"'
        keywords: [<password>, 'password"']
        files: "*.{xml,config}"
        <<: *chosen
      - find: "(?i)\\b(?:identified (?:with \\S+ )?by|(?:user|role|group|login)\\s[^;\\n]{0,160}?\\bpassword)\
          [ =]*[EN]?'((?:[^'\\n]|'')+)'"
        keywords: [identified, password]
        files: ["*.{sql,sh}"]
        <<: *chosen
      # Commands that take a password among their words.
      - find: "(?:\\b(?:mysql\\w*|mariadb[\\w-]*|7za?)(?: [^|;&\\n]{0,200}?)? -p|\\bsshpass +-p *|\
          \\b(?:(?:docker|podman|az|oc|registry|cf) login|mongo(?:sh|dump|restore)?)\\b[^|;&\\n]{0,200}? -p[ =]?|\
          \\bredis-cli\\b[^|;&\\n]{0,200}? -a +|\\bsqlcmd\\b[^|;&\\n]{0,200}? -P *|\\bldap\\w+ [^|;&\\n]{0,200}?-w +|\
          -pass(?:in|out)? pass:|-(?:store|key)pass +|--[\\w-]{0,16}password[ =]|\\b[A-Z_]*PASSWORD=)\
          (?:\"([^\"$`\\n]+)|'([^'\\n]+)|([^\\s\"'`$;&|<>()-][^\\s\"'`;&|<>()]*))"
        keywords: [mysql, mariadb, "7z ", "7za ", sshpass, " login ", mongo, redis-cli, sqlcmd, ldap, " pass:",
          -storepass, -keypass, "password ", password=]
        files: *settings
        <<: *chosen
      - find: "(?:\\s-[a-zA-Z]{0,4}[uU] *|--(?:proxy-)?user[ =]|--auth[ =])\
          (?:\"[^\\s:\"]*:([^\"$`\\n]+)|'[^\\s:']*:([^'\\n]+)|(?:[A-Za-z][^\\s:\"']*)?:([^\\s\"'`$;&|\
          <>()/][^\\s\"'`;&|<>()]*))"
        keywords: [" -u", "curl ", --user, --proxy-user, --auth]
        files: *settings
        <<: *chosen
      # Commands that store a secret.
      - find: "(?i)(?:\\bconfig(?:ure)? set \\S*(?:secret|token|password|_key)\\w* +|\
          \\bgh secret set [^|;&\\n]{0,100}?(?:-b|--body)[ =]|\\bcreate secret [^|\
          ;&\\n]{0,200}?--from-literal[ =][\\w.-]+=)\
          (?:\"([^\"$`\\n]+)|'([^'\\n]+)|([^\\s\"'`$;&|<>()-][^\\s\"'`;&|<>()]*))"
        keywords: [config set, configure set, gh secret set, create secret]
        files: *settings
        <<: *chosen
      - find: '\becho ["'']?[\w-]+:([^\s"''`$;&|]+)["'']? *\| *(?:sudo )?chpasswd'
        keywords: [chpasswd]
        files: *settings
        <<: *chosen
      - find: '\becho (?:-n )?["'']?([^\s"''`$;&|]+)["'']? *\|[^|;&\n]{0,200}(?:--password-stdin|--with-token|sudo -S)'
        keywords: [--password-stdin, --with-token, sudo -S]
        files: *settings
        <<: *chosen
    examples:
      invalid:
        - files:
            a.js: 'const dbPassword = "Winter{{digits:4}}!"; // finding'
            a.properties: "spring.datasource.password=Shop{{digits:4}} # finding"
            a.sql: |
              CREATE USER shop WITH PASSWORD 'Shop{{digits:4}}'; -- finding
              ALTER ROLE shop SUPERUSER CONNECTION LIMIT 5 PASSWORD 'Shop{{digits:4}}'; -- finding
              ALTER USER shop IDENTIFIED WITH caching_sha2_password BY 'Shop{{digits:4}}'; -- finding
            a.sh: |
              mysql -u shop -pShop{{digits:4}} shop # finding
              sshpass -p 'Shop{{digits:4}}' ssh build # finding
              docker login -u shop -p Shop{{digits:4}} # finding
              deploy --password Shop{{digits:4}} --now # finding
              curl -u shop:Shop{{digits:4}} https://example.com # finding
              gh secret set DB --body Shop{{digits:4}} # finding
              echo Shop{{digits:4}} | docker login --password-stdin # finding
              PGPASSWORD=Shop{{digits:4}} psql # finding
              echo "root:Shop{{digits:4}}" | chpasswd # finding
      valid:
        - files:
            de.json: '{ "password": "Passwort", "newPassword": "Mindestens 8 Zeichen" }'
            a.js: 'const fields = { password: "password1", resetPassword: "/v2/reset/password" };'
            compose.yaml: "POSTGRES_PASSWORD: postgres"
            a.sh: |
              mysql -u shop -p shop2024
              mysql -p"$PASSWORD"
              docker run -u 1000:1000 -p 8080:80 shop
              docker login --password-stdin
