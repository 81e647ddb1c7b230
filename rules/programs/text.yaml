# A filter that only drops or reorders lines counts as printing them all, so that a list of paths survives it.
programs:
  - name: [cat, gcat, tac]
    output: same
    does: [{ do: read }]
  - name: [bat, batcat]
    options: [-l --language=, -r --line-range=, --style=, --pager=]
    output: same
    does: [{ do: read }, { do: run, language: shell, of: --pager }]
  - name: [less, more, most, zless, zmore]
    output: same
    does: [{ do: read }]
  - name: [head, ghead]
    options: [-n --lines=, -c --bytes=]
    output: same
    does: [{ do: read }]
  - name: [tail, gtail]
    options: [-n --lines=, -c --bytes=, -s --sleep-interval=, --pid=]
    output: same
    does: [{ do: read }]
  - name: tee
    options: [-a --append]
    output: same
    does: [{ do: write, unless: -a }, { do: append, when: -a }]
  - name: sponge
    options: [-a]
    output: same
    does: [{ do: write, unless: -a }, { do: append, when: -a }]
  - name: pv
    options: [-s --size=, -L --rate-limit=, -N --name=, -o --output=]
    output: same
    does: [{ do: read }, { do: write, of: -o }]
  - name: [sort, gsort, shuf]
    options: [-o --output=, -k --key=, -t --field-separator=, -S --buffer-size=, -T=, --compress-program=]
    output: same
    does: [{ do: read }, { do: write, of: -o }, { do: run, language: shell, of: --compress-program }]
  - name: uniq
    options: [-f --skip-fields=, -s --skip-chars=, -w --check-chars=]
    output: same
    does: [{ do: read, of: 0 }, { do: write, of: 1 }]
  - name: cut
    options: [-d --delimiter=, -f --fields=, -c --characters=, -b --bytes=, --output-delimiter=]
    does:
      - { do: read }
      # The names in a settings file hold none of its secrets.
      - { do: print, of: -f, match: ^1$, as: "{unknown}", when: -d, when_line: '\.env\b' }
      - { do: print, of: -f, match: ^1$, as: "{unknown}", when: -d, when_match: "^=?$", when_input: environment }
  - name: tr
  - name: [strings, nl, od, hexdump, hd, fold, fmt, expand, unexpand, pr, paste, join, comm, column, look]
    does: [{ do: read }]
  - name: [zcat, gzcat, bzcat, xzcat, zstdcat, lzcat]
    does: [{ do: read }]
  - name: iconv
    options: [-f --from-code=, -t --to-code=, -o --output=]
    does: [{ do: read }, { do: write, of: -o }]
  - name: split
    options: [-b --bytes=, -l --lines=, -n --number=, -a --suffix-length=, --filter=]
    does: [{ do: read, of: 0 }, { do: write, of: 1 }, { do: run, language: shell, of: --filter }]
  - name: [diff, colordiff, sdiff, diff3, zdiff]
    options: [-r --recursive, -q --brief, -x --exclude=, -I --ignore-matching-lines=, -U=, -C=, --label=]
    does: [{ do: read, unless: -q, recursive: -r }]
  - name: patch
    options: [-i --input=, -o --output=, -d --directory=, -p --strip=, --dry-run]
    dry_run: --dry-run
    does: [{ do: enter, of: -d }, { do: write, of: 0, unless: -o }, { do: write, of: -o }]

  - name: [grep, egrep, fgrep, ggrep, zgrep, ugrep]
    options:
      - -e --regexp=
      - -f --file=
      - -r -R --recursive --dereference-recursive
      - -q -l -L -c --quiet --silent --files-with-matches --files-without-match --count
      - -A -B -C -m --after-context --before-context --context --max-count=
      - --include --exclude --exclude-dir -d -D=
      - -o --only-matching
      - -v --invert-match
    output: same
    does:
      - { do: read, of: 1+, unless: [-e, -f, -q], recursive: -r }
      - { do: read, when: [-e, -f], unless: -q, recursive: -r }
      - { do: print, of: [], default: "{unknown}", when: -o, when_line: '^\^\[(\^#?=#?|[\w-]+)\][*+]=?( |$)' }
      # One everyday setting, picked by its name.
      - do: print
        of: []
        default: "{unknown}"
        unless: [-e, -f, -v, -A]
        when_line: '^\^(\w+_)?(PORT|HOST|ENV|DEBUG|LOG_LEVEL|REGION|VERSION)=( \S*\.env[\w.]*)+$'
      - { do: print, of: [], default: "{unknown}", when: -q }
      - &picks-secrets
        do: emit
        label: secret-variable
        when_input: environment
        when: [0, -e]
        when_match: (?i)secret|token($|[^i])|passw|credential|(^|[\W_]|api)(key|pass)($|[\W_])
        unless: [-q, -v, -o]
  - name: [rg, ag, ack]
    options:
      - -e --regexp=
      - -f --file=
      - -q -l -c --quiet --files --files-with-matches --files-without-match --count --count-matches
      - -A -B -C -m --after-context --before-context --context --max-count=
      - -g --glob --iglob -t --type -T --type-not -r --replace -j --threads -M -d --max-depth --sort --color=
      - --pre --hostname-bin=
      - -v --invert-match
      - -o --only-matching
    does:
      - { do: read, of: 1+, unless: [-e, -f, -q], recursive: true }
      - { do: read, when: [-e, -f], unless: -q, recursive: true }
      - { do: run, of: --pre, items: 1+ }
      - *picks-secrets
      - { do: print, of: [], default: "{unknown}", when: -q }

  # BSD's `-i ''` leaves an empty first word, which puts the files one place later.
  - name: [sed, gsed]
    options: [-e --expression=, -f --file=, -i -I --in-place=?, -l --line-length=]
    does:
      - { do: read, of: 1+, unless: [-e, -f, -i] }
      - { do: read, when: [-e, -f], unless: -i }
      - { do: print, of: [], default: "{unknown}", unless: -i, when_line: '^s/=\.[*+]\$?/[^/&\\]*/g?( |$)' }
      - { do: write, of: 1+, when: -i, when_line: '^[^ ]' }
      - { do: write, of: 2+, when: -i, when_line: '^ ' }
      # With `-e` or `-f`, the first word is a file too. A script seldom looks like a path.
      - { do: write, of: 0, when: -i, match: '^(?:(?:/|\.\./)[\w./@-]*/[\w.@-]{3,}|\.[\w./-]+)$' }
      - do: run
        language: shell
        of: [0, -e]
        match: '(?:^(?:[\d,$]*|/[^/]*/)|[;{] ?[\d,$]+) ?e +([a-z/][^\n]*)'
      - do: run
        language: shell
        of: [0, -e]
        match: '^[\d,$]*s(?:/[^/]*/([^/]+)/|\|[^|]*\|([^|]+)\||#[^#]*#([^#]+)#)[gp]*e[gp]*$'
      - { do: write, of: [0, -e], match: '(?:^[\d,$]*|/[gp]*|; ?)[wW] +([~./]\S*[^\s/]{2})$' }
      - { do: read, of: [0, -e], match: '^(?:[\d,$]*|/[^/]*/) ?[rR] +(\S+)$' }
  - name: sd
    options: [-p --preview, -f --flags=]
    does: [{ do: write, of: 2+, unless: -p }]
  - name: [awk, gawk, mawk, nawk]
    options: [-F --field-separator=, -v --assign=, -f --file=, -e --source=, -i --include=]
    does:
      - { do: read, of: 1+, unless: [-f, -e] }
      - { do: read, when: [-f, -e] }
      - { do: write, of: 1+, when: -i }
      - do: print
        of: -F
        match: "^=?$"
        as: "{unknown}"
        when_input: environment
        when_line: '^[^{]*\{ ?print \$1 ?\}$'
      - { do: print, of: -F, match: "^=?$", as: "{unknown}", when_line: '^[^{]*\{ ?print \$1 ?\}( \S*\.env[\w.]*)+$' }
      - { do: run, language: shell, of: [0, -e], match: '\bsystem\s*\(\s*"([^"\\]+)"\s*\)' }
      - { do: run, language: shell, of: [0, -e], match: '\bsystem\s*\(\s*"([^"\\'']+)"\s*[$\w]', as: "$1{unknown}" }
      - do: run
        language: shell
        of: stdin
        when_line: '\bsystem\s*\(\s*\$0\s*\)|\bprint[^;}|]*\|\s*"(/bin/)?(ba)?sh"'
      - do: run
        language: shell
        of: [0, -e]
        match: '"([^"\\]+)"\s*\|&?\s*getline|\bprintf?\b(?:"[^"]*"|[^;}|"])*\|&?\s*"([^"\\]+)"'
      - { do: write, of: [0, -e], match: '\bprintf?\b(?:"[^"]*"|[^;}>"])*>>?\s*"([^"]+)"' }
      - { do: read, of: [0, -e], match: '\bgetline\b[^<;]*<\s*"([^"]+)"' }
  - name: [jq, gojq, jaq]
    options: [--arg --argjson==, --slurpfile --rawfile==, -f --from-file=, --indent=, -L=]
    does:
      - { do: read, of: 1+, unless: -f }
      - { do: read, when: -f }
      - { do: read, of: --slurpfile, match: ".*[./].*" }
      - { do: emit, label: environment, when_line: '^(env|\$ENV)$' }
  - name: [yq, xq, tomlq]
    options: [-i --inplace --in-place, -o --output-format=, -p --input-format=, -I --indent=, --arg==]
    does:
      - { do: read, of: 1+, unless: -i }
      - { do: read, of: 0, unless: 1 }
      - { do: write, of: last, when: -i }

  - name: [vim, vi, nvim, ex]
    options: [-c --cmd=, -u=, -S=, -R]
    does:
      - { do: read }
      - { do: write, unless: -R }
      - { do: run, language: shell, of: [-c, args], match: '^[+:]*(?:silent )?!(.+)' }
  - { name: view, does: [{ do: read }] }
  - name: [nano, pico, micro, emacs, ed, sudoedit]
    does: [{ do: read }, { do: write }]
