rules:
  - id: unpinned-dependency
    aliases: [VULN-006]
    gate: config
    severity: medium
    cwe: 1357
    message: a dependency may be any version at all
    help: give a version or a bounded range
    skip: test
    # In a workspace, `*` is how one package names another.
    match:
      - document: package-json
        at: "{dependencies,devDependencies,optionalDependencies}.*"
        has: { "@value": [latest, ">=0", ">=0.0.0"] }
      - document: package-json
        at: dependencies.*
        has:
          "@value": ["*", "", x]
          "@key": { not_pattern: ^@ }
          "@path": { not_pattern: "(^|/)(packages|apps)/" }
          $.workspaces: { absent: true }
      - { document: pyproject, at: tool.poetry.dependencies, has: { "*": "*" } }
      - { document: cargo, at: dependencies.*, has: { "@value": "*" } }
      - { document: composer, at: require.*, has: { "@value": ["*", dev-master, dev-main], "@key": { pattern: / } } }
      - { files: "requirements*.txt", find: '^[A-Za-z][\w.\[\],-]*\s*(?:==\s*\*|>=\s*0(?:\.0)*)\s*$' }
    examples:
      invalid:
        - files: { package.json: '{ "dependencies": { "left-pad": "*" } }' }
        - files: { package.json: '{ "devDependencies": { "left-pad": "latest" } }' }
        - files: { Cargo.toml: 'dependencies = { serde = "*" }' }
        - files: { requirements.txt: "flask>=0" }
      valid:
        - files: { package.json: '{ "dependencies": { "@acme/ui": "*" }, "peerDependencies": { "react": "*" } }' }
        - files: { composer.json: '{ "require": { "ext-json": "*" } }' }
        - files: { requirements.txt: "flask>=0.12" }

  - id: unpinned-install
    aliases: [VULN-006]
    gate: config
    severity: low
    cwe: 1357
    message: whatever version is newest gets installed
    help: give the version, or install from a lock file
    skip: test
    match:
      - document: [dockerfile, workflow, action, gitlab-ci]
        command: [pip install, pip3 install]
        args: { "*": { pattern: '^[A-Za-z][\w-]*(\[[\w,-]+\])?$', not_pattern: "^(pip|setuptools|wheel)$" } }
        unless:
          option: [-c, --constraint, -t, --target, --prefix, -f, --find-links, --no-index, -e, --no-binary, --group]
      - document: [dockerfile, workflow, action, gitlab-ci]
        command: [npm install, npm i]
        option: -g
        word: '^(@[\w-]+/)?\w[\w-]*(@latest)?$'
      - { document: [dockerfile, workflow, action, gitlab-ci], command: go install, word: "@(latest|master|main)$" }
      - { files: requirements.txt, not_files: "**/{doc,docs}/**", find: '^[A-Za-z][\w.-]*(?:\[[\w,-]+\])?\s*$' }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN pip install flask
        - files:
            Dockerfile: |
              FROM debian:12
              RUN python3 -m pip install flask
        - files:
            Dockerfile: |
              FROM debian:12
              RUN npm install -g typescript
        - files: { requirements.txt: "flask" }
      valid:
        - files:
            Dockerfile: |
              FROM debian:12
              RUN pip install --upgrade pip flask==3.0.0 -r requirements.txt
        - files:
            Dockerfile: |
              FROM debian:12
              RUN npm install -g typescript@5.4.2

  - id: unpinned-image
    aliases: [VULN-006]
    severity: low
    cwe: 1357
    message: an image has no version, so what runs can change at any time
    help: give a version tag, or better a digest
    skip: test
    match:
      - document: dockerfile
        at: stages
        has: { image: &floating { kind: literal, pattern: '^([^:]+:\d+/)?[\w./-]+(:latest)?$', not_pattern: ^scratch$ } }
      - document: kubernetes
        at: "**.spec.{containers,initContainers}"
        has: { image: { kind: literal, pattern: '^[^$]*:latest$|^[^:@$]*/[^:@$]*$', not_pattern: "^ko://" } }
      - document: compose
        at: services.*
        has:
          build: { absent: true }
          image: *floating
      - document: workflow
        at: jobs.*
        has:
          "{container,container.image,services.*.image}":
            kind: literal
            pattern: '^([^:]+:\d+/)?[\w./-]+(:latest)?$'
            not_pattern: ^scratch$
      - document: [workflow, action]
        at: "{jobs.*,runs}.steps"
        has: { uses: { pattern: "^docker://[^:@]+(:latest)?$" } }
      - document: gitlab-ci
        has:
          "{image,image.name,*.image,*.image.name}":
            kind: literal
            pattern: '^([^:]+:\d+/)?[\w./-]+(:latest)?$'
            not_pattern: ^scratch$
    examples:
      invalid:
        - files: { Dockerfile: "FROM debian" }
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:latest" }] }
        - files: { compose.yaml: "services: { app: { image: redis } }" }
        - files: { .github/workflows/ci.yml: "jobs: { build: { container: { image: node } } }" }
        - files: { .gitlab-ci.yml: 'build: { image: "node:latest" }' }
      valid:
        - files:
            Dockerfile: |
              ARG BASE=debian:12
              FROM $BASE AS build
              FROM build
              FROM scratch
        - files: { compose.yaml: "services: { app: { image: app, build: . } }" }

  - id: unpinned-module
    aliases: [VULN-006]
    severity: medium
    cwe: 829
    message: a Terraform module is fetched with no version
    help: give `version`, or `?ref=` with a tag or commit
    skip: test
    match:
      - document: terraform
        at: module.*
        has:
          source: { kind: literal, pattern: '^(git::|git@|github\.com/|bitbucket\.org/)', not_pattern: "[?&]ref=" }
      - { document: terraform, at: module.*, has: { source: { pattern: "[?&]ref=(main|master|HEAD)$" } } }
      - document: terraform
        at: module.*
        has: { version: { absent: true }, source: { pattern: '^\w[\w-]*/[\w-]+/\w+(//.*)?$' } }
    examples:
      invalid:
        - files:
            main.tf: |
              module "a" { source = "acme/network/aws" } # finding
              module "b" { source = "github.com/acme/network" } # finding
      valid:
        - files:
            main.tf: |
              module "a" { source = "./modules/network" }
              module "b" { source = "github.com/acme/network?ref=v1.0.0" }

  - id: cleartext-package-source
    gate: config
    severity: medium
    cwe: 319
    message: packages are fetched over a connection that can be tampered with
    help: use HTTPS
    skip: test
    match:
      - document: package-json
        at: "{dependencies,devDependencies}.*"
        has: { "@value": { pattern: '^(git|http|git\+http)://' } }
      - files: ["requirements*.txt", "pip.{conf,ini}", .npmrc, Gemfile]
        find: '^\s*(?:(?:--)?(?:extra-)?index-url|-i|(?:@[\w-]+:)?registry|source)[ ="'']+http://[\w-]+\.'
        unless: { has: { "@line": { pattern: '//127\.' } } }
    examples:
      invalid:
        - files: { .npmrc: "registry=http://registry.example.com/" }
        - files: { package.json: '{ "dependencies": { "a": "git://example.com/a.git" } }' }
      valid:
        - files: { .npmrc: "registry=http://localhost:4873/" }
