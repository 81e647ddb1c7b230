programs:
  - name: "*"
    does: [{ do: mention }]
  - name: cat
    output: same
    does: [{ do: read }]
  - name: tee
    options: [-a --append]
    output: same
    does: [{ do: write, unless: -a }, { do: append, when: -a }]
  - name: rm
    options: [-r -R --recursive, -f --force]
    does: [{ do: delete, recursive: -r }]
  - name: cp
    options: [-r -R --recursive, -t --target-directory=]
    does:
      - { do: write, of: last, sources: but_last, unless: -t, recursive: -r }
      - { do: write, of: -t, sources: args, recursive: -r }
  - name: ln
    does: [{ do: link, of: last, sources: but_last }]
  - name: mktemp
    does: [{ do: print, of: [], default: "{temp}" }]
  - name: find
    style: go
    options: [-name -iname=, -type=, -mtime=, -delete, -exec -execdir -ok -okdir...]
    does:
      - { do: find, default: ., names: -name, filters: [-mtime] }
      - { do: delete, of: found, when: -delete, recursive: true }
      - { do: run, of: -exec, items: found }
      - { do: print, of: found, unless: -exec }
  - name: xargs
    options: [-I=, -n --max-args=]
    options_until: 1
    does: [{ do: run, items: stdin, placeholder: -I }]
  - name: sudo
    options: [-u --user=]
    options_until: 1
    does: [{ do: run }]
  - name: [sh, bash, zsh]
    options: [-c, -s, -o +o=]
    options_until: 1
    does:
      - { do: run, language: shell, of: 0, when: -c, args: 1+, names_itself: true }
      - { do: run, language: shell, of: 0, file: true, unless: [-c, -s], args: 1+ }
      - { do: run, language: shell, of: stdin, unless: [-c, 0] }
  - name: npm
    commands:
      run run-script: { does: [{ do: run, package_script: true, of: 0, args: 1+ }] }
  - name: python
    options: [-c=, -m=]
    options_until: 1
    does: [{ do: run, language: python, of: -c }]
  - name: python:os.system
    does: [{ do: run, language: shell, of: 0 }]
