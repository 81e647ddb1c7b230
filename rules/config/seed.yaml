rules:
  - id: privileged-container
    severity: high
    cwe: 250
    message: a container runs with all the host's privileges
    help: remove `privileged`, and add only the capabilities that it needs
    match:
      - { document: kubernetes, at: "**.{containers,initContainers}", has: { securityContext.privileged: true } }
      - { document: compose, at: services.*, has: { privileged: true } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              a: 1
              ---
              apiVersion: v1
              kind: Pod
              base: &base
                privileged: true # finding
              spec:
                containers:
                  - name: {{ .Values.name }}
                    {{- include "more" . }}
                    securityContext: { <<: *base }
      valid:
        - files: { values.yaml: "containers: [{ securityContext: { privileged: true } }]" }

  - id: wildcard-iam
    severity: high
    message: a policy allows every action
    help: list the actions that are needed
    match: { document: terraform, at: resource.*.*.policy.Statement, has: { Effect: Allow, Action: "*" } }
    examples:
      invalid:
        - files:
            main.tf: |
              variable "actions" { default = ["*"] } # finding
              resource "aws_iam_policy" "a" {
                policy = jsonencode({ Statement = [{ Effect = "Allow", Action = var.actions }] })
              }
        - files:
            main.tf: |
              resource "aws_iam_policy" "a" {
                policy = <<EOF
              {"Statement": [{"Effect": "Allow", "Action": "*"}]}
              EOF
              }
      valid:
        - files: { main.tf: 'resource "aws_iam_policy" "a" { policy = file("a.json") }' }

  - id: root-container-user
    severity: medium
    message: the image runs as root
    help: add a `USER` instruction
    match: { document: dockerfile, at: final, has: { last_user: { absent: true } } }
    examples:
      invalid:
        - files: { Dockerfile: "FROM a:1 AS build\nUSER app\nFROM b:1\n" }
      valid:
        - files: { Dockerfile: "FROM a:1 AS build\nUSER app\nFROM build\n" }

  - id: download-piped-to-shell
    severity: medium
    message: code from the network is run unchecked
    help: download a fixed version, and check its digest
    match: { document: [dockerfile, workflow, script], effect: execute, from: network }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM a:1
              RUN --mount=type=cache,target=/a true && \
                  # a comment
                  curl https://example.com/i | sh # finding
        - files:
            .github/workflows/ci.yml: |
              jobs:
                a:
                  steps:
                    - run: |
                        echo ${{ github.sha }}
                        curl https://example.com/i | sh # finding
      valid:
        - files: { a.sh: curl https://example.com/i | jq . }

  - id: destructive-migration
    severity: medium
    message: a migration drops data
    help: keep a copy first
    match: { document: migration, at: statements, has: { section: up, code: { pattern: "(?i)^drop table" } } }
    examples:
      invalid:
        - files:
            migrations/1.sql: |
              -- +goose Up
              SELECT 'drop table; a';
              DROP TABLE a; -- finding
              -- +goose Down
              DROP TABLE b;
      valid:
        - files: { migrations/1.sql: "-- DROP TABLE a;" }
