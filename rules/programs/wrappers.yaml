programs:
  - name: [sh, bash, zsh, dash, ksh, mksh, ash, rbash, yash, fish, csh, tcsh]
    options: [-c --command, -s, -n --noexec, -o +o -O +O=, --rcfile --init-file=, +e +x +u]
    options_until: 1
    dry_run: -n
    does:
      - { do: run, language: shell, of: --rcfile, file: true }
      - { do: run, language: shell, of: 0, when: -c, args: 1+, names_itself: true }
      - { do: run, language: shell, of: 0, file: true, unless: [-c, -s], args: 1+ }
      - { do: run, language: shell, of: stdin, unless: [-c, 0] }
      - { do: run, language: shell, of: stdin, when: -s, unless: -c, args: args }

  - name: sudo
    options:
      - -u --user=
      - -g --group -h --host -p --prompt -C --close-from -r --role -t --type -T -U --other-user -R --chroot=
      - -D --chdir=
      - -s -i --shell --login
      - -e --edit
      - -l --list
    options_until: 1
    dry_run: -l
    does:
      - { do: enter, of: -D }
      - { do: run, unless: -e }
      - { do: write, when: -e }
      - { do: run, language: shell, of: 0, when: -s, unless: 1 }
      - { do: run, language: shell, of: stdin, when: -s, unless: 0 }
  - name: [doas, pkexec, run0, gsudo]
    options: [-u --user=, -C=]
    options_until: 1
    does: [{ do: run }]
  - name: [su, runuser]
    options: [-c --command --session-command=, -s --shell=, -g --group -G=, -u --user=]
    does:
      - { do: run, language: shell, of: -c }
      - { do: run, when: -u }
      - { do: run, language: shell, of: stdin, unless: [-c, -u] }
  - name: sg
    does: [{ do: run, language: shell, of: 1+ }]
  - name: [env, genv]
    options: [-u --unset=, -C --chdir=, -S --split-string=, -P=, -a --argv0=, -i --ignore-environment]
    options_until: 1
    does:
      - { do: enter, of: -C }
      - { do: run, unless: -S }
      - { do: run, language: shell, of: -S, unless: 0 }
      - { do: run, language: shell, of: -S, when: 0, items: args }
      - { do: emit, label: environment, unless: [-S, -i], when_line: '^(\w+=\S* ?)*$' }

  - name: [xargs, gxargs]
    options:
      - -I -J=
      - -i --replace=?
      - -a --arg-file=
      - -n --max-args -L -P --max-procs -s --max-chars -d --delimiter -E -R -S=
    options_until: 1
    does:
      - { do: read, of: -a }
      - { do: run, items: stdin, placeholder: [-I, -i], unless: -a }
      - { do: run, items: data, placeholder: [-I, -i], when: -a }
      - { do: print, of: stdin, unless: 0 }
  - name: parallel
    options: [-I=, -j --jobs -P -n -N -L -S --sshlogin -a --arg-file --colsep --joblog --timeout --halt=, --dry-run]
    options_until: 1
    dry_run: --dry-run
    does:
      - { do: run, language: shell, items: stdin, placeholder: -I }
      - { do: run, language: shell, of: stdin, unless: 0 }

  - name: [nohup, setsid, unbuffer, chronic, busybox, toybox, coreutils, shx, eatmydata, fakeroot, catchsegv, noglob]
    options_until: 1
    does: [{ do: run }]
  - name: [nice, ionice, stdbuf, gstdbuf]
    options: [-n --adjustment --classdata=, -c --class=, -p --pid=, -i --input -o --output -e --error=]
    options_until: 1
    does: [{ do: run }]
  - name: [timeout, gtimeout]
    options: [-s --signal=, -k --kill-after=]
    options_until: 1
    does: [{ do: run, of: 1+ }]
  - name: [taskset, chrt, chroot, gosu, su-exec, setuidgid, setarch, faketime]
    options: [--userspec --groups=]
    options_until: 1
    does: [{ do: run, of: 1+ }]
  - name: [time, gtime]
    options: [-o --output=, -f --format=]
    options_until: 1
    does: [{ do: run }, { do: write, of: -o }]
  - name: watch
    options: [-n --interval=, -x --exec, -d --differences=?]
    options_until: 1
    does: [{ do: run, language: shell, unless: -x }, { do: run, when: -x }]
  - name: flock
    options: [-c --command=, -w --wait --timeout=, -E --conflict-exit-code=]
    options_until: 2
    does: [{ do: run, of: 1+ }, { do: run, language: shell, of: -c }]
  - name: unshare
    options: [-R --root -w --wd -S --setuid -G --setgid --propagation --map-user --map-group=]
    options_until: 1
    does: [{ do: run }]
  - name: nsenter
    options: [-t --target -S --setuid -G --setgid=]
    options_until: 1
    does: [{ do: run }]
  - name: [strace, ltrace, dtruss]
    options: [-o --output=, -e -p -s -u -E -P -a -b -I -O -S -X=]
    options_until: 1
    does: [{ do: run }, { do: write, of: -o }]
  - name: [setpriv, prlimit, numactl, valgrind, firejail, dbus-run-session, dbus-launch, tini, dumb-init, rlwrap]
    options: [--reuid --regid --groups -N -m=]
    options_until: 1
    does: [{ do: run }]
  - name: [proxychains, torsocks, xvfb-run, sandbox-exec]
    options: [-f -n -s -p -e --server-args=]
    options_until: 1
    does: [{ do: run }]
  - name: [caffeinate, arch, xcrun, systemd-inhibit]
    options: [-t -w -arch -sdk --sdk --what --why --who=]
    options_until: 1
    does: [{ do: run }]
  - name: systemd-run
    options:
      - -u --unit -p --property -E --setenv -M --machine -H --host --description --slice --uid --gid --nice=
      - --on-active --on-boot --on-calendar --on-unit-active --service-type --timer-property=
      - --working-directory=
    options_until: 1
    does: [{ do: enter, of: --working-directory }, { do: run }]
  - name: tmux
    options: [-L -S -f=, -c=, -t=]
    commands:
      new-session new new-window neww split-window splitw respawn-pane respawn-window run-shell run display-popup:
        options: [-s -n -e -x -y -l -F=]
        options_until: 1
        does: [{ do: run, language: shell, unless: 1 }, { do: run, when: 1 }]
      send-keys send:
        does: [{ do: run, language: shell, of: but_last, when_line: " (Enter|C-m|C-j)$" }]
  - name: screen
    options: [-S -c -e -h -p -T -t -s -Logfile=, -X, -r -R -x -ls -list]
    options_until: 1
    does:
      - { do: run, unless: [-X, -r] }
      - { do: run, language: shell, of: 1, match: '^(.+?)(?:\\[nr]|\^M|\s)*$', when: -X, when_line: "^stuff " }
  - name: script
    options: [-c --command=]
    options_until: 2
    does: [{ do: run, language: shell, of: -c }, { do: run, of: 1+ }, { do: write, of: 0 }]
  - name: [at, batch]
    options: [-f=, -q=, -t=]
    does: [{ do: run, language: shell, of: stdin, unless: -f }, { do: run, language: shell, of: -f, file: true }]
  - name: entr
    options: [-s]
    options_until: 1
    does: [{ do: run, unless: -s }, { do: run, language: shell, of: 0, when: -s }]
  - name: watchexec
    options: [-w --watch -e --exts -i --ignore -f --filter -s --signal --shell=]
    options_until: 1
    does: [{ do: run, language: shell }]
  - name: nodemon
    options: [-x --exec=]
    does: [{ do: run, language: shell, of: -x }]
  - name: hyperfine
    options: [-p --prepare -s --setup -c --cleanup=, -w --warmup -r --runs -n --command-name --export-json=, -L==]
    does: [{ do: run, language: shell, of: [args, -p], match: '[\s\S]+' }]
  - name: concurrently
    options: [-n --names -c --prefix-colors -p --prefix -s --success -m --max-processes=]
    does: [{ do: run, language: shell, match: '[\s\S]+' }]
  - name: [npm-run-all, run-s, run-p]
    does: [{ do: run, package_script: true, match: '^[\w:.-]+' }]
  - { name: cross-env, options_until: 1, does: [{ do: run }] }
  - { name: cross-env-shell, options_until: 1, does: [{ do: run, language: shell }] }
  - name: [dotenv, dotenvx, env-cmd]
    options: [-e -f -v --file --env-file=]
    options_until: 1
    does: [{ do: run }]
    commands: { run: { options_until: 1, does: [{ do: run }] } }
  - name: direnv
    commands: { exec: { options_until: 1, does: [{ do: run, of: 1+ }] } }
  - name: [rbenv, pyenv, nodenv, asdf, fnm]
    commands: { exec: { options_until: 1, does: [{ do: run }] } }
  - name: mise
    commands:
      exec x:
        options: [-c --command=]
        does: [{ do: run, language: shell, of: -c }, { do: run }, { do: run, of: 1+, when_line: '^exec \S+@' }]
  - name: [gdb, lldb]
    style: go
    options: [-ex -iex -o --eval-command=]
    does: [{ do: run, language: shell, of: -ex, match: "^(?:shell |!)(.+)" }]
  - name: bwrap
    options: [--bind --ro-bind --dev-bind --symlink --setenv==, --proc --dev --tmpfs --dir --chdir --uid --gid=]
    options_until: 1
    does: [{ do: run }]
  - name: nix-shell
    options: [--run --command=]
    does: [{ do: run, language: shell, of: --run }]

  # The value of each is run later, as a command, by some other program.
  - name:
      - variable:pager
      - variable:git_pager
      - variable:gh_pager
      - variable:manpager
      - variable:systemd_pager
      - variable:editor
      - variable:visual
      - variable:git_editor
      - variable:git_sequence_editor
      - variable:sudo_editor
      - variable:kube_editor
      - variable:browser
      - variable:git_ssh
      - variable:git_ssh_command
      - variable:git_proxy_command
      - variable:git_external_diff
      - variable:git_askpass
      - variable:ssh_askpass
      - variable:sudo_askpass
      - variable:rsync_rsh
      - variable:prompt_command
    does: [{ do: run, language: shell }]
  - name: [variable:lessopen, variable:lessclose]
    does: [{ do: run, language: shell, match: '^[|-]*(.+)' }]
  - name: variable:bash_env
    does: [{ do: run, language: shell, file: true }]
