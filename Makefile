export PATH := $(CURDIR)/.tools/bin:$(CURDIR)/node_modules/.bin:$(PATH)
BUNDLE := bundles/gatewright-$(shell node -p 'require("./package.json").version').tar.gz

.PHONY: help demo build test lint test-integration bundle current-bundle generate bench fuzz

help: ## List the targets
	@grep -E '^[a-z-]+:.*##' Makefile | sed 's/:.*##/:/'

node_modules: package-lock.json
	npm ci --ignore-scripts
	@touch $@

.tools/bin/opa: scripts/install-tools.mjs
	node scripts/install-tools.mjs
	@touch $@

demo: node_modules ## Scan the vulnerable example. It needs no opa
	@npm run --silent build
	@# This repository's config excludes examples/, so a copy is scanned.
	@copy=$$(mktemp -d) && cp -R examples/notes-app/. "$$copy" && node dist/gatewright.cjs scan --gate code "$$copy"; \
		status=$$?; rm -r "$$copy"; test $$status -eq 1

build: node_modules .tools/bin/opa ## Build dist/ with a bundle compiled afresh
	node scripts/build.mjs --fresh

test: lint build ## Everything that a change must pass
	node scripts/references.mjs --check
	node dist/gatewright.cjs policy test rules
	node dist/gatewright.cjs check --gate boundaries,forbidden-calls,code,secrets,config,secret-default
	vitest run --project unit

lint: node_modules .tools/bin/opa ## Lint, format and type checks
	eslint .
	prettier --check --log-level warn .
	tsc
	opa fmt --fail --list rego
	opa check --strict rego
	regal lint rego
	node scripts/schemas.mjs --check

test-integration: build ## Tests that drive the installed package, an agent CLI, Chromium, a registry and projects' own tools
	npm install --silent --prefix .tools/agents --ignore-scripts @openai/codex@0.177.4
	npm install --silent --prefix .tools/browser --ignore-scripts playwright-core@1.64.1
	npm install --silent --prefix .tools/sarif --ignore-scripts @microsoft/jest-sarif@1.0.0-beta.0
	node scripts/install-tools.mjs --shipping
	node scripts/install-tools.mjs --projects
	vitest run --project integration

fuzz: build ## Fuzz our own parsers for FUZZ_SECONDS (60) in all. FUZZ_SEED repeats a run
	vitest run --config test/fuzz/vitest.config.mjs

bundle: build ## Write the committed bundle
	node dist/gatewright.cjs policy build rules --output $(BUNDLE)

current-bundle: build ## Fail if the committed bundle is stale
	node scripts/compare-bundles.mjs $(BUNDLE) dist/builtin.tar.gz

generate: node_modules .tools/bin/opa ## Write schemas/ from the types, and docs/reference/ from the product
	node scripts/schemas.mjs
	node scripts/build.mjs --fresh
	node scripts/references.mjs

bench: build ## Time the scan, the hooks and the index beside their peers
	node scripts/install-tools.mjs --peers
	node bench/scan-speed.mjs
	node bench/guard-speed.mjs
	node bench/change-speed.mjs
	node bench/index.mjs
