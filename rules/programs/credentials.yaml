programs:
  - name: printenv
    does:
      - { do: emit, label: environment, unless: 0 }
      - do: emit
        label: secret-variable
        when_line: (?i)(^|[ _])(secret|token|password|passwd|(api|private|access|secret)_?key)( |$)
  - name: [history, fc]
    options: [-c]
    does: [{ do: emit, label: history }]

  - name: openssl
    style: go
    options:
      - -in=
      - -out -keyout=
      - -d -decrypt
      - -pubout -pubin -noout
      - -text
      - -connect=
      - -key -inkey -signkey -CAkey -CA -cert -CAfile -config -subj -days -newkey -pass -passin -passout -k=
    does: [{ do: read, of: -in }, { do: emit, label: decoded, when: -d }, { do: write, of: -out }]
    commands:
      s_client s_server: { does: [{ do: send, of: [stdin, -connect] }, { do: emit, label: network }] }
      x509 req verify crl dgst sha256 sha1 md5: { output: clean }
      rsa ec pkey:
        output: clean
        does: [{ do: emit, label: secret, when: -in, unless: [-pubout, -out] }]
  - name: [gpg, gpg2]
    options:
      - --export-secret-keys --export-secret-key --export-secret-subkeys
      - --delete-secret-keys --delete-secret-key --delete-secret-and-public-key --delete-secret-and-public-keys
      - --export
      - -d --decrypt
      - -e --encrypt -c --symmetric --enarmor --store
      - -o --output=
      - -r --recipient -u --local-user --homedir --keyring --keyserver --passphrase --passphrase-file --passphrase-fd=
      - -n --dry-run
    dry_run: -n
    does:
      - { do: read, when: [-d, -e] }
      - { do: emit, label: secret, when: --export-secret-keys }
      - { do: emit, label: decoded, when: -d }
      - { do: write, of: -o }
      - { do: write, when: -e, unless: -o, as: $1.gpg }
  - name: [age, rage]
    options: [-d --decrypt, -o --output=, -i --identity -r --recipient -R --recipients-file=]
    does: [{ do: read }, { do: emit, label: decoded, when: -d }, { do: write, of: -o }]
  - name: sops
    options: [-d --decrypt, -i --in-place, --output=]
    does: [{ do: emit, label: secret, when: -d, unless: [-i, --output] }]
    commands:
      decrypt: { does: [{ do: emit, label: secret, unless: [-i, --output] }] }
  - name: ssh-keygen
    options: [-f=, -t=, -p, -y -l -e -F -R -H -L -B -Y -Q, -C -N -P -b -E -m -I -n -s -V -a -O=]
    output: clean
    does: [{ do: write, of: -f, unless: -y }]
  - name: [ssh-add, ssh-copy-id, ssh-keyscan]
    options: [-i=, -p=, -o=]
    output: clean

  - name: security
    options: [-w, -g, -s -a -l -k -t -f=, -o=]
    commands:
      find-generic-password find-internet-password: { does: [{ do: emit, label: secret, when: [-w, -g] }] }
      dump-keychain export: { does: [{ do: emit, label: secret }, { do: write, of: -o }] }
  - name: secret-tool
    commands:
      lookup search: &reveals { does: [{ do: emit, label: secret }] }
  - name: keyring
    commands: { get: *reveals }
  - name: kwallet-query
    options: [-r --read-password=]
    does: [{ do: emit, label: secret, when: -r }]
  - name: [pass, gopass]
    options: [-c --clip]
    does: [{ do: emit, label: secret, when: 0, unless: -c }]
    commands:
      ls list find search init insert add edit generate mv cp git sync help version: {}
      rm remove delete: {}
  - name: op
    options: [--account=, --vault=, --format=, --fields=, -o --out-file=, --env-file=]
    commands:
      read inject: { does: [{ do: emit, label: secret, unless: -o }] }
      item document: { commands: { get: *reveals, delete remove rm: {} } }
      run: { options_until: 1, does: [{ do: run }] }
  - name: [bw, rbw]
    options: [--session=]
    commands: { get export unlock: *reveals, list: { commands: { items: *reveals } } }
  - name: [lpass, keepassxc-cli]
    commands: { show export: *reveals }
