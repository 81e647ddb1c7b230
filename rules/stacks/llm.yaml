stacks:
  - id: openai
    name: OpenAI
    category: llm
    dependencies:
      pypi: [openai, openai-agents, langchain-openai]
      npm: [openai, "@openai/agents", "@ai-sdk/openai", "@langchain/openai"]
      go: [github.com/openai/openai-go, github.com/openai/openai-go/*, github.com/sashabaranov/go-openai]
      maven: ["com.openai:*"]
      cargo: [async-openai]
      nuget: [OpenAI, Azure.AI.OpenAI]
      gem: [openai, ruby-openai]
    imports: { python: [openai], javascript: [openai] }
    examples:
      detected: [{ requirements.txt: "openai>=1" }, { app.py: "import openai" }]
      not_detected: [{ requirements.txt: "# openai>=1" }, { app.py: "# import openai" }]

  - id: anthropic
    name: Anthropic
    category: llm
    dependencies:
      pypi: [anthropic, claude-agent-sdk, langchain-anthropic]
      npm: ["@anthropic-ai/sdk", "@anthropic-ai/claude-agent-sdk", "@ai-sdk/anthropic", "@langchain/anthropic"]
      go: [github.com/anthropics/anthropic-sdk-go]
      maven: ["com.anthropic:*"]
      nuget: [Anthropic]
      gem: [anthropic]
    imports: { python: [anthropic], javascript: ["@anthropic-ai/sdk"] }
    examples:
      detected: [{ requirements.txt: "anthropic>=1" }, { app.py: "import anthropic" }]
      not_detected: [{ requirements.txt: "# anthropic>=1" }, { app.py: "# import anthropic" }]

  - id: gemini
    name: Google Gemini
    category: llm
    dependencies:
      pypi: [google-genai, google-generativeai, langchain-google-genai]
      npm: ["@google/genai", "@google/generative-ai", "@ai-sdk/google"]
      go: [google.golang.org/genai, github.com/google/generative-ai-go]
      maven: ["com.google.genai:*"]
    imports: { python: [google.genai, google.generativeai] }
    examples:
      detected: [{ requirements.txt: "google-genai>=1" }, { app.py: "import google.genai" }]
      not_detected: [{ requirements.txt: "# google-genai>=1" }, { app.py: "# import google.genai" }]

  - id: mistral
    name: Mistral
    category: llm
    dependencies: { pypi: [mistralai], npm: ["@mistralai/mistralai"] }
    examples:
      detected: [{ requirements.txt: "mistralai>=1" }]
      not_detected: [{ requirements.txt: "# mistralai>=1" }]

  - id: cohere
    name: Cohere
    category: llm
    dependencies: { pypi: [cohere], npm: [cohere-ai] }
    examples:
      detected: [{ requirements.txt: "cohere>=1" }]
      not_detected: [{ requirements.txt: "# cohere>=1" }]

  - id: ollama
    name: Ollama
    category: llm
    dependencies: { pypi: [ollama], npm: [ollama], go: [github.com/ollama/ollama] }
    images: [ollama]
    examples:
      detected: [{ requirements.txt: "ollama>=1" }, { compose.yaml: "services: { main: { image: ollama } }" }]
      not_detected: [{ requirements.txt: "# ollama>=1" }]

  - id: langchain
    name: LangChain
    category: llm
    dependencies:
      pypi: [langchain, langchain-*, langgraph]
      npm: [langchain, "@langchain/*"]
      go: [github.com/tmc/langchaingo]
      maven: ["dev.langchain4j:*"]
    imports: { python: [langchain, langchain_core, langgraph], javascript: [langchain, "@langchain"] }
    examples:
      detected:
        - { requirements.txt: "langchain>=1" }
        - { app.py: "import langchain" }
        - { app.js: 'import a from "langchain";' }
      not_detected: [{ requirements.txt: "# langchain>=1" }, { app.py: "# import langchain" }]

  - id: llamaindex
    name: LlamaIndex
    category: llm
    dependencies: { pypi: [llama-index, llama-index-*], npm: [llamaindex] }
    imports: { python: [llama_index] }
    examples:
      detected: [{ requirements.txt: "llama-index>=1" }, { app.py: "import llama_index" }]
      not_detected: [{ requirements.txt: "# llama-index>=1" }, { app.py: "# import llama_index" }]

  - id: litellm
    name: LiteLLM
    category: llm
    dependencies: { pypi: [litellm] }
    imports: { python: [litellm] }
    examples:
      detected: [{ requirements.txt: "litellm>=1" }, { app.py: "import litellm" }]
      not_detected: [{ requirements.txt: "# litellm>=1" }, { app.py: "# import litellm" }]

  - id: vercel_ai
    name: Vercel AI SDK
    category: llm
    dependencies: { npm: [ai, "@ai-sdk/*"] }
    examples:
      detected: [{ package.json: '{"dependencies": {"ai": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["vercel_ai"]}' }]

  - id: huggingface
    name: Hugging Face
    category: llm
    dependencies: { pypi: [transformers, huggingface-hub], npm: ["@huggingface/*"] }
    examples:
      detected: [{ requirements.txt: "transformers>=1" }]
      not_detected: [{ requirements.txt: "# transformers>=1" }]
