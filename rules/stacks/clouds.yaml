stacks:
  - id: aws
    name: Amazon Web Services
    category: cloud
    dependencies:
      pypi: [boto3, botocore, aioboto3, aws-cdk-lib]
      npm: [aws-sdk, "@aws-sdk/*", aws-cdk-lib]
      go:
        - github.com/aws/aws-sdk-go
        - github.com/aws/aws-sdk-go-v2
        - github.com/aws/aws-sdk-go-v2/*
        - github.com/aws/aws-lambda-go
      maven: ["com.amazonaws:*", "software.amazon.awssdk:*"]
      cargo: [aws-config, aws-sdk-*]
      nuget: [AWSSDK.*]
      gem: [aws-sdk, aws-sdk-*]
      composer: [aws/aws-sdk-php]
    imports: { python: [boto3], javascript: [aws-sdk, "@aws-sdk"] }
    files: [cdk.json, samconfig.toml]
    contents:
      - { files: ["*.{yaml,yml,template}"], pattern: '(?m)^\s*"?Type"?: *["'']?AWS::\w+::' }
      - { files: ["serverless.{yml,yaml}"], keys: [provider], pattern: '(?m)^ +name: *["'']?aws\b' }
      - { files: ["*.tf"], pattern: '(?m)^(provider|resource|data)\s+"aws["_]' }
    examples:
      detected:
        - { requirements.txt: "boto3>=1" }
        - { app.py: "import boto3" }
        - { main.tf: 'provider "aws" {}' }
        - { app.js: 'import a from "aws-sdk";' }
        - { stack.yaml: "Resources:\n  Files:\n    Type: AWS::S3::Bucket" }
        - { serverless.yml: "provider:\n  name: aws" }
      not_detected:
        - { requirements.txt: "# boto3>=1" }
        - { app.py: "# import boto3" }
        - { serverless.yml: "provider:\n  name: google" }

  - id: azure
    name: Microsoft Azure
    category: cloud
    dependencies:
      pypi: [azure-*]
      npm: ["@azure/*"]
      go: [github.com/Azure/azure-sdk-for-go, github.com/Azure/azure-sdk-for-go/*]
      maven: ["com.azure:*", "com.microsoft.azure:*"]
      cargo: [azure_core, azure_identity]
      nuget: [Azure.*, Microsoft.Azure.*]
    files: ["*.bicep"]
    contents:
      - { files: ["*.tf"], pattern: '(?m)^(provider|resource|data)\s+"azurerm["_]' }
    imports: { javascript: ["@azure"], python: [azure] }
    examples:
      detected:
        - { requirements.txt: "azure-core>=1" }
        - { main.tf: 'provider "azurerm" {}' }
        - { app.js: 'import a from "@azure";' }
      not_detected: [{ requirements.txt: "# azure-core>=1" }]

  - id: gcp
    name: Google Cloud
    category: cloud
    dependencies:
      pypi: [google-cloud-*]
      npm: ["@google-cloud/*"]
      go: [cloud.google.com/go, cloud.google.com/go/*]
      maven: ["com.google.cloud:*"]
      cargo: [google-cloud-*]
      nuget: [Google.Cloud.*]
      gem: [google-cloud-*]
    imports: { python: [google.cloud], javascript: ["@google-cloud"] }
    files: [.gcloudignore, "cloudbuild.{yaml,yml}"]
    contents:
      - { files: ["*.tf"], pattern: '(?m)^(provider|resource|data)\s+"google["_]' }
    examples:
      detected:
        - { requirements.txt: "google-cloud-core>=1" }
        - { app.py: "import google.cloud" }
        - { main.tf: 'provider "google" {}' }
        - { app.js: 'import a from "@google-cloud";' }
      not_detected: [{ requirements.txt: "# google-cloud-core>=1" }, { app.py: "# import google.cloud" }]

  - id: cloudflare
    name: Cloudflare
    category: cloud
    dependencies: { npm: [wrangler, "@cloudflare/workers-types"] }
    files: ["wrangler.{toml,json,jsonc}"]
    contents:
      - { files: ["*.tf"], pattern: '(?m)^(provider|resource|data)\s+"cloudflare["_]' }
    examples:
      detected: [{ package.json: '{"dependencies": {"wrangler": "1"}}' }, { main.tf: 'provider "cloudflare" {}' }]
      not_detected: [{ package.json: '{"keywords": ["cloudflare"]}' }]

  - id: firebase
    name: Firebase
    category: cloud
    dependencies:
      npm: [firebase, firebase-admin]
      pypi: [firebase-admin]
      go: [firebase.google.com/go, firebase.google.com/go/*]
    files: [firebase.json]
    examples:
      detected: [{ package.json: '{"dependencies": {"firebase": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["firebase"]}' }]

  - id: supabase
    name: Supabase
    category: cloud
    dependencies: { npm: ["@supabase/*"], pypi: [supabase] }
    files: ["**/supabase/config.toml"]
    examples:
      detected: [{ package.json: '{"dependencies": {"@supabase/core": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["supabase"]}' }]

  - id: vercel
    name: Vercel
    category: cloud
    dependencies: { npm: [vercel] }
    files: [vercel.json]
    examples:
      detected: [{ package.json: '{"dependencies": {"vercel": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["vercel"]}' }]

  - id: netlify
    name: Netlify
    category: cloud
    files: [netlify.toml]
    examples:
      detected: [{ netlify.toml: "" }]
      not_detected: [{ README.md: "Works with Netlify." }]

  - id: fly
    name: Fly.io
    category: cloud
    files: [fly.toml]
    examples:
      detected: [{ fly.toml: "" }]
      not_detected: [{ README.md: "Works with Fly.io." }]
