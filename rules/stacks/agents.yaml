stacks:
  - id: claude
    name: Claude Code
    category: agent
    files: [CLAUDE.md, .claude]
    examples:
      detected: [{ CLAUDE.md: "" }]
      not_detected: [{ README.md: "Works with Claude Code." }]

  - id: codex
    name: Codex
    category: agent
    files: [.codex]
    examples:
      detected: [{ .codex/config.toml: "" }]
      not_detected: [{ README.md: "Works with Codex." }]

  - id: cursor
    name: Cursor
    category: agent
    files: [.cursorrules, .cursor]
    examples:
      detected: [{ .cursorrules: "" }]
      not_detected: [{ README.md: "Works with Cursor." }]

  - id: copilot
    name: GitHub Copilot
    category: agent
    files: [.github/copilot-instructions.md, ".github/instructions/**/*.instructions.md"]
    examples:
      detected: [{ .github/copilot-instructions.md: "" }]
      not_detected: [{ README.md: "Works with GitHub Copilot." }]

  - id: gemini_cli
    name: Gemini CLI
    category: agent
    files: [GEMINI.md, .gemini/settings.json]
    examples:
      detected: [{ GEMINI.md: "" }]
      not_detected: [{ README.md: "Works with Gemini CLI." }]

  - id: aider
    name: Aider
    category: agent
    files: [.aider.conf.yml, .aiderignore]
    examples:
      detected: [{ .aider.conf.yml: "" }]
      not_detected: [{ README.md: "Works with Aider." }]

  - id: continue
    name: Continue
    category: agent
    files: [.continue, .continuerc.json]
    examples:
      detected: [{ .continue/settings.json: "" }]
      not_detected: [{ README.md: "Works with Continue." }]

  - id: windsurf
    name: Windsurf
    category: agent
    files: [.windsurfrules, .windsurf]
    examples:
      detected: [{ .windsurfrules: "" }]
      not_detected: [{ README.md: "Works with Windsurf." }]

  - id: cline
    name: Cline
    category: agent
    files: [.clinerules]
    examples:
      detected: [{ .clinerules: "" }]
      not_detected: [{ README.md: "Works with Cline." }]

  - id: mcp
    name: Model Context Protocol
    category: agent
    dependencies:
      npm: ["@modelcontextprotocol/*", fastmcp]
      pypi: [mcp, fastmcp]
      go: [github.com/modelcontextprotocol/go-sdk, github.com/mark3labs/mcp-go]
      maven: ["io.modelcontextprotocol.sdk:*"]
      cargo: [rmcp]
      nuget: [ModelContextProtocol]
    files: [.mcp.json, "**/{.cursor,.vscode}/mcp.json"]
    imports: { javascript: ["@modelcontextprotocol"], python: [mcp.server, mcp.client, fastmcp] }
    examples:
      detected:
        - { package.json: '{"dependencies": {"@modelcontextprotocol/core": "1"}}' }
        - { app.js: 'import a from "@modelcontextprotocol";' }
      not_detected: [{ package.json: '{"keywords": ["mcp"]}' }]
