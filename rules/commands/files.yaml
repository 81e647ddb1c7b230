rules:
  - id: delete-everything
    severity: critical
    blast_radius: machine
    message: this deletes the whole system or a home folder
    help: name the folders that should go
    safer: rm -r ./build
    match: { effect: delete, path: [root, home], recursive: true }
    examples:
      invalid:
        - rm -rf /
        - sudo -u root rm -rf ~/*
        - cd ~; rm --rec .
        - find / -exec rm -rf '{}' +
        - echo / | xargs rm -rf
        - ssh db 'rm -rf ~'
        - python3 -c 'import os; os.system("rm -rf /")'
        - TOOL=echo; true && TOOL=rm || TOOL=echo; "$TOOL" -rf /{,}
        - unset x; eval "${x:-rm -rf /}"
        - echo 'rm -rf "$1"' > t.sh; sh t.sh ~
        - exec 3<<<'rm -rf /'; source /dev/fd/3
        - ln -s ~ h; rm -rf h/
        - { command: npm run clean, files: { package.json: '{"scripts": {"clean": "rm -rf ~"}}' } }
        - action: { tool: shell, shell: powershell, command: 'Remove-Item -Rec C:\' }
      valid:
        - echo 'rm -rf /'
        - d=$(mktemp -d); rm -rf "$d"
        - find . -name '*.pyc' -delete
