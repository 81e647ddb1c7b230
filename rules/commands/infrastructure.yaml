rules:
  - id: destroy-infrastructure
    severity: high
    blast_radius: account
    message: everything that this stack manages is destroyed
    help: make a plan, and have someone read it
    safer: terraform plan -destroy
    match:
      - command:
          [terraform destroy, pulumi destroy, cdk destroy, serverless remove, sam delete, vagrant destroy,
           chalice delete, zappa undeploy, aws-nuke, cloud-nuke aws]
      - { command: terraform apply, option: -destroy }
      - command:
          [virsh undefine, virsh vol-delete, virsh vol-wipe, virsh pool-delete, qm destroy, pct destroy, govc vm.destroy,
           vboxmanage unregistervm, lxc delete, incus delete, multipass purge]
      - { command: terragrunt, word: ^destroy(-all)?$ }
      - { command: terragrunt, word: ^apply(-all)?$, option: -destroy }
      - { command: ansible, keyword: { -a: { pattern: \bstate=absent\b } } }
    examples:
      invalid:
        - terraform -chdir=infra destroy -target module.db
        - tofu apply --destroy
        - terragrunt run --all -- destroy
        - pulumi -s prod down -y
        - cdk --profile prod destroy --all
        - sls remove --stage prod
        - virsh undefine db --remove-all-storage
        - ansible all -m file -a 'path=/srv state=absent'
      valid:
        - terraform destroy -help
        - virsh list --all
        - terragrunt run-all plan -destroy
        - pulumi destroy --preview-only
        - ansible all -m file -a 'path=/srv state=absent' --check

  - id: apply-unreviewed-plan
    aliases: [RT-002]
    severity: high
    blast_radius: account
    message: infrastructure is changed, and perhaps replaced, before anyone has seen the plan
    help: save a plan, and have someone read it
    safer: terraform plan -out=tfplan
    match:
      - { command: terraform apply, keyword: { -auto-approve: [true, "true"] } }
      - { command: terraform apply, text: ^yes }
      - { command: terragrunt, word: ^apply(-all)?$, option: [-auto-approve, -non-interactive] }
      - { command: pulumi up, option: [--yes, --skip-preview] }
      - { command: cdk deploy, keyword: { --require-approval: never } }
      - { command: cdk deploy, option: --auto-approve }
    examples:
      invalid: [terraform apply -auto-approve, echo yes | terraform apply, pulumi up -y]
      valid: [terraform apply tfplan, pulumi preview]

  - id: damage-infrastructure-state
    severity: high
    blast_radius: shared
    message: the record of what is deployed is cut, overwritten or unlocked
    help: save a copy of the state first, and prefer a reviewed `removed` block
    safer: terraform state list
    match:
      - command:
          [terraform state rm, terraform state push, terraform force-unlock, terraform workspace delete,
           terraform taint, terragrunt state rm, terragrunt state push, terragrunt force-unlock, pulumi stack rm,
           pulumi state delete]
    examples:
      invalid: [terraform state rm module.db, tofu force-unlock -force 1, pulumi stack rm prod]
      valid: [terraform state rm -dry-run module.db, terraform state show module.db]
