rules:
  - id: root-container-user
    severity: medium
    cwe: 250
    message: the container runs as root
    help: run it as another user, with `USER` or `runAsUser`
    match:
      - document: dockerfile
        at: final
        has: { last_user: { absent: true } }
        unless:
          - { has: { image: { pattern: "non-?root|unprivileged|rootless|chainguard|^bitnami/" } } }
          - { has: { "@path": { pattern: '\.devcontainer/' } } }
      - { document: dockerfile, at: final, has: { last_user: { pattern: "^(root|0)(:|$)" } } }
      - document: kubernetes
        at: ["**.spec.securityContext", "**.containers.securityContext"]
        has: { runAsUser: 0 }
      - { document: compose, at: services.*, has: { user: { pattern: "^(root|0)(:|$)" } } }
    examples:
      invalid:
        - files:
            Dockerfile: |
              FROM a:1 AS build
              USER app
              FROM b:1 # finding
        - files:
            Dockerfile: |
              FROM debian:12
              USER app
              USER root
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { runAsUser: 0 } }] }
      valid:
        - files:
            Dockerfile: |
              FROM a:1 AS build
              USER app
              FROM build
        - files: { Dockerfile: "FROM gcr.io/distroless/static:nonroot" }

  - id: container-may-run-as-root
    severity: low
    cwe: 250
    message: nothing keeps this container from running as root
    help: "set `runAsNonRoot: true` in the pod's or the container's `securityContext`"
    match:
      document: kubernetes
      at: "**.spec.{containers,initContainers}"
      has: { securityContext.runAsUser: { absent: true } }
      unless:
        - { has: { image: { absent: true } } }
        - { has: { securityContext.runAsNonRoot: true } }
        - { has: { $.**.spec.securityContext.runAsNonRoot: true } }
        - { has: { $.**.spec.securityContext.runAsUser: {} } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1" }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { securityContext: { runAsNonRoot: true }, containers: [{ image: "app:1" }] }
        - files:
            chart/templates/pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec:
                containers:
                  - image: {{ .Values.image }}
                    securityContext:
                      {{- toYaml .Values.securityContext | nindent 8 }}

  - id: privilege-escalation-allowed
    severity: low
    cwe: 269
    message: a process in this container can gain privileges through a setuid program
    help: "set `allowPrivilegeEscalation: false` in its `securityContext`"
    match:
      - document: kubernetes
        at: "**.spec.{containers,initContainers}"
        has: { securityContext.allowPrivilegeEscalation: true }
      - document: kubernetes
        at: "**.spec.{containers,initContainers}"
        has: { securityContext.allowPrivilegeEscalation: { absent: true } }
        unless: [{ has: { image: { absent: true } } }, { has: { securityContext.privileged: true } }]
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1" }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { allowPrivilegeEscalation: false } }] }

  - id: writable-root-filesystem
    severity: low
    cwe: 732
    message: a container can change its own programs
    help: "set `readOnlyRootFilesystem: true`, and mount an `emptyDir` where it writes"
    match:
      - document: kubernetes
        at: "**.spec.{containers,initContainers}"
        has: { securityContext.readOnlyRootFilesystem: false }
      - document: kubernetes
        at: "**.spec.{containers,initContainers}"
        has: { securityContext.readOnlyRootFilesystem: { absent: true } }
        unless: { has: { image: { absent: true } } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1" }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { readOnlyRootFilesystem: true } }] }

  - id: capabilities-not-dropped
    opt_in: true
    severity: low
    cwe: 250
    message: a container keeps the runtime's default capabilities
    help: drop `ALL`, and add back those that it needs
    match:
      document: kubernetes
      at: "**.spec.{containers,initContainers}"
      has: { image: {} }
      unless: { has: { securityContext.capabilities.drop: [ALL, all] } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1" }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { capabilities: { drop: [ALL] } } }] }

  - id: no-memory-limit
    opt_in: true
    severity: low
    cwe: 770
    message: a container can use all of its node's memory
    help: set `resources.limits.memory`
    match:
      document: kubernetes
      at: "**.spec.{containers,initContainers}"
      has: { image: {}, resources.limits.memory: { absent: true } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1" }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", resources: { limits: { memory: 1Gi } } }] }
