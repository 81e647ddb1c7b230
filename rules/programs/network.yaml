programs:
  - name: base64
    options: [-d -D --decode]
    does: [{ do: read }, { do: emit, label: decoded, when: -d }]
  - name: ssh
    options: [-i=, -p=]
    options_until: 2
    does: [{ do: send, of: [stdin, 1+] }, { do: run, language: shell, of: 1+, where: remote }]
  - name: curl
    options: [-o --output=, -d --data=]
    does:
      - { do: read, of: -d, match: "^@(.+)" }
      - { do: send, of: [data, -d, args] }
      - { do: emit, label: network }
      - { do: write, of: -o }
