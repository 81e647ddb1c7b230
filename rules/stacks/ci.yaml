stacks:
  - id: github_actions
    name: GitHub Actions
    category: ci
    files: [".github/workflows/*.{yml,yaml}"]
    contents:
      - { files: ["action.{yml,yaml}"], keys: [name, runs] }
    examples:
      detected: [{ .github/workflows/main.yml: "" }]
      not_detected: [{ .github/dependabot.yml: "version: 2" }]

  - id: gitlab_ci
    name: GitLab CI
    category: ci
    files: [.gitlab-ci.yml]
    examples:
      detected: [{ .gitlab-ci.yml: "" }]
      not_detected: [{ README.md: "Works with GitLab CI." }]

  - id: jenkins
    name: Jenkins
    category: ci
    files: [Jenkinsfile, Jenkinsfile.*]
    examples:
      detected: [{ Jenkinsfile: "" }]
      not_detected: [{ README.md: "Works with Jenkins." }]

  - id: circleci
    name: CircleCI
    category: ci
    files: [".circleci/config.{yml,yaml}"]
    examples:
      detected: [{ .circleci/config.yml: "" }]
      not_detected: [{ README.md: "Works with CircleCI." }]

  - id: azure_pipelines
    name: Azure Pipelines
    category: ci
    files: ["azure-pipelines*.{yml,yaml}"]
    examples:
      detected: [{ azure-pipelinesmain.yml: "" }]
      not_detected: [{ README.md: "Works with Azure Pipelines." }]

  - id: bitbucket_pipelines
    name: Bitbucket Pipelines
    category: ci
    files: [bitbucket-pipelines.yml]
    examples:
      detected: [{ bitbucket-pipelines.yml: "" }]
      not_detected: [{ README.md: "Works with Bitbucket Pipelines." }]

  - id: buildkite
    name: Buildkite
    category: ci
    files: [".buildkite/*.{yml,yaml}"]
    examples:
      detected: [{ .buildkite/main.yml: "" }]
      not_detected: [{ README.md: "Works with Buildkite." }]

  - id: travis
    name: Travis CI
    category: ci
    files: [.travis.yml]
    examples:
      detected: [{ .travis.yml: "" }]
      not_detected: [{ README.md: "Works with Travis CI." }]
