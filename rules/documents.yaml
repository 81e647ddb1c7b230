documents:
  kubernetes: { files: ["*.{yaml,yml,json}"], keys: [apiVersion, kind] }
  compose: { files: ["{docker-,}compose*.{yaml,yml}", "*.compose.{yaml,yml}"], keys: [services] }
  workflow: { files: ["**/.github/workflows/*.{yaml,yml}"], shell: [jobs.*.steps.run] }
  action: { files: ["action.{yaml,yml}"], keys: [runs], shell: [runs.steps.run] }
  gitlab-ci:
    files: ["*.gitlab-ci.{yaml,yml}", "**/.gitlab/ci/**/*.{yaml,yml}"]
    shell: ["*.{script,before_script,after_script}", "{before_script,after_script}"]
  dockerfile:
    files:
      - "{Dockerfile,Containerfile,dockerfile}"
      - "{Dockerfile,Containerfile}[.-]!(*md|*txt|*ignore|*.*|go|js|ts|py)"
      - "*.{Dockerfile,dockerfile}"
    format: dockerfile
    shell: [stages.run]
  terraform: { files: ["*.tf"], format: terraform }
  migration:
    files: ["**/{migration,migrations,migrate,changelog}/**/*.sql", "*.up.sql", "V*__*.sql"]
    format: sql
    counterpart: { pattern: '(^|[._])up\.sql$', replacement: "$1down.sql" }
  script: { files: ["*.{sh,bash}"], format: shell }
  package-json: { files: [package.json], shell: [scripts.*] }
  pyproject: { files: [pyproject.toml] }
  cargo: { files: [Cargo.toml] }
  composer: { files: [composer.json] }
