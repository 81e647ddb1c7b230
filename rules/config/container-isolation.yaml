rules:
  - id: privileged-container
    severity: high
    cwe: 250
    message: a container runs with all the host's privileges
    help: remove `privileged`, and add only the capabilities that it needs
    skip: test
    match:
      - document: kubernetes
        at: "**.{containers,initContainers,ephemeralContainers}"
        has: { "securityContext.{privileged,windowsOptions.hostProcess}": [true, "yes"] }
      - { document: compose, at: services.*, has: { privileged: [true, "true", "yes"] } }
      - document: terraform
        at:
          - resource.aws_ecs_task_definition.*.container_definitions
          - resource.docker_container.*
          - resource.kubernetes_*.*.**.security_context
        has: { privileged: true }
    examples:
      invalid:
        - files:
            pod.yaml: |
              a: 1
              ---
              apiVersion: v1
              kind: Pod
              base: &base
                privileged: true # finding
              spec:
                containers:
                  - name: {{ .Values.name }}
                    {{- include "more" . }}
                    securityContext: { <<: *base }
        - files: { compose.yaml: "services: { app: { privileged: true } }" }
        - files: { compose.yaml: "services: { app: { privileged: yes } }" }
      valid:
        - files: { values.yaml: "containers: [{ securityContext: { privileged: true } }]" }
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { privileged: {{ .Values.privileged }} } }] }

  - id: runtime-socket-mounted
    severity: medium
    cwe: 250
    message: a container is given the container runtime's socket, and so control of the host
    help: remove the mount, or put a proxy that allows only the needed calls in front of it
    match:
      - document: kubernetes
        at: "**.spec.volumes"
        has: { hostPath.path: &socket { pattern: '(docker|containerd|crio|podman)\.sock(:|$)' } }
      - document: compose
        at: services.*
        has: { "{volumes,volumes.source}": *socket }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { volumes: [{ hostPath: { path: /var/run/docker.sock } }] }
        - files: { compose.yaml: 'services: { app: { volumes: ["/var/run/docker.sock:/var/run/docker.sock:ro"] } }' }
      valid:
        - files: { compose.yaml: 'services: { app: { volumes: ["./docker:/app"] } }' }

  - id: sensitive-host-mount
    supersedes: host-path-volume
    severity: medium
    cwe: 668
    message: a system folder of the host is mounted in a container
    help: mount only the files that it needs, read-only
    match:
      - document: kubernetes
        at: "**.spec.volumes"
        has:
          hostPath.path:
            pattern: '^/((etc|proc|sys|root|home|dev|boot|usr|var|run|var/run|var/lib/(kubelet|docker))/?)?(:|$)'
      - document: compose
        at: services.*
        has:
          volumes.source:
            pattern: '^/((etc|proc|sys|root|home|dev|boot|usr|var|run|var/run|var/lib/(kubelet|docker))/?)?(:|$)'
      - document: compose
        at: services.*.volumes
        has:
          "@value":
            pattern: '^/((etc|proc|sys|root|home|dev|boot|usr|var|run|var/run|var/lib/(kubelet|docker))/?)?(:|$)'
        unless: { has: { "@value": { not_pattern: ":" } } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { volumes: [{ hostPath: { path: / } }] }
        - files: { compose.yaml: 'services: { app: { volumes: ["/etc:/host/etc"] } }' }
      valid:
        - files: { compose.yaml: 'services: { app: { volumes: ["/etc/localtime:/etc/localtime:ro", /home] } }' }

  - id: host-path-volume
    severity: low
    cwe: 668
    message: a pod mounts a folder of its node
    help: use a persistent volume or `emptyDir`
    match:
      document: kubernetes
      at: "**.spec.volumes"
      has: { hostPath.path: { kind: literal, not_pattern: '\.sock$' } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { volumes: [{ hostPath: { path: /data } }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { volumes: [{ emptyDir: {} }] }

  - id: host-namespace
    severity: medium
    cwe: 653
    message: a container shares the host's network, processes or memory
    help: remove the setting, unless it is an agent for the host itself
    match:
      - { document: kubernetes, at: "**.spec", has: { "{hostNetwork,hostPID,hostIPC}": true } }
      - { document: compose, at: services.*, has: { "{network_mode,pid,ipc,userns_mode,uts,cgroup}": host } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { hostPID: true }
        - files: { compose.yaml: "services: { app: { network_mode: host } }" }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { hostNetwork: false }
        - files:
            chart/templates/pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec:
                {{- if .Values.hostNetwork }}
                hostNetwork: true
                {{- end }}

  - id: host-port
    severity: medium
    cwe: 668
    message: a container listens on a port of its node, around services and network policies
    help: remove `hostPort`, and use a service
    match:
      document: kubernetes
      at: "**.spec.{containers,initContainers}.ports"
      has: { hostPort: { kind: literal, not_pattern: ^0$ } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", ports: [{ hostPort: 80 }] }] }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", ports: [{ containerPort: 80 }] }] }

  - id: dangerous-capability
    severity: medium
    cwe: 250
    message: a container is given a capability that reaches beyond it
    help: remove it, or add a narrower one
    match:
      - document: kubernetes
        at: "**.spec.{containers,initContainers}"
        has:
          securityContext.capabilities.add:
            pattern: "(?i)^(CAP_)?(ALL|SYS_(ADMIN|MODULE|RAWIO|PTRACE|BOOT)|NET_ADMIN|DAC_READ_SEARCH|BPF)$"
      - document: compose
        at: services.*
        has:
          cap_add: { pattern: "(?i)^(CAP_)?(ALL|SYS_(ADMIN|MODULE|RAWIO|PTRACE|BOOT)|NET_ADMIN|DAC_READ_SEARCH|BPF)$" }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { capabilities: { add: [SYS_ADMIN] } } }] }
        - files: { compose.yaml: "services: { app: { cap_add: [ALL] } }" }
      valid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { containers: [{ image: "app:1", securityContext: { capabilities: { drop: [ALL] } } }] }

  - id: container-confinement-disabled
    severity: medium
    cwe: 693
    message: seccomp, AppArmor or SELinux is turned off for a container
    help: use the runtime's default profile
    match:
      - document: kubernetes
        at: "**.securityContext"
        has:
          "{seccompProfile.type,appArmorProfile.type,procMount,seLinuxOptions.type}": [Unconfined, Unmasked, spc_t]
      - { document: kubernetes, at: "**.metadata.annotations", has: { 'container\.apparmor*': unconfined } }
      - { document: compose, at: services.*, has: { security_opt: { pattern: "[:=](unconfined|disable)$" } } }
    examples:
      invalid:
        - files:
            pod.yaml: |
              apiVersion: v1
              kind: Pod
              spec: { securityContext: { seccompProfile: { type: Unconfined } } }
        - files: { compose.yaml: 'services: { app: { security_opt: ["seccomp:unconfined"] } }' }
      valid:
        - files: { compose.yaml: 'services: { app: { security_opt: ["no-new-privileges:true"] } }' }
