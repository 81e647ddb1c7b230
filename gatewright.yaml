version: 1
# `make test` runs the check, and then the tests.
test_command: []
exclude: [examples]
layers: [/cli, /agents, /project, /compiler, /runtime]
forbidden_calls:
  node:child_process: start programs through runtime/processes.ts
overrides:
  - paths: [/bench, /scripts, /test, runtime/processes.ts]
    rules: { forbidden-call: "off" }
