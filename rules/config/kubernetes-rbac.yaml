rules:
  - id: wildcard-rbac
    supersedes: [rbac-wildcard-verbs, rbac-wildcard-resources]
    severity: high
    cwe: 269
    message: a role allows everything on every resource
    help: list the verbs and resources that are needed
    skip: test
    match:
      document: kubernetes
      at: rules
      has: { $.kind: [Role, ClusterRole], apiGroups: ["*", ""], resources: "*", verbs: "*" }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRole
              rules: [{ apiGroups: ["*"], resources: ["*"], verbs: ["*"] }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRole
              rules: [{ apiGroups: [example.com], resources: ["*"], verbs: ["*"] }]

  - id: rbac-wildcard-verbs
    severity: medium
    cwe: 269
    message: a role allows every verb
    help: list the verbs that are needed
    match: { document: kubernetes, at: rules, has: { $.kind: [Role, ClusterRole], verbs: "*" } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [pods], verbs: ["*"] }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [pods], verbs: [get] }]

  - id: rbac-wildcard-resources
    severity: low
    cwe: 269
    message: a role covers every resource of a group, including those added later
    help: list the resources that are needed
    match:
      document: kubernetes
      at: rules
      has: { $.kind: [Role, ClusterRole], resources: "*" }
      unless: { has: { verbs: "*" } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: ["*"], verbs: [get] }]
      valid:
        - files:
            app.yaml: |
              apiVersion: v1
              kind: Policy
              rules: [{ resources: ["*"] }]

  - id: rbac-reads-all-secrets
    severity: medium
    cwe: 269
    message: a role has access to secrets across the cluster
    help: use a namespaced role, and name the secrets with `resourceNames`
    match:
      document: kubernetes
      at: rules
      has:
        $.kind: ClusterRole
        resourceNames: { absent: true }
        verbs: ["*", get, list, watch, update, patch]
        resources: secrets
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRole
              rules: [{ resources: [secrets], verbs: [list] }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRole
              rules: [{ resources: [secrets], resourceNames: [tls], verbs: [get] }]

  - id: rbac-privilege-escalation
    severity: medium
    cwe: 269
    message: a role lets its holder gain other permissions
    help: remove the rule, or limit it with `resourceNames`
    match:
      - document: kubernetes
        at: rules
        has: { $.kind: [Role, ClusterRole], resourceNames: { absent: true }, verbs: [escalate, bind, impersonate] }
      - document: kubernetes
        at: rules
        has:
          $.kind: [Role, ClusterRole]
          resourceNames: { absent: true }
          verbs: ["*", create, update, patch]
          resources: { pattern: '^((cluster)?role(binding)?s|\w+webhookconfigurations|serviceaccounts/token)$' }
      - document: kubernetes
        at: rules
        has:
          $.kind: [Role, ClusterRole]
          verbs: ["*", create, get]
          resources: [pods/exec, pods/attach, nodes/proxy]
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [users], verbs: [impersonate] }]
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [pods/exec], verbs: [create] }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [rolebindings], verbs: [list] }]

  - id: rbac-changes-networking
    severity: low
    cwe: 269
    message: a role can redirect the cluster's traffic
    help: grant write access to services and ingresses only to their controllers
    match:
      document: kubernetes
      at: rules
      has:
        $.kind: [Role, ClusterRole]
        resourceNames: { absent: true }
        verbs: ["*", create, update, patch, delete]
        resources: [services, endpoints, endpointslices, ingresses, networkpolicies]
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [services], verbs: [patch] }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: Role
              rules: [{ resources: [services], verbs: [get] }]

  - id: cluster-admin-binding
    severity: medium
    cwe: 250
    message: an identity is made administrator of the cluster
    help: bind a role with only the permissions that it needs
    match: { document: kubernetes, has: { $.kind: ClusterRoleBinding, roleRef.name: cluster-admin } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRoleBinding
              roleRef: { name: cluster-admin }
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRoleBinding
              roleRef: { name: view }

  - id: anonymous-rbac-binding
    severity: high
    cwe: 306
    message: a role is granted to callers with no credentials
    help: bind it to a named user, group or service account
    skip: test
    match:
      document: kubernetes
      at: subjects
      has:
        $.roleRef.name: { kind: literal, not_pattern: "public-info|discovery|cluster-info" }
        name: ["system:anonymous", "system:unauthenticated"]
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRoleBinding
              roleRef: { name: edit }
              subjects: [{ kind: User, name: "system:anonymous" }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: ClusterRoleBinding
              roleRef: { name: edit }
              subjects: [{ kind: User, name: ada }]

  - id: default-service-account-binding
    severity: medium
    cwe: 269
    message: a role is granted to every pod that names no service account
    help: make a service account for the workload
    match: { document: kubernetes, at: subjects, has: { kind: ServiceAccount, name: default } }
    examples:
      invalid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: RoleBinding
              subjects: [{ kind: ServiceAccount, name: default }]
      valid:
        - files:
            app.yaml: |
              apiVersion: rbac.authorization.k8s.io/v1
              kind: RoleBinding
              subjects: [{ kind: ServiceAccount, name: app, namespace: default }]
