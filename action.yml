name: Gatewright
description: Checks a pull request under its base's policy, or else the whole checkout. Check out with fetch-depth 0 first.
inputs:
  since:
    description: The commit to compare with.
    default: ${{ github.event.pull_request.base.sha }}
  gates:
    description: The gates to run. Only `tests` runs the repository's code.
    default: code,secrets,config,packages,instructions,changes
runs:
  using: composite
  steps:
    - shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --ignore-scripts && node scripts/build.mjs --no-types
    - shell: bash
      env:
        BASE: ${{ inputs.since }}
        GATES: ${{ inputs.gates }}
      run: |
        gatewright() { node "$GITHUB_ACTION_PATH/dist/gatewright.cjs" "$@"; }
        gatewright pin --install --since "${BASE:-HEAD}"
        case "$GATES" in *packages*) gatewright advisories update ;; esac
        gatewright check --gate "$GATES" --format github ${BASE:+--since "$BASE"}
