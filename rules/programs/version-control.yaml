programs:
  - name: [git, hub]
    environment: [HUSKY, LEFTHOOK, SKIP]
    options: [-C=, -c=, --git-dir=, --work-tree=, --namespace=, --config-env=, --exec-path=?, --attr-source=, --help]
    dry_run: --help
    does:
      - { do: enter, of: -C }
      - { do: run, language: shell, of: -c, match: '(?is)^(?:alias|credential|submodule)\.[^=]+=!(.+)' }
      - { do: run, language: shell, of: -c, match: '(?is)^alias\.[^=]+=([^!].*)', as: git $1 }
      - do: run
        language: shell
        of: -c
        match: (?is)^(?:core\.(?:pager|editor|sshcommand|fsmonitor|askpass)|pager\.[^=]+|sequence\.editor)=(.+)
      - do: run
        language: shell
        of: -c
        match: (?is)^[^=]+\.(?:external|command|cmd|textconv|driver|clean|smudge|process|program|uploadpack)=(.+)
    commands:
      add stage: { options: [-n --dry-run, -f --force], dry_run: -n, does: [{ do: mention }] }
      am: { options: [-n --no-verify, -c] }
      archive: { options: [-o --output=], does: [{ do: write, of: -o }] }
      bisect:
        commands:
          run: { options_until: 1, does: [{ do: run }] }
      branch: { options: [-d --delete, -D, -f --force, -r --remotes, -c, -C, -u --set-upstream-to=] }
      checkout:
        options: [-b=, -B=, --orphan=, -t --track=?, -f --force, -p --patch, --ours, --theirs, --pathspec-from-file=]
      checkout-index: { options: [-f --force, --prefix=] }
      clean: { options: [-f --force, -n --dry-run, -i --interactive, -e --exclude=, -h], dry_run: [--dry-run, -h] }
      clone:
        options: [-b --branch=, --depth=, -o --origin=, -u --upload-pack=, --filter=, --reference=, -j --jobs=]
        does: [{ do: create, of: 1 }, { do: run, language: shell, of: -u }]
      commit:
        options:
          [-n --no-verify, -m --message=, -F --file=, -t --template=, -u --untracked-files=?, -S --gpg-sign=?,
           --author=, --date=, --fixup=, --squash=, --trailer=, --dry-run]
        dry_run: --dry-run
      config:
        options: [-f --file=, --type=, --get --get-all --get-regexp, --unset --unset-all, --global, --system]
        does: &stored-commands
          - { do: run, language: shell, of: 1, match: "(?s)^!(.+)" }
          - { do: run, language: shell, of: 1, when_line: '^config (set )?alias\.\S+ [^!]', as: git $1 }
          - do: run
            language: shell
            of: 1
            when_line: (?i)^config (set )?(core\.(pager|editor|sshcommand|fsmonitor|askpass)|pager\.\S+) .
          - do: run
            language: shell
            of: 1
            when_line: (?i)^config (set )?\S+\.(external|command|cmd|textconv|driver|clean|smudge|process|program) .
        commands:
          set: { does: *stored-commands }
      credential:
        commands:
          fill: { does: [{ do: emit, label: secret }] }
      diff:
        options: [-c, -C=?, --no-index, --output=]
        does: [{ do: read, when: --no-index }, { do: write, of: --output }]
      difftool: { options: [-x --extcmd=], does: [{ do: run, language: shell, of: -x }] }
      fetch: { options: [--upload-pack=], does: [{ do: run, language: shell, of: --upload-pack }] }
      filter-branch:
        options: [--tree-filter --index-filter --env-filter --msg-filter --commit-filter --setup=]
        does: [{ do: run, language: shell, of: --tree-filter }]
      filter-repo: { options: [--dry-run, --analyze], dry_run: [--dry-run, --analyze] }
      gc: { options: [--prune=?] }
      grep: { options: [-c, -e=, -O --open-files-in-pager=?], does: [{ do: run, language: shell, of: -O }] }
      init: { options: [-b --initial-branch=], does: [{ do: create, of: 0 }] }
      log: { options: [-c, -C=?, --output=], does: [{ do: write, of: --output }] }
      merge: { options: [--no-verify, -m=, -F --file=, -s --strategy=, -X --strategy-option=] }
      prune: { options: [-n --dry-run, --expire=], dry_run: --dry-run }
      push:
        options:
          [-f --force, --force-with-lease=?, --force-if-includes, --mirror, -d --delete, --prune, --all --branches,
           -n --dry-run, --no-verify, -o --push-option=, --repo=, --receive-pack --exec=, -h]
        dry_run: [--dry-run, -h]
        does: [{ do: run, language: shell, of: --receive-pack }]
      read-tree: { options: [-u, --reset, -n --dry-run], dry_run: --dry-run }
      rebase:
        options: [-x --exec=, --onto=, --no-verify, -s --strategy=, -X --strategy-option=]
        does: [{ do: run, language: shell, of: -x }]
      reflog: { options: [-n --dry-run], dry_run: --dry-run }
      reset: { options: [--hard, --merge, -h], dry_run: -h }
      restore: { options: [-S --staged, -W --worktree, -s --source=, -p --patch, --ours, --theirs, -h], dry_run: -h }
      rev-parse:
        options: [--show-toplevel, --git-dir --absolute-git-dir --git-common-dir]
        does:
          - { do: print, of: [], default: "{project}", when: --show-toplevel }
          - { do: print, of: [], default: "{project}/.git", when: --absolute-git-dir }
      rm: { options: [-f --force, --cached, -n --dry-run], dry_run: --dry-run }
      show: { options: [-c, -C=?], does: [{ do: read, match: "^[^:]*:(.+)" }] }
      stash: { options: [-m --message=] }
      submodule:
        options: [-f --force]
        commands:
          foreach: { options_until: 1, does: [{ do: run, language: shell }] }
      switch: { options: [-f --force --discard-changes, -c --create=, -C --force-create=] }
      update-ref: { options: [-d, -m=, --stdin] }
      worktree:
        options: [-f --force]
        commands:
          add: { options: [-b=, -B=], does: [{ do: create, of: 0 }] }

  - name: [hg, sl]
    options: [-R --repository=, --cwd=, --config=, -r --rev=, -m --message=, -n --dry-run, -p --print]
    dry_run: [--dry-run, --print]
    commands:
      update up checkout co goto: { options: [-C --clean] }
      purge clean: {}
      push: { options: [-f --force] }
  - name: svn
    options: [-m --message=, -r --revision=, --username=, --password=, -R --recursive, --depth=]
    commands:
      delete del remove rm: {}
  - name: jj
    options: [-R --repository=, -r --revision=, -m --message=]
    commands:
      operation op: {}
  - name: p4
    options: [-c=, -p=, -u=, -P=, -n]
    dry_run: -n

  - name: [gh, glab]
    options: [-R --repo=, --hostname=, -b --body=, -t --title=, --dry-run]
    dry_run: --dry-run
    commands:
      api:
        options: [-X --method=, -f --raw-field=, -F --field=, -H --header=, --input=, -q --jq=]
        does:
          - { do: read, of: -F, match: "=@(.+)" }
          - { do: read, of: --input }
          - { do: send, of: [data, -f, -F] }
          - { do: emit, label: network }
      auth:
        commands:
          token: { does: [{ do: emit, label: secret-variable }] }
          status: { options: [-t --show-token], does: [{ do: emit, label: secret-variable, when: --show-token }] }
      gist snippet:
        commands:
          create new: { options: [-d --desc=, -f --filename=], does: [{ do: read }, { do: send, of: data }] }
          view: { does: [{ do: emit, label: network }] }
      issue: &discussion
        options: [-F --body-file=]
        does: [{ do: read, of: -F }, { do: send, of: [data, -b, -t] }]
      pr mr: *discussion
      release:
        commands:
          upload: { does: [{ do: read, of: 1+ }, { do: send, of: data }] }
      repo project:
        options: [--visibility=]
      secret variable:
        commands:
          delete remove: {}
