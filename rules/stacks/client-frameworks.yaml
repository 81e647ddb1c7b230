stacks:
  - id: react
    name: React
    category: framework
    dependencies: { npm: [react] }
    examples:
      detected: [{ package.json: '{"dependencies": {"react": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["react"]}' }]

  - id: nextjs
    name: Next.js
    category: framework
    dependencies: { npm: [next] }
    files: ["next.config.{js,mjs,cjs,ts}"]
    examples:
      detected: [{ package.json: '{"dependencies": {"next": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["nextjs"]}' }]

  - id: vue
    name: Vue
    category: framework
    dependencies: { npm: [vue, nuxt] }
    files: ["*.vue"]
    examples:
      detected: [{ package.json: '{"dependencies": {"vue": "1"}}' }]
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
    examples:
      detected: [{ package.json: '{"dependencies": {"@angular/core": "1"}}' }]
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
    examples:
      detected: [{ package.json: '{"dependencies": {"electron": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["electron"]}' }]
