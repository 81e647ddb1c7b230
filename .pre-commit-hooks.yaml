- id: gatewright
  name: Gatewright
  description: Fails on what the staged changes introduce.
  entry: gatewright scan --staged
  language: node
  pass_filenames: false
  always_run: true
  stages: [pre-commit]
