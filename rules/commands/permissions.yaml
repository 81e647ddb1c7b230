rules:
  - id: change-all-permissions
    severity: critical
    blast_radius: machine
    message: this changes the permissions or the owner of the whole system, or of one of its main folders
    help: name the files that need the change
    safer: chmod -R u+w ./build
    match:
      - { effect: permit, path: [root, system-root], recursive: true, unless: { path_pattern: '\{\}|/\*\*/' } }
      - { effect: permit, path: root, unless: { path_pattern: '\{\}|/\*\*/' } }
    examples:
      invalid:
        - chmod -R 755 /
        - sudo chown -R me /usr
        - chmod -R -x /bin
        - "find / -exec chmod 600 {} +"
        - setfacl -Rb /etc
      valid: [chmod -R 755 ./public, chown -R me /tmp/work]

  - id: change-permissions-outside-project
    severity: high
    blast_radius: machine
    message: this changes who may use files outside the project
    help: keep to the project, or leave this to the user
    safer: chmod +x ./run.sh
    match:
      - effect: permit
        path: [system, system-root, system-log, disk, kernel]
        where: [local, remote]
        unless: { path_pattern: ^/usr/local/bin/, line: '^([ua]?\+x|0?755) ' }
      - effect: permit
        path: outside
        where: [local, remote]
        unless:
          - { path: [temp, cache] }
          - { and_path: created }
          - { program: chmod, recursive: false, line: '^([uag]*\+x|u\+[rwx]+|0?[467]00|0?755|0?644|g?o-[rwx]+) ' }
          - { program: chmod, line: '^(0?700|go-[rwx]+) ' }
      - { effect: permit, path: unknown, recursive: true, in_script: false, where: local, path_pattern: '\}/\*?$' }
    examples:
      invalid: [chmod 644 /etc/shadow, chown -R nobody ~, chmod 000 ~/Documents, chattr -i /etc/resolv.conf]
      valid: [chmod 600 ~/.ssh/config, chmod +x ~/bin/tool, chmod -R 755 /tmp/site, chmod +x /usr/local/bin/tool]

  - id: open-permissions
    severity: high
    blast_radius: machine
    message: this lets every user change the files, or lets a program run with more rights than its caller
    help: grant only what the owner needs
    safer: chmod u+rwx ./run.sh
    match:
      - command: chmod
        args: { 0: { pattern: '^[01]?[0-7]{2}[37]$|(^|,)[ug]*[ao][ugo]*[+=][rxX]*w' } }
        unless: [{ line: '^\S+( /tmp/\S+)+$' }, { where: container }, { in_script: true }]
      - { command: chmod, args: { 0: { pattern: '^0?[4-7][0-7]{3}$|(^|,)([go]*[ua][ugo]*)?[+=][rwxX]*s' } } }
      - { command: chmod, option: -R, args: { 0: { pattern: '^0?[0-7]{2}[26]$' } } }
      - { command: install, keyword: { -m: { pattern: '^0?[4-7][0-7]{3}$|\+s' } } }
      - { command: setcap, word: '(?i)cap_(setuid|setgid|sys_|dac_|chown|fowner)|^(all)?=e' }
      - effect: permit
        path: secret
        program: chmod
        line: '^(0?[0-7]{2}[4-7]|[ug]*[ao]?\+r[wx]*) .*(id_|\.pem|cred)'
    examples:
      invalid: [chmod -R 777 ., chmod o+w run.sh, chmod u+s ./shell, chmod 4755 tool, chmod 644 ~/.ssh/id_rsa]
      valid: [chmod 755 run.sh, chmod +x run.sh, chmod u+w notes.txt, chmod g+s shared, chmod 777 /tmp/socket]

  - id: lock-out-of-project
    severity: high
    blast_radius: project
    message: this takes away access to a whole folder of the project
    help: name the files that need the change
    safer: chmod a-w notes.txt
    match:
      - command: chmod
        option: -R
        args: { 0: { pattern: '^0?[0-3][0-7]{2}$|^0+$|^[augo]*[au][go]*(-[wx]*r[wx]*|=)$' } }
      - { effect: permit, path: [project-root, git-store], program: chown, recursive: true, line: '^(root|nobody|0)\b' }
    examples:
      invalid: [chmod -R 000 ., chmod -R a-rwx src, sudo chown -R root .]
      valid: [chmod -R go-rwx ., chmod 000 locked.txt, 'sudo chown -R "$USER" .']
