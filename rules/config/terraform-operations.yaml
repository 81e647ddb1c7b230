rules:
  - id: audit-logging-disabled
    severity: medium
    cwe: 778
    message: audit logging is turned off
    help: turn it on
    match:
      - document: terraform
        at: resource.aws_cloudtrail.*
        has: { "{enable_logging,include_global_service_events}": false }
      - { document: terraform, at: resource.google_container_cluster.*, has: { logging_service: none } }
      - document: terraform
        at: "resource.{azurerm_mssql_server_extended_auditing_policy,azurerm_network_watcher_flow_log}.*"
        has: { enabled: false }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_cloudtrail" "a" { enable_logging = false } # finding
      valid:
        - files: { main.tf: 'resource "aws_cloudtrail" "a" { enable_logging = true }' }

  - id: no-access-logs
    severity: low
    cwe: 778
    message: requests to this service are not logged
    help: send its access or audit logs to a log store
    match:
      - { document: terraform, at: resource.aws_cloudfront_distribution.*, has: { logging_config: { absent: true } } }
      - document: terraform
        at: "resource.{aws_api_gateway_stage,aws_apigatewayv2_stage}.*"
        has: { access_log_settings: { absent: true } }
      - { document: terraform, at: resource.aws_eks_cluster.*, has: { enabled_cluster_log_types: { absent: true } } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_eks_cluster" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_eks_cluster" "a" { enabled_cluster_log_types = ["audit"] }' }

  - id: audit-log-not-validated
    severity: low
    cwe: 354
    message: changes to the audit trail's files would go unnoticed
    help: set `enable_log_file_validation = true`
    match:
      - { document: terraform, at: resource.aws_cloudtrail.*, has: { enable_log_file_validation: false } }
      - { document: terraform, at: resource.aws_cloudtrail.*, has: { enable_log_file_validation: { absent: true } } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_cloudtrail" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_cloudtrail" "a" { enable_log_file_validation = true }' }

  - id: threat-detection-disabled
    severity: medium
    cwe: 693
    message: the provider's threat detection is turned off
    help: turn it on
    match:
      - { document: terraform, at: resource.aws_guardduty_detector.*, has: { enable: false } }
      - { document: terraform, at: resource.azurerm_mssql_server_security_alert_policy.*, has: { state: Disabled } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_guardduty_detector" "a" { enable = false } # finding
      valid:
        - files: { main.tf: 'resource "aws_guardduty_detector" "a" { enable = true }' }

  - id: backups-disabled
    severity: medium
    message: a database keeps no backups
    help: keep them for some days
    match:
      - document: terraform
        at: resource.aws_db_instance.*
        has: { backup_retention_period: 0 }
        unless: { has: { replicate_source_db: {} } }
      - document: terraform
        at: resource.google_sql_database_instance.*
        has: { settings.backup_configuration.enabled: false }
        unless: { has: { master_instance_name: {} } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_db_instance" "a" { backup_retention_period = 0 } # finding
      valid:
        - files: { main.tf: 'resource "aws_db_instance" "a" { backup_retention_period = 7 }' }

  - id: no-purge-protection
    severity: low
    message: a deleted key vault can be purged at once, with all that its keys protect
    help: set `purge_protection_enabled = true`
    match:
      - { document: terraform, at: resource.azurerm_key_vault.*, has: { purge_protection_enabled: false } }
      - { document: terraform, at: resource.azurerm_key_vault.*, has: { purge_protection_enabled: { absent: true } } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_key_vault" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "azurerm_key_vault" "a" { purge_protection_enabled = true }' }

  - id: mutable-image-tags
    severity: low
    cwe: 494
    message: a tag in this registry can be moved to another image
    help: set `image_tag_mutability = "IMMUTABLE"`
    match:
      - { document: terraform, at: resource.aws_ecr_repository.*, has: { image_tag_mutability: MUTABLE } }
      - { document: terraform, at: resource.aws_ecr_repository.*, has: { image_tag_mutability: { absent: true } } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_ecr_repository" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_ecr_repository" "a" { image_tag_mutability = "IMMUTABLE" }' }

  - id: image-scanning-disabled
    severity: low
    cwe: 1395
    message: images are not scanned when they are pushed
    help: set `scan_on_push = true`, or scan the whole registry
    match:
      - document: terraform
        at: resource.aws_ecr_repository.*
        has: { image_scanning_configuration.scan_on_push: false }
      - document: terraform
        at: resource.aws_ecr_repository.*
        has:
          image_scanning_configuration: { absent: true }
          $.resource.aws_ecr_registry_scanning_configuration: { absent: true }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_ecr_repository" "a" {} # finding
      valid:
        - files:
            main.tf: |
              resource "aws_ecr_repository" "a" {
                image_scanning_configuration { scan_on_push = true }
              }

  - id: invalid-headers-forwarded
    severity: low
    cwe: 444
    message: a load balancer passes malformed headers on
    help: set `drop_invalid_header_fields = true`
    match:
      document: terraform
      at: "resource.{aws_lb,aws_alb}.*"
      unless:
        - { has: { drop_invalid_header_fields: true } }
        - { has: { "{drop_invalid_header_fields,load_balancer_type}": { kind: unknown } } }
        - { has: { load_balancer_type: [network, gateway] } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_lb" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_lb" "a" { load_balancer_type = "network" }' }
