skills:
  - id: working-habits
    description: "Four habits for any change: think first, keep it simple, change little, serve the goal; load before a feature, a fix or a refactoring that takes several steps."
    rules:
      - out-of-scope
      - large-change
      - forbidden-path
      - test-tampering
      - tests-fail
      - weakened-policy
      - add-waiver
      - skip-git-hooks
      - discard-uncommitted-work
    guidance: |
      ## Think first

      - Read the code to be changed, its callers and its tests before editing. Search for a helper that already does the
        job.
      - Take a library's version from the lockfile, and check its API against that version.
      - When a request has two readings that lead to different code, ask. When a wrong guess is cheap to undo, state the
        assumption and go on.
      - Reproduce a bug before fixing it. After two failed fixes, stop editing and test the diagnosis.

      ## Keep it simple

      - Build what was asked for. An option that nobody sets, or an interface with one implementation, can wait.
      - Use the standard library and the project's dependencies before adding a package. Confirm a new package's name in
        its own documentation.
      - Validate data where it enters the program, and trust it inside.
      - Catch an error only where something can be done about it. A default returned on failure hides the failure.

      ## Change little

      - Run `git status` first. Uncommitted edits that are not yours are the user's work, so leave them in place.
      - Follow the file's naming, layout and error handling. Format only what you changed.
      - Keep renames and moves apart from changes in behaviour, so that each can be reviewed and reverted alone.
      - Remove the imports and functions that your change left unused. Mention other problems without fixing them.
      - Change generated files and lockfiles through the tool that writes them.

      ## Serve the goal

      - Turn the request into a check before starting: a test that fails now, a command and its expected output, or a
        measurement to beat.
      - For a fix, watch the new test fail and then pass. For a refactoring, run the same tests before and after.
      - When a check fails, fix the cause. Skipping a test, loosening an assertion, adding a waiver or bypassing a hook
        leaves the fault in place. If the check itself is wrong, tell the user why.
      - Read the whole diff at the end, looking for debug output, stray files and edits that the goal did not need.
      - Report what changed, which checks ran and what remains unverified. A check that could not run has not passed.
