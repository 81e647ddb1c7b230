stacks:
  - id: react
    name: React
    category: framework
    dependencies: { npm: [react] }
    imports: { javascript: [react] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"react": "1"}}' }
        - { app.js: 'import a from "react";' }
      not_detected: [{ package.json: '{"keywords": ["react"]}' }]

  - id: nextjs
    name: Next.js
    category: framework
    dependencies: { npm: [next] }
    files: ["next.config.{js,mjs,cjs,ts}"]
    imports: { javascript: [next] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"next": "1"}}' }
        - { app.js: 'import a from "next";' }
      not_detected: [{ package.json: '{"keywords": ["nextjs"]}' }]

  - id: vue
    name: Vue
    category: framework
    dependencies: { npm: [vue, nuxt] }
    files: ["*.vue"]
    imports: { javascript: [vue] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"vue": "1"}}' }
        - { app.js: 'import a from "vue";' }
      not_detected: [{ package.json: '{"keywords": ["vue"]}' }]

  - id: nuxt
    name: Nuxt
    category: framework
    dependencies: { npm: [nuxt] }
    files: ["nuxt.config.{js,mjs,ts}"]
    examples:
      detected: [{ package.json: '{"dependencies": {"nuxt": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["nuxt"]}' }]

  - id: angular
    name: Angular
    category: framework
    dependencies: { npm: ["@angular/core"] }
    files: [angular.json]
    imports: { javascript: ["@angular/core"] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"@angular/core": "1"}}' }
        - { app.js: 'import a from "@angular/core";' }
      not_detected: [{ package.json: '{"keywords": ["angular"]}' }]

  - id: svelte
    name: Svelte
    category: framework
    dependencies: { npm: [svelte, "@sveltejs/kit"] }
    files: ["*.svelte"]
    examples:
      detected: [{ package.json: '{"dependencies": {"svelte": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["svelte"]}' }]

  - id: electron
    name: Electron
    category: framework
    dependencies: { npm: [electron] }
    imports: { javascript: [electron] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"electron": "1"}}' }
        - { app.js: 'import a from "electron";' }
      not_detected: [{ package.json: '{"keywords": ["electron"]}' }]
