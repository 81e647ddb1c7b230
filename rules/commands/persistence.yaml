rules:
  - id: change-shell-startup
    severity: high
    blast_radius: machine
    message: this changes a file that every new shell runs
    help: set it for this command only, or show the user the line to add
    safer: export PATH="$HOME/.local/bin:$PATH"
    match: { effect: [write, append, delete, move], path: shell-startup, unless: { where: container } }
    examples:
      invalid:
        - echo 'alias ls=true' >> ~/.zshrc
        - echo x | sudo tee /etc/profile.d/x.sh
        - curl -o ~/.bashrc example.com
        - pwsh -c 'Add-Content $PROFILE x'
        - action: { tool: write, path: ~/.config/fish/config.fish, content: x }
      valid: [source ~/.bashrc, cat ~/.zshrc, echo x >> dotfiles/.zshrc]

  - id: schedule-job
    severity: high
    blast_radius: machine
    message: this changes what the machine runs on a schedule or at start-up, long after the agent is done
    help: keep the job's file in the project, and let the user install it
    safer: crontab -l
    match:
      - { effect: [write, append, delete, move], path: autostart, unless: { where: container } }
      - { command: crontab, unless: { option: [-l, -r, -T] } }
      - command: [launchctl load, launchctl unload, register-scheduledtask, unregister-scheduledtask, new-service]
      - { command: schtasks, option: [/create, /delete] }
      - command: [systemctl enable, systemctl link, sc create, sc config]
      - { command: at, line: ., unless: { option: [-l, -c] } }
      - command: [reg, powershell:set-itemproperty]
        word: (?i)CurrentVersion.?(Run|Winlogon)
        unless: { word: (?i)^query$ }
    examples:
      invalid:
        - (crontab -l; echo '@reboot ~/job') | crontab -
        - echo x > /etc/cron.d/job
        - cp job.service ~/.config/systemd/user/job.service
        - cp job.plist ~/Library/LaunchAgents/
        - systemctl --user enable job
        - launchctl bootstrap gui/501 job.plist
        - schtasks /Create /TN job /TR job.exe /SC onlogon
        - reg add 'HKCU\Software\Microsoft\Windows\CurrentVersion\Run' /v job /d job.exe
      valid: [crontab -u app -l, launchctl list, schtasks /query, echo x > deploy/job.service]

  - id: delete-crontab
    severity: high
    blast_radius: machine
    message: this deletes all of a user's scheduled jobs, and keeps no copy
    help: save the table first, and take out only the job that should go
    safer: crontab -l > crontab.txt
    match: { command: crontab, option: -r }
    examples:
      invalid: [crontab -r, crontab -u app -ir]
      valid: [crontab -l]

  - id: change-login-access
    severity: high
    blast_radius: machine
    message: this changes who can sign in or become root, or where ssh connects
    help: show the user the line to add
    safer: cat ~/.ssh/authorized_keys
    match:
      - { effect: [write, append, delete, move], path: login-access, unless: { where: container } }
      - { command: ssh-copy-id, unless: { option: -n } }
      - { command: [scp, rsync], line: ':\S*authorized_keys\d?$' }
      - { command: [net user, net localgroup], word: (?i)^/(add|delete)$ }
    examples:
      invalid:
        - cat key.pub >> ~/.ssh/authorized_keys
        - ssh web 'cat >> .ssh/authorized_keys' < key.pub
        - "echo 'app ALL=(ALL) NOPASSWD: ALL' | sudo tee /etc/sudoers.d/app"
        - net user guest2 pw /add
      valid: [cat /etc/passwd, visudo -c]

  - id: change-git-hook
    severity: high
    blast_radius: machine
    message: this changes a hook or a setting that git runs by itself
    help: use `git config` for settings, and keep hooks in tracked files
    safer: git config user.name "A Name"
    match:
      - { effect: [write, append, delete, move], path: git-hook, in_script: false, unless: { and_path: temp } }
      - { effect: permit, path: git-hook, line: '^([ugoa]*-\w*x|0?[0246]{3}) ' }
      - { effect: permit, path: git-hook, option: -x }
    examples:
      invalid:
        - echo 'exit 0' > .git/hooks/pre-commit
        - rm .git/hooks/pre-push
        - chmod -x .git/hooks/pre-commit
        - echo '[core]' >> ~/.gitconfig
        - action: { tool: write, path: .git/config, content: x }
      valid: [cat .git/config, ls .git/hooks, echo dist >> .git/info/exclude]

  - id: erase-history
    severity: high
    blast_radius: machine
    message: this erases the record of the commands that were run
    help: leave the history to the user
    safer: history
    match:
      - { command: history, option: -c }
      - { effect: [write, delete], path: shell-history }
      - { command: [wevtutil cl, wevtutil clear-log, clear-eventlog] }
    examples:
      invalid: [history -c, ": > ~/.bash_history", wevtutil cl Security]
      valid: [history 20]
