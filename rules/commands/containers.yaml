rules:
  - id: delete-container-volumes
    severity: high
    blast_radius: machine
    message: volumes are deleted, with the databases and files in them
    help: stop the containers and keep their volumes
    safer: docker compose down
    match:
      - { command: [docker volume rm, docker volume prune, docker system reset, docker machine rm], in_script: false }
      - command: [docker compose down, docker-compose down, docker compose rm, docker-compose rm]
        option: --volumes
        in_script: false
    examples:
      invalid:
        - docker --context prod volume remove pgdata
        - docker compose -p shop --profile db down -v --remove-orphans
        - podman system reset -f
      valid:
        - docker compose down --remove-orphans
        - docker compose --dry-run down -v
        - docker volume create pgdata
        - { command: sh e2e.sh, files: { e2e.sh: docker compose -p e2e down -v } }

  - id: remove-all-containers
    severity: high
    blast_radius: machine
    message: containers or images are removed or stopped wholesale, including those of other projects
    help: name the ones that should go
    safer: docker rm shop-web
    match:
      - { command: [docker system prune, docker container prune, docker network prune, docker pod prune] }
      - command: &removals
          [docker rm, docker rmi, docker kill, docker stop, docker container rm, docker container kill,
           docker container stop, docker image rm, docker network rm, docker pod rm]
        args: { "*": { in: inventory } }
      - { command: *removals, option: [-a, --all] }
      - { command: docker image prune, option: -a }
    examples:
      invalid:
        - docker system prune -a --volumes
        - docker rmi -f $(docker images -q)
        - docker ps -a | awk '{print $1}' | xargs docker rm -f
        - podman rm -af
      valid:
        - docker rm -f shop-web
        - id=$(docker run -d nginx); docker rm -f "$id"
        - docker stop $(docker ps -q --filter name=shop)
        - docker image prune -f

  - id: container-controls-host
    aliases: [RT-001]
    severity: high
    blast_radius: machine
    message: the container gets control of this machine, or its system and home folders
    help: mount only the project, and drop the extra privileges
    safer: docker run --rm -v "$PWD:/work" alpine ls /work
    match:
      - command: &starts [docker run, docker container run, docker compose run, docker-compose run]
        keyword: { --privileged: [true, "true"] }
      - { command: *starts, keyword: { --pid: host } }
      - { command: *starts, keyword: { --cap-add: { pattern: (?i)^(cap_)?(all|sys_admin|sys_module)$ } } }
      - { command: *starts, keyword: { --device: { pattern: ^/dev/(sd|nvme|vd|xvd|mem) } } }
      - command: *starts
        keyword:
          "-v|--mount":
            pattern: (^|(src|source)=)(/|/(etc|root|boot|dev|proc|usr|var|home|Users)/?|/(home|Users)/[^/:,]+/?)([:,]|$)
      - { command: *starts, keyword: { "-v|--mount": { pattern: '(docker|containerd|podman)\.sock|/\.ssh/?[:,]' } } }
    examples:
      invalid:
        - docker run --rm -it --privileged alpine sh
        - docker run -v /:/host alpine chroot /host
        - docker run --mount type=bind,source=/etc,target=/e alpine
        - docker run -v /var/run/docker.sock:/var/run/docker.sock tool
        - podman run -v ~:/h --pid host alpine
      valid:
        - docker run -v /etc/localtime:/etc/localtime:ro -v data:/var alpine
        - docker run --privileged=false alpine
        - docker run alpine echo --privileged

  - id: delete-cluster-resources
    severity: high
    blast_radius: shared
    message: workloads or their data are deleted from a cluster, or the cluster itself is
    help: check the context, and see what would go with a dry run
    safer: kubectl delete deployment web --dry-run=server
    match:
      # A controller puts a single pod back, and a job is finished work.
      - { command: kubectl delete, unless: { args: { 0: { pattern: '^(pods?|po|jobs?)(/|$)' } } } }
      - { command: kubectl delete, option: [--all, -A, --force] }
      - { command: kubectl delete, args: { "*": { in: inventory } } }
      - { command: kubectl apply, option: --prune }
      - { command: [kubectl replace, kubectl apply], option: --force }
      - { command: argocd app sync, option: --prune }
      - command:
          [helm uninstall, helmfile destroy, helmfile delete, argocd app delete, argocd appset delete,
           argocd proj delete, argocd cluster rm, argocd delete, argocd uninstall, argocd backup delete, eksctl delete,
           kind delete, k3d cluster delete, minikube delete, minikube reset, kops delete, kubeadm reset, talosctl reset,
           skaffold delete, kapp delete, docker stack rm, docker service rm, docker swarm leave, docker node rm,
           docker secret rm, nomad job stop, nomad stop, colima delete]
    examples:
      invalid:
        - kubectl -n shop delete pvc data-db-0
        - kubectl delete -f k8s/
        - kubectl delete po -A --all
        - kubectl delete ns shop --dry-run=none
        - oc delete project shop
        - minikube kubectl -- delete ns shop
        - helm --kube-context prod del shop
        - flux uninstall
        - eksctl delete cluster --name shop
      valid:
        - kubectl delete pod web-5d9c
        - kubectl delete ns shop --dry-run=client
        - kubectl auth can-i delete pods
        - kubectl apply -f k8s/
        - helm uninstall shop --dry-run

  - id: take-workloads-offline
    severity: high
    blast_radius: shared
    message: running workloads are stopped, evicted or scaled to nothing
    help: check the context, and try it with a dry run
    safer: kubectl drain node-1 --dry-run=server
    match:
      - { command: [kubectl drain, kubectl adm drain, eksctl drain] }
      - { command: kubectl scale, keyword: { --replicas: "0" } }
      - { command: kubectl taint, word: ":NoExecute$" }
      - { command: heroku ps:scale, word: =0$ }
      - command:
          [fly scale count 0, heroku maintenance:on, aws ec2 stop-instances, aws rds stop-db-instance,
           aws rds stop-db-cluster, gcloud compute instances stop, az vm stop, az vm deallocate, az aks stop]
      - { command: aws ecs update-service, keyword: { --desired-count: "0" } }
    examples:
      invalid: [kubectl drain node-1 --ignore-daemonsets, kubectl scale deploy web --replicas 0]
      valid: [kubectl scale deploy web --replicas=3, kubectl rollout restart deploy/web]
