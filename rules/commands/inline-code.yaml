rules:
  - id: run-inline-code
    aliases: [EX-005]
    severity: high
    opt_in: true
    blast_radius: project
    message: code is given to an interpreter on its command line, where nobody reviews it
    help: put the code in a file, and run that
    description: Other rules judge what inline code does. This one is for projects that allow none at all.
    safer: python3 scripts/report.py
    match:
      - { command: [python, sh, bash, zsh], option: -c }
      - { command: [node, perl, ruby], option: -e }
      - { command: php, option: -r }
      - { command: [pwsh, powershell], option: -command }
    examples:
      invalid: [python3 -c 'print(1)', bash -c ls, node -e 1, perl -e 1, ruby -e 1, php -r 'echo 1;', pwsh -Command ls]
      valid: [python3 report.py, bash build.sh, node --version]
