presets:
  minimal:
    description: Reports high and critical findings, and fails only on critical ones.
    fail_on: critical
    report_from: high
    advisory_max_age_days: 30
  recommended:
    description: Reports everything that is seldom wrong, and fails on high and critical findings.
    fail_on: high
    advisory_max_age_days: 30
  strict:
    description: Turns every rule on, and fails on medium findings too.
    fail_on: medium
    opt_in: true
    advisory_max_age_days: 7
    requires_advisories: true
