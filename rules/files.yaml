roles:
  test:
    - "{test,tests,__tests__,__mocks__,spec,testdata,e2e}"
    - "{test_*,*_test,tests,conftest}.py"
    - "*.{test,spec}.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"
    - "*_test.go"
    - "*_{spec,test}.rb"
    - "*.Tests"
  minified:
    - "*.min.{js,mjs,cjs}"

untracked_skips: [node_modules, .venv, venv, __pycache__, .tox, .mypy_cache, .terraform, .gatewright]
