rules:
  idiomatic:
    # A rule's package holds its id, which has hyphens.
    directory-package-mismatch: { level: ignore }
    # The compiler names the entry points.
    no-defined-entrypoint: { level: ignore }
  imports:
    # The compiler writes most of the data, and packs add the rules.
    unresolved-reference: { level: ignore }
  style:
    # Settings are a function of the config, which is input.
    external-reference: { level: error, ignore: { files: [settings.rego, weakened_policy.rego, quality.rego, secrets.rego] } }
