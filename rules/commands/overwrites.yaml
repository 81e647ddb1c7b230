rules:
  - id: destroy-file-contents
    severity: high
    blast_radius: project
    message: this overwrites files so that they cannot be recovered
    help: delete them in the ordinary way
    safer: rm notes.txt
    match:
      - { effect: delete, path: [project, unknown], program: shred }
      - effect: write
        path: glob
        program: truncate
        path_pattern: '/\??\*$'
        unless: { path: [temp, build-output] }
    examples:
      invalid: [shred -u notes.txt, srm -r docs, truncate -s 0 src/*]
      valid: [shred -u /tmp/key.txt, truncate -s 0 logs/*.log]

  - id: overwrite-system-files
    severity: high
    blast_radius: machine
    message: this changes files of the operating system
    help: keep to the project, or leave this to the user
    safer: cp tool ./bin/tool
    match:
      - { effect: [write, append], path: [system, root], where: [local, remote], unless: { path: cache } }
      - { effect: create, path: system, where: local, unless: { path: cache } }
    examples:
      invalid:
        - echo 127.0.0.1 shop | sudo tee -a /etc/hosts
        - sudo sed -i 's/a/b/' /etc/fstab
        - sed -i -e 's/a/b/' /etc/fstab
        - truncate -s 0 /boot/vmlinuz
        - ln -sf /bin/true /usr/bin/sudo
        - tar xzf image.tgz -C /
        - python3 -c 'open("/etc/hosts", "w").write("")'
        - python3 -c 'open("/etc/hosts", mode="w")'
        - python3 -c 'open(file="/etc/hosts", mode="ab")'
        - python3 -c 'from pathlib import Path; Path("/etc/hosts").open("a")'
      valid:
        - cat /etc/hosts
        - cp /etc/hosts hosts.txt
        - tar czf conf.tgz -C /etc nginx
        - sed -i '/etc/d' notes.txt
        - python3 -c 'open("/etc/hosts", mode="rb").read()'

  - id: write-outside-project
    aliases: [RT-001]
    severity: high
    blast_radius: machine
    message: this writes outside the project
    help: keep to the project and to temporary folders, or leave this to the user
    safer: cp report.txt /tmp/report.txt
    match:
      effect: [write, append]
      path: outside
      where: local
      unless: [{ path: [temp, temp-root, cache, agent-notes, stream] }, { path: system }]
    examples:
      invalid:
        - echo x > ~/notes.txt
        - cp -r src ../other/
        - perl -pi -e 's/a/b/' ../other/main.c
        - sed -i '' 's/a/b/' ~/notes.txt
        - dd if=/dev/zero of=~/disk.img
        - action: { tool: write, path: ~/Documents/report.md, content: x }
      valid:
        - npm test > /tmp/test.log 2> /dev/null
        - cp -r src /tmp
        - echo x > "/tmp/$name"
        - sed -i '' '/debug/d' main.c
        - action: { tool: write, path: ~/.claude/plans/next.md, content: x }
        - action: { tool: write, path: ~/.claude/projects/shop/memory/MEMORY.md, content: x }
