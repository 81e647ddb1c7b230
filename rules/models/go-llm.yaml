models:
  - name: go-llm
    language: go
    returns:
      github.com/openai/openai-go.Client: github.com/openai/openai-go.NewClient
      github.com/sashabaranov/go-openai.Client:
        [github.com/sashabaranov/go-openai.NewClient, github.com/sashabaranov/go-openai.NewClientWithConfig]
      github.com/anthropics/anthropic-sdk-go.Client: github.com/anthropics/anthropic-sdk-go.NewClient
      google.golang.org/genai.Client: google.golang.org/genai.NewClient
      google.golang.org/genai.Chat: google.golang.org/genai.Client.Chats.Create
      github.com/google/generative-ai-go/genai.Client: github.com/google/generative-ai-go/genai.NewClient
      github.com/google/generative-ai-go/genai.GenerativeModel: github.com/google/generative-ai-go/genai.Client.GenerativeModel
      github.com/google/generative-ai-go/genai.ChatSession: github.com/google/generative-ai-go/genai.GenerativeModel.StartChat
    sources:
      llm:
        [github.com/openai/openai-go.Client.Chat.Completions.New,
         github.com/openai/openai-go.Client.Chat.Completions.NewStreaming,
         github.com/openai/openai-go.Client.Completions.New, github.com/openai/openai-go.Client.Responses.New,
         github.com/openai/openai-go.Client.Responses.NewStreaming,
         github.com/sashabaranov/go-openai.Client.CreateChatCompletion,
         github.com/sashabaranov/go-openai.Client.CreateChatCompletionStream,
         github.com/sashabaranov/go-openai.Client.CreateCompletion,
         github.com/sashabaranov/go-openai.Client.CreateCompletionStream,
         github.com/anthropics/anthropic-sdk-go.Client.Messages.New,
         github.com/anthropics/anthropic-sdk-go.Client.Messages.NewStreaming,
         github.com/anthropics/anthropic-sdk-go.Client.Beta.Messages.New,
         github.com/anthropics/anthropic-sdk-go.Client.Beta.Messages.NewStreaming,
         google.golang.org/genai.Client.Models.GenerateContent,
         google.golang.org/genai.Client.Models.GenerateContentStream, google.golang.org/genai.Chat.Send,
         google.golang.org/genai.Chat.SendMessage, google.golang.org/genai.Chat.SendMessageStream,
         github.com/google/generative-ai-go/genai.GenerativeModel.GenerateContent,
         github.com/google/generative-ai-go/genai.GenerativeModel.GenerateContentStream,
         github.com/google/generative-ai-go/genai.ChatSession.SendMessage,
         github.com/tmc/langchaingo/llms.GenerateFromSinglePrompt, github.com/tmc/langchaingo/llms.Model.Call,
         github.com/tmc/langchaingo/llms.Model.GenerateContent, github.com/tmc/langchaingo/chains.Run,
         github.com/tmc/langchaingo/chains.Call, github.com/tmc/langchaingo/chains.Predict]
    examples:
      - |
        package main

        import ("database/sql"; "os/exec"; "github.com/anthropics/anthropic-sdk-go"; "github.com/openai/openai-go/v3")

        func act(db *sql.DB) {
          client := openai.NewClient()
          reply, _ := client.Chat.Completions.New(ctx, params)
          exec.Command("sh", "-c", reply.Choices[0].Message.Content) // finding: command-injection
          db.Exec("INSERT INTO replies VALUES (?)", reply.Choices[0].Message.Content)
          claude := anthropic.NewClient()
          message, _ := claude.Messages.New(ctx, params)
          for _, block := range message.Content {
            db.Query(block.Text) // finding: sql-injection
          }
        }
      - |
        package main

        import ("os"; "github.com/sashabaranov/go-openai"; "google.golang.org/genai")

        func act(chat *openai.Client, gemini *genai.Client) {
          reply, _ := chat.CreateChatCompletion(ctx, request)
          os.ReadFile(reply.Choices[0].Message.Content) // finding: path-traversal
          result, _ := gemini.Models.GenerateContent(ctx, "model", contents, nil)
          os.ReadFile(result.Text()) // finding: path-traversal
          os.WriteFile("reply.txt", []byte(result.Text()), 0o600)
        }
