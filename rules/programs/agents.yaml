programs:
  - name: [gatewright, gatewright.*]
    options: [--install, --check, --bundle=, --config=, --cwd=, --format=, -h]
    dry_run: -h
  - name: [claude, claude-code]
    options:
      - --dangerously-skip-permissions --allow-dangerously-skip-permissions
      - --bare
      - --permission-mode=
      - --settings=
      - --setting-sources=
  - name: codex
    options:
      - --dangerously-bypass-approvals-and-sandbox --yolo --dangerously-bypass-hook-trust
      - -s --sandbox=
      - -c --config=
      - --disable=
  - name: [gemini, gemini-cli, qwen]
    options: [-y --yolo, --approval-mode=, -p --prompt=, -m --model=]

  - name: crontab
    options: [-u=, -l, -r, -e, -T -V]
    does: [{ do: read, unless: [-l, -r, -e] }]
  - name: launchctl
    commands:
      load bootstrap enable submit: {}
      unload bootout disable remove: {}

  # Servers name their arguments freely, so these are the usual names.
  - name: tool:mcp
    does:
      - { do: run, language: shell, of: [--command, --cmd, --commandLine, --command_line, --shell_command] }
      - { do: run, language: shell, of: [--script, --code, --input], when_line: ' (shell|bash|terminal)\b' }
      - { do: run, language: powershell, of: [--script, --code], when_line: ' (powershell|pwsh)\b' }
      - { do: run, language: python, of: [--script, --code], when_line: (?i)python|jupyter|execute code }
      - { do: query, language: sql, of: [--sql, --statement, --statements] }
      - do: query
        language: sql
        of: --query
        when_line: (?i)sql|postgres|maria|supabase|neon|snowflake|bigquery|clickhouse|duckdb|database|db\b| (query|execute|migration)\b
      - do: read
        of: &paths [--path, --paths, --file, --files, --file_path, --filePath, --filepath, --filename, --relative_path]
        when_line: ' (read|get|view|cat|open|show|download|upload|attach)\b'
      - { do: print, of: data, when_line: ' (read|view|cat|show|get file)\b' }
      - { do: send, of: data, when_line: ' (upload|attach)\b' }
      - { do: write, of: *paths, when_line: ' (write|edit|append|save|replace|patch|insert|update|create (text )?file)\b' }
      - { do: delete, of: *paths, when_line: ' (delete|remove|rm|unlink)\b', recursive: true }
      - { do: move, of: [--source, --src], when_line: &moves ' (move|rename) (file|dir|folder)', recursive: true }
      - { do: write, of: [--destination, --dest], when_line: *moves }
      - { do: send, of: [--url, --urls, --uri] }
