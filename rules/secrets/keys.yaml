rules:
  - id: private-key
    aliases: [SEC-001, GIT-003]
    gate: secrets
    severity: critical
    cwe: [798, 321]
    message: a private key is in the repository
    help: replace the key, revoke what trusts it, and keep the new one outside the repository
    description: Keys among tests are not reported, since they are nearly always made for the test.
    skip: [test, vendored]
    supersedes: hard-coded-secret
    match:
      # The body may be broken up by escapes, quotes and comment marks, and may have lost its end.
      - find: "-----BEGIN [A-Z0-9 ]{0,20}PRIVATE KEY(?: BLOCK)?-----(?:\\\\[rn]|[\\s\"'`+,#*/>\\\\]){0,80}\
          (?:(?:Proc-Type|DEK-Info|Version|Comment): [^\\n\\\\]*(?:\\\\[rn]|[\\s\"'+]){1,80}){0,4}\
          ([A-Za-z0-9][A-Za-z0-9+/]{39}(?:[A-Za-z0-9+/=\\s\"'`,.#*>\\\\]*[A-Za-z0-9+/=])?)"
        keywords: [PRIVATE KEY-----, PRIVATE KEY BLOCK-----]
        <<: &body { reach: 16000, min_entropy: 4, not_files: "{fixtures,__fixtures__}" }
      - { find: 'Private-Lines: \d+\s+((?:[A-Za-z0-9+/=]+\r?\n)+)', keywords: ["Private-Lines:"], <<: *body }
      # PEM that is encoded once more, as in a kubeconfig: `-----BEGIN ` and the start of each kind of private key.
      - find: '\bLS0tLS1CRUdJTiB(?:SU0EgUFJJ|QUklWQVRF|FQyBQUklW|PUEVOU1NI)[A-Za-z0-9+/]{100,}=*'
        keywords: [LS0tLS1CRUdJTiB]
        <<: *body
    examples:
      invalid:
        - files:
            id_ed25519: |
              -----BEGIN OPENSSH PRIVATE KEY-----
              {{random:70}}
              {{random:70}}
              -----END OPENSSH PRIVATE KEY-----
        - files:
            account.json: '{ "private_key": "-----BEGIN PRIVATE KEY-----\n{{random:64}}\n{{random:64}}\n" }'
        - files:
            a.pem: "-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\nDEK-Info: AES-128-CBC,00\n\n{{random:64}}"
        - files: { a.ppk: "Private-Lines: 1\n{{random:48}}\nPrivate-MAC: 00\n" }
        - files: { kubeconfig: "client-key-data: LS0tLS1CRUdJTiBSU0EgUFJJ{{random:200}}" }
      valid:
        - files:
            a.pem: "-----BEGIN PUBLIC KEY-----\n{{random:64}}\n-----END PUBLIC KEY-----\n"
            a.js: 'const isKey = text.startsWith("-----BEGIN PRIVATE KEY-----");'
            a.md: "-----BEGIN PRIVATE KEY-----\n...\n-----END PRIVATE KEY-----\n"

  - id: credential-file
    aliases: [GIT-003]
    gate: secrets
    severity: high
    cwe: 538
    message: a file that exists to hold keys or passwords is in the repository
    help: remove it, list it in `.gitignore`, and replace what it holds
    skip: [test, vendored]
    match:
      - files: ["*.{p12,pfx,jks,jceks,keystore,kdbx,keytab}", ".{git-credentials,pgpass,vault-token}",
          "**/config/{master,credentials/*}.key", "{private,server,client,tls}.key.der"]
        # A trust store holds only certificates, and Android's debug key is the same for everyone.
        not_files: ["*{trust,Trust,cacerts,example,sample,dummy}*.*", debug.keystore, "{fixtures,__fixtures__}"]
      - { files: "{.,_}netrc", find: '\bpassword\s+(\S+)' }
    examples:
      invalid:
        - files: { android/release.keystore: data }
        - files: { config/master.key: "{{hex:32}}" }
        - files: { .netrc: "machine shop.internal login shop password {{random:12}}" }
      valid:
        - files: { android/debug.keystore: data, truststore.jks: data, tests/client.p12: data, slides.key: data }

  - id: environment-file
    aliases: [GIT-003]
    gate: secrets
    severity: medium
    cwe: 538
    message: a file of one deployment's environment variables is in the repository
    help: list it in `.gitignore`, and commit a `.env.example` with no values
    description: Some projects commit harmless defaults in such a file. A secret in it is also reported by its own rule.
    skip: [test, vendored]
    match:
      files: [.env, ".env.{local,*.local,prod,production,stage,staging,live}", "{prod,production,staging,secrets}.env",
        .dev.vars]
      # A folder named `.env` is a Python environment.
      not_files: ["**/.env/*", "{example,examples,template,templates,fixtures,__fixtures__}"]
    examples:
      invalid:
        - files: { .env: PORT=80 }
        - files: { api/.env.production: PORT=80 }
      valid:
        - files: { .env.example: PORT=80, .env.local.template: PORT=80, .env/pyvenv.cfg: home = /usr }
