rules:
  - id: unpinned-ci-include
    severity: medium
    cwe: 829
    message: pipeline code is included from a source that can change
    help: include a tag or commit, or add `integrity`
    match:
      - document: gitlab-ci
        at: include
        has: { "@value": { pattern: "^https?://", not_pattern: '[0-9a-f]{40}|/v?\d+\.\d+' } }
      - document: gitlab-ci
        at: include
        has: { integrity: { absent: true }, remote: { kind: literal, not_pattern: '[0-9a-f]{40}|/v?\d+\.\d+' } }
      - { document: gitlab-ci, at: include, has: { component: { pattern: "@(~latest|main|master)$" } } }
    examples:
      invalid:
        - files: { .gitlab-ci.yml: 'include: [{ remote: "https://example.com/ci.yml" }]' }
      valid:
        - files: { .gitlab-ci.yml: "include: [{ local: ci/build.yml }, { component: gitlab.com/acme/ci/build@1.2.0 }]" }

  - id: ci-debug-trace
    severity: high
    cwe: 532
    message: debug tracing writes every variable, secrets included, to the job's log
    help: remove it, and turn it on for single runs
    match:
      document: gitlab-ci
      at: [variables, "*.variables"]
      has: { "{CI_DEBUG_TRACE,CI_DEBUG_SERVICES}": [true, "true"] }
    examples:
      invalid:
        - files: { .gitlab-ci.yml: 'variables: { CI_DEBUG_TRACE: "true" }' }
      valid:
        - files: { .gitlab-ci.yml: 'variables: { CI_DEBUG_TRACE: "false" }' }

  - id: ci-variable-evaluated
    severity: high
    cwe: 94
    message: text that a contributor writes is run as code
    help: pass the variable as a quoted argument, and do not `eval` it
    match:
      document: gitlab-ci
      at: "*"
      has:
        "{script,before_script,after_script}":
          pattern:
            '(\beval\s+"?|\b(ba)?sh -c\s+")[^"\n;|&]*\$\{?CI_(COMMIT_(MESSAGE|TITLE|DESCRIPTION|BRANCH|REF_NAME)|MERGE_REQUEST_(TITLE|DESCRIPTION|SOURCE_BRANCH_NAME))\b'
    examples:
      invalid:
        - files: { .gitlab-ci.yml: 'build: { script: [''eval "notify $CI_COMMIT_TITLE"''] }' }
      valid:
        - files: { .gitlab-ci.yml: 'build: { script: [''notify "$CI_COMMIT_TITLE"''] }' }

  - id: unauthenticated-docker-daemon
    severity: medium
    cwe: 306
    message: the Docker daemon is reached over a port with no TLS or authentication
    help: use port 2376, with `DOCKER_TLS_CERTDIR`
    match:
      - { document: gitlab-ci, at: [variables, "*.variables"], has: { DOCKER_HOST: { pattern: ":2375/?$" } } }
      - { document: compose, at: services.*, has: { ports: { pattern: '^(0\.0\.0\.0:)?\d+:2375$' } } }
    examples:
      invalid:
        - files: { .gitlab-ci.yml: 'variables: { DOCKER_HOST: "tcp://docker:2375" }' }
      valid:
        - files: { .gitlab-ci.yml: 'variables: { DOCKER_HOST: "tcp://docker:2376" }' }
