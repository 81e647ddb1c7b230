rules:
  - id: secret-stored-in-clear
    aliases: [SEC-003]
    severity: low
    confidence: medium
    cwe: 312
    message: a password or a key is stored unencrypted
    help: keep it in a secret store or the system's keychain, or store only a hash of it
    description: A secret is known by the name of its variable or field.
    skip: [test, vendored]
    match:
      - language: python
        call: ["*.write_text", "*.write_bytes", json.dump, pickle.dump, yaml.dump]
        args:
          0: &secret
            spelled: (?i)^(get)?(password|passwd|api_?key|secret_?key|client_?secret)$
      - { language: python, call: "*.write", args: { 0: *secret }, receiver: { name: [open, builtins.open, io.open] } }
      - language: javascript
        call: [localStorage.setItem, sessionStorage.setItem, "*.localStorage.setItem", fs.writeFile, fs.writeFileSync,
          fs.appendFileSync, fs/promises.writeFile]
        args: { 1: *secret }
      - { language: java, call: [java.nio.file.Files.writeString, java.util.prefs.Preferences.put],
          args: { 1: *secret } }
      - { language: go, call: os.WriteFile, args: { 1: *secret } }
    examples:
      invalid:
        - python: |
            def remember(password):
                with open("login", "w") as file:
                    file.write(password)  # finding
          javascript: |
            const remember = (form) => localStorage.setItem("login", form.password); // finding
      valid:
        - python: |
            def answer(process, password):
                process.stdin.write(password)
          javascript: |
            const remember = (form) => localStorage.setItem("login", form.name);
