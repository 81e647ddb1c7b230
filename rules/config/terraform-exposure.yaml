rules:
  - id: public-storage
    aliases: [INF-001]
    severity: high
    cwe: 732
    message: anyone can read or write this storage
    help: make it private, and serve public files through a CDN or signed links
    skip: test
    match:
      - document: terraform
        at: ["resource.{aws_s3_bucket,aws_s3_bucket_acl}.*", module.*]
        has: { acl: [public-read, public-read-write, authenticated-read] }
      - document: terraform
        at: "resource.{aws_s3_bucket,aws_s3_bucket_acl}.*.**.{grant,grantee}"
        has: { uri: { pattern: "/global/(All|Authenticated)Users$" } }
      - document: terraform
        at: "resource.{google_storage_*,google_bigquery_*}.*"
        has:
          "{member,members,entity,role_entity,access.special_group,special_group}":
            pattern: "(^|:)all(Authenticated)?Users$"
      - document: terraform
        at: resource.azurerm_storage_container.*
        has: { container_access_type: [blob, container] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_s3_bucket_acl" "a" { acl = "public-read" } # finding
              resource "google_storage_bucket_iam_member" "b" { member = "allUsers" } # finding
              resource "azurerm_storage_container" "c" { container_access_type = "blob" } # finding
      valid:
        - files: { main.tf: 'resource "aws_s3_bucket_acl" "a" { acl = "private" }' }

  - id: public-access-block-disabled
    severity: medium
    cwe: 732
    message: the guard against making storage public is turned off
    help: turn it on, unless the storage is meant to be public
    match:
      - document: terraform
        at: "resource.{aws_s3_bucket_public_access_block,aws_s3_account_public_access_block}.*"
        has: { "{block_public_acls,block_public_policy,ignore_public_acls,restrict_public_buckets}": false }
      - document: terraform
        at: resource.aws_s3_bucket_public_access_block.*
        has: { block_public_acls: { absent: true } }
      - document: terraform
        at: resource.aws_s3_bucket_public_access_block.*
        has: { block_public_policy: { absent: true } }
      - document: terraform
        at: resource.aws_s3_bucket_public_access_block.*
        has: { ignore_public_acls: { absent: true } }
      - document: terraform
        at: resource.aws_s3_bucket_public_access_block.*
        has: { restrict_public_buckets: { absent: true } }
      - document: terraform
        at: resource.azurerm_storage_account.*
        has: { "{allow_blob_public_access,allow_nested_items_to_be_public}": true }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_s3_bucket_public_access_block" "a" { block_public_acls = true } # finding
              resource "aws_s3_account_public_access_block" "b" { block_public_policy = false } # finding
      valid:
        - files: { main.tf: 'resource "azurerm_storage_account" "a" { allow_nested_items_to_be_public = false }' }

  - id: no-public-access-block
    severity: low
    cwe: 732
    message: nothing in this file keeps the bucket from being made public
    help: add an `aws_s3_bucket_public_access_block`
    description: AWS blocks public access to new buckets by default. A block in another file is not seen.
    match:
      document: terraform
      at: resource.aws_s3_bucket.*
      has: { "$.resource.{aws_s3_bucket_public_access_block,aws_s3_account_public_access_block}": { absent: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_s3_bucket" "a" {} # finding
      valid:
        - files:
            main.tf: |
              resource "aws_s3_bucket" "a" {}
              resource "aws_s3_bucket_public_access_block" "b" { bucket = aws_s3_bucket.a.id }

  - id: public-database
    aliases: [INF-001]
    severity: high
    cwe: 668
    message: a database or broker has an address on the internet
    help: set `publicly_accessible = false`, and reach it from inside the network
    skip: test
    match: { document: terraform, at: [resource.aws_*.*, module.*], has: { publicly_accessible: [true, "true"] } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_db_instance" "a" { publicly_accessible = true } # finding
        - files: { main.tf: 'resource "aws_db_instance" "a" { publicly_accessible = "true" }' }
      valid:
        - files: { main.tf: 'resource "aws_db_instance" "a" { publicly_accessible = var.is_public }' }

  - id: public-database-endpoint
    severity: medium
    cwe: 668
    message: a database has a public endpoint, so only its firewall keeps others out
    help: use a private endpoint, and turn the public one off
    match:
      - document: terraform
        at: resource.google_sql_database_instance.*.settings.ip_configuration
        has: { ipv4_enabled: true }
      - document: terraform
        at: resource.google_sql_database_instance.*
        has: { settings.ip_configuration.ipv4_enabled: { absent: true } }
      - document: terraform
        at:
          - "resource.{azurerm_mssql_*,azurerm_mysql_*,azurerm_postgresql_*,azurerm_mariadb_*,azurerm_cosmosdb_*}.*"
          - resource.azurerm_redis_*.*
        has: { public_network_access_enabled: true }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "google_sql_database_instance" "a" {} # finding
              resource "azurerm_mssql_server" "b" { public_network_access_enabled = true } # finding
      valid:
        - files:
            main.tf: |
              resource "google_sql_database_instance" "a" {
                settings {
                  ip_configuration { ipv4_enabled = false }
                }
              }

  - id: public-snapshot
    aliases: [INF-001]
    severity: high
    cwe: 732
    message: a snapshot or machine image is shared with everyone
    help: share it with named accounts
    skip: test
    match:
      - document: terraform
        at: "resource.{aws_ami_launch_permission,aws_db_snapshot,aws_db_cluster_snapshot}.*"
        has: { "{group,shared_accounts}": all }
      - document: terraform
        at: "resource.{google_compute_image_iam_*,google_compute_snapshot_iam_*}.*"
        has: { member*: [allUsers, allAuthenticatedUsers] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_db_snapshot" "a" { shared_accounts = ["all"] } # finding
      valid:
        - files: { main.tf: 'resource "aws_db_snapshot" "a" { shared_accounts = ["111122223333"] }' }
