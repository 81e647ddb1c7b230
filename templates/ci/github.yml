name: Gatewright

on:
  pull_request:
  # A full scan, so that a new rule or advisory reaches old code.
  schedule:
    - cron: "17 5 * * 1"

permissions:
  contents: read

jobs:
  # This job runs none of the repository's code.
  scan:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      BASE: ${{ github.event.pull_request.base.sha }}
    steps:
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global --ignore-scripts gatewright@<version>
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          fetch-depth: 0
          persist-credentials: false
      - name: Check
        run: |
          gatewright pin --install --since "${BASE:-HEAD}"
          gatewright advisories update
          set -- check --gate code,secrets,config,packages,instructions,changes ${BASE:+--since "$BASE"}
          gatewright "$@" 2>&1 | sed 's/^/    /' >> "$GITHUB_STEP_SUMMARY" || true
          gatewright "$@" --format github

  tests:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/setup-node@820762786026740c76f36085b0efc47a31fe5020 # v7.0.0
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm install --global --ignore-scripts gatewright@<version>
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # <setup>
      - run: gatewright pin --install
      - run: gatewright check --gate tests
