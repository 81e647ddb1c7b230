# Clients read, then send, and only then label their output, so that what they send is not taken for an answer.
programs:
  - name: [curl, curlie]
    options:
      - -o --output=
      - -O --remote-name --remote-name-all
      - -d --data --data-ascii --data-binary --json=
      - --data-raw --form-string=
      - --data-urlencode --url-query --variable=
      - -F --form=
      - -T --upload-file=
      - -H --header --proxy-header=
      - -A --user-agent -e --referer=
      - -b --cookie=
      - -u --user -U --proxy-user --oauth2-bearer=
      - -X --request=
      - -x --proxy --preproxy --socks4 --socks5 --socks5-hostname --connect-to --resolve=
      - -D --dump-header -c --cookie-jar --trace --trace-ascii --stderr=
      - -K --config=
      - -E --cert --key --cacert --capath --netrc-file --pass=
      - --url=
      - --output-dir=
      - --unix-socket=
      - -w --write-out=
      - -m --max-time --connect-timeout --retry --retry-delay --retry-max-time --max-redirs --limit-rate=
      - -C --continue-at -r --range -z --time-cond -Q --quote --proto --noproxy --interface --aws-sigv4=
      - --mail-from --mail-rcpt=
      - -I --head
      - -n --netrc
    does:
      - { do: read, of: [-d, -H], match: "^@(.+)" }
      - { do: read, of: --data-urlencode, match: "^[^=@]*@(.+)" }
      - { do: read, of: -F, match: '^[^=]*=[@<]"?([^;"]+)' }
      - { do: read, of: -T, match: "[^{},]+" }
      - { do: send, of: [data, -d, --data-raw, --data-urlencode, -F, -A, -X, --url, args] }
      # Of a header that signs in, only the name counts.
      - { do: send, of: -H, match: '(?i)^([\w-]*(?:auth|key|token|cookie|secret)[\w-]*):|^([\s\S]+)' }
      - { do: read, of: [args, --url], match: "(?i)^file:(?://(?:localhost)?)?(/.*)" }
      - { do: emit, label: network }
      - { do: write, of: [-o, -D] }
      - { do: write, of: [args, --url], when: -O, unless: --output-dir, match: &file-name "/([^/?#]+)(?:[?#].*)?$" }
      - { do: write, of: --output-dir, sources: args, when: -O }
  - name: [wget, wget2]
    options:
      - -O --output-document=
      - -P --directory-prefix=
      - -o --output-file -a --append-output=
      - --post-file --body-file -i --input-file=
      - --post-data --body-data -U --user-agent --referer=
      - -H --span-hosts
      - --header=
      - --use-askpass=
      - --spider
      - --method --user --password --http-user --http-password --load-cookies --ca-certificate --private-key=
      - -e --execute -t --tries -T --timeout -w --wait -l --level -A --accept -R --reject -D --domains=
    does:
      - { do: read, of: --post-file }
      - { do: send, of: [data, --post-data, args] }
      - { do: send, of: --header, match: '(?i)^([\w-]*(?:auth|key|token|cookie|secret)[\w-]*):|^([\s\S]+)' }
      - { do: run, of: --use-askpass }
      - { do: emit, label: network }
      - { do: write, of: [-O, -o] }
      - { do: write, unless: [-O, -P, --spider], match: *file-name }
      - { do: write, of: -P, sources: args, unless: -O }
  - name: [http, https, httpie, xh, xhs, httpx]
    options: [-o --output=, -d --download, -a --auth=, -A --auth-type=, --raw=, --session=, --cert --cert-key=]
    does:
      - { do: read, match: '^[\w\[\].-]*(?::?=)?@(.+)' }
      - { do: send, of: [data, --raw] }
      - { do: send, match: '(?i)^([\w-]*(?:auth|key|token|cookie|secret)[\w-]*):[^=]|^([\s\S]+)' }
      - { do: emit, label: network }
      - { do: write, of: -o }
      - { do: write, when: -d, unless: -o, match: *file-name }
  - name: [aria2c, axel, fetch, lwp-download]
    options: [-o --out --output=, -d --dir=, -x=, -n=]
    does:
      - { do: send }
      - { do: emit, label: network }
      - { do: write, of: -o }
      - { do: write, unless: -o, match: *file-name }
  - name: [lynx, w3m, links, elinks, lwp-request, websocat, wscat, grpcurl, whois, finger]
    does: [{ do: send, of: [stdin, args] }, { do: emit, label: network }]

  - name: [nc, ncat, netcat, nc.*, cryptcat]
    options:
      - -e --exec -c --sh-exec --lua-exec=
      - -l --listen
      - -z
      - -p --source-port -s --source -w --wait -i -q -x --proxy -X=
      - -o --output=
    does: [{ do: send, of: [stdin, args] }, { do: emit, label: network }, { do: write, of: -o }]
  - name: telnet
    does: [{ do: send, of: [stdin, args] }, { do: emit, label: network }]
  - name: socat
    style: go
    does:
      - { do: read, of: 0, match: "(?i)^(?:file|g?open):([^,]+)|^([./][^,]*)" }
      - { do: read, of: 1, match: "(?i)^(?:file|g?open):([^,]+)", unless: -u }
      - { do: run, language: shell, match: "(?i)^(?:exec|system|shell):([^,]+)" }
      - { do: send, of: [data, args], when_line: &socket '(?i)(^| )(tcp|udp|sctp|ssl|openssl|dtls|socks|proxy)[\w-]*:' }
      - { do: emit, label: network, when_line: *socket }
      - { do: write, of: 1, match: "(?i)^(?:file|g?open|creat|create):([^,]+)" }
    options: [-u]
  - name: [dig, nslookup, host, drill, delv, kdig, dog, doggo]
    options: [-f=, -q=, -t=, -p=]
    does: [{ do: read, of: -f }, { do: send, of: [data, -q, args] }, { do: emit, label: network }]
  - name: [ping, ping6, traceroute, tracepath]
    options: [-p=, -c=]
    does: [{ do: send, of: [-p, args] }]
  - name: [mail, mailx, s-nail, mutt, neomutt, sendmail, msmtp, ssmtp, swaks]
    options: [-s --subject=, -a -A --attach=, --body=]
    does: [{ do: read, of: -a, match: "^@?(.+)" }, { do: send, of: [data, stdin, -s, --body, args] }]

  - name: [ssh, autossh, mosh]
    options:
      - -o=
      - -R=
      - -i=
      - -B -b -c -D -E -e -F -I -J -L -l -m -O -p -Q -S -W -w=
      - -G
      - -N
    options_until: 2
    dry_run: -G
    does:
      - &local-command
        do: run
        language: shell
        of: -o
        match: '(?i)^\s*(?:proxy|local|knownhosts)command[=\s]+(.+)'
      - { do: send, of: [stdin, args] }
      - { do: run, language: shell, of: 1+, where: remote }
      - { do: run, language: shell, of: -o, match: '(?i)^\s*remotecommand[=\s]+(.+)', where: remote }
      - { do: run, language: shell, of: stdin, unless: [1, -N], where: remote }
      - { do: emit, label: network }
  - name: sshpass
    options: [-p=, -f=, -d=, -P=]
    options_until: 1
    does: [{ do: run }]
  - name: [scp, pscp, rcp]
    options: [-r, -o=, -S=, -i -P -c -F -J -l -D -X=]
    does:
      - *local-command
      - { do: run, of: -S }
      - { do: read, of: but_last, match: &local '^(?:[^:]*|[./].*|[A-Za-z]:[\\/].*)$', recursive: -r }
      - { do: send, of: [data, last], when_line: &upload " [^/ ]+:[^ ]*$" }
      - { do: emit, label: network, when_line: &download "(^| )[^/ ]+:[^ ]* " }
      - { do: write, of: last, match: *local, sources: but_last, recursive: -r }
  - name: rsync
    options:
      - -r --recursive -a --archive
      - -n --dry-run --list-only
      - --delete --del --delete-before --delete-during --delete-delay --delete-after --delete-excluded
      - --remove-source-files --remove-sent-files
      - -e --rsh=
      - --rsync-path=
      - --exclude --include --exclude-from --include-from --files-from -f --filter=
      - --backup-dir --suffix --link-dest --compare-dest --copy-dest --partial-dir -T --temp-dir --log-file=
      - --chmod --chown --port --bwlimit --timeout --max-size --min-size --info --password-file -M --remote-option=
      - -b --backup
      - --partial
    dry_run: -n
    does:
      - { do: run, language: shell, of: -e }
      - { do: run, language: shell, of: --rsync-path, where: remote }
      - { do: read, of: but_last, match: *local, recursive: -r }
      - { do: send, of: [data, last], when_line: *upload }
      - { do: emit, label: network, when_line: *download }
      # A source that ends in a name is mirrored to a folder of that name, and the rest of the target is left alone.
      - { do: delete, of: last, match: *local, when: --delete, when_line: '[^\w-] ', recursive: true }
      - { do: write, of: last, match: *local, sources: but_last, when: 1, recursive: -r }
      - { do: move, of: but_last, match: *local, when: --remove-source-files, recursive: -r }
  - name: [sftp, ftp, tftp, lftp, ncftp, smbclient]
    options: [-o=, -c -e --command=, -T=, -b -i -P -F -J -u -U=]
    does:
      - *local-command
      - { do: read, of: [stdin, -c], match: '(?:^|[\n;])\s*(?:m?put|mirror -R)\s+(?:-\w+\s+)*([^\s;]+)', recursive: true }
      - { do: read, of: 1+, when_line: " put ", match: "^[./].*" }
      - { do: read, of: -T }
      - { do: run, language: shell, of: [stdin, -c], match: '(?:^|\n)\s*!(.+)' }
      - { do: send, of: [data, args] }
      - { do: emit, label: network }
  - name: [croc, wormhole, magic-wormhole, ffsend]
    commands:
      send upload: { does: [{ do: read, recursive: true }, { do: send, of: data }] }
  - name: [pastebinit, wgetpaste]
    options: [-i=]
    does: [{ do: read, of: [args, -i] }, { do: send, of: data }]

  - name: ngrok
    options: [--config=, --log=]
  - name: cloudflared
    style: go
    options: [--url=, --config=]
  - name: [localtunnel, lt]
    options: [-p --port=]

  - name: [base64, base32, basenc, base58, gbase64]
    options: [-d -D --decode, -i --input --ignore-garbage, -o --output=, -w --wrap -b --break=]
    does: [{ do: read }, { do: emit, label: decoded, when: -d }, { do: write, of: -o }]
  - name: xxd
    options: [-r -revert, -p -ps -plain, -c -cols=, -g=, -l -len=, -s -seek=, -o=, -n=]
    does: [{ do: read, of: 0 }, { do: emit, label: decoded, when: -r }, { do: write, of: 1 }]
  - name: [rev, rot13, caesar, uudecode, b64decode]
    options: [-o --output-file=]
    does: [{ do: read }, { do: emit, label: decoded }, { do: write, of: -o }]
  - name: [uuencode, b64encode]
    does: [{ do: read, of: but_last }]

  - name: [python:socket.socket, python:socket.create_connection]
    does: [{ do: emit, label: network }]
  - name: python:os.dup2

  - name: tool:fetch
    does:
      - { do: read, match: "(?i)^file:(?://(?:localhost)?)?(/[^?#]*)" }
      - { do: send }

  - name: http.server
    options: [-d --directory=, -b --bind=, -p --protocol=]
    does: [{ do: mention, of: -d, default: "{cwd}" }]
  - name: http-server
    options: [-a --bind=, -p --port=]
    does: [{ do: mention, of: 0, default: "{cwd}" }]
