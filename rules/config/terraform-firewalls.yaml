rules:
  - id: open-admin-port
    aliases: [INF-001]
    supersedes: [open-ingress, open-database-port]
    severity: high
    cwe: 284
    message: SSH or remote desktop is open to the whole internet
    help: allow only known addresses, or connect through a bastion or the provider's session service
    skip: test
    match:
      - document: terraform
        at:
          - "resource.{aws_security_group,aws_default_security_group}.*.ingress"
          - "resource.{aws_security_group_rule,aws_vpc_security_group_ingress_rule}.*"
        has:
          from_port: { pattern: '^(1?\d|2[0-2]|3389)$' }
          to_port: { kind: literal, not_pattern: '^(-1|1?\d|2[01])$' }
          "{cidr_blocks,ipv6_cidr_blocks,cidr_ipv4,cidr_ipv6}": [0.0.0.0/0, "::/0"]
        unless: [{ has: { type: egress } }, { has: { "{protocol,ip_protocol}": [icmp, icmpv6, udp] } }]
      - document: terraform
        at:
          - "resource.{aws_security_group,aws_default_security_group}.*.ingress"
          - "resource.{aws_security_group_rule,aws_vpc_security_group_ingress_rule}.*"
        has:
          "{protocol,ip_protocol}": { pattern: "^(-1|all)$" }
          "{cidr_blocks,ipv6_cidr_blocks,cidr_ipv4,cidr_ipv6}": [0.0.0.0/0, "::/0"]
        unless: { has: { type: egress } }
      - document: terraform
        at: resource.google_compute_firewall.*
        has: { allow.ports: { pattern: '^(22|3389|[01]-65535)$' }, source_ranges: [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: resource.google_compute_firewall.*
        has: { allow.protocol: [all, tcp], allow.ports: { absent: true }, source_ranges: [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: [resource.azurerm_network_security_rule.*, resource.azurerm_network_security_group.*.security_rule]
        has:
          access: Allow
          direction: Inbound
          destination_port_range*: { pattern: '^(\*|(22-)?22|(3389-)?3389|[01]-65535)$' }
          source_address_prefix*: &internet { pattern: '(?i)^(\*|0\.0\.0\.0(/0)?|::/0|internet|any)$' }
        unless: { has: { protocol: [Icmp, Udp] } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_security_group" "a" {
                ingress {
                  from_port = 0
                  to_port = 65535
                  cidr_blocks = ["0.0.0.0/0"] # finding
                }
              }
              resource "aws_vpc_security_group_ingress_rule" "b" {
                ip_protocol = -1
                cidr_ipv6 = "::/0" # finding
              }
              resource "google_compute_firewall" "c" {
                allow { ports = ["22"] }
                source_ranges = ["0.0.0.0/0"] # finding
              }
              resource "google_compute_firewall" "d" {
                allow { protocol = "all" }
                source_ranges = ["0.0.0.0/0"] # finding
              }
              resource "azurerm_network_security_rule" "e" {
                access = "Allow"
                direction = "Inbound"
                destination_port_range = "3389"
                source_address_prefix = "*" # finding
              }
      valid:
        - files:
            main.tf: |
              resource "aws_security_group" "a" {
                ingress {
                  from_port = 22
                  to_port = 22
                  cidr_blocks = ["10.0.0.0/8"]
                }
                ingress {
                  from_port = 443
                  to_port = 443
                  cidr_blocks = ["0.0.0.0/0"]
                }
              }
              resource "aws_security_group_rule" "b" {
                type = "egress"
                protocol = "-1"
                cidr_blocks = ["0.0.0.0/0"]
              }

  - id: open-database-port
    aliases: [INF-001]
    supersedes: open-ingress
    severity: high
    cwe: 284
    message: a database or control port is open to the whole internet
    help: allow only the application's network or security group
    skip: test
    match:
      - document: terraform
        at:
          - "resource.{aws_security_group,aws_default_security_group}.*.ingress"
          - "resource.{aws_security_group_rule,aws_vpc_security_group_ingress_rule}.*"
        has:
          from_port: &databases { pattern: "^(1433|1521|237[59]|3306|5432|5984|6379|9042|9200|11211|27017)$" }
          "{cidr_blocks,ipv6_cidr_blocks,cidr_ipv4,cidr_ipv6}": [0.0.0.0/0, "::/0"]
        unless: { has: { type: egress } }
      - document: terraform
        at: resource.google_compute_firewall.*
        has:
          allow.ports: *databases
          source_ranges: [0.0.0.0/0, "::/0"]
      - document: terraform
        at: [resource.azurerm_network_security_rule.*, resource.azurerm_network_security_group.*.security_rule]
        has:
          access: Allow
          direction: Inbound
          destination_port_range*: *databases
          source_address_prefix*: *internet
      - document: terraform
        at: resource.google_sql_database_instance.*.settings.ip_configuration.authorized_networks
        has: { value: [0.0.0.0/0, "::/0"] }
      - { document: terraform, at: resource.azurerm_*.*, has: { start_ip*: 0.0.0.0, end_ip*: 255.255.255.255 } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_vpc_security_group_ingress_rule" "a" {
                from_port = 5432
                cidr_ipv4 = "0.0.0.0/0" # finding
              }
              resource "google_sql_database_instance" "b" {
                settings {
                  ip_configuration {
                    authorized_networks { value = "0.0.0.0/0" } # finding
                  }
                }
              }
              resource "azurerm_mssql_firewall_rule" "c" {
                start_ip_address = "0.0.0.0"
                end_ip_address = "255.255.255.255" # finding
              }
      valid:
        - files:
            main.tf: |
              resource "aws_vpc_security_group_ingress_rule" "a" {
                from_port = 5432
                cidr_ipv4 = var.network
              }

  - id: open-ingress
    severity: medium
    cwe: 284
    message: a port other than 80 and 443 is open to the whole internet
    help: allow only the addresses that need it
    match:
      - document: terraform
        at:
          - "resource.{aws_security_group,aws_default_security_group}.*.ingress"
          - "resource.{aws_security_group_rule,aws_vpc_security_group_ingress_rule}.*"
        has:
          to_port: { kind: literal, not_pattern: "^(80|443)$" }
          "{cidr_blocks,ipv6_cidr_blocks,cidr_ipv4,cidr_ipv6}": [0.0.0.0/0, "::/0"]
        unless: [{ has: { type: egress } }, { has: { "{protocol,ip_protocol}": [icmp, icmpv6] } }]
      - document: terraform
        at: resource.google_compute_firewall.*
        has: { allow.ports: { kind: literal, not_pattern: "^(80|443)$" }, source_ranges: [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: [resource.azurerm_network_security_rule.*, resource.azurerm_network_security_group.*.security_rule]
        has:
          access: Allow
          direction: Inbound
          destination_port_range*: { kind: literal, not_pattern: "^(80|443)$" }
          source_address_prefix*: *internet
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_vpc_security_group_ingress_rule" "a" {
                to_port = 8080
                cidr_ipv4 = "0.0.0.0/0" # finding
              }
      valid:
        - files:
            main.tf: |
              resource "aws_vpc_security_group_ingress_rule" "a" {
                to_port = 443
                cidr_ipv4 = "0.0.0.0/0"
              }

  - id: open-egress
    severity: low
    cwe: 284
    message: traffic may leave for any address
    help: allow only the destinations that the workload needs
    match:
      - document: terraform
        at:
          - "resource.{aws_security_group,aws_default_security_group}.*.egress"
          - resource.aws_vpc_security_group_egress_rule.*
        has: { "{cidr_blocks,ipv6_cidr_blocks,cidr_ipv4,cidr_ipv6}": [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: resource.aws_security_group_rule.*
        has: { type: egress, "{cidr_blocks,ipv6_cidr_blocks,cidr_ipv4,cidr_ipv6}": [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: resource.google_compute_firewall.*
        has: { allow: {}, destination_ranges: [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: [resource.azurerm_network_security_rule.*, resource.azurerm_network_security_group.*.security_rule]
        has:
          access: Allow
          direction: Outbound
          destination_address_prefix*: *internet
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_security_group" "a" {
                egress { cidr_blocks = ["0.0.0.0/0"] } # finding
              }
      valid:
        - files:
            main.tf: |
              resource "google_compute_firewall" "a" {
                deny { protocol = "all" }
                destination_ranges = ["0.0.0.0/0"]
              }

  - id: open-network-acl
    severity: low
    cwe: 284
    message: a network ACL lets every protocol in from every address
    help: allow only the ports that the subnet serves
    match:
      document: terraform
      at: [resource.aws_network_acl_rule.*, resource.aws_network_acl.*.ingress]
      has: { "{rule_action,action}": allow, protocol: { pattern: "^(-1|all)$" }, "{cidr_block,ipv6_cidr_block}": [0.0.0.0/0, "::/0"] }
      unless: { has: { egress: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_network_acl_rule" "a" {
                rule_action = "allow"
                protocol = "-1"
                cidr_block = "0.0.0.0/0" # finding
              }
      valid:
        - files:
            main.tf: |
              resource "aws_network_acl_rule" "a" {
                rule_action = "deny"
                protocol = "-1"
                cidr_block = "0.0.0.0/0"
              }

  - id: service-firewall-allows-all
    severity: medium
    cwe: 284
    message: a storage account or key vault takes connections from every network
    help: set `default_action = "Deny"` in its network rules, and list the networks that need it
    match:
      - document: terraform
        at:
          - resource.azurerm_storage_account.*.network_rules
          - resource.azurerm_storage_account_network_rules.*
          - resource.azurerm_key_vault.*.network_acls
        has: { default_action: Allow }
      - document: terraform
        at: resource.azurerm_key_vault.*
        has: { network_acls: { absent: true } }
        unless: { has: { public_network_access_enabled: {} } }
      - document: terraform
        at: resource.azurerm_storage_account.*
        has: { network_rules: { absent: true }, $.resource.azurerm_storage_account_network_rules: { absent: true } }
        unless: { has: { public_network_access_enabled: {} } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_key_vault" "a" {} # finding
              resource "azurerm_storage_account" "b" {
                network_rules { default_action = "Allow" } # finding
              }
      valid:
        - files: { main.tf: 'resource "azurerm_key_vault" "a" { public_network_access_enabled = false }' }

  - id: ip-forwarding-enabled
    severity: low
    cwe: 923
    message: a machine may send and receive packets for other addresses
    help: turn forwarding off unless the machine is a router
    match:
      document: terraform
      at: "resource.{google_compute_instance,google_compute_instance_template,azurerm_network_interface}.*"
      has: { "{can_ip_forward,ip_forwarding_enabled,enable_ip_forwarding}": true }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "google_compute_instance" "a" { can_ip_forward = true } # finding
      valid:
        - files: { main.tf: 'resource "google_compute_instance" "a" { can_ip_forward = false }' }

  - id: no-web-firewall
    severity: low
    cwe: 693
    message: a content distribution has no web application firewall
    help: attach one with `web_acl_id`
    match: { document: terraform, at: resource.aws_cloudfront_distribution.*, has: { web_acl_id: { absent: true } } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_cloudfront_distribution" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_cloudfront_distribution" "a" { web_acl_id = var.acl }' }
