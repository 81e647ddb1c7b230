rules:
  - id: vulnerable-package
    gate: packages
    severity: high
    cwe: 1395
    aliases: [VULN-006]
    message: a locked package has a known vulnerability
    help: if no version fixes it, replace the package, or waive the finding if the flaw cannot be reached
    description: >
      Takes its severity from the advisory. One that states none counts as high, and a notice that a package is no
      longer maintained as low.
    match:
      - { document: advisory, has: { rating: critical }, severity: critical, unless: &other [{ has: { ids: { pattern: ^MAL- } } }, { has: { notice: unmaintained } }] }
      - { document: advisory, has: { rating: [high, unknown] }, unless: *other }
      - { document: advisory, has: { rating: medium }, severity: medium, unless: *other }
      - { document: advisory, has: { rating: low }, severity: low, unless: *other }
      - { document: advisory, has: { notice: unmaintained }, severity: low }
    examples:
      invalid:
        - advisory: { id: PYSEC-0000-1, rating: unknown }
        - advisory: { id: GHSA-0000, rating: low }
      valid:
        - advisory: { id: MAL-0000-1, rating: unknown }

  - id: malicious-package
    gate: packages
    severity: critical
    cwe: 506
    message: a locked package is known to be malicious
    help: remove it, and replace every credential of the machines that installed it
    match: { document: advisory, has: { ids: { pattern: ^MAL- } } }
    examples:
      invalid:
        - advisory: { id: MAL-0000-1, rating: unknown }
      valid:
        - advisory: { id: GHSA-0000, rating: critical }
