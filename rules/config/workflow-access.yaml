rules:
  - id: unpinned-action
    aliases: [VULN-006]
    severity: medium
    cwe: 829
    message: a third party's action is named by a tag or branch, which its owner can move
    help: pin it to a full commit hash
    match:
      document: [workflow, action]
      at: [jobs.*, "{jobs.*,runs}.steps"]
      has: { uses: { pattern: '^[\w-]+/[^@]+@', not_pattern: "^(actions|github)/|@[0-9a-f]{40}$" } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: acme/deploy@v1
        - files: { .github/workflows/ci.yml: "jobs: { a: { uses: acme/ci/.github/workflows/test.yml@main } }" }
        - files:
            .github/workflows/ci.yml: |
              on: [
                push
              ]
              jobs: { a: { steps: [{ uses: acme/deploy@v1 }] } } # finding
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: acme/deploy@{{hex:40}}
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: ./.github/actions/build

  - id: unpinned-github-action
    severity: low
    cwe: 829
    message: one of GitHub's own actions is named by a tag or branch
    help: pin it to a full commit hash
    match:
      document: [workflow, action]
      at: [jobs.*, "{jobs.*,runs}.steps"]
      has: { uses: { pattern: "^(actions|github)/[^@]+@", not_pattern: "@[0-9a-f]{40}$" } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: actions/checkout@v4
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: actions/checkout@{{hex:40}}

  - id: workflow-write-all
    severity: high
    cwe: 250
    message: the workflow's token can write everything
    help: list the permissions that each job needs
    match: { document: workflow, has: { "{permissions,jobs.*.permissions}": write-all } }
    examples:
      invalid:
        - files: { .github/workflows/ci.yml: "permissions: write-all" }
      valid:
        - files: { .github/workflows/ci.yml: "permissions: read-all" }

  - id: workflow-wide-write
    severity: low
    cwe: 250
    message: every job of the workflow gets this write permission
    help: grant it to the job that needs it
    match: { document: workflow, at: permissions, has: { "*": write } }
    examples:
      invalid:
        - files: { .github/workflows/ci.yml: "permissions: { contents: write }" }
      valid:
        - files: { .github/workflows/ci.yml: "jobs: { release: { permissions: { contents: write } } }" }

  - id: default-workflow-permissions
    severity: low
    cwe: 276
    message: the workflow's token gets the repository's default permissions, which may include writing
    help: "add `permissions: { contents: read }`"
    match:
      document: workflow
      at: jobs
      has: { $.permissions: { absent: true }, "*.permissions": { absent: true }, $.on.workflow_call: { absent: true } }
    examples:
      invalid:
        - files: { .github/workflows/ci.yml: "jobs: { a: { steps: [] } }" }
      valid:
        - files:
            .github/workflows/ci.yml: |
              permissions: {}
              jobs: { a: { steps: [] } }

  - id: secrets-inherited
    severity: medium
    cwe: 250
    message: another repository's workflow is handed every secret
    help: pass the secrets that it needs by name
    match: { document: workflow, at: jobs.*, has: { uses: { not_pattern: '^\./' }, secrets: inherit } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs: { a: { uses: acme/ci/.github/workflows/a.yml@v1, secrets: inherit } }
      valid:
        - files: { .github/workflows/ci.yml: "jobs: { a: { uses: ./.github/workflows/a.yml, secrets: inherit } }" }

  - id: all-secrets-exposed
    severity: high
    cwe: 200
    message: every secret is put into one value
    help: name the secrets that the step needs
    match:
      document: workflow
      at: [env, jobs.*.env, jobs.*.steps, "jobs.*.steps.{env,with}"]
      has: { "*": { pattern: '(?i)\$\{\{\s*tojson\(\s*secrets\s*\)' } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - env: { ALL: "${{ toJSON(secrets) }}" }
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - env: { ALL: "${{ toJSON(matrix) }}" }

  - id: checkout-token-in-artifact
    severity: medium
    cwe: 522
    message: the whole workspace is uploaded, with the token that checkout may have left in it
    help: "upload only the build's output, or set `persist-credentials: false`"
    match:
      document: workflow
      at: jobs.*
      has:
        steps.uses: { pattern: ^actions/checkout@ }
        "{steps.uses,uses}": { pattern: ^actions/upload-artifact@ }
        steps.with.path: { pattern: '(^|\n)(\.|\$\{\{\s*github\.workspace\s*\}\})/?(\n|$)' }
      unless: { has: { steps.with.persist-credentials: false } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                a:
                  steps: [{ uses: actions/checkout@v4 }, { uses: actions/upload-artifact@v3, with: { path: . } }]
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                a:
                  steps: [{ uses: actions/checkout@v4 }, { uses: actions/upload-artifact@v3, with: { path: dist } }]

  - id: checkout-keeps-token
    opt_in: true
    severity: low
    cwe: 522
    message: checkout leaves the token where later steps can read it
    help: "set `persist-credentials: false`"
    match:
      document: [workflow, action]
      at: "{jobs.*,runs}.steps"
      has: { with.persist-credentials: { absent: true }, uses: { pattern: ^actions/checkout@ } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: actions/checkout@v4
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: actions/checkout@v4
                      with: { persist-credentials: false }
