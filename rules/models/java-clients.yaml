models:
  - name: java-http-clients
    language: java
    aliases:
      org.apache.hc.client5.http.classic.methods: org.apache.http.client.methods
      org.springframework.web.client.RestOperations: org.springframework.web.client.RestTemplate
      org.springframework.web.client.RestClient: org.springframework.web.reactive.function.client.WebClient
    returns:
      java.net.URI: [java.net.URI.create, java.net.URI.resolve, java.net.URI.normalize, java.net.URL.toURI]
      java.net.URL: java.net.URI.toURL
      java.net.http.HttpRequest.Builder: [java.net.http.HttpRequest.newBuilder, java.net.http.HttpRequest.Builder.*]
      okhttp3.Request.Builder: okhttp3.Request.Builder.*
      org.springframework.web.reactive.function.client.WebClient: [
        org.springframework.web.reactive.function.client.WebClient.create,
        org.springframework.web.reactive.function.client.WebClient.builder.build,
        org.springframework.web.reactive.function.client.WebClient.Builder.build]
    operations:
      first: [java.net.URI, java.net.URI.create, java.net.URL]
    propagators:
      - call: java.net.URI.resolve
    deciding_parts:
      - { name: [java.net.URI.getHost, java.net.URL.getHost], for: [ssrf, redirect] }
    guards:
      - call: "*.startsWith"
        subject: receiver
        for: [ssrf, redirect]
        operand: { argument: 0, pattern: '^(https?://[^/{]+/|/\w)' }
    sinks:
      - kind: ssrf
        call: [java.net.URL.openConnection, java.net.URL.openStream, java.net.URL.getContent]
        argument: receiver
      - kind: ssrf
        call: [java.net.Socket, java.net.InetSocketAddress, java.net.http.HttpRequest.newBuilder,
          java.net.http.HttpRequest.Builder.uri, okhttp3.Request.Builder.url, com.squareup.okhttp.Request.Builder.url,
          org.jsoup.Jsoup.connect, org.apache.http.client.methods.HttpGet, org.apache.http.client.methods.HttpPost,
          org.apache.http.client.methods.HttpPut, org.apache.http.client.methods.HttpPatch,
          org.apache.http.client.methods.HttpDelete, org.apache.http.client.methods.HttpHead,
          org.apache.http.client.methods.HttpOptions, org.apache.http.client.methods.RequestBuilder.get,
          org.apache.http.client.methods.RequestBuilder.post, org.apache.http.client.methods.RequestBuilder.put,
          org.apache.http.client.methods.RequestBuilder.delete, org.apache.http.client.fluent.Request.Get,
          org.apache.http.client.fluent.Request.Post, org.apache.http.HttpHost,
          org.apache.commons.httpclient.methods.GetMethod, org.apache.commons.httpclient.methods.PostMethod,
          org.apache.commons.io.FileUtils.copyURLToFile, org.springframework.web.client.RestTemplate.getForObject,
          org.springframework.web.client.RestTemplate.getForEntity,
          org.springframework.web.client.RestTemplate.postForObject,
          org.springframework.web.client.RestTemplate.postForEntity,
          org.springframework.web.client.RestTemplate.postForLocation,
          org.springframework.web.client.RestTemplate.patchForObject, org.springframework.web.client.RestTemplate.put,
          org.springframework.web.client.RestTemplate.delete, org.springframework.web.client.RestTemplate.exchange,
          org.springframework.web.client.RestTemplate.execute,
          org.springframework.web.client.RestTemplate.headForHeaders,
          org.springframework.web.client.RestTemplate.optionsForAllow,
          org.springframework.web.reactive.function.client.WebClient.create,
          org.springframework.web.reactive.function.client.WebClient.builder.baseUrl,
          org.springframework.web.reactive.function.client.WebClient.Builder.baseUrl,
          org.springframework.web.reactive.function.client.WebClient.get.uri,
          org.springframework.web.reactive.function.client.WebClient.post.uri,
          org.springframework.web.reactive.function.client.WebClient.put.uri,
          org.springframework.web.reactive.function.client.WebClient.patch.uri,
          org.springframework.web.reactive.function.client.WebClient.delete.uri,
          org.springframework.web.reactive.function.client.WebClient.head.uri,
          org.springframework.web.reactive.function.client.WebClient.method.uri]
      - kind: ssrf
        call: [javax.imageio.ImageIO.read, org.apache.commons.io.IOUtils.toString,
          org.apache.commons.io.IOUtils.toByteArray]
        value: { name: [java.net.URL, java.net.URI] }
    examples:
      - |
        import java.net.*;
        import java.net.http.HttpRequest;
        import org.springframework.web.client.RestTemplate;

        class Preview {
          void fetch(javax.servlet.http.HttpServletRequest request, RestTemplate rest) {
            String link = request.getParameter("link");
            new URL(link).openStream(); // finding: server-side-request-forgery
            HttpRequest.newBuilder().GET().uri(URI.create(link)); // finding: server-side-request-forgery
            HttpRequest.newBuilder(URI.create("https://api.example.com/pages/" + link));
            new URL("https://api.example.com/pages/" + link).openStream();
            URL checked = new URL(link);
            if (checked.getHost().equals("example.com")) checked.openStream();
            new okhttp3.Request.Builder().url(link); // finding: server-side-request-forgery
            rest.getForObject(link, String.class); // finding: server-side-request-forgery
            rest.getForObject("https://api.example.com/pages/{id}", String.class, link);
          }
        }

  - name: java-llm
    language: java
    aliases:
      dev.langchain4j.model.chat.ChatLanguageModel: dev.langchain4j.model.chat.ChatModel
      dev.langchain4j.model.openai.OpenAiChatModel: dev.langchain4j.model.chat.ChatModel
      dev.langchain4j.model.anthropic.AnthropicChatModel: dev.langchain4j.model.chat.ChatModel
      dev.langchain4j.model.ollama.OllamaChatModel: dev.langchain4j.model.chat.ChatModel
      org.springframework.ai.openai.OpenAiChatModel: org.springframework.ai.chat.model.ChatModel
      org.springframework.ai.anthropic.AnthropicChatModel: org.springframework.ai.chat.model.ChatModel
      org.springframework.ai.ollama.OllamaChatModel: org.springframework.ai.chat.model.ChatModel
    returns:
      com.openai.client.OpenAIClient: com.openai.client.okhttp.OpenAIOkHttpClient.fromEnv
      com.anthropic.client.AnthropicClient: com.anthropic.client.okhttp.AnthropicOkHttpClient.fromEnv
      org.springframework.ai.chat.client.ChatClient: [org.springframework.ai.chat.client.ChatClient.create,
        org.springframework.ai.chat.client.ChatClient.builder.build,
        org.springframework.ai.chat.client.ChatClient.Builder.build]
      org.springframework.ai.chat.client.ChatClient.prompt: [org.springframework.ai.chat.client.ChatClient.prompt.user,
        org.springframework.ai.chat.client.ChatClient.prompt.system,
        org.springframework.ai.chat.client.ChatClient.prompt.messages,
        org.springframework.ai.chat.client.ChatClient.prompt.options,
        org.springframework.ai.chat.client.ChatClient.prompt.advisors,
        org.springframework.ai.chat.client.ChatClient.prompt.tools]
    parameters:
      # The model writes the arguments of a tool.
      - decorator: [org.springframework.ai.tool.annotation.Tool, dev.langchain4j.agent.tool.Tool]
        except: ["*.ToolContext", "*.ToolMemoryId"]
        source: llm
    sources:
      llm: [com.openai.client.OpenAIClient.chat.completions.create,
        com.openai.client.OpenAIClient.chat.completions.createStreaming,
        com.openai.client.OpenAIClient.completions.create, com.openai.client.OpenAIClient.completions.createStreaming,
        com.openai.client.OpenAIClient.responses.create, com.openai.client.OpenAIClient.responses.createStreaming,
        com.anthropic.client.AnthropicClient.messages.create,
        com.anthropic.client.AnthropicClient.messages.createStreaming,
        com.anthropic.client.AnthropicClient.beta.messages.create,
        com.anthropic.client.AnthropicClient.beta.messages.createStreaming,
        com.theokanning.openai.service.OpenAiService.createCompletion,
        com.theokanning.openai.service.OpenAiService.createChatCompletion,
        com.azure.ai.openai.OpenAIClient.getCompletions, com.azure.ai.openai.OpenAIClient.getChatCompletions,
        com.google.genai.Client.models.generateContent, org.springframework.ai.chat.client.ChatClient.prompt.call,
        org.springframework.ai.chat.client.ChatClient.prompt.stream, org.springframework.ai.chat.model.ChatModel.call,
        org.springframework.ai.chat.model.ChatModel.stream, dev.langchain4j.model.chat.ChatModel.chat,
        dev.langchain4j.model.chat.ChatModel.generate]
    examples:
      - |
        import dev.langchain4j.model.chat.ChatModel;
        import org.springframework.ai.chat.client.ChatClient;

        class Analyst {
          void answer(ChatClient client, ChatModel model, java.sql.Statement db, String question) {
            db.execute(client.prompt().user(question).call().content()); // finding: sql-injection
            db.execute(model.chat(question)); // finding: sql-injection
            System.out.println(model.chat(question));
          }
        }
