rules:
  - id: published-database-port
    severity: low
    cwe: 668
    message: a database port is published on every interface of the host, around its firewall
    help: bind it to `127.0.0.1`, or remove `ports`
    skip: test
    match:
      document: compose
      at: services.*
      has: { ports: { pattern: '^(0\.0\.0\.0:)?\d+:(1433|2379|3306|5432|6379|9200|11211|27017)(/tcp)?$' } }
    examples:
      invalid:
        - files: { compose.yaml: 'services: { app: { ports: ["5432:5432"] } }' }
      valid:
        - files: { compose.yaml: 'services: { app: { ports: ["127.0.0.1:5432:5432"] } }' }

  - id: database-without-password
    severity: medium
    cwe: 306
    message: a database is started with no authentication
    help: give it a password from a secret
    skip: test
    match:
      - document: compose
        at: services.*.environment
        has: { "@value": { pattern: "(?i)_HOST_AUTH_METHOD=trust|ALLOW_EMPTY_(ROOT_)?PASSWORD=(yes|true|1)" } }
      - document: compose
        at: services.*.environment
        has:
          "{POSTGRES_HOST_AUTH_METHOD,MYSQL_ALLOW_EMPTY_*,MARIADB_ALLOW_EMPTY_*,ALLOW_EMPTY_PASSWORD}":
            - trust
            - "yes"
            - true
            - "true"
            - 1
            - "1"
      - document: kubernetes
        at: "**.spec.{containers,initContainers}.env"
        has:
          name: { pattern: "_HOST_AUTH_METHOD$|ALLOW_EMPTY_(ROOT_)?PASSWORD$" }
          value: [trust, "yes", "true", "1"]
    examples:
      invalid:
        - files: { compose.yaml: "services: { app: { environment: [POSTGRES_HOST_AUTH_METHOD=trust] } }" }
        - files: { compose.yaml: 'services: { app: { environment: { MYSQL_ALLOW_EMPTY_PASSWORD: "yes" } } }' }
      valid:
        - files: { compose.yaml: "services: { app: { environment: { POSTGRES_HOST_AUTH_METHOD: scram-sha-256 } } }" }

  - id: secret-in-build-argument
    secret: true
    severity: medium
    cwe: 538
    message: a secret passed as a build argument stays in the image's history
    help: use `RUN --mount=type=secret`
    match:
      document: dockerfile
      at: final.arg.*
      has:
        "@key":
          pattern: "(?i)(^|_)(secret|token|password|(api|private|secret|secret_access)_key)$"
          not_pattern: "(?i)public|^(vite|react_app)_"
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              ARG NPM_TOKEN # finding
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              ARG TOKEN_URL
        - files:
            Dockerfile: |
              FROM a:1 AS build
              ARG NPM_TOKEN
              FROM b:1

  - id: secret-file-in-image
    severity: medium
    cwe: 538
    message: a file of credentials is copied into the image
    help: mount it as a secret when the image is built or run
    match:
      document: dockerfile
      at: final
      has:
        "{copy,add}":
          pattern: '(^|[\s/])(\.env(\.prod\w*|\.local)?|id_(rsa|ed25519|ecdsa)|\.aws|\.netrc|\.git-credentials)/?\s'
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              COPY .env /app/ # finding
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              COPY .env.example /app/.env

  - id: unverified-remote-add
    severity: medium
    cwe: 494
    message: "`ADD` fetches a file and does not check it"
    help: add `--checksum=sha256:...`
    match:
      document: dockerfile
      at: stages
      has: { add: { pattern: '(^|\s)https?://', not_pattern: '--checksum|#[0-9a-f]{40}' } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              ADD https://example.com/tool /bin/tool
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              ADD --checksum=sha256:{{hex:64}} https://example.com/a /a

  - id: ssh-port-in-image
    severity: low
    cwe: 668
    message: the image exposes SSH
    help: use the runtime's `exec` to get a shell
    match: { document: dockerfile, at: final, has: { expose: { pattern: '(^|\s)22(/tcp)?(\s|$)' } } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              EXPOSE 80 22
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              EXPOSE 2222

  - id: sudo-in-image-build
    severity: low
    cwe: 250
    message: a build step relies on `sudo`, which then stays usable in the container
    help: switch user with `USER`
    match: { document: dockerfile, at: stages, has: { run: { pattern: '(^|&&|;|\|)[\s\\]*sudo\s' } } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN sudo make install
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apt-get remove sudo

  - id: passwordless-sudo
    severity: medium
    cwe: 250
    message: a user in the image can become root with no password
    help: remove the `NOPASSWD` entry
    match:
      document: dockerfile
      at: final
      has: { run: { pattern: 'NOPASSWD:\s*ALL' } }
      unless: { has: { "@path": { pattern: '\.devcontainer/' } } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN echo 'app ALL=(ALL) NOPASSWD: ALL' >> /etc/sudoers
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN useradd app

  - id: recommended-packages-installed
    severity: low
    cwe: 1357
    message: packages that nothing asked for are installed in the image
    help: add `--no-install-recommends`
    match:
      document: dockerfile
      at: stages.run
      has: { "@value": { pattern: '\bapt(-get)?\s+(-\S+\s+)*install\s', not_pattern: "(?i)install-recommends" } }
      unless: { has: { $.stages.run: { pattern: "(?i)APT::Install-Recommends" } } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apt-get update && apt-get -y install git
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apt-get install --no-install-recommends git

  - id: stale-package-index
    severity: low
    cwe: 1395
    message: a package index is kept in a layer, so later builds can install outdated packages from it
    help: update and install in one `RUN`; with `apk`, add `--no-cache`
    match:
      - document: dockerfile
        at: stages
        has:
          run:
            pattern: '\b(apt(-get)?|apk)\s+(-\S+\s+)*update\b'
            not_pattern: '\b(install|add|upgrade|build-dep)\b'
      - document: dockerfile
        at: stages
        has: { run: { pattern: '\bapk\s+(-\S+\s+)*add\s', not_pattern: "--no-cache|/var/cache/apk|apk cache" } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apt-get update
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apk add git
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apk add --no-cache git
        - files:
            Dockerfile: |
              FROM debian:12
              RUN apt-get update && apt-get install git
