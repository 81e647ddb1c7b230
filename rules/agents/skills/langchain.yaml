skills:
  - id: langchain
    description: LangChain 1.x agents, middleware, memory, retrieval and tool safety; load when writing or upgrading LangChain or LangGraph code.
    stack: [langchain]
    rules:
      - model-provider-key
      - code-injection
      - command-injection
      - sql-injection
      - template-injection
      - server-side-request-forgery
      - unsafe-deserialization
      - unsafe-model-loading
      - secret-in-log
    guidance: |
      ## LangChain 1.x

      - Build agents with `create_agent` from `langchain.agents`. It replaced `initialize_agent`, `AgentExecutor` and
        LangGraph's `create_react_agent`, and takes `system_prompt` and `middleware`.
      - `LLMChain`, `RetrievalQA` and the memory classes moved to `langchain-classic`. In new code, compose
        `prompt | model` and call `invoke`, `ainvoke` or `stream`.
      - Get models from `init_chat_model("provider:model")` or a provider's package, such as `langchain-openai`.
        Splitters are in `langchain-text-splitters`.
      - `message.content` may be a string or a list. Read `message.text` or `message.content_blocks`.
      - For typed results, pass `response_format` to the agent and read `result["structured_response"]`; on a bare model
        use `with_structured_output`.

      ## Limits and state

      - `create_agent` sets a recursion limit in the thousands, so a looping agent runs up a large bill. Add
        `ModelCallLimitMiddleware(run_limit=...)` and `ToolCallLimitMiddleware`.
      - Memory is a checkpointer plus `{"configurable": {"thread_id": ...}}`. `InMemorySaver` is lost on restart; use
        `PostgresSaver` in production, and call its `setup()` once.
      - Whoever supplies a `thread_id` can read that thread. Tie it to the signed-in user.
      - Shorten history with `SummarizationMiddleware`. Trimming by hand must keep each tool call with its
        `ToolMessage`.
      - After `interrupt()`, a node restarts from its first line, so earlier side effects happen twice.

      ## Tools

      - A `@tool` function's docstring and type hints are all that the model knows of it.
      - Pass the user's identity through `context_schema` and read it from `ToolRuntime`, never from an argument that
        the model fills in.
      - Put `HumanInTheLoopMiddleware(interrupt_on=...)` before tools that write, send or pay. It needs a checkpointer,
        and resumes with `Command(resume=...)`.
      - `ShellToolMiddleware` runs on the host by default; give it `DockerExecutionPolicy`. `PythonREPLTool` has no
        sandbox. Give SQL tools a read-only database role.

      ## Untrusted data

      - Pass user text as a template variable, never as the template itself.
      - `FAISS.load_local(..., allow_dangerous_deserialization=True)` unpickles its file. Load only indexes that you
        built, and keep outside data away from `langchain_core.load.loads`.
      - Web loaders fetch whatever address they are given. Allow known hosts only.
      - Filter by tenant inside the vector query. Changing the embedding model means indexing everything again.
      - `LANGSMITH_TRACING=true` uploads prompts, tool results and answers.

      ## Tests

      Script replies with `GenericFakeChatModel`, and assert on tool calls and state, not on wording.
