presets:
  minimal:
    description: Reports high and critical findings, and fails only on critical ones.
    fail_on: critical
    report_from: high
    limits: { files: 100, added_lines: 4000, deleted_lines: 2000, test_seconds: 1800 }
    advisory_max_age_days: 30
  recommended:
    description: Reports everything that is seldom wrong, and fails on high and critical findings.
    fail_on: high
    limits: { files: 50, added_lines: 2000, deleted_lines: 1000, test_seconds: 1200 }
    advisory_max_age_days: 30
  strict:
    description: Turns every rule on, and fails on medium findings too.
    fail_on: medium
    opt_in: true
    limits: { files: 25, added_lines: 1000, deleted_lines: 500, test_seconds: 600 }
    advisory_max_age_days: 7
    requires_advisories: true
