# What a secret store prints is labelled like a secret variable: fit to be used, but not to be shown.
programs:
  - name: aws
    options:
      [--profile=, --region=, --output=, --endpoint-url=, --query=, --color=, --ca-bundle=, --cli-read-timeout=,
       --cli-connect-timeout=, --acl=, --policy --policy-document=, --cidr=, --port=, --desired-count=, --policy-arn=,
       --principal=, --with-decryption, --query-string --sql=, --dry-run --dryrun, --generate-cli-skeleton=?]
    dry_run: [--dry-run, --generate-cli-skeleton]
    does:
      - { do: query, language: sql, of: --sql, when: --sql }
      - { do: emit, label: secret-variable, when: --with-decryption }
      - do: emit
        label: secret-variable
        when_line: ^(secretsmanager (batch-)?get-secret-value|configure (export-credentials|get \S*(secret|token)))
    commands:
      s3:
        options: [--exclude=, --include=, --recursive]
        commands:
          cp: &copy
            does:
              - { do: read, of: 0, when_line: ' (s3|gs)://\S*$', match: "^[^:]+$", recursive: true }
              - { do: send, of: data, when_line: ' (s3|gs)://\S*$' }
              - { do: emit, label: network, when_line: ' (s3|gs)://\S* -$' }
          mv: *copy
          sync: *copy
  - name: gcloud
    options:
      [--project=, --account=, --configuration=, --format=, --verbosity=, --impersonate-service-account=, --zone=,
       --region=, --filter=, --member=, --role=, --source-ranges=, --command=, --dry-run, -h --help]
    dry_run: [--dry-run, -h]
    does:
      - { do: run, language: shell, of: --command, when_line: "compute ssh ", where: remote }
      - { do: emit, label: secret-variable, when_line: "^(secrets versions access|auth .*print-access-token)" }
    commands:
      storage:
        commands:
          cp mv: *copy
  - name: gsutil
    options: [-o=, -h=, -u=, -i=]
    commands:
      cp mv: *copy
      rsync: { options: [-d, -n, -x=], dry_run: -n }
  - name: az
    options:
      [--subscription=, -g --resource-group=, -n --name=, -o --output=, --query=, --public-access=, --mode=, --role=,
       --allow-blob-public-access=, --delete-destination=, --dryrun --dry-run --what-if, -h --help]
    dry_run: [--dryrun, -h]
    does:
      - do: emit
        label: secret-variable
        when_line: ^(keyvault secret show|account get-access-token|storage account keys list)
  - name: heroku
    options: [-a --app=, -r --remote=]
    commands:
      run: { does: [{ do: run, language: shell, where: remote }] }
      pg:psql psql: { options: [-c --command=], does: [{ do: query, language: sql, of: [-c, stdin] }] }
      auth:token: { does: [{ do: emit, label: secret-variable }] }
  - name: [fly, flyctl]
    options: [-a --app=, -c --config=, -t --access-token=, -C --command=, -h --help]
    dry_run: -h
    does: [{ do: run, language: shell, of: -C, where: remote }]
  - name: [vercel, vc]
    options: [-t --token=, -S --scope=, --cwd=]
  - name: [netlify, ntl]
  - name: wrangler
    options: [-c --config=, -e --env=, --command=, --file=, --local, --dry-run, -h --help]
    dry_run: [--dry-run, -h]
    does:
      - { do: query, language: sql, of: --command, unless: --local }
      - { do: query, language: sql, of: --file, file: true, when_line: ^d1, unless: --local }
  - name: firebase
    options: [-P --project=, --token=]

  - name: rclone
    options: [-n --dry-run, --config=, --exclude=, --include=, --filter=, --transfers=, --log-file=, --backup-dir=]
    dry_run: --dry-run
    commands:
      copy copyto: { does: [{ do: read, of: 0, match: "^[^:]+$", recursive: true }, { do: send, of: data }] }
  - name: s3cmd
    options: [-c --config=, -n --dry-run, -P --acl-public]
    dry_run: --dry-run
  - name: [mc, mcli]
    options: [--dry-run --fake]
    dry_run: --dry-run
  - name: [restic, rustic]
    options: [-r --repo=, -p --password-file=, -o --option=, -n --dry-run]
    dry_run: --dry-run
  - name: borg
    options: [-r --repo=, -n --dry-run]
    dry_run: --dry-run
  - name: [vault, bao]
    style: go
    options: [-address=, -namespace=, -mount=, -field=, -format=, -h -help]
    dry_run: -h
    does: [{ do: emit, label: secret-variable, when_line: "^(kv get|read secret/|print token)" }]

  - name: [terraform, tofu, tf]
    style: go
    options: [-chdir=, -var=, -var-file=, -target=, -replace=, -destroy, -auto-approve, -dry-run, -h -help]
    dry_run: [-dry-run, -h]
  - name: terragrunt
    style: go
    options: [-destroy, -auto-approve, -h -help]
    dry_run: -h
  - name: pulumi
    options: [-C --cwd=, -s --stack=, -y --yes, -f --skip-preview, --preview-only]
    dry_run: --preview-only
    commands:
      destroy down dn: {}
      up update: {}
  - name: [cdk, aws-cdk, cdktf]
    options: [-a --app=, -c --context=, --profile=, --require-approval=]
  - name: [serverless, sls, sst]
    options: [-s --stage=, -r --region=, -c --config=]
  - name: ansible
    options: [-m --module-name=, -a --args=, -i --inventory=, -u --user=, -l --limit=, -e --extra-vars=, -C --check]
    dry_run: --check
    does:
      - { do: run, language: shell, of: -a, where: remote }
      - { do: run, language: shell, of: -a, match: "\\bcmd=(?:\"([^\"]+)|'([^']+))", where: remote }
  - name: vagrant
    commands:
      ssh: { options: [-c --command=], does: [{ do: run, language: shell, of: -c, where: remote }] }

  - name: [mvn, mvnw]
    options: [-P --activate-profiles=, -D --define=, -f --file=, -s --settings=, -pl --projects=, -T --threads=]
  - name: [gradle, gradlew]
    options: [-p --project-dir=, -x --exclude-task=, -P=, -D=, -m --dry-run]
    dry_run: --dry-run
