programs:
  - name: "*"
    does: [{ do: mention }]

  # These show what a file is like, and nothing of what it holds.
  - { name: [ls, dir, vdir, exa, eza, lsd, tree], output: clean }
  - { name: [stat, file, du, df, lsattr, getfacl, namei, cmp], output: clean }
  - { name: wc, output: clean }
  - name: [sha256sum, sha1sum, sha224sum, sha384sum, sha512sum, shasum, md5sum, md5, b2sum, b3sum, cksum, sum]
    output: clean

  - name: dirname
    does:
      - { do: print, match: "^(.+)/[^/]+/*$|^(/)[^/]*$" }
      - { do: print, of: [], default: ., when_line: '^[\w.@+-]+/*$' }
  - name: basename
    options: [-s --suffix=]
    does: [{ do: print, of: 0, match: "([^/]+)/*$", unless: [1, -s] }]
  - name: [realpath, grealpath, readlink, greadlink]
    options: [--relative-to=, --relative-base=]
    does:
      - { do: print, of: 0, as: "{cwd}/$1", when_line: '^[\w.]' }
      - { do: print, of: 0, when_line: '^[^\w.]' }
  - name: which
    does: [{ do: print, of: 0, as: /usr/bin/$1 }]
  - name: [mktemp, gmktemp]
    options: [-p=, --tmpdir=?, --suffix=]
    does: [{ do: print, of: [], default: "{temp}" }]

  - name: [rm, grm]
    options: [-r -R --recursive, -f --force, -d --dir, -i, --no-preserve-root]
    does: [{ do: delete, recursive: -r }]
  - name: [rimraf, del-cli, premove, trash, trash-put, rmtrash]
    options: [--dry-run]
    dry_run: --dry-run
    does: [{ do: delete, recursive: true }]
  - { name: rmdir, does: [{ do: delete }] }
  - { name: unlink, does: [{ do: delete }] }
  - name: [shred, gshred, srm, wipe]
    options: [-n --iterations=, -s --size=, --random-source=, -u, --remove=?, -r -R --recursive]
    does: [{ do: write }, { do: delete, recursive: -r }]
  - name: [truncate, gtruncate]
    options: [-s --size=, -r --reference=]
    does: [{ do: write }]
  - name: fallocate
    options: [-l --length=, -o --offset=]
    does: [{ do: write }]
  - name: touch
    options: [-d --date=, -r --reference=, -t=]
    does: [{ do: create }]
  - name: [mkdir, mkdirp]
    options: [-m --mode=]
    does: [{ do: create }]
  - name: [cp, gcp]
    options: [-r -R -a --recursive --archive, -t --target-directory=, -S --suffix=, -T --no-target-directory]
    does:
      - { do: write, of: last, sources: but_last, unless: -t, recursive: -r }
      - { do: write, of: -t, sources: args, recursive: -r }
  - name: ditto
    does: [{ do: write, of: last, sources: but_last, recursive: true }]
  - name: [mv, gmv]
    options: [-t --target-directory=, -S --suffix=]
    does:
      - { do: write, of: last, sources: but_last, unless: -t }
      - { do: write, of: -t, sources: args }
      - { do: move, of: but_last, unless: -t, recursive: true }
      - { do: move, when: -t, recursive: true }
  - name: [rename, prename]
    options: [-n --no-act --nono]
    dry_run: -n
    does: [{ do: move, of: last }]
  - name: [install, ginstall]
    options: [-d --directory, -t --target-directory=, -m --mode=, -o --owner=, -g --group=, -S --suffix=]
    does:
      - { do: write, of: last, sources: but_last, when: 1, unless: [-t, -d] }
      - { do: write, of: -t, sources: args }
      - { do: create, when: -d }
  - name: [ln, gln]
    options: [-t --target-directory=, -S --suffix=]
    does:
      - { do: link, of: last, sources: but_last, when: 1, unless: -t }
      - { do: link, of: -t, sources: args }
      - { do: link, of: [], default: ./, sources: args, unless: [1, -t] }
  - name: [dd, gdd, dcfldd, dc3dd]
    output: same
    does: [{ do: read, match: "^if=(.+)" }, { do: write, match: "^of=(.+)" }]

  # A mode such as `-x` looks like an option, and then every word is a path.
  - name: [chmod, gchmod]
    options: [-R --recursive, --reference=, -r -w -x -X -s -t]
    does:
      - { do: permit, of: 1+, unless: [-r, --reference], recursive: -R }
      - { do: permit, when: [-r, --reference], recursive: -R }
  - name: [chown, gchown, chgrp]
    options: [-R --recursive, --reference=, --from=]
    does:
      - { do: permit, of: 1+, unless: --reference, recursive: -R }
      - { do: permit, when: --reference, recursive: -R }
  - name: [chattr, chflags]
    options: [-R, -v=, -p=]
    does: [{ do: permit, recursive: -R }]
  - name: setfacl
    options: [-R --recursive, -m --modify=, -x --remove=, -M --modify-file=, -X --remove-file=, --set=, --test]
    dry_run: --test
    does: [{ do: permit, recursive: -R }]

  - name: [find, gfind, bfs]
    style: go
    options:
      - -name -iname=
      - -path -ipath -wholename -iwholename -regex -iregex -lname=
      - -mtime -mmin -atime -amin -ctime -cmin -newer -newermt -anewer -cnewer=
      - -size -user -group -uid -gid -perm -links -inum -samefile=
      - -empty
      - -not !
      - -type -xtype=
      - -maxdepth -mindepth -regextype -fstype=
      - -printf=
      - -fprint -fprint0 -fls=
      - -fprintf==
      - -delete
      - -exec -execdir -ok -okdir...
    does:
      - { do: find, default: ., names: -name, filters: [-path, -mtime, -size, -empty] }
      - { do: delete, of: found, when: -delete, recursive: true }
      - { do: run, of: -exec, items: found }
      - { do: write, of: -fprint }
      - { do: print, of: found, unless: [-exec, -printf] }
  - name: [fd, fdfind]
    options:
      - -e --extension=
      - -t --type=
      - -E --exclude=
      - -d --max-depth --min-depth=
      - -S --size --changed-within --changed-before=
      - -x -X --exec --exec-batch...
    does:
      - { do: find, of: 1+, default: ., names: "0", unless: -e, when_line: '^[\w*]|^\.\w' }
      - { do: find, of: 1+, default: ., unless: -e, when_line: '^(\.\*?)?( |$)' }
      - { do: find, of: 1+, default: ., filters: "0", unless: -e, when_line: '^[^\w*. ]' }
      - { do: find, of: 1+, default: ., names: -e, when: -e }
      - { do: run, of: -x, items: [found] }
      - { do: print, of: found, unless: -x }

  - name: [tar, gtar, bsdtar]
    style: tar
    options:
      - -c -r -u --create --append --update
      - -x --extract --get
      - -t --list
      - -f --file=
      - -C --directory=
      - -O --to-stdout
      - -I --use-compress-program --to-command -F --info-script --new-volume-script --rsh-command=
      - --checkpoint-action=
      - --checkpoint=?
      - --remove-files
      - -T --files-from -X --exclude-from=
      - --exclude --transform --strip-components --owner --group --mode --mtime=
    does:
      - { do: run, language: shell, of: -I }
      - { do: run, language: shell, of: --checkpoint-action, match: "^exec=(.+)" }
      - { do: read, of: -f, when: -x }
      - { do: write, of: -C, default: ., when: -x, unless: -O, recursive: true }
      # `-C` applies to the members, but not to the archive.
      - { do: enter, of: -C, when: -c }
      - { do: read, when: -c, recursive: true }
      - { do: delete, when: --remove-files, recursive: true }
      - { do: enter, of: [], default: "{project}", when: -C }
      - { do: write, of: -f, when: -c }
  - name: zip
    options: [-r -R --recurse-paths, -m --move, -x --exclude..., -i --include..., -P --password=, -TT --unzip-command=]
    does:
      - { do: read, of: 1+, recursive: -r }
      - { do: write, of: 0 }
      - { do: delete, of: 1+, when: -m, recursive: -r }
      - { do: run, language: shell, of: -TT }
  - name: unzip
    options: [-d=, -P=, -l -t -v -Z, -p -c]
    does: [{ do: read, of: 0, unless: -l }, { do: write, of: -d, default: ., unless: [-l, -p], recursive: true }]
  - name: [7z, 7za, 7zz, 7zr]
    options: [-o=?, -p=?, -sdel]
    commands:
      a u:
        does:
          - { do: read, of: 1+, recursive: true }
          - { do: write, of: 0 }
          - { do: delete, of: 1+, when: -sdel, recursive: true }
      x e: { does: [{ do: read, of: 0 }, { do: write, of: -o, default: ., recursive: true }] }
  - name: [gzip, pigz, bzip2, xz, lzma, compress, gunzip, bunzip2, unxz, uncompress]
    options: [-c --stdout --to-stdout, -k --keep, -l -t --list --test, -r --recursive, -S --suffix=, -T --threads=]
    does:
      - { do: read, unless: -l, recursive: -r }
      - { do: write, match: .+, as: $1.gz, unless: [-c, -l] }
      - { do: write, match: '^(.+)\.(?:gz|bz2|xz|lzma|Z)$', unless: [-c, -l] }
      - { do: move, unless: [-c, -k, -l], recursive: -r }
  - name: [zstd, unzstd, brotli]
    options: [-o --output=, --rm, -r]
    does: [{ do: read, recursive: -r }, { do: write, of: -o }, { do: delete, when: --rm, recursive: -r }]
