rules:
  - id: exposed-data-service
    severity: medium
    cwe: 668
    message: a service opens a database or admin port outside the cluster
    help: use `ClusterIP`, or an internal load balancer
    match:
      document: kubernetes
      at: spec
      has:
        $.kind: Service
        type: [LoadBalancer, NodePort]
        loadBalancerSourceRanges: { absent: true }
        ports.port: [22, 1433, 2375, 2379, 3306, 5432, 6379, 9042, 9200, 11211, 27017]
      unless: { has: { $.metadata.annotations.*: { pattern: "(?i)^(internal|true)$" } } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: Service
              spec: { type: LoadBalancer, ports: [{ port: 5432 }] }
      valid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: Service
              spec: { type: LoadBalancer, ports: [{ port: 443 }] }

  - id: service-external-ips
    severity: low
    cwe: 923
    message: a service claims addresses, and so can intercept the cluster's traffic to them
    help: use a load balancer or an ingress
    match: { document: kubernetes, at: spec, has: { $.kind: Service, externalIPs: { kind: literal, pattern: "[.:]" } } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: Service
              spec: { externalIPs: [192.0.2.1] }
      valid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: Service
              spec: { externalIPs: [] }

  - id: ingress-without-tls
    severity: low
    cwe: 319
    message: an ingress has no TLS settings
    help: add `tls`, unless a load balancer in front ends TLS
    match:
      document: kubernetes
      at: spec
      has: { $.kind: Ingress, tls: { absent: true }, rules: {} }
      unless: { has: { $.metadata.annotations.*: { pattern: "(?i)arn:aws:acm|https|cert" } } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: networking.k8s.io/v1
              kind: Ingress
              spec: { rules: [{ host: example.com }] }
      valid:
        - files:
            app.yaml: |
              apiVersion: networking.k8s.io/v1
              kind: Ingress
              spec: { rules: [{ host: example.com }], tls: [{ secretName: a }] }

  - id: cluster-authentication-disabled
    severity: high
    cwe: 306
    message: a cluster component accepts every request
    help: turn anonymous access off, and authorise with `Webhook` or `RBAC`
    skip: test
    match:
      - { document: kubernetes, has: { $.kind: KubeletConfiguration, authentication.anonymous.enabled: true } }
      - document: kubernetes
        at: "**.spec.containers"
        has: { "{command,args}": { pattern: "^--(authorization-mode=.*AlwaysAllow|enable-skip-login(=true)?$)" } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: KubeletConfiguration
              authentication: { anonymous: { enabled: true } }
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", args: [--authorization-mode=AlwaysAllow] }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", args: [--authorization-mode=RBAC] }] }

  - id: cluster-tls-unverified
    severity: medium
    cwe: 295
    message: a cluster component does not check the certificate of what it connects to
    help: give it the authority's certificate
    match:
      - document: kubernetes
        at: [spec, clusters.cluster]
        has: { "{insecureSkipTLSVerify,insecure-skip-tls-verify}": true }
      - document: kubernetes
        at: "**.spec.containers"
        has: { "{command,args}": { pattern: "^--kubelet-insecure-tls(=true)?$" } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: APIService
              spec: { insecureSkipTLSVerify: true }
      valid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: APIService
              spec: { insecureSkipTLSVerify: false }
