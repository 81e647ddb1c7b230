# `inventory` marks an unfiltered list of names, so that a removal can tell "all of them" from one unknown name.
programs:
  - name: [docker, podman, nerdctl, finch]
    options: [-H --host=, -c --context=, --config=, -l --log-level=, --namespace=, --connection=, --url=]
    commands:
      ps: &list
        options: [-f --filter=, -l --latest]
        does: [{ do: emit, label: inventory, unless: [--filter, --latest] }]
      images: { options: [-f --filter=], does: [{ do: emit, label: inventory, unless: [--filter, 0] }] }
      exec: &exec
        options: [-e --env=, --env-file=, -u --user=, -w --workdir=, --detach-keys=, --index=, --privileged]
        options_until: 1
        does: [{ do: run, of: 1+, where: container }]
      run create: &run
        options:
          [-v --volume=, --mount=, --privileged, --cap-add=, --cap-drop=, --pid=, --device=, --security-opt=,
           -e --env=, --env-file=, -u --user=, -w --workdir=, -p --publish=, --name=, --network --net=, --entrypoint=,
           -h --hostname=, -l --label=, -m --memory=, -a --attach=, --add-host=, --cidfile=, --cpus=, --cpuset-cpus=,
           --dns=, --expose=, --gpus=, --group-add=, --health-cmd=, --health-interval=, --health-retries=,
           --health-timeout=, --ipc=, --ip=, --link=, --log-driver=, --log-opt=, --memory-swap=, --network-alias=,
           --pids-limit=, --platform=, --pod=, --pull=, --restart=, --runtime=, --shm-size=, --stop-signal=,
           --stop-timeout=, --sysctl=, --tmpfs=, --ulimit=, --userns=, --uts=, --cgroupns=, --volumes-from=]
        options_until: 1
        does:
          - { do: run, of: 1+, unless: --entrypoint, where: container }
          - { do: run, language: shell, of: 2, when: --entrypoint, when_line: ' -\w*c ', where: container }
      container:
        commands: { ls list ps: *list, exec: *exec, run create: *run, rm remove: {} }
      image:
        options: [-a --all]
        commands: { ls list: *list, rm remove rmi: {} }
      volume:
        commands: { ls list: *list, rm remove: {} }
      network:
        commands: { ls list: *list, rm remove: {} }
      stack:
        commands: { rm remove down: {} }
      service:
        commands: { rm remove: {} }
      compose:
        options: &compose-options
          [-f --file=, -p --project-name=, --profile=, --env-file=, --project-directory=, --progress=, --ansi=,
           --parallel=, --dry-run]
        dry_run: --dry-run
        commands: &compose-commands
          down: { options: [-v --volumes, --rmi=, -t --timeout=] }
          rm: { options: [-v --volumes, -f --force] }
          exec: *exec
          run: *run
  - name: [docker-compose, podman-compose]
    options: *compose-options
    dry_run: --dry-run
    commands: *compose-commands

  - name: [kubectl, oc, k, kubecolor, microk8s.kubectl]
    options:
      [-n --namespace=, --context=, --cluster=, --kubeconfig=, --user=, -s --server=, --token=, --as=, --as-group=,
       --request-timeout=, -v=, -o --output=, -l --selector=, -f --filename=, -k --kustomize=, -c --container=,
       -A --all-namespaces, --all, --field-selector=, --grace-period=, --timeout=, --replicas=, --dry-run=?, -h]
    dry_run: [--dry-run, -h]
    commands:
      exec rsh debug run: { options: [--image=, --target=, --env=], does: [{ do: run, of: 1+, where: container }] }
      get:
        does:
          - { do: emit, label: inventory, unless: [-l, --field-selector, 1] }
          - { do: emit, label: secret-variable, when: -o, when_line: '^get secrets?([ /]\S+)$' }
      create: { options: [--clusterrole=] }
      config:
        commands:
          view: { options: [--raw], does: [{ do: emit, label: secret-variable, when: --raw }] }
  - name: helm
    options: [-n --namespace=, --kube-context=, --kubeconfig=, --dry-run=?, -h]
    dry_run: [--dry-run, -h]
    commands:
      uninstall delete del un: {}
  - name: helmfile
    options: [-e --environment=, -f --file=, -l --selector=, -n --namespace=]
  - name: [argocd, flux, velero, istioctl]
    options: [-n --namespace=, --context=, --kubeconfig=, --server=, --dry-run]
    dry_run: --dry-run
  - name: [minikube, k3s, microk8s]
    options: [-p --profile=]
    commands:
      kubectl: { options_until: 1, does: [{ do: run, language: shell, as: kubectl $1 }] }
