stacks:
  - id: docker
    name: Docker
    category: infrastructure
    files: ["{Dockerfile,Containerfile}", Dockerfile.*, "*.{dockerfile,Dockerfile}", "docker-compose*.{yml,yaml}"]
    contents:
      - { files: ["compose*.{yml,yaml}"], keys: [services] }
    examples:
      detected: [{ Dockerfile: "" }, { compose.yaml: "services: {}" }]
      not_detected: [{ compose.yaml: "title: Music" }]

  - id: kubernetes
    name: Kubernetes
    category: infrastructure
    files: ["kustomization.{yaml,yml}"]
    contents:
      - files: ["*.{yaml,yml}"]
        keys: [apiVersion, kind]
        pattern: '(?m)^apiVersion: *["'']?(v1|(apps|batch|autoscaling|policy|[\w.]+\.k8s\.io)/v\w+)\b'
      # Custom resources of widely used operators. Other tools borrow the shape, so not every group counts.
      - files: ["*.{yaml,yml}"]
        keys: [apiVersion, kind]
        pattern: '(?m)^apiVersion: *["'']?([\w.]+\.)?((argoproj|cert-manager|istio|fluxcd|openshift)\.io|(knative|tekton)\.dev|coreos\.com|x-k8s\.io)/v\w+'
      - { files: [Chart.yaml], keys: [name, version] }
    examples:
      detected:
        - { kustomization.yaml: "" }
        - { web.yaml: "apiVersion: apps/v1\nkind: Deployment" }
        - { app.yaml: "apiVersion: argoproj.io/v1alpha1\nkind: Application" }
      not_detected:
        - { config.yaml: "kind: blog\nport: 80" }
        - { catalog-info.yaml: "apiVersion: backstage.io/v1alpha1\nkind: Component" }

  - id: helm
    name: Helm
    category: infrastructure
    contents:
      - { files: [Chart.yaml], keys: [name, version] }
    examples:
      detected: [{ web/Chart.yaml: "name: web\nversion: 1.0.0" }]
      not_detected: [{ Chart.yaml: "type: bar" }]

  - id: terraform
    name: Terraform or OpenTofu
    category: infrastructure
    files: ["*.tf", "*.tf.json", "*.tofu", terragrunt.hcl]
    examples:
      detected: [{ main.tf: "" }]
      not_detected: [{ README.md: "Works with Terraform or OpenTofu." }]

  - id: pulumi
    name: Pulumi
    category: infrastructure
    dependencies: { npm: ["@pulumi/*"], pypi: [pulumi] }
    files: ["Pulumi.{yaml,yml}"]
    examples:
      detected: [{ package.json: '{"dependencies": {"@pulumi/core": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["pulumi"]}' }]

  - id: cloudformation
    name: CloudFormation
    category: infrastructure
    contents:
      - files: ["*.{yaml,yml,template}", "*{template,stack}*.json"]
        pattern: '(?m)^\s*"?Type"?: *["'']?AWS::\w+::'
    examples:
      detected: [{ stack.yaml: "Resources:\n  Files:\n    Type: AWS::S3::Bucket" }]
      not_detected: [{ stack.yaml: "# Type: AWS::S3::Bucket" }]

  - id: ansible
    name: Ansible
    category: infrastructure
    dependencies: { pypi: [ansible, ansible-core] }
    files: [ansible.cfg, "**/roles/*/tasks/main.{yml,yaml}"]
    examples:
      detected: [{ requirements.txt: "ansible>=1" }]
      not_detected: [{ requirements.txt: "# ansible>=1" }]

  - id: nginx
    name: nginx
    category: infrastructure
    files: [nginx.conf]
    images: [nginx]
    examples:
      detected: [{ nginx.conf: "" }, { compose.yaml: "services: { main: { image: nginx } }" }]
      not_detected: [{ README.md: "Works with nginx." }]

  - id: kafka
    name: Apache Kafka
    category: infrastructure
    dependencies:
      npm: [kafkajs, node-rdkafka, "@confluentinc/kafka-javascript"]
      pypi: [kafka-python, confluent-kafka, aiokafka]
      go:
        - github.com/segmentio/kafka-go
        - github.com/IBM/sarama
        - github.com/Shopify/sarama
        - github.com/twmb/franz-go
        - github.com/confluentinc/confluent-kafka-go
        - github.com/confluentinc/confluent-kafka-go/*
      maven: ["org.apache.kafka:*", "org.springframework.kafka:*"]
      cargo: [rdkafka]
      nuget: [Confluent.Kafka]
      gem: [rdkafka, karafka]
    imports: { python: [kafka, confluent_kafka], javascript: [kafkajs] }
    images: [kafka, cp-kafka]
    examples:
      detected:
        - { package.json: '{"dependencies": {"kafkajs": "1"}}' }
        - { app.py: "import kafka" }
        - { compose.yaml: "services: { main: { image: kafka } }" }
        - { app.js: 'import a from "kafkajs";' }
      not_detected: [{ package.json: '{"keywords": ["kafka"]}' }, { app.py: "# import kafka" }]

  - id: rabbitmq
    name: RabbitMQ
    category: infrastructure
    dependencies:
      npm: [amqplib]
      pypi: [pika, aio-pika]
      go: [github.com/rabbitmq/amqp091-go]
      maven: ["com.rabbitmq:*", "org.springframework.boot:spring-boot-starter-amqp"]
      nuget: [RabbitMQ.Client]
      gem: [bunny]
    images: [rabbitmq]
    examples:
      detected:
        - { package.json: '{"dependencies": {"amqplib": "1"}}' }
        - { compose.yaml: "services: { main: { image: rabbitmq } }" }
      not_detected: [{ package.json: '{"keywords": ["rabbitmq"]}' }]
