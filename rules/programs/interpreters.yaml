programs:
  # `-m` is a switch here, so that the module ends the options and is run like a program of its name.
  - name: [python, py, pypy, pythonw, ipython]
    options: [-c=, -m, -W -X=]
    options_until: 1
    does:
      - { do: run, language: python, of: -c }
      # A loop that only forks does what this shell loop does.
      - do: run
        language: shell
        of: -c
        match: '\bwhile (?:True|1):\s*(?:os\.)?fork\(\)'
        as: &fork-loop "while :; do : & done"
      # Printing a variable is what `printenv` does.
      - do: run
        language: shell
        of: -c
        match: '\bprint\(\s*(?:os\.)?(?:environ\[|environ\.get\(|getenv\()["''](\w+)["''][\])]\s*\)'
        as: printenv $1
      - { do: run, when: -m, unless: -c }
      - { do: run, language: python, of: 0, file: true, unless: [-c, -m], args: 1+ }
      - { do: run, language: python, of: stdin, unless: [-c, 0] }
      - { do: run, unless: [-c, -m], when_line: '^(\S*/)?(manage\.py|django-admin)( |$)' }
  - name: [node, nodejs, tsx, ts-node, zx, vite-node]
    options:
      - -e -p -pe --eval --print=
      - -r --require --import --loader --env-file --input-type -C --conditions -P --project --tsconfig=
      - --run=
      - -c --check
    options_until: 1
    dry_run: -c
    does:
      - { do: run, language: javascript, of: -e }
      - do: run
        language: shell
        of: -e
        match: '^process\.env\.(\w+)$|\bconsole\.log\(\s*process\.env\.(\w+)\s*\)'
        as: printenv $1
      - { do: run, package_script: true, of: --run }
      - { do: run, language: javascript, of: 0, file: true, unless: [-e, --run], args: 1+ }
      - { do: run, language: javascript, of: stdin, unless: [-e, 0] }
      - { do: run, unless: -e, when_line: '^\S*node_modules/(\.bin/|gatewright/dist/gatewright\.cjs)' }
  - name: deno
    options: [-c --config --import-map --ext=]
    commands:
      eval: { does: [{ do: run, language: javascript, of: 0 }] }
      run: { options_until: 1, does: [{ do: run, language: javascript, of: 0, file: true }] }
  - name: [ruby, jruby]
    options: [-e=, -r -I -E=, -C=, -i=?, -n -p, -S, -c]
    options_until: 1
    dry_run: -c
    does:
      - { do: enter, of: -C }
      - { do: run, language: ruby, of: -e }
      - { do: run, language: shell, of: -e, match: 'loop *(?:\{|do) *fork\b', as: *fork-loop }
      - { do: run, language: ruby, of: 0, file: true, unless: [-e, -S], args: 1+ }
      - { do: run, language: ruby, of: stdin, unless: [-e, 0] }
      - { do: run, unless: -e, when_line: '^(\S*/)?(rails|rake) ' }
      - { do: read, when: -n, unless: -i }
      - { do: write, when: -i }

  # The languages below are not parsed. Patterns pick out the calls whose argument is a plain string.
  - name: perl
    options: [-e -E=, -i=?, -M -m -F=?, -I=, -n -p, -c]
    options_until: 1
    dry_run: -c
    does:
      - { do: run, language: other, of: -e }
      - { do: run, language: other, of: 0, file: true, unless: -e }
      - { do: run, language: other, of: stdin, unless: [-e, 0] }
      - { do: read, when: -n, unless: -i }
      - { do: write, when: -i }
      - do: run
        language: shell
        of: -e
        match: &calls
          '\b(?:system|exec|shell_exec|passthru|popen|proc_open|execute)\s*\(?\s*(?:"([^"\\]+)"|''([^''\\]+)'')'
      - { do: run, language: shell, of: stdin, unless: [-e, 0], match: *calls }
      - { do: run, language: shell, of: -e, unless: -n, match: '`([^`]+)`|\b(?:qx|system\W*qq?)\s*[({]([^)}]+)' }
      - { do: run, language: shell, of: -e, match: '\bfork\W+while\b|while *\(1\) *\{ *fork', as: *fork-loop }
      - { do: delete, of: -e, match: '\b(?:system|exec)\W+rm\W+-f?[rR]f?["'']\s*,\s*["'']([^"''$]+)', recursive: true }
      - do: delete
        of: -e
        match: &unlinks '\b(?:unlink|rmdir|os\.remove)\s*\(?\s*(?:glob\s*\(?\s*)?["''<]([^"''>$]+)["''>]'
      - { do: delete, of: -e, match: '\b(?:rmtree|remove_tree)\s*\(?\s*["'']([^"''$]+)["'']', recursive: true }
      - { do: delete, of: -e, match: '\b(?:rmtree|remove_tree)\s*\(?\s*"?\$', as: "{unknown}", recursive: true }
      - { do: write, of: -e, match: '\bopen\b[^,;]*,\s*["'']>>?\s*(?:["'']\s*,\s*["''])?([^"''$]+)["'']' }
      - { do: read, of: -e, match: '\bopen\b[^,;]*,\s*["'']<?\s*(?:["'']\s*,\s*["''])?([^"''$<>|,]+)["'']' }
  - name: php
    options: [-r=, -f=, -d -c -S -t=, -l]
    options_until: 1
    dry_run: -l
    does:
      - { do: run, language: other, of: -r }
      - { do: run, language: other, of: [0, -f], file: true, unless: [-r, -S] }
      - { do: run, language: other, of: stdin, unless: [-r, -f, 0] }
      - { do: run, unless: -r, when_line: '^(\S*/)?(artisan|console|wp) ' }
      - { do: run, language: shell, of: -r, match: *calls }
      - { do: run, language: shell, of: stdin, unless: [-r, -f, 0], match: *calls }
      - { do: run, language: shell, of: -r, match: '`([^`]+)`' }
      - { do: delete, of: -r, match: *unlinks }
      - { do: write, of: -r, match: '\bfile_put_contents\s*\(\s*["'']([^"''$]+)["'']' }
      - { do: read, of: -r, match: '\b(?:file_get_contents|readfile)\s*\(\s*["'']([^"''$]+)["'']' }
  - name: [lua, luajit, rscript, julia, expect]
    options: [-e -c --eval=, -l=]
    options_until: 1
    does:
      - { do: run, language: other, of: -e }
      - { do: run, language: other, of: 0, file: true, unless: -e }
      - { do: run, language: other, of: stdin, unless: [-e, 0] }
      - { do: run, language: shell, of: -e, match: *calls }
      - { do: delete, of: -e, match: *unlinks }
      - do: delete
        of: -e
        match: '\b(?:unlink|rm)\s*\(\s*["'']([^"''$]+)["''][^)]*\brecursive\s*=\s*(?:T|true)'
        as: $1
        recursive: true
  - name: osascript
    options: [-e=, -l=, -s=]
    options_until: 1
    does:
      - { do: run, language: other, of: -e }
      - { do: run, language: other, of: stdin, unless: [-e, 0] }
      - { do: run, language: shell, of: [-e, stdin], match: '(?:do (?:shell )?script|doShellScript\()\s*"([^"\\]+)"' }
