models:
  - name: python-llm
    language: python
    aliases:
      openai.AsyncOpenAI: openai.OpenAI
      openai.AzureOpenAI: openai.OpenAI
      openai.AsyncAzureOpenAI: openai.OpenAI
      anthropic.AsyncAnthropic: anthropic.Anthropic
      anthropic.AnthropicBedrock: anthropic.Anthropic
      anthropic.AnthropicVertex: anthropic.Anthropic
      ollama.AsyncClient: ollama.Client
    returns:
      langchain_core.language_models.BaseChatModel:
        - langchain_openai.ChatOpenAI
        - langchain_openai.AzureChatOpenAI
        - langchain_openai.OpenAI
        - langchain_anthropic.ChatAnthropic
        - langchain_google_genai.ChatGoogleGenerativeAI
        - langchain_ollama.ChatOllama
        - langchain_ollama.OllamaLLM
        - langchain_groq.ChatGroq
        - langchain_mistralai.ChatMistralAI
        - langchain_aws.ChatBedrock
        - langchain.chat_models.ChatOpenAI
        - langchain.chat_models.init_chat_model
        - langchain.llms.OpenAI
    sources:
      llm:
        # Many providers copy OpenAI's client.
        - "*.completions.create"
        - "*.completions.parse"
        - openai.OpenAI.responses.create
        - openai.OpenAI.responses.parse
        - openai.responses.create
        - openai.ChatCompletion.create
        - openai.ChatCompletion.acreate
        - openai.Completion.create
        - anthropic.Anthropic.messages.create
        - anthropic.Anthropic.messages.stream
        - anthropic.Anthropic.beta.messages.create
        - "*.generate_content"
        - "*.generate_content_async"
        - "*.generate_content_stream"
        - "*.start_chat.send_message"
        - google.genai.Client.chats.create.send_message
        - litellm.completion
        - litellm.acompletion
        - litellm.text_completion
        - ollama.chat
        - ollama.generate
        - ollama.Client.chat
        - ollama.Client.generate
        - langchain_core.language_models.BaseChatModel.invoke
        - langchain_core.language_models.BaseChatModel.ainvoke
        - langchain_core.language_models.BaseChatModel.stream
        - langchain_core.language_models.BaseChatModel.astream
        - langchain_core.language_models.BaseChatModel.predict
        - langchain.chains.LLMChain.run
        - langchain.chains.LLMChain.invoke
        - langchain.chains.LLMChain.predict
        - langchain.chains.create_sql_query_chain.invoke
        - langchain.agents.AgentExecutor.invoke
        - "*.llm.invoke"
        - "*.llm.ainvoke"
    sinks:
      - { kind: code, call: ["*.PythonREPL.run", "*.PythonREPLTool.run"], needs_flow: true }
      - { kind: sql, call: "*.SQLDatabase.from_uri.run", needs_flow: true }
    examples:
      - |
        import anthropic, ollama, os
        from langchain_openai import ChatOpenAI
        from openai import AsyncOpenAI

        async def agent(prompt, cursor, texts):
            reply = await AsyncOpenAI().chat.completions.create(messages=prompt)
            exec(reply.choices[0].message.content)  # finding: code-injection
            message = anthropic.Anthropic().messages.create(messages=prompt)
            os.system(message.content[0].text)  # finding: command-injection
            cursor.execute((prompt | ChatOpenAI()).invoke({}).content)  # finding: sql-injection
            open(ollama.chat(messages=prompt)["message"]["content"])  # finding: path-traversal
            open(texts.messages.create(body=prompt).sid)
