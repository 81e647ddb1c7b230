models:
  - name: javascript-llm
    language: javascript
    returns:
      openai: [openai.OpenAI, openai.AzureOpenAI, groq-sdk, groq-sdk.Groq]
      "@anthropic-ai/sdk": "@anthropic-ai/sdk.Anthropic"
      langchain.ChatModel:
        ["@langchain/openai.ChatOpenAI", "@langchain/openai.OpenAI", "@langchain/anthropic.ChatAnthropic",
         "@langchain/google-genai.ChatGoogleGenerativeAI", "@langchain/ollama.ChatOllama", langchain.initChatModel,
         langchain.createAgent, langchain/chains.LLMChain, langchain/agents.AgentExecutor,
         langchain.ChatModel.bindTools, langchain.ChatModel.withStructuredOutput, langchain.ChatModel.pipe]
    sources:
      llm: ["*.completions.create", "*.completions.parse", openai.responses.create, openai.responses.parse,
            openai.responses.stream, openai.createChatCompletion, "@anthropic-ai/sdk.messages.create",
            "@anthropic-ai/sdk.messages.stream", "@anthropic-ai/sdk.beta.messages.create",
            "*.anthropic.messages.create",
            ai.generateText, ai.streamText, ai.generateObject, ai.streamObject, "*.generateContent",
            "*.generateContentStream", "@google/genai.GoogleGenAI.chats.create.sendMessage", ollama.chat,
            ollama.generate, langchain.ChatModel.invoke, langchain.ChatModel.stream]
    parameters:
      # A model chooses the arguments of the tools that it is given.
      - { function: execute, imports: ai, position: 0, source: llm }
      - callback_of: ["@langchain/core/tools.tool", langchain.tool, "*.McpServer.tool", "*.McpServer.registerTool"]
        position: 0
        source: llm
    examples:
      - |
        import OpenAI from "openai";
        import Anthropic from "@anthropic-ai/sdk";
        import { generateText } from "ai";
        import { ChatOpenAI } from "@langchain/openai";
        import { exec, execFile } from "node:child_process";
        export async function act(prompt) {
          const completion = await new OpenAI().chat.completions.create({ messages: prompt });
          exec(completion.choices[0].message.content); // finding: command-injection
          const message = await new Anthropic().messages.create({ messages: prompt });
          eval(message.content[0].text); // finding: code-injection
          eval((await new ChatOpenAI().invoke(prompt)).content); // finding: code-injection
          const { text } = await generateText({ prompt });
          exec(text); // finding: command-injection
          execFile("say", [text]);
        }
