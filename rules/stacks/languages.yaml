stacks:
  - id: python
    name: Python
    category: language
    files: ["*.py", pyproject.toml, Pipfile]
    examples:
      detected: [{ main.py: "" }]
      not_detected: [{ README.md: "Works with Python." }]

  - id: javascript
    name: JavaScript
    category: language
    files: ["*.{js,jsx,mjs,cjs}"]
    examples:
      detected: [{ main.js: "" }]
      not_detected: [{ README.md: "Works with JavaScript." }]

  - id: typescript
    name: TypeScript
    category: language
    dependencies: { npm: [typescript] }
    files: ["*.{ts,tsx,mts,cts}", tsconfig.json]
    examples:
      detected: [{ main.ts: "" }]
      not_detected: [{ package.json: '{"keywords": ["typescript"]}' }]

  - id: java
    name: Java
    category: language
    files: ["*.java"]
    examples:
      detected: [{ main.java: "" }]
      not_detected: [{ README.md: "Works with Java." }]

  - id: kotlin
    name: Kotlin
    category: language
    files: ["*.kt"]
    examples:
      detected: [{ main.kt: "" }]
      not_detected: [{ README.md: "Works with Kotlin." }]

  - id: scala
    name: Scala
    category: language
    files: ["*.scala", build.sbt]
    examples:
      detected: [{ main.scala: "" }]
      not_detected: [{ README.md: "Works with Scala." }]

  - id: go
    name: Go
    category: language
    files: ["*.go", go.mod]
    examples:
      detected: [{ main.go: "" }]
      not_detected: [{ README.md: "Works with Go." }]

  - id: rust
    name: Rust
    category: language
    files: ["*.rs", Cargo.toml]
    examples:
      detected: [{ main.rs: "" }]
      not_detected: [{ README.md: "Works with Rust." }]

  - id: csharp
    name: C#
    category: language
    files: ["*.cs", "*.csproj"]
    examples:
      detected: [{ main.cs: "" }]
      not_detected: [{ README.md: "Works with C#." }]

  - id: ruby
    name: Ruby
    category: language
    files: ["*.rb", Gemfile]
    examples:
      detected: [{ main.rb: "" }]
      not_detected: [{ README.md: "Works with Ruby." }]

  - id: php
    name: PHP
    category: language
    files: ["*.php", composer.json]
    examples:
      detected: [{ main.php: "" }]
      not_detected: [{ README.md: "Works with PHP." }]

  - id: c
    name: C
    category: language
    files: ["*.c"]
    examples:
      detected: [{ main.c: "" }]
      not_detected: [{ README.md: "Works with C." }]

  - id: cpp
    name: C++
    category: language
    files: ["*.{cc,cpp,cxx,hpp}"]
    examples:
      detected: [{ main.cc: "" }]
      not_detected: [{ README.md: "Works with C++." }]

  - id: swift
    name: Swift
    category: language
    files: ["*.swift"]
    examples:
      detected: [{ main.swift: "" }]
      not_detected: [{ README.md: "Works with Swift." }]
