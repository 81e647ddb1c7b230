rules:
  - id: long-lived-cloud-key
    severity: low
    cwe: 522
    message: a key that never expires is made, and kept in Terraform's state
    help: use a role or workload identity federation
    match:
      document: terraform
      at: "resource.{aws_iam_access_key,google_service_account_key}.*"
      has: { pgp_key: { absent: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "google_service_account_key" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "google_service_account" "a" {}' }

  - id: weak-password-policy
    severity: medium
    cwe: 521
    message: the password policy allows fewer than eight characters
    help: require twelve or more
    match:
      document: terraform
      at: [resource.aws_iam_account_password_policy.*, resource.aws_cognito_user_pool.*.password_policy]
      has: { "{minimum_password_length,minimum_length}": { below: 8 } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_iam_account_password_policy" "a" { minimum_password_length = 6 } # finding
      valid:
        - files: { main.tf: 'resource "aws_iam_account_password_policy" "a" { minimum_password_length = 14 }' }

  - id: password-login-enabled
    severity: medium
    cwe: 309
    message: a machine, cluster or registry takes a shared password
    help: use keys or the provider's identities
    match:
      - document: terraform
        at: [resource.azurerm_*.*, resource.azurerm_*.*.os_profile_linux_config]
        has: { disable_password_authentication: false }
      - { document: terraform, at: resource.azurerm_container_registry.*, has: { admin_enabled: true } }
      - document: terraform
        at: resource.google_container_cluster.*.master_auth
        has: { username: { kind: literal, pattern: . } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_linux_virtual_machine" "a" { disable_password_authentication = false } # finding
      valid:
        - files:
            main.tf: |
              resource "google_container_cluster" "a" {
                master_auth { username = "" }
              }

  - id: cluster-rbac-disabled
    severity: high
    cwe: 862
    message: a cluster does not rely on role-based access control
    help: turn RBAC on, and legacy ABAC off
    skip: test
    match:
      - document: terraform
        at: resource.azurerm_kubernetes_cluster.*
        has: { "{role_based_access_control_enabled,role_based_access_control.enabled}": false }
      - { document: terraform, at: resource.google_container_cluster.*, has: { enable_legacy_abac: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "google_container_cluster" "a" { enable_legacy_abac = true } # finding
      valid:
        - files: { main.tf: 'resource "azurerm_kubernetes_cluster" "a" { role_based_access_control_enabled = true }' }

  - id: no-cluster-network-policy
    severity: low
    cwe: 923
    message: a cluster cannot enforce network policies
    help: choose a network policy engine
    match:
      - document: terraform
        at: resource.azurerm_kubernetes_cluster.*
        has: { network_profile.network_policy: { absent: true } }
      - document: terraform
        at: resource.google_container_cluster.*
        has: { network_policy.enabled: false }
        unless: { has: { datapath_provider: ADVANCED_DATAPATH } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_kubernetes_cluster" "a" {} # finding
      valid:
        - files:
            main.tf: |
              resource "azurerm_kubernetes_cluster" "a" {
                network_profile { network_policy = "cilium" }
              }

  - id: secret-in-user-data
    secret: true
    severity: high
    cwe: 312
    message: a start-up script holds a credential, which anything on the machine can read
    help: give the machine a role, or fetch the secret when it starts
    skip: test
    match:
      document: terraform
      at: resource.*.*
      has: { "{user_data,custom_data,metadata_startup_script}": { pattern: 'AWS_SECRET_ACCESS_KEY=["'']?[\w/+]{30}' } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_instance" "a" {
                user_data = "export AWS_SECRET_ACCESS_KEY={{random:40}}" # finding
              }
      valid:
        - files:
            main.tf: |
              resource "aws_instance" "a" {
                user_data = "export AWS_SECRET_ACCESS_KEY=$(get-key)"
              }
