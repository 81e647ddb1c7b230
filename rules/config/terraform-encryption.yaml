rules:
  - id: encryption-disabled
    aliases: [INF-003]
    severity: high
    cwe: 311
    message: encryption at rest is turned off
    help: turn it on
    skip: test
    match:
      - document: terraform
        at:
          - resource.aws_*.*
          - "resource.aws_*.*.{root_block_device,ebs_block_device,block_device_mappings.ebs}"
          - module.*
        has: { "{encrypted,storage_encrypted,at_rest_encryption_enabled,encrypt_at_rest.enabled}": [false, "false"] }
      - document: terraform
        at: [resource.aws_ebs_encryption_by_default.*, resource.aws_dax_cluster.*.server_side_encryption]
        has: { enabled: false }
      - { document: terraform, at: resource.aws_kinesis_stream.*, has: { encryption_type: NONE } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_db_instance" "a" { storage_encrypted = false } # finding
              resource "aws_instance" "b" {
                root_block_device { encrypted = false } # finding
              }
      valid:
        - files: { main.tf: 'resource "aws_db_instance" "a" { storage_encrypted = true }' }

  - id: encryption-not-enabled
    aliases: [INF-003]
    severity: medium
    cwe: 311
    message: this store is not encrypted at rest unless it is asked to be
    help: turn encryption on
    match:
      - document: terraform
        at: "resource.{aws_db_instance,aws_rds_cluster,aws_docdb_cluster,aws_neptune_cluster}.*"
        has: { "{storage_encrypted,replicate_source_db,snapshot_identifier}": { absent: true } }
        unless: { has: { engine_mode: serverless } }
      - document: terraform
        at:
          - "resource.{aws_ebs_volume,aws_efs_file_system}.*"
          - "resource.{aws_instance,aws_launch_configuration}.*.{root_block_device,ebs_block_device}"
        has: { "{encrypted,snapshot_id}": { absent: true } }
      - document: terraform
        at: "resource.{aws_instance,aws_launch_configuration}.*"
        has: { "{root_block_device,launch_template}": { absent: true } }
      - document: terraform
        at: "resource.{aws_elasticsearch_domain,aws_opensearch_domain}.*"
        has: { encrypt_at_rest: { absent: true } }
      - document: terraform
        at: resource.aws_elasticache_replication_group.*
        has: { at_rest_encryption_enabled: { absent: true } }
      - { document: terraform, at: resource.aws_kinesis_stream.*, has: { encryption_type: { absent: true } } }
      - { document: terraform, at: resource.aws_sns_topic.*, has: { kms_master_key_id: { absent: true } } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_rds_cluster" "a" {} # finding
              resource "aws_instance" "b" {
                root_block_device { volume_size = 8 } # finding
              }
      valid:
        - files: { main.tf: 'resource "aws_ebs_volume" "a" { encrypted = var.encrypted }' }

  - id: no-customer-managed-key
    severity: low
    cwe: 311
    message: data is encrypted only with the provider's key, whose use cannot be limited or revoked
    help: use a KMS key of your own for sensitive data
    match:
      - document: terraform
        at: resource.aws_s3_bucket.*
        has:
          server_side_encryption_configuration: { absent: true }
          $.resource.aws_s3_bucket_server_side_encryption_configuration: { absent: true }
      - document: terraform
        at: resource.aws_s3_*.*.**.apply_server_side_encryption_by_default
        has: { kms_master_key_id: { absent: true } }
      - { document: terraform, at: resource.aws_eks_cluster.*, has: { encryption_config: { absent: true } } }
      - document: terraform
        at: "resource.{aws_neptune_cluster,aws_cloudtrail,aws_redshift_cluster}.*"
        has: { kms_key_*: { absent: true } }
      - document: terraform
        at: resource.aws_msk_cluster.*
        has: { encryption_info.encryption_at_rest_kms_key_arn: { absent: true } }
      - { document: terraform, at: resource.azurerm_managed_disk.*.encryption_settings, has: { enabled: false } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_eks_cluster" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_cloudtrail" "a" { kms_key_id = aws_kms_key.logs.arn }' }

  - id: key-rotation-disabled
    severity: low
    cwe: 324
    message: an encryption key is never rotated
    help: turn automatic rotation on
    match:
      - { document: terraform, at: resource.aws_kms_key.*, has: { enable_key_rotation: false } }
      - document: terraform
        at: resource.aws_kms_key.*
        has: { "{enable_key_rotation,customer_master_key_spec}": { absent: true } }
      - document: terraform
        at: resource.google_kms_crypto_key.*
        has: { "{rotation_period,purpose}": { absent: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_kms_key" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_kms_key" "a" { customer_master_key_spec = "RSA_4096" }' }

  - id: transit-encryption-disabled
    aliases: [INF-003]
    severity: high
    cwe: 319
    message: a service is set to accept connections that are not encrypted
    help: require TLS
    skip: test
    match:
      - document: terraform
        at: resource.aws_*.*
        has:
          "{transit_encryption_enabled,domain_endpoint_options.enforce_https,node_to_node_encryption.enabled}": false
      - document: terraform
        at: resource.aws_msk_cluster.*.encryption_info.encryption_in_transit
        has: { client_broker: [PLAINTEXT, TLS_PLAINTEXT] }
      - document: terraform
        at: resource.azurerm_*.*
        has: { "{enable_https_traffic_only,https_traffic_only_enabled,ssl_enforcement_enabled,https_only}": false }
      - document: terraform
        at: resource.azurerm_redis_cache.*
        has: { "{enable_non_ssl_port,non_ssl_port_enabled}": true }
      - document: terraform
        at: resource.google_sql_database_instance.*.settings.ip_configuration
        has: { ssl_mode: ALLOW_UNENCRYPTED_AND_ENCRYPTED }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_storage_account" "a" { https_traffic_only_enabled = false } # finding
              resource "aws_elasticache_replication_group" "b" { transit_encryption_enabled = false } # finding
      valid:
        - files: { main.tf: 'resource "azurerm_redis_cache" "a" { non_ssl_port_enabled = false }' }

  - id: transit-encryption-not-required
    aliases: [INF-003]
    severity: medium
    cwe: 319
    message: this service takes plain connections unless it is told not to
    help: require TLS
    match:
      - document: terraform
        at: "resource.{aws_elasticsearch_domain,aws_opensearch_domain}.*"
        has: { node_to_node_encryption: { absent: true } }
      - document: terraform
        at: "resource.{aws_elasticsearch_domain,aws_opensearch_domain}.*"
        has: { domain_endpoint_options: { absent: true } }
      - document: terraform
        at: resource.aws_elasticache_replication_group.*
        has: { transit_encryption_enabled: { absent: true } }
      - document: terraform
        at: resource.aws_ecs_task_definition.*.volume.efs_volume_configuration
        has: { transit_encryption: { absent: true } }
      - document: terraform
        at: resource.google_sql_database_instance.*.settings.ip_configuration
        has: { ssl_mode: { absent: true } }
        unless: [{ has: { require_ssl: true } }, { has: { require_ssl: { kind: unknown } } }]
      - document: terraform
        at: resource.google_sql_database_instance.*
        has: { settings.ip_configuration: { absent: true } }
      - document: terraform
        at: "resource.{azurerm_app_service,azurerm_function_app,azurerm_linux_web_app,azurerm_windows_web_app}.*"
        has: { https_only: { absent: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_linux_web_app" "a" {} # finding
      valid:
        - files:
            main.tf: |
              resource "google_sql_database_instance" "a" {
                settings {
                  ip_configuration { ssl_mode = "ENCRYPTED_ONLY" }
                }
              }

  - id: plain-http-listener
    severity: medium
    cwe: 319
    message: a load balancer or CDN serves plain HTTP
    help: redirect to HTTPS
    match:
      - document: terraform
        at: "resource.{aws_lb_listener,aws_alb_listener}.*"
        has: { protocol: HTTP }
        unless: { has: { default_action.type: redirect } }
      - document: terraform
        at: "resource.aws_cloudfront_distribution.*.{default_cache_behavior,ordered_cache_behavior}"
        has: { viewer_protocol_policy: allow-all }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_lb_listener" "a" { protocol = "HTTP" } # finding
      valid:
        - files:
            main.tf: |
              resource "aws_lb_listener" "a" {
                protocol = "HTTP"
                default_action { type = "redirect" }
              }

  - id: weak-tls-policy
    severity: medium
    cwe: 326
    message: a service accepts TLS older than 1.2
    help: require TLS 1.2 or later
    match:
      - document: terraform
        at: [resource.azurerm_*.*, resource.azurerm_*.*.site_config, resource.google_compute_ssl_policy.*]
        has:
          "{min_tls_version,minimum_tls_version,ssl_minimal_tls_version_enforced}":
            pattern: '^(TLS_?)?1([._][01])?$'
      - document: terraform
        at: "resource.{aws_lb_listener,aws_alb_listener}.*"
        has: { ssl_policy: { pattern: '^ELBSecurityPolicy-(201\d-|FS-2018|.*-1-[01]-20)' } }
      - document: terraform
        at: resource.aws_cloudfront_distribution.*.viewer_certificate
        has: { minimum_protocol_version: [SSLv3, TLSv1, TLSv1_2016, TLSv1.1_2016] }
      - document: terraform
        at: resource.aws_cloudfront_distribution.*.viewer_certificate
        has: { "{minimum_protocol_version,cloudfront_default_certificate}": { absent: true } }
      - document: terraform
        at: resource.aws_*.*
        has: { "{security_policy,domain_endpoint_options.tls_security_policy}": [TLS_1_0, Policy-Min-TLS-1-0-2019-07] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_storage_account" "a" { min_tls_version = "TLS1_0" } # finding
              resource "aws_lb_listener" "b" { ssl_policy = "ELBSecurityPolicy-2016-08" } # finding
      valid:
        - files:
            main.tf: |
              resource "azurerm_storage_account" "a" { min_tls_version = "TLS1_2" }
              resource "aws_lb_listener" "b" {
                ssl_policy = "ELBSecurityPolicy-TLS13-1-2-2021-06"
              }
