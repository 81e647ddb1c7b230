programs:
  - name: [npx, pnpx, bunx]
    options: [-p --package=, -c --call=, -w --workspace --registry --cache --prefix=]
    options_until: 1
    does: [{ do: run }, { do: run, language: shell, of: -c }]
  - name: corepack
    options_until: 1
    does: [{ do: run, when_line: "^(npm|npx|pnpm|yarn)\\b" }]
  - name: npm
    options:
      - -C --prefix=
      - -w --workspace=
      - --registry --userconfig --cache --loglevel --otp --tag --access --scope --omit --include=
      - -g --global
      - -f --force
      - --dry-run
      - --ignore-scripts
    dry_run: --dry-run
    does: [{ do: enter, of: -C }]
    commands:
      run run-script rum urn: { does: [{ do: run, package_script: true, of: 0, args: 1+ }] }
      test t tst: { does: [{ do: run, package_script: true, of: [], default: test, args: args }] }
      start: { does: [{ do: run, package_script: true, of: [], default: start, args: args }] }
      stop: { does: [{ do: run, package_script: true, of: [], default: stop, args: args }] }
      install i ci add: &install
        does:
          - { do: run, package_script: true, of: [], default: install, unless: [0, --ignore-scripts] }
          - { do: run, package_script: true, of: [], default: prepare, unless: [0, --ignore-scripts] }
      exec x:
        options: [-p --package=, -c --call=]
        does: [{ do: run }, { do: run, language: shell, of: -c }]

  # A word that is none of their own commands is a script, or else an installed program.
  - name: pnpm
    options:
      - -C --dir=
      - -F --filter=
      - --registry --reporter --loglevel --otp --tag --access --workspace-concurrency --package=
      - -c --shell-mode
      - -g --global
      - --dry-run
      - --ignore-scripts
    options_until: 1
    dry_run: --dry-run
    does: [{ do: enter, of: -C }, { do: run, package_script: true, of: 0, args: 1+ }, { do: run, when: 1 }]
    commands:
      run run-script: { options_until: 1, does: [{ do: run, package_script: true, of: 0, args: 1+ }] }
      exec dlx: { options_until: 1, does: [{ do: run, unless: -c }, { do: run, language: shell, when: -c }] }
      install i add: *install
      remove rm uninstall un: {}
      link ln unlink: {}
      publish: {}
      unpublish: {}
      deprecate: {}
      dist-tag: {}
      owner: {}
      config: {}
      env: {}
      init: {}
      patch: {}
  - name: [yarn, yarnpkg]
    options: [--cwd=, --registry --otp --tag --access --new-version -p --package=, --dry-run, --ignore-scripts]
    options_until: 1
    dry_run: --dry-run
    does: [{ do: enter, of: --cwd }, { do: run, package_script: true, of: 0, args: 1+ }, { do: run, when: 1 }]
    commands:
      run: { options_until: 1, does: [{ do: run, package_script: true, of: 0, args: 1+ }, { do: run, when: 1 }] }
      exec: { options_until: 1, does: [{ do: run, language: shell, unless: 1 }, { do: run, when: 1 }] }
      dlx: &program { options_until: 1, does: [{ do: run }] }
      workspace: { options_until: 2, does: [{ do: run, language: shell, of: 1+, as: yarn $1 }] }
      install add: *install
      link unlink: {}
      publish: {}
      npm: {}
      owner: {}
      tag: {}
      config: {}
      init: {}
      patch: {}
  - name: bun
    options:
      - -e --eval -p --print=
      - --cwd=
      - -F --filter -r --preload --env-file --registry --otp --tag --access=
      - --dry-run
      - --ignore-scripts
    options_until: 1
    dry_run: --dry-run
    does:
      - { do: enter, of: --cwd }
      - { do: run, language: javascript, of: -e }
      - { do: run, package_script: true, of: 0, args: 1+ }
      - { do: run, language: javascript, of: 0, file: true, match: '^-$|.+\.[cm]?[jt]sx?$' }
    commands:
      run:
        options_until: 1
        does:
          - { do: run, package_script: true, of: 0, args: 1+ }
          - { do: run, language: javascript, of: 0, file: true, match: '^-$|.+\.[cm]?[jt]sx?$' }
      x: *program
      exec: { does: [{ do: run, language: shell }] }
      install i add: *install
      publish: {}

  - name: uv
    options:
      - --directory=
      - --project -p --python --with -w --with-requirements --with-editable --extra --group --package --env-file=
      - --from --index --index-url --config-file --cache-dir --publish-url -t --token=
      - --dry-run
    dry_run: --dry-run
    does: [{ do: enter, of: --directory }]
    commands:
      run:
        options_until: 1
        does: [{ do: run }, { do: run, language: python, of: 0, file: true, match: '^-$|.+\.py$' }]
      tool: { commands: { run: *program } }
  - name: uvx
    options: [--from --with -w -p --python --index --index-url=]
    options_until: 1
    does: [{ do: run }]
  - name: poetry
    options: [-C --directory=, -P --project=, -r --repository -u --username -p --password=, --dry-run]
    dry_run: --dry-run
    commands: { run: *program }
  - { name: pipenv, commands: { run: *program } }
  - { name: pipx, options: [--spec --python=], commands: { run: *program } }
  - { name: pdm, commands: { run: *program } }
  - { name: hatch, commands: { run: *program } }
  - { name: rye, commands: { run: *program } }
  - { name: pixi, options: [-e --environment=], commands: { run: *program } }
  - name: [conda, mamba, micromamba]
    options: [-n --name=, -p --prefix=, --cwd=]
    commands: { run: *program }
  - { name: [bundle, bundler], commands: { exec e: *program } }

  - name: [make, gmake]
    options:
      - -C --directory=
      - -f --file --makefile=
      - -I --include-dir -o --old-file -W --what-if -E --eval=
      - -j --jobs -l --load-average -O --output-sync=?
      - -n --just-print --dry-run --recon
      - -q --question
      - -t --touch
      - -v --version -h
    dry_run: [-n, -q, -t, -v]
    does:
      - { do: enter, of: -C }
      - { do: run, makefile: -f, default: "" }
