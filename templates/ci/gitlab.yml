# This job runs none of the repository's code. Add a pipeline schedule, so that a new rule or advisory reaches old code.
gatewright:
  image: node:24
  inherit: { default: false }
  variables:
    GIT_DEPTH: "0"
  rules:
    - if: $CI_PIPELINE_SOURCE == "merge_request_event" || $CI_PIPELINE_SOURCE == "schedule"
  script:
    - npm install --global --ignore-scripts gatewright@<version>
    - BRANCH="$CI_MERGE_REQUEST_TARGET_BRANCH_NAME"
    - if [ -n "$BRANCH" ]; then git fetch --quiet origin "refs/heads/$BRANCH" && BASE="$(git rev-parse FETCH_HEAD)" || exit 3; fi
    - gatewright pin --install --since "${BASE:-HEAD}"
    - gatewright advisories update
    - set -- check --gate code,secrets,config,packages,instructions,changes ${BASE:+--since "$BASE"}
    - gatewright "$@" --format gitlab-code-quality > gl-code-quality-report.json || true
    - gatewright "$@"
  artifacts:
    when: always
    reports:
      codequality: gl-code-quality-report.json
