# yaml-language-server: $schema=.schemas/policy.schema.json
rules:
  - id: leftover-breakpoint
    severity: high
    message: a debugger breakpoint would stop the program
    help: remove the call
    language: python
    match:
      call: [pdb.set_trace, ipdb.set_trace]
    examples:
      invalid:
        - |
          from pdb import set_trace
          set_trace()  # finding
      valid:
        - |
          recorder.set_trace()

# To change a rule of the built-in bundle:
# settings:
#   weak-hash: { severity: high, locked: true, except: [legacy/**] }
