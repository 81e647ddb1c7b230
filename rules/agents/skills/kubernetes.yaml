skills:
  - id: kubernetes
    description: Kubernetes workloads, pod security, RBAC, networking and rollouts; load when editing manifests or charts, or before changing a cluster with kubectl.
    stack: [kubernetes]
    rules:
      - privileged-container
      - container-may-run-as-root
      - privilege-escalation-allowed
      - host-namespace
      - sensitive-host-mount
      - wildcard-rbac
      - cluster-admin-binding
      - service-external-ips
      - unpinned-image
      - delete-cluster-resources
    guidance: |
      ## Before changing a cluster

      - Name `--context` and `--namespace` in each command; the current context may be production.
      - Preview with `kubectl diff` or `apply --dry-run=server`, and follow with `kubectl rollout status`.
      - Deleting a namespace deletes its claims, and with the usual `Delete` reclaim policy their disks. Deleting a CRD
        deletes every object of that kind.

      ## Pod security

      Label namespaces `pod-security.kubernetes.io/enforce: restricted`, and give each container:

      ```yaml
      securityContext:
        runAsNonRoot: true
        allowPrivilegeEscalation: false
        readOnlyRootFilesystem: true
        capabilities: { drop: [ALL] }
        seccompProfile: { type: RuntimeDefault }
      ```

      - `runAsNonRoot` needs a numeric user, from the image or `runAsUser`. Mount an `emptyDir` where the program
        writes.
      - Set `automountServiceAccountToken: false` unless the pod calls the API.
      - Secrets are only base64-encoded, so keep their manifests out of git. `list` on secrets reveals their values, and
        the right to create pods reaches every secret in the namespace.

      ## Staying available

      - Set CPU and memory requests and a memory limit. An autoscaler's utilization target is a share of the request.
        Leave `replicas` out of a Deployment that is autoscaled.
      - Readiness controls traffic; liveness restarts the container, so it must not test a database. Probes time out
        after one second by default. Cover slow starts with a `startupProbe`.
      - Traffic can still arrive after SIGTERM. Add a short `preStop` sleep, within the 30-second grace period.
      - A PodDisruptionBudget with `minAvailable` equal to the replica count blocks node drains.
      - Editing a ConfigMap restarts nothing, and never updates variables or `subPath` mounts. Put its checksum in a pod
        annotation.
      - Pin images by digest. A Deployment's selector cannot be changed.

      ## Networking

      Pods accept all traffic until a NetworkPolicy selects them. Start from deny-all and allow DNS on UDP and TCP 53.
      `namespaceSelector` and `podSelector` in one list item must both match; as two items, either may.

      ## What was replaced

      - ingress-nginx was retired in March 2026 and gets no security fixes. Use a Gateway API controller and
        `HTTPRoute`.
      - In 1.36, Service `externalIPs` is deprecated and `gitRepo` volumes no longer run.
      - Read EndpointSlices; `Endpoints` is deprecated.
      - A sidecar is an init container with `restartPolicy: Always`, which lets Jobs finish.
