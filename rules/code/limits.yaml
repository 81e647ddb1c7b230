rules:
  - id: request-limit-removed
    aliases: [VULN-004]
    severity: low
    cwe: 770
    message: a limit on the size of requests is turned off
    help: set a limit that fits the largest real request
    description: A limit that was never set is not reported, since a proxy in front of the server may impose one.
    skip: [test, vendored]
    match:
      - language: python
        assign: [DATA_UPLOAD_MAX_MEMORY_SIZE, DATA_UPLOAD_MAX_NUMBER_FIELDS, DATA_UPLOAD_MAX_NUMBER_FILES,
          "*.config.MAX_CONTENT_LENGTH"]
        value: { equals: [null] }
      - language: javascript
        call: [express.json, express.raw, express.text, express.urlencoded, body-parser.*]
        args: { 0.limit: { pattern: '(?i)^(Infinity|\d+ ?[gt]b)$' } }
      - { language: java, call: ["*.setMaxUploadSize", "*.setSizeMax", "*.setMaxPostSize"], args: { 0: { below: 0 } } }
    examples:
      invalid:
        - python: |
            DATA_UPLOAD_MAX_MEMORY_SIZE = None  # finding
          javascript: |
            require("express").json({ limit: "10gb" }); // finding
      valid:
        - python: |
            DATA_UPLOAD_MAX_MEMORY_SIZE = 5_000_000
          javascript: |
            require("express").json({ limit: "1mb" });
