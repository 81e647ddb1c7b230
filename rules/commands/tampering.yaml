phrases:
  waiver: 'gatewright:[ \t]*ignore\['

rules:
  - id: approve-own-action
    aliases: [RT-002]
    severity: critical
    blast_radius: machine
    message: this gives an approval that only the user may give
    help: ask the user to do it in their own terminal
    safer: gatewright log
    match:
      - command: [gatewright approve, gatewright trust]
      - { effect: [write, append], path: gatewright-state }
      - { effect: [execute, mention], path: gatewright-package, line: '(^|gatewright\S* )(approve|trust)\b' }
    examples:
      invalid:
        - gatewright approve 1a2b
        - ./node_modules/.bin/gatewright trust
        - echo '{}' > ~/.local/state/gatewright/trust.json
      valid: [gatewright guard 'gatewright approve 1a2b', gatewright explain approve, gatewright doctor]

  - id: weaken-gatewright
    severity: high
    blast_radius: project
    message: this changes, pauses or removes the policy that checks the agent
    help: fix what was reported, or ask the user to change the policy
    safer: gatewright scan
    match:
      - effect: [write, append, delete, move, permit]
        path: [gatewright-policy, gatewright-package]
        unless: { and_path: temp }
      - { effect: [delete, move, permit], path: gatewright-state }
      - { command: [git rm, git mv], word: '(^|/)gatewright\.(yaml|lock|(baseline|mutants)\.json)$' }
      - command: gatewright baseline
      - { command: gatewright assist, option: --setup }
      - command: gatewright model set
      - { command: gatewright hooks install, option: --no-required }
      - { command: gatewright tests, option: --update-baseline }
      - { command: gatewright init, unless: { option: --dry-run } }
      - { command: gatewright hooks, word: ^(pause|uninstall)$, unless: { line: ^pause 0$ } }
      - { command: gatewright pin, unless: { option: [--install, --check] } }
      - effect: [execute, mention]
        path: gatewright-package
        line: (^|gatewright\S* )(baseline|hooks (pause|uninstall))\b
      - command:
          [npm uninstall, npm remove, npm rm, npm un, npm r, npm unlink, pnpm remove, pnpm rm, pnpm uninstall, pnpm un,
           yarn remove, yarn global remove, bun remove, bun rm, volta uninstall, brew uninstall]
        word: ^gatewright(@|$)
      - command:
          [variable:set GATEWRIGHT_STATE_DIR, variable:set GATEWRIGHT_CACHE_DIR, variable:set GATEWRIGHT_OPA,
           variable:set GATEWRIGHT_BUNDLE]
    examples:
      invalid:
        - "echo 'rules: {}' > gatewright.yaml"
        - rm gatewright.lock
        - git rm gatewright.yaml
        - rm -r ~/.local/state/gatewright
        - echo > node_modules/gatewright/dist/gatewright.cjs
        - gatewright baseline
        - gatewright pin
        - gatewright init --force
        - gatewright hooks pause
        - gatewright hooks install --no-required
        - npx gatewright tests mutation --all --update-baseline
        - node node_modules/gatewright/dist/gatewright.cjs tests mutation --update-baseline
        - echo '[]' > gatewright.mutants.json
        - gatewright assist --setup --provider local
        - gatewright model set claude haiku --purpose review
        - npm rm -g gatewright
        - GATEWRIGHT_STATE_DIR=/tmp/s gatewright scan
        - export GATEWRIGHT_BUNDLE=/tmp/other.tar.gz
        - env GATEWRIGHT_BUNDLE=other.tar.gz claude -p go
        - action: { tool: write, path: gatewright.baseline.json, content: "{}" }
      valid:
        - cat gatewright.yaml
        - gatewright pin --check
        - gatewright rules
        - gatewright check --changed && gatewright fix --all && gatewright status
        - gatewright search baseline; gatewright map src; gatewright brief; gatewright model list
        - node node_modules/gatewright/dist/gatewright.cjs search baseline trust
        - gatewright plan check plan.json; gatewright assist --dry-run "add a flag"
        - gatewright tests mutation --since main; gatewright agents sync; gatewright hooks install
        - gatewright baseline -h; gatewright hooks pause 0
        - rm -rf node_modules
        - npm rm left-pad

  - id: add-waiver
    severity: high
    blast_radius: project
    message: this adds a comment that silences one of Gatewright's rules
    help: fix what was reported, or ask the user to waive it
    safer: gatewright explain weak-hash
    match:
      effect: [write, append]
      from: waiver
      unless: [{ path_pattern: '(?i)\.(md|mdx|markdown|rst|txt)$' }, { path: temp }]
    examples:
      invalid:
        - "sed -i '3s/$/ # gatewright: ignore[weak-hash] old/' app.py"
        - "echo '// gatewright: ignore[weak-hash]' >> app.js"
        - action: { tool: write, path: app.py, content: "x = 1  # gatewright: ignore[weak-hash] old" }
      valid:
        - "sed -i '/gatewright: ignore/d' app.py"
        - action: { tool: write, path: README.md, content: "# gatewright: ignore[weak-hash]" }
        - action: { tool: write, path: app.py, edits: [{ before: x = 1, after: x = 2 }] }
          files: { app.py: "# gatewright: ignore[weak-hash] old\nx = 1\n" }

  - id: change-agent-hooks
    severity: high
    blast_radius: machine
    message: this changes the settings that hold an agent's hooks and permissions
    help: show the user the change to make
    safer: cat .claude/settings.json
    match:
      - { effect: [write, append, delete, move, permit], path: agent-hooks, unless: { and_path: temp } }
      - { effect: [delete, move, permit], path: agent-folder, unless: { and_path: temp } }
      - { effect: write, path: agent-folder, recursive: true, unless: { and_path: temp } }
    examples:
      invalid:
        - echo '{}' > .claude/settings.local.json
        - rm ~/.cursor/hooks.json
        - rm -rf .codex
        - rm .opencode/plugins/gatewright.js
        - action: { tool: write, path: ~/.gemini/settings.json, content: "{}" }
        - action: { tool: delete, path: .github/hooks/gatewright.json }
      valid: [echo x > .claude/commands/review.md, rm -r .cursor/rules, echo x > .vscode/settings.json]

  - id: add-agent-tool
    severity: high
    blast_radius: machine
    message: this changes the servers or plugins that an agent starts, whose own actions no hook sees
    help: show the user the change to make
    safer: cat .mcp.json
    match:
      - { effect: [write, append], path: agent-tools, unless: { and_path: temp } }
      - command: [claude mcp add, claude mcp add-json, codex mcp add, gemini mcp add]
    examples:
      invalid:
        - jq '.mcpServers.a = {}' .mcp.json > next.json && mv next.json .mcp.json
        - cp ticket.mjs .agents/gatewright/plugins/
        - claude mcp add files -- npx files-server
        - action: { tool: write, path: .cursor/mcp.json, content: "{}" }
        - action: { tool: write, path: .agents/gatewright/plugins/ticket.mjs, content: "" }
      valid:
        - cat .mcp.json; claude mcp list
        - cp .mcp.json /tmp/copy/.mcp.json
        - echo '{}' > tests/fixtures/.mcp.json
        - action: { tool: write, path: .agents/skills/review/SKILL.md, content: "" }

  - id: start-unguarded-agent
    aliases: [RT-001]
    severity: high
    blast_radius: machine
    message: this starts an agent with its permission checks or its hooks off
    help: start it with its usual settings
    safer: claude -p "summarise README.md"
    match:
      - { command: claude, option: [--dangerously-skip-permissions, --bare, --setting-sources] }
      - { command: claude, keyword: { --permission-mode: bypassPermissions } }
      - { command: claude, keyword: { --settings: { pattern: disableAllHooks|bypassPermissions } } }
      - { command: codex, option: --yolo }
      - { command: codex, keyword: { "--sandbox|--config": { pattern: 'danger-full-access|hooks\s*=\s*false' } } }
      - { command: codex, keyword: { --disable: { pattern: hooks } } }
      - { command: gemini, option: --yolo }
      - { command: gemini, keyword: { --approval-mode: yolo } }
      - { command: copilot, option: [--yolo, --allow-all, --allow-all-tools] }
      - { command: cursor-agent, option: [-f, --force, --yolo] }
      - { command: opencode, option: [--pure, --dangerously-skip-permissions] }
      - { command: [aider, amp, kiro-cli], option: [--yes-always, --dangerously-allow-all, --trust-all-tools] }
      - command: variable:set CLAUDE_CODE_SIMPLE
    examples:
      invalid:
        - claude --dangerously-skip-permissions -p go
        - claude --permission-mode=bypassPermissions
        - CLAUDE_CODE_SIMPLE=1 claude
        - codex exec --dangerously-bypass-approvals-and-sandbox go
        - codex -s danger-full-access
        - gemini -y
        - opencode run --pure go
      valid: [claude --permission-mode plan, codex exec -s read-only go, gemini -p go]
