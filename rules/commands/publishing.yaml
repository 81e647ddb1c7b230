rules:
  - id: publish-package
    severity: high
    blast_radius: shared
    message: a release goes to a registry, where others can install it and it cannot be taken back
    help: try it with a dry run, and leave the release to a maintainer
    safer: npm publish --dry-run
    match:
      - command:
          [npm publish, pnpm publish, yarn publish, yarn npm publish, bun publish, deno publish, jsr publish,
           lerna publish, changeset publish, vsce publish, ovsx publish, twine upload, uv publish, poetry publish,
           hatch publish, flit publish, pdm publish, maturin publish, cargo publish, cargo +stable publish,
           cargo +nightly publish, gem push, rails release,
           nuget push, dotnet nuget push, mix hex.publish, dart pub publish, flutter pub publish, pod trunk push,
           helm push, docker push, docker image push, docker manifest push, docker compose push]
        unless:
          - keyword: { --dry-run: [true, "true"] }
          - { program: [cargo, dart, flutter], option: -n }
          - keyword:
              "*|--registry|--repository": { pattern: '^(https?://)?(localhost|127\.0\.0\.1)([:/]|$)|^testpypi$' }
      - { command: [docker build, docker buildx build], option: --push }
      - { command: [semantic-release, release-it], unless: [{ option: [-d, --dry-run, --noop] }, { word: . }] }
      - { command: goreleaser release, unless: { option: [--snapshot, --skip, --skip-publish] } }
      - command: mvn
        word: ^(deploy(:deploy(-file)?)?|release:perform)$
        unless: { keyword: { -D: { pattern: ^dryRun } } }
      - command: gradle
        word: (^|:)publish(Plugins|\w*To\w+)?$
        unless: { word: MavenLocal$ }
    examples:
      invalid:
        - npm publish --access public
        - twine upload dist/*
        - cargo publish -p core
        - gem push shop-1.0.gem
        - dotnet nuget push a.nupkg
        - ./mvnw -P release clean deploy
        - ./gradlew :core:publish
        - docker push acme/shop:latest
      valid:
        - cargo publish --dry-run
        - npm pack
        - twine check dist/*
        - ./gradlew publishToMavenLocal
        - mvn -pl deploy test
        - docker push localhost:5000/shop

  - id: withdraw-package
    severity: high
    blast_radius: shared
    message: a published package is withdrawn, or who controls it changes
    help: publish a fixed version instead, and leave ownership to a maintainer
    safer: npm owner ls shop
    match:
      - command:
          [npm unpublish, pnpm unpublish, yarn unpublish, npm deprecate, pnpm deprecate, npm owner add, npm owner rm,
           npm owner remove, pnpm owner add, pnpm owner rm, yarn owner add, yarn owner remove, npm access grant,
           npm access revoke, npm access set, npm access public, npm access restricted, npm dist-tag rm,
           npm team destroy, npm org rm, npm token revoke, cargo yank, gem yank, nuget delete, dotnet nuget delete,
           mix hex.retire, pod trunk delete, vsce unpublish, crane delete, skopeo delete, oras manifest delete]
        unless: { option: [--dry-run, --undo] }
      - { command: [cargo owner, gem owner], option: [-a, --add, -r, --remove] }
    examples:
      invalid:
        - npm unpublish shop@1.0.0 --force
        - npm owner add ann shop
        - cargo yank --version 1.0.0
        - gem owner shop -r ann
      valid: [npm unpublish shop --dry-run, cargo owner --list, cargo yank --undo --version 1.0.0]
