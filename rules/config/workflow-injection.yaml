rules:
  - id: workflow-script-injection
    supersedes: workflow-expression-in-script
    severity: high
    cwe: 94
    message: text that an outsider writes is pasted into a script
    help: pass it through `env`, and quote the variable in the script
    match:
      - document: [workflow, action]
        at: "{jobs.*,runs}.steps"
        has:
          run: &untrusted
            pattern: "\\$\\{\\{\\s*([^}]*(\\|\\||&&)\\s*|(toJ\\w+|join)\\(\\s*|format\\('[^']*',\\s*([\\w.]+,\\s*)*)?\
              github\\.(head_ref|event[.\\[][\\w.*\\[\\]']*\\b(title|body|message|page_name|head\\.(ref|label)|\
              head_branch|display_title|(author|committer)\\.(name|email)|\
              (head\\.repo|head_repository)\\.(description|homepage|default_branch))('\\])?)\
              \\s*((,[^)}]*)?\\))?\\s*(\\|\\||\\}\\})|\
              \\$\\{\\{\\s*to(JSON|Json|json)\\(\\s*github(\\.event(\\.(issue|pull_request|comment|review|discussion|\
              commits|head_commit))?)?\\s*\\)\\s*\\}\\}"
      - document: [workflow, action]
        at: "{jobs.*,runs}.steps"
        has:
          uses: { pattern: "^(actions/github-script|azure/(cli|powershell)|appleboy/ssh-action)@" }
          "with.{script,inlineScript}": *untrusted
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: echo "${{ github.event.issue.title }}" # finding
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: |
                        git commit -am update
                        git push origin ${{ github.head_ref || github.ref_name }} # finding
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - uses: actions/github-script@v7
                      with: { script: "log('${{ github.event.comment.body }}')" }
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: echo "${{ github.event['issue']['body'] }}" # finding
                    - run: echo '${{ toJSON(github.event) }}' # finding
                    - run: echo "${{ format('Re {0}', github.event.issue.title) }}" # finding
                    - run: echo "${{ join(github.event.commits.*.message, ' ') }}" # finding
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: echo "$TITLE" ${{ github.event.issue.number }}
                      env: { TITLE: "${{ github.event.issue.title }}" }
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: echo ${{ contains(github.event.issue.title, 'bug') }} ${{ github.head_ref == 'main' }}

  - id: workflow-expression-in-script
    severity: medium
    cwe: 94
    message: an input or a name is pasted into a script, where it can add commands
    help: pass it through `env`, and quote the variable in the script
    match:
      - document: [workflow, action]
        at: "{jobs.*,runs}.steps"
        has:
          run:
            &chosen { pattern: '\$\{\{\s*(inputs\.[\w-]+|github\.(ref|ref_name|base_ref|event\.((inputs|client_payload)\.[\w.-]+|ref|release\.(tag_)?name|label\.name|pull_request\.base\.ref)))\s*(\|\||\}\})' }
      - document: [workflow, action]
        at: "{jobs.*,runs}.steps"
        has: { uses: { pattern: ^actions/github-script@ }, with.script: *chosen }
      # `${{ env.X }}` is pasted in too. The names are not compared, so this is less sure than the rule above.
      - document: [workflow, action]
        at: "{jobs.*,runs}.steps"
        has: { env.*: *untrusted, run: { pattern: '\$\{\{\s*env\.' } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: ./release ${{ inputs.version }}
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - env: { TITLE: "${{ github.event.issue.title }}" }
                      run: echo "${{ env.TITLE }}"
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - run: ./release ${{ github.sha }}

  - id: untrusted-checkout
    severity: high
    cwe: 829
    message: a workflow that holds secrets checks out the code of a pull request
    help: build the code under `pull_request`, and only read its results here
    match:
      - document: workflow
        at: jobs.*
        has:
          "$.on.{pull_request_target,workflow_run}": {}
          steps.run: { pattern: '(^|\s)(npm|yarn|pnpm|make|pip|mvn|cargo|go|bundle|pytest|\./\w+)\b' }
          steps.with.ref:
            pattern:
              'pull_request\.(head\.(sha|ref)|merge_commit_sha)|head_ref|refs/pull/|workflow_run\.head_(sha|branch)'
        unless:
          - { has: { environment: {} } }
          - { has: { if: { pattern: "label|full_name|fork|merged|association|login|actor|'push'" } } }
          - { has: { $.on.workflow_run.branches: {} } }
          - { has: { $.on.pull_request_target.types: labeled } }
      - document: workflow
        at: jobs.*
        has:
          $.on: pull_request_target
          steps.run: {}
          steps.with.ref:
            pattern:
              'pull_request\.(head\.(sha|ref)|merge_commit_sha)|head_ref|refs/pull/|workflow_run\.head_(sha|branch)'
        unless: { has: { "{environment,if}": {} } }
      - document: workflow
        at: jobs.*
        has:
          $.on.pull_request_target: {}
          steps.run: &builds { pattern: 'gh pr checkout [\s\S]*\b(npm|yarn|pnpm|make|pip|mvn|cargo|bundle|pytest) ' }
        unless: { has: { "{environment,if}": {} } }
      - document: workflow
        at: jobs.*
        has: { $.on: pull_request_target, steps.run: *builds }
        unless: { has: { "{environment,if}": {} } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              on: { pull_request_target: {} }
              jobs:
                test:
                  steps:
                    - uses: actions/checkout@v4
                      with: { ref: "${{ github.event.pull_request.head.sha }}" } # finding
                    - run: npm test
        - files:
            .github/workflows/ci.yml: |
              on: pull_request_target
              jobs: { test: { steps: [{ run: "gh pr checkout $NUMBER && npm ci" }] } }
      valid:
        - files:
            .github/workflows/ci.yml: |
              on: pull_request
              jobs: { test: { steps: [{ with: { ref: "${{ github.head_ref }}" } }, { run: npm test }] } }
        - files:
            .github/workflows/ci.yml: |
              on: pull_request_target
              jobs: { test: { steps: [{ uses: actions/checkout@v4 }, { run: npm test }] } }

  - id: privileged-workflow-trigger
    severity: medium
    cwe: 829
    message: an outsider's pull request starts this workflow with secrets and a write token
    help: use `pull_request`, or make sure that nothing from the pull request is run
    match:
      - { document: workflow, at: "on.{pull_request_target,workflow_run}" }
      - { document: workflow, has: { "on": [pull_request_target, workflow_run] } }
    examples:
      invalid:
        - files: { .github/workflows/ci.yml: "on: [push, pull_request_target]" }
        - files: { .github/workflows/ci.yml: "on: { workflow_run: { workflows: [CI] } }" }
      valid:
        - files: { .github/workflows/ci.yml: "on: [push, pull_request]" }

  - id: workflow-environment-write
    severity: medium
    cwe: 94
    message: a workflow that outsiders start writes computed text to `GITHUB_ENV` or `GITHUB_PATH`
    help: write it to `GITHUB_OUTPUT`, so that it cannot set variables such as `LD_PRELOAD`
    match:
      - document: workflow
        at: jobs.*.steps
        has:
          "$.on.{pull_request_target,workflow_run,issue_comment,issues}": {}
          run: &writes { pattern: '(\$|cat ).*(>>|tee -a)\s*"?\$(\{|env:)?GITHUB_(ENV|PATH)' }
      - document: workflow
        at: jobs.*.steps
        has:
          $.on: [pull_request_target, workflow_run, issue_comment, issues]
          run: *writes
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              on: pull_request_target
              jobs: { a: { steps: [{ run: "echo PR=$(cat pr.txt) >> $GITHUB_ENV" }] } }
      valid:
        - files:
            .github/workflows/ci.yml: |
              on: pull_request_target
              jobs: { a: { steps: [{ run: "echo CI=1 >> $GITHUB_ENV" }] } }

  - id: insecure-workflow-commands
    severity: high
    cwe: 77
    message: anything that a step prints can set the job's environment
    help: remove `ACTIONS_ALLOW_UNSECURE_COMMANDS`, and write to `GITHUB_ENV`
    match: { document: [workflow, action], at: "**.env", has: { ACTIONS_ALLOW_UNSECURE_COMMANDS: [true, "true"] } }
    examples:
      invalid:
        - files: { .github/workflows/ci.yml: "env: { ACTIONS_ALLOW_UNSECURE_COMMANDS: true }" }
      valid:
        - files: { .github/workflows/ci.yml: "env: { ACTIONS_ALLOW_UNSECURE_COMMANDS: false }" }

  - id: spoofable-bot-condition
    severity: medium
    cwe: 290
    message: "`github.actor` is whoever acted last, so an outsider can make a bot pass this test"
    help: test `github.event.pull_request.user.login`
    match:
      document: workflow
      at: [jobs.*, jobs.*.steps]
      has: { if: { pattern: 'github\.(triggering_)?actor\s*==\s*.[\w-]+\[bot\]', not_pattern: 'pull_request\.user\.' } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - if: github.actor == 'dependabot[bot]'
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - if: github.actor != 'dependabot[bot]'

  - id: always-true-condition
    severity: high
    cwe: 571
    message: text outside `${{ }}` makes this condition a string, which is always true
    help: put the whole condition inside one `${{ }}`, or use none
    match:
      document: [workflow, action]
      at: [jobs.*, "{jobs.*,runs}.steps"]
      has: { if: { pattern: '\}\}\s*(&&|\|\||[=!]=)|(&&|\|\||[=!]=)\s*\$\{\{', not_pattern: '^[^$]*[=!]=\s*.\$\{\{' } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - if: ${{ github.ref }} == 'refs/heads/main'
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - if: ${{ github.ref == 'refs/heads/main' && success() }}

  - id: substring-condition
    severity: medium
    cwe: 697
    message: "`contains` on a string also passes any part of that string"
    help: test against a list, with `fromJSON`
    match:
      document: workflow
      at: [jobs.*, jobs.*.steps]
      has: { if: { pattern: "contains\\(\\s*'[^']*',\\s*github\\.(ref|head_ref|base_ref|actor|triggering_actor)" } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - if: contains('refs/heads/main refs/heads/next', github.ref)
      valid:
        - files:
            .github/workflows/ci.yml: |
              jobs:
                build:
                  steps:
                    - if: contains(fromJSON('["main", "next"]'), github.ref_name)

  - id: release-uses-cache
    severity: medium
    cwe: 349
    message: a release is built from a cache that other workflows can write
    help: turn caching off in release workflows
    match:
      - document: workflow
        at: jobs.*.steps
        has: { "$.on.{release,push.tags}": {}, uses: { pattern: "^(actions/cache(/restore)?|Swatinem/rust-cache)@" } }
        unless: { has: { with.lookup-only: {} } }
      - document: workflow
        at: jobs.*.steps
        has:
          "$.on.{release,push.tags}": {}
          "with.{cache,enable-cache,bundler-cache}": { kind: literal, not_pattern: '^(false)?$|\$\{\{' }
          uses: { pattern: /setup- }
      - document: workflow
        at: jobs.*.steps
        has:
          "$.on.{release,push.tags}": {}
          "with.{cache,enable-cache}": { absent: true }
          uses: { pattern: "^(actions/setup-go|astral-sh/setup-uv)@" }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              on: { push: { tags: ["v*"] } }
              jobs: { a: { steps: [{ uses: actions/setup-node@v4, with: { cache: npm } }] } }
      valid:
        - files:
            .github/workflows/ci.yml: |
              on: { push: { branches: [main] } }
              jobs: { a: { steps: [{ uses: actions/cache@v4 }] } }

  - id: self-hosted-pull-request
    confidence: medium
    severity: medium
    cwe: 829
    message: pull requests run on a self-hosted runner, which they can take over
    help: use hosted or single-use runners if the repository is public
    match:
      - { document: workflow, at: jobs.*, has: { $.on.pull_request*: {}, runs-on: self-hosted } }
      - { document: workflow, at: jobs.*, has: { $.on: [pull_request, pull_request_target], runs-on: self-hosted } }
    examples:
      invalid:
        - files:
            .github/workflows/ci.yml: |
              on: pull_request
              jobs: { a: { runs-on: [self-hosted, linux] } }
      valid:
        - files:
            .github/workflows/ci.yml: |
              on: push
              jobs: { a: { runs-on: self-hosted } }
