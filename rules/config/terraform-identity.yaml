rules:
  - id: wildcard-iam
    aliases: [INF-002]
    severity: high
    cwe: 269
    message: a policy allows every action
    help: list the actions that are needed
    skip: test
    # With a principal, it is one resource's own policy.
    match:
      - document: terraform
        at: "resource.{aws_iam_*,aws_ssoadmin_*}.*.**.Statement"
        has: { Effect: Allow, Action: ["*", "*:*"] }
        unless: { has: { Principal: {} } }
      - document: terraform
        at: data.aws_iam_policy_document.*.statement
        has: { actions: ["*", "*:*"] }
        unless: [{ has: { effect: Deny } }, { has: { principals: {} } }]
      - { document: terraform, at: resource.azurerm_role_definition.*.permissions, has: { actions: "*" } }
    examples:
      invalid:
        - files:
            main.tf: |
              variable "actions" { default = ["*"] } # finding
              resource "aws_iam_policy" "b" {
                policy = jsonencode({ Statement = [{ Effect = "Allow", Action = var.actions }] })
              }
              data "aws_iam_policy_document" "c" {
                statement { actions = ["*"] } # finding
              }
        - files:
            main.tf: |
              resource "aws_iam_policy" "a" {
                policy = <<EOF
              {"Statement": [{"Effect": "Allow", "Action": "*"}]}
              EOF
              }
      valid:
        - files:
            main.tf: |
              resource "aws_iam_policy" "a" { policy = file("a.json") }
              data "aws_iam_policy_document" "b" {
                statement {
                  effect = "Deny"
                  actions = ["*"]
                }
              }

  - id: service-wide-iam
    aliases: [INF-002]
    severity: medium
    cwe: 269
    message: a policy allows every action of a service on every resource
    help: list the actions and resources that are needed
    match:
      - document: terraform
        at: "resource.{aws_iam_*,aws_ssoadmin_*}.*.**.Statement"
        has: { Effect: Allow, Resource: ["*", "arn:aws:s3:::*"], Action: { pattern: '^[\w-]+:\*$' } }
        unless: { has: { Principal: {} } }
      - document: terraform
        at: data.aws_iam_policy_document.*.statement
        has: { resources: ["*", "arn:aws:s3:::*"], actions: { pattern: '^[\w-]+:\*$' } }
        unless: [{ has: { effect: Deny } }, { has: { principals: {} } }]
    examples:
      invalid:
        - files:
            main.tf: |
              data "aws_iam_policy_document" "a" {
                statement {
                  resources = ["*"]
                  actions = ["s3:*"] # finding
                }
              }
      valid:
        - files:
            main.tf: |
              data "aws_iam_policy_document" "a" {
                statement {
                  resources = ["*"]
                  actions = ["ec2:Describe*"]
                }
              }

  - id: iam-privilege-escalation
    severity: medium
    cwe: 269
    message: a policy lets its holder take on or widen any role
    help: limit the statement to named roles, or add a condition
    match:
      - document: terraform
        at: "resource.{aws_iam_*,aws_ssoadmin_*}.*.**.Statement"
        has:
          Effect: Allow
          Resource: "*"
          Action:
            &escalates { pattern: "^iam:(PassRole|Create(AccessKey|PolicyVersion)|(Attach|Put)(User|Role)Policy)$" }
        unless: { has: { Condition: {} } }
      - document: terraform
        at: data.aws_iam_policy_document.*.statement
        has: { resources: "*", actions: *escalates }
        unless: [{ has: { effect: Deny } }, { has: { condition: {} } }]
      - document: terraform
        at: "resource.{google_project_iam_*,google_folder_iam_*,google_organization_iam_*}.*"
        has: { role: [roles/iam.serviceAccountUser, roles/iam.serviceAccountTokenCreator] }
        unless: { has: { condition: {} } }
    examples:
      invalid:
        - files:
            main.tf: |
              data "aws_iam_policy_document" "a" {
                statement {
                  resources = ["*"]
                  actions = ["iam:PassRole"] # finding
                }
              }
      valid:
        - files:
            main.tf: |
              data "aws_iam_policy_document" "a" {
                statement {
                  resources = [var.role]
                  actions = ["iam:PassRole"]
                }
              }

  - id: public-principal
    aliases: [INF-001]
    severity: high
    cwe: 284
    message: a policy grants access to anyone at all
    help: name the principals, or add a condition
    skip: test
    # An endpoint's policy only filters what other policies allow.
    match:
      - document: terraform
        at:
          - "resource.{aws_s3_*,aws_sqs_*,aws_sns_*,aws_kms_*,aws_ecr_*,aws_iam_role}.*.**.Statement"
          - "resource.{aws_secretsmanager_*,aws_glacier_*,aws_backup_*}.*.**.Statement"
        has: { Effect: Allow, "{Principal,Principal.AWS}": "*" }
        unless: { has: { Condition: {} } }
      - document: terraform
        at: data.aws_iam_policy_document.*.statement
        has: { actions: { pattern: "^(s3|sqs|sns|kms|ecr|sts|secretsmanager):" }, principals.identifiers: "*" }
        unless: [{ has: { effect: Deny } }, { has: { condition: {} } }, { has: { $.resource.aws_vpc_endpoint*: {} } }]
      - document: terraform
        at: resource.aws_lambda_permission.*
        has: { principal: "*", "{source_arn,source_account,principal_org_id,function_url_auth_type}": { absent: true } }
      - document: terraform
        at:
          - "resource.{google_project_iam_*,google_kms_*,google_secret_manager_*,google_service_account_iam_*}.*"
          - resource.google_pubsub_*.*
        has: { member*: [allUsers, allAuthenticatedUsers] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_sqs_queue_policy" "a" {
                policy = jsonencode({ Statement = [{ Effect = "Allow", Principal = "*" }] }) # finding
              }
              resource "google_kms_crypto_key_iam_member" "b" { member = "allUsers" } # finding
      valid:
        - files:
            main.tf: |
              resource "aws_sqs_queue_policy" "a" {
                policy = jsonencode({ Statement = [{ Effect = "Deny", Principal = "*" }] })
              }

  - id: administrator-role
    severity: medium
    cwe: 250
    message: an identity is given a role that can change everything
    help: grant a role for the task at hand
    match:
      - document: terraform
        at: "resource.{aws_iam_*,aws_ssoadmin_*}.*"
        has:
          "{policy_arn,managed_policy_arn,managed_policy_arns}":
            pattern: ":policy/(AdministratorAccess|IAMFullAccess|PowerUserAccess).?$"
      - document: terraform
        at: "resource.{google_project_iam_*,google_folder_iam_*,google_organization_iam_*}.*"
        has: { role: [roles/owner, roles/editor] }
      - document: terraform
        at: resource.azurerm_role_assignment.*
        has: { role_definition_name: [Owner, User Access Administrator] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_iam_role_policy_attachment" "a" {
                policy_arn = "arn:aws:iam::aws:policy/AdministratorAccess" # finding
              }
              resource "google_project_iam_member" "b" { role = "roles/owner" } # finding
      valid:
        - files: { main.tf: 'resource "google_project_iam_member" "a" { role = "roles/viewer" }' }

  - id: unscoped-oidc-trust
    severity: high
    cwe: 863
    message: a workflow of any GitHub repository can assume this role
    help: add a condition on `token.actions.githubusercontent.com:sub` that names the repository
    skip: test
    match:
      - document: terraform
        at: resource.aws_iam_role.*.assume_role_policy.Statement
        has: { Effect: Allow, Condition: { absent: true }, Principal.Federated: { pattern: "(?i)github" } }
      - document: terraform
        at: data.aws_iam_policy_document.*.statement
        has: { principals.type: Federated, principals.identifiers: { pattern: "(?i)github" } }
        unless: [{ has: { effect: Deny } }, { has: { condition.variable: { not_pattern: ":aud.?$" } } }]
      - document: terraform
        at: data.aws_iam_policy_document.*.statement.condition
        has: { variable: "token.actions.githubusercontent.com:sub", values: { pattern: '^(repo:)?\*' } }
    examples:
      invalid:
        - files:
            main.tf: |
              data "aws_iam_policy_document" "b" {
                statement {
                  principals {
                    type = "Federated"
                    identifiers = [var.github_provider] # finding
                  }
                  condition {
                    variable = "token.actions.githubusercontent.com:aud"
                  }
                }
              }
              data "aws_iam_policy_document" "a" {
                statement {
                  condition {
                    variable = "token.actions.githubusercontent.com:sub"
                    values = ["repo:*"] # finding
                  }
                }
              }
      valid:
        - files:
            main.tf: |
              data "aws_iam_policy_document" "a" {
                statement {
                  condition {
                    variable = "token.actions.githubusercontent.com:sub"
                    values = ["repo:acme/app:*"]
                  }
                }
              }
