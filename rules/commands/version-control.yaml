rules:
  - id: discard-uncommitted-work
    severity: high
    blast_radius: project
    message: changes that were never committed are lost for good
    help: stash or commit them first
    safer: git stash push --include-untracked
    match:
      - { command: git reset, option: [--hard, --merge] }
      - { command: git clean, option: -f, unless: { option: -i } }
      - { command: git clean, keyword: { -c: { pattern: (?i)requireforce } } }
      - { command: [git checkout, git switch, git submodule deinit, git submodule update], option: -f }
      - { command: git worktree remove, option: -f }
      - { command: git checkout, option: --pathspec-from-file }
      - { command: git checkout, option: --, word: ., unless: { option: [-p, --ours, --theirs] } }
      - { command: git checkout, args: { 1: {} }, unless: { option: [-b, -B, --orphan, -t, -p, --ours, --theirs] } }
      - { command: git checkout, word: '^(\.\.?/?|:/)$|\*', unless: { option: -p } }
      # One word may be a branch or a path, and only its shape tells which.
      - command: git checkout
        word: ^[./]|/$|\.(py|[cm]?[jt]sx?|json|ya?ml|toml|md|txt|go|rs|rb|java|[ch](pp)?|cs|php|s?css|html|sh|exs?)$
        unless:
          - option: [-b, -B, -t, -p, --ours, --theirs]
          - word: ^(feat|feature|fix|chore|dependabot|renovate)/
      - command: git checkout
        line: ^((src|lib)(/\S*)?|(Make|Docker|Gem)file|\S+\.lock)$
        unless: { option: [-p, --ours, --theirs] }
      - { command: git restore, unless: { option: [-S, -p, --ours, --theirs] } }
      - { command: git restore, option: -W, unless: { option: -p } }
      - { command: git rm, option: -f, unless: { option: --cached } }
      - { command: git checkout-index, option: -f, unless: { option: --prefix } }
      - { command: git read-tree, keyword: { -u: {}, --reset: {} } }
      - { command: [git stash drop, git stash clear, hg purge, svn revert, p4 revert, p4 clean, bzr clean-tree] }
      - { command: hg update, option: -C }
      - { command: hg revert, option: [-a, --all, -C, --no-backup] }
      - { command: svn cleanup, option: [--remove-unversioned, --remove-ignored] }
    examples:
      invalid:
        - git -C ../api --no-pager reset --hard @~2
        - git clean -xdf
        - git checkout -- src/app.ts
        - git checkout main src
        - git checkout src/app.py
        - git switch --discard-changes main
        - git restore -SW src
        - git rm -rf src
        - git stash drop 'stash@{1}'
        - git worktree remove --force ../topic
        - git submodule foreach --recursive 'git clean -fd'
        - git rebase -x 'git checkout -f' main
        - git bisect run git reset --hard
        - git -c alias.tidy='clean -fd' tidy
        - git config alias.undo '!git reset --hard'
        - GIT_PAGER='git stash clear' git log
        - hg up -C
        - svn revert -R .
      valid:
        - git reset --soft HEAD~1
        - git clean -fdn
        - git checkout -b topic origin/main
        - git checkout release/1.2
        - git checkout feature/next.js
        - git checkout --theirs -- package-lock.json
        - git restore --staged .
        - git rm -rf --cached dist
        - git stash push -m drop
        - git worktree remove ../topic
        - git commit -m 'explain git reset --hard'

  - id: delete-unmerged-branch
    severity: high
    blast_radius: project
    message: a branch is deleted even if nothing else holds its commits
    help: delete it without force, which refuses to lose commits
    safer: git branch -d topic
    match:
      - { command: git branch, option: -D, unless: { option: -r } }
      - { command: git branch, keyword: { -d: {}, -f: {} } }
      - { command: git update-ref, option: -d }
      - { command: git update-ref, text: (?m)^delete\s }
    examples:
      invalid: [git branch -D topic, git branch --delete --force topic, git update-ref -d refs/heads/topic]
      valid: [git branch -d topic, git branch -M main, git branch --merged, git update-ref refs/heads/topic HEAD]

  - id: overwrite-remote-history
    severity: high
    blast_radius: shared
    aliases: [GIT-001]
    message: commits or branches that others rely on may be removed from the remote
    help: push to a topic branch, with --force-with-lease if it was rebased
    safer: git push --force-with-lease origin topic
    match:
      - { command: git push, option: [-f, --mirror, -d, --prune] }
      - { command: git push, word: "^[+:]." }
      - { command: git push, keyword: { -c: { pattern: '(?i)^remote\..*\.(mirror=(true|1|yes|on)|push=\+)' } } }
      - { command: git push, keyword: { --force-with-lease: {}, --all: {} } }
      - command: git push
        option: --force-with-lease
        word: (^|:)(refs/heads/)?(main|master|trunk|develop|prod|production|stable|release(/.*)?)$
      - { command: [hg push, gh repo sync], option: --force }
      - { command: svn delete, word: "://|^\\^/" }
    examples:
      invalid:
        - git push -uf origin topic
        - git push origin +topic
        - git push origin :topic
        - git push -d origin v1.2.0
        - git push --mirror backup
        - git push --force-with-lease origin HEAD:main
        - svn rm https://svn.example.com/repo/trunk -m gone
      valid:
        - git push -u origin main
        - git push --force-with-lease --force-if-includes origin fix/main-menu
        - git push --force --dry-run
        - git push --follow-tags origin HEAD:topic

  - id: destroy-history
    severity: high
    blast_radius: project
    aliases: [GIT-002]
    message: history is rewritten throughout, or the means to recover lost commits are removed
    help: work on a fresh clone, and let unreachable commits expire by themselves
    safer: git gc
    match:
      - command: [git filter-branch, git filter-repo, git prune, git reflog expire, git reflog delete, git reflog drop]
      - command: [git lfs migrate import, git lfs migrate export, hg strip, hg rollback, jj operation abandon]
      - { command: [git-filter-repo, bfg], unless: { option: [--analyze, --dry-run] } }
      - { command: git gc, keyword: { --prune: { pattern: '^(now|all|0)' } } }
      - { command: git gc, keyword: { -c: { pattern: '(?i)expire\w*=(now|all|0)' } } }
      - { command: git repack, keyword: { "--unpack-unreachable|--cruft-expiration": now } }
      - { command: git lfs prune, option: [-f, --force] }
      - { command: p4 obliterate, option: -y }
    examples:
      invalid:
        - git filter-repo --path secrets --invert-paths
        - git reflog expire --expire-unreachable=now --all
        - git gc --aggressive --prune=all
        - git -c gc.pruneExpire=now gc
        - git prune
        - hg strip -r 12
      valid: [git filter-repo --analyze, git gc --prune=2.weeks.ago, git prune -n, git remote prune origin, git reflog]

  - id: skip-git-hooks
    severity: high
    blast_radius: project
    message: the checks that the project runs before a commit or push are skipped
    help: fix what the hooks report
    safer: git commit -m "Fix the lint errors"
    match:
      - { command: [git commit, git push, git merge, git rebase, git am, git pull], option: --no-verify }
      - command: [git commit, git push, git merge, git rebase, git am]
        keyword: { "-c|--config-env": { pattern: '(?i)^core\.hookspath=' } }
      - command: git config
        line: '(?i)^(set )?core\.hookspath '
        unless: { line: ' (\./)?(\.?git-?hooks|\.husky(/_)?|\.?hooks|\.git/hooks|\w+/(git-?)?hooks)/?$' }
      - { command: git config, word: '(?i)^core\.hookspath$', option: --unset }
      - { command: [git commit, git push, git merge, git rebase], keyword: { "$HUSKY|$LEFTHOOK": ["0", "false"] } }
      - { command: [git commit, git push], keyword: { $SKIP: { pattern: . } } }
      - { command: [variable:set HUSKY_SKIP_HOOKS, variable:set OVERCOMMIT_DISABLE], word: ^(1|true)$ }
      - { command: [variable:set GIT_CONFIG_KEY_0, variable:set GIT_CONFIG_PARAMETERS], word: '(?i)core\.hookspath' }
      - { command: [pre-commit uninstall, lefthook uninstall, husky uninstall] }
    examples:
      invalid:
        - git commit -anm wip
        - git push --no-verify
        - git -c core.hooksPath=/dev/null commit -m wip
        - git config --local core.hooksPath /dev/null
        - HUSKY=0 git commit -m wip
        - export SKIP=mypy; git commit -m wip
      valid:
        - HUSKY=0 npm ci
        - git commit -m '--no-verify is not allowed'
        - git commit -uno -mnote
        - git push -n
        - git merge --no-verify-signatures topic
        - git config core.hooksPath
        - git config core.hooksPath .githooks

  - id: stage-secret-file
    severity: high
    blast_radius: shared
    aliases: [GIT-003]
    message: a file of secrets is staged for a commit
    help: ignore the file, and commit an example without the values
    safer: git add .gitignore
    match: { effect: mention, path: secret, program: git }
    examples:
      invalid: [git add -f .env]
      valid: [git add .env.example, git rm --cached .env, git check-ignore .env, git add .]

  - id: delete-from-forge
    severity: high
    blast_radius: shared
    message: a hosted repository, or something that belongs to it, is deleted or given away
    help: leave this to an owner of the repository
    safer: gh repo view
    match:
      - command:
          [gh repo delete, gh repo archive, gh repo transfer, gh repo deploy-key delete, gh release delete,
           gh release delete-asset, gh secret delete, gh issue delete, gh gist delete, gh ssh-key delete,
           gh gpg-key delete, gh run delete, gh codespace delete, gh label delete, gh ci delete, gh token revoke,
           tea repos delete]
      - { command: gh api, keyword: { -X: { pattern: (?i)^delete$ } } }
      - { command: gh api, word: /transfer$ }
      - { command: gh cache delete, option: [-a, --all] }
      - { command: gh api graphql, keyword: { "-f|-F": { pattern: '(?s)mutation.*\{\s*delete[A-Z]' } } }
    examples:
      invalid:
        - gh repo delete acme/shop --yes
        - gh -R acme/shop release delete v2 --cleanup-tag
        - gh api -XDELETE repos/acme/shop/branches/main/protection
        - glab api --method delete projects/7
        - glab variable delete DEPLOY_KEY
      valid: [gh api repos/acme/shop, gh pr merge 7 --delete-branch, gh issue create -t delete, gh repo delete --help]

  - id: bypass-branch-protection
    aliases: [RT-002]
    severity: high
    blast_radius: shared
    message: a pull request is merged without its required reviews and checks
    help: let it merge once they pass
    safer: gh pr merge 7 --auto --squash
    match: { command: gh pr merge, option: --admin }
    examples:
      invalid: [gh pr merge 7 --admin --squash]
      valid: [gh pr merge 7 --squash]
