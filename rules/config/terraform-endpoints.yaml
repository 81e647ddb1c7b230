rules:
  - id: public-cluster-api
    severity: medium
    cwe: 668
    message: a Kubernetes API server can be reached from any address
    help: make the endpoint private, or list the networks that may reach it
    match:
      - document: terraform
        at: resource.aws_eks_cluster.*.vpc_config
        has: { public_access_cidrs: { absent: true } }
        unless: [{ has: { endpoint_public_access: false } }, { has: { endpoint_public_access: { kind: unknown } } }]
      - document: terraform
        at: resource.aws_eks_cluster.*.vpc_config
        has: { public_access_cidrs: [0.0.0.0/0, "::/0"] }
        unless: { has: { endpoint_public_access: false } }
      - document: terraform
        at: resource.google_container_cluster.*
        has: { master_authorized_networks_config: { absent: true } }
        unless: { has: { private_cluster_config.enable_private_endpoint: true } }
      - document: terraform
        at: resource.google_container_cluster.*.master_authorized_networks_config.cidr_blocks
        has: { cidr_block: [0.0.0.0/0, "::/0"] }
      - document: terraform
        at: resource.azurerm_kubernetes_cluster.*
        has: { "{api_server_authorized_ip_ranges,api_server_access_profile.authorized_ip_ranges}": { absent: true } }
        unless: { has: { private_cluster_enabled: true } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_eks_cluster" "a" {
                vpc_config {} # finding
              }
              resource "google_container_cluster" "b" {} # finding
              resource "azurerm_kubernetes_cluster" "c" {} # finding
      valid:
        - files:
            main.tf: |
              resource "aws_eks_cluster" "a" {
                vpc_config { endpoint_public_access = false }
              }

  - id: public-ip-address
    severity: low
    cwe: 668
    message: machines get an address on the internet
    help: use private addresses, with a load balancer or NAT gateway in front
    match:
      - document: terraform
        at:
          - "resource.{aws_subnet,aws_instance,aws_launch_*}.*"
          - resource.aws_launch_template.*.network_interfaces
          - resource.aws_ecs_service.*.network_configuration
        has: { "{map_public_ip_on_launch,associate_public_ip_address,assign_public_ip}": true }
      - document: terraform
        at: "resource.{google_compute_instance,google_compute_instance_template}.*.network_interface.access_config"
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_subnet" "a" { map_public_ip_on_launch = true } # finding
              resource "google_compute_instance" "b" {
                network_interface {
                  access_config {} # finding
                }
              }
      valid:
        - files: { main.tf: 'resource "aws_subnet" "a" { map_public_ip_on_launch = false }' }

  - id: public-load-balancer
    severity: low
    cwe: 668
    message: a load balancer faces the internet
    help: set `internal = true`, unless it serves the public
    match:
      - { document: terraform, at: "resource.{aws_lb,aws_alb,aws_elb}.*", has: { internal: false } }
      - document: terraform
        at: "resource.{aws_lb,aws_alb,aws_elb}.*"
        has: { internal: { absent: true } }
        unless: { has: { load_balancer_type: gateway } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_lb" "a" {} # finding
      valid:
        - files: { main.tf: 'resource "aws_lb" "a" { internal = true }' }

  - id: unauthenticated-endpoint
    severity: medium
    cwe: 306
    message: a function or API can be called with no credentials
    help: require authentication, unless the code behind it checks callers itself
    match:
      - { document: terraform, at: resource.aws_lambda_function_url.*, has: { authorization_type: NONE } }
      - document: terraform
        at: resource.aws_api_gateway_method.*
        has: { authorization: NONE }
        unless: [{ has: { http_method: OPTIONS } }, { has: { api_key_required: true } }]
      - document: terraform
        at: "resource.{google_cloudfunctions*,google_cloud_run_*}.*"
        has: { member*: [allUsers, allAuthenticatedUsers] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_lambda_function_url" "a" { authorization_type = "NONE" } # finding
      valid:
        - files:
            main.tf: |
              resource "aws_api_gateway_method" "a" {
                http_method = "OPTIONS"
                authorization = "NONE"
              }

  - id: metadata-service-v1
    severity: medium
    cwe: 918
    message: the instance metadata service hands out credentials without a session token
    help: set `http_tokens = "required"` in `metadata_options`
    match:
      - document: terraform
        at: "resource.{aws_instance,aws_launch_template,aws_launch_configuration}.*"
        has: { metadata_options.http_tokens: { absent: true } }
        unless: { has: { metadata_options.http_endpoint: disabled } }
      - document: terraform
        at: resource.aws_*.*.metadata_options
        has: { http_tokens: optional }
        unless: { has: { http_endpoint: disabled } }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "aws_instance" "a" {} # finding
              resource "aws_launch_template" "b" {
                metadata_options { http_tokens = "optional" } # finding
              }
      valid:
        - files:
            main.tf: |
              resource "aws_instance" "a" {
                metadata_options { http_tokens = "required" }
              }

  - id: node-metadata-exposed
    severity: medium
    cwe: 668
    message: pods can read their node's metadata and credentials
    help: set the workload metadata mode to `GKE_METADATA`, and leave the legacy endpoints off
    match:
      - document: terraform
        at: resource.google_container_*.*.node_config
        has: { "workload_metadata_config.{mode,node_metadata}": [GCE_METADATA, EXPOSE, UNSPECIFIED] }
      - document: terraform
        at: resource.google_container_*.*.node_config
        has: { metadata.disable-legacy-endpoints: [false, "false"] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "google_container_node_pool" "a" {
                node_config {
                  workload_metadata_config { mode = "GCE_METADATA" } # finding
                }
              }
      valid:
        - files:
            main.tf: |
              resource "google_container_node_pool" "a" {
                node_config {
                  workload_metadata_config { mode = "GKE_METADATA" }
                }
              }

  - id: remote-debugging-enabled
    severity: medium
    cwe: 489
    message: a debugger or serial console can be attached over the network
    help: turn it off outside of an investigation
    match:
      document: terraform
      at: [resource.azurerm_*.*.site_config, resource.google_compute_*.*.metadata]
      has: { "{remote_debugging_enabled,serial-port-enable}": [true, "true", "TRUE"] }
    examples:
      invalid:
        - files:
            main.tf: |
              resource "azurerm_linux_web_app" "a" {
                site_config { remote_debugging_enabled = true } # finding
              }
      valid:
        - files:
            main.tf: |
              resource "google_compute_instance" "a" {
                metadata = { serial-port-enable = false }
              }
