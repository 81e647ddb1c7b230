test_command: []
layers: [cli, agents, project, compiler, runtime]
forbidden_calls:
  node:child_process: start programs through runtime/processes.ts
exclude: [examples]
