rules:
  - id: regex-nested-repetition
    gate: code
    severity: medium
    confidence: medium
    cwe: [1333, 400]
    message: a regular expression repeats a group that is itself one repetition
    help: remove the inner or the outer quantifier
    description: >-
      A backtracking engine tries every way to split the text between the two repetitions, so a few dozen characters
      that almost match can hold a thread for minutes. Only a group of one repeated character or class, with at most an
      optional separator, is reported. Whether untrusted text reaches the expression is not checked.
    skip: [test, vendored]
    match:
      find: '(?:^|[^\\])(\((?:\?:)?(?:\[[^\]\n]+\]|\\{1,2}[wdsWDS]|[.\w])[+*](?:(?:\[[^\]\n]+\]|\\{1,2}.|[ ,_-])\?)?\)[+*])[^+/"''`]'
      keywords: ["+)+", "+)*", "*)+", "*)*", "?)+", "?)*"]
      files: "*.{js,mjs,cjs,jsx,ts,tsx,py,java}"
    examples:
      invalid:
        - files: { a.js: "const mailbox = /^([a-z0-9]+)+@/;" }
        - files: { a.py: 'WORDS = re.compile(r"^(\w+\s?)*$")' }
      valid:
        - files: { a.js: "const host = /^([a-z0-9]+\\.)+com$/;" }
        - files: { a.js: "const total = (i++)+1;" }
        # Nothing follows that could fail.
        - files: { a.js: "const digits = /(\\d+)+/;" }
        - files: { a.go: 'var words = regexp.MustCompile(`^(\w+)+$`)' }
