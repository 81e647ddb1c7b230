roles:
  test:
    - "{test,tests,__tests__,__mocks__,spec,testdata,e2e}"
    - "{test_*,*_test,tests,conftest}.py"
    - "*.{test,spec}.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"
    - "*_test.go"
    - "*_{spec,test}.rb"
    - "*.Tests"
  # Other people's code, which is fixed by upgrading it.
  vendored:
    - "**/{vendor,vendored,_vendor,third_party,third-party,bower_components}/**"
    - "*.min.{js,mjs,cjs}"

noted_roles: [vendored]

untracked_skips: [node_modules, .venv, venv, __pycache__, .tox, .mypy_cache, .terraform, .gatewright]
