placeholders:
  - (?i)example|placeholder|x{6}

rules:
  - id: github-token
    gate: secrets
    severity: critical
    cwe: 798
    message: a GitHub token is in the repository
    help: revoke it, and read its replacement from the environment
    match: { find: '\b(gh[pousr]_[A-Za-z0-9]{36})\b', keywords: [ghp_, gho_, ghu_, ghs_, ghr_], min_entropy: 3 }
    examples:
      invalid:
        - files: { notes.txt: "token ghp_{{random:36}}" }
      valid:
        - files: { notes.txt: token ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx }
