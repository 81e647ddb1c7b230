# Types go by their simple names, since a `global using` in another file may be what brings them into scope.
models:
  - name: csharp-core
    language: csharp
    aliases:
      String: string
      System.String: string
      Int32: int
      Int64: long
      System.IO.File: File
      System.IO.Directory: Directory
      System.IO.Path: Path
      System.IO.FileStream: FileStream
      System.IO.StreamReader: StreamReader
      System.IO.StreamWriter: StreamWriter
      System.Text.StringBuilder: StringBuilder
      System.Diagnostics.Process: Process
      System.Diagnostics.ProcessStartInfo: ProcessStartInfo
      System.Net.WebClient: WebClient
      System.Net.WebRequest: WebRequest
      System.Net.WebUtility: WebUtility
      System.Web.HttpUtility: HttpUtility
      System.Net.Http.HttpClient: HttpClient
      System.Data.SqlClient.SqlCommand: SqlCommand
      Microsoft.Data.SqlClient.SqlCommand: SqlCommand
      System.Runtime.Serialization.Formatters.Binary.BinaryFormatter: BinaryFormatter
    returns:
      HttpClient: "*.CreateClient"
    operations:
      new_buffer: StringBuilder
      append: ["*.Append", "*.AppendLine"]
      same: "*.ToString"
      format: string.Format
      concat: string.Concat
    propagators:
      - { call: "*.AppendFormat", to: receiver }
      - call: [Encoding.UTF8.GetString, Encoding.UTF8.GetBytes]
    sanitizers:
      - call: [int, long, short, uint, ulong, bool, double, float, decimal, Guid, DateTime, DateTimeOffset, DateOnly,
          int.Parse, long.Parse, double.Parse, decimal.Parse, bool.Parse, Guid.Parse, DateTime.Parse, Enum.Parse,
          Convert.ToInt32, Convert.ToInt64, Convert.ToDouble, Convert.ToDecimal, Convert.ToBoolean, "*.Length",
          "*.Count"]
      - { call: [Path.GetFileName, Path.GetFileNameWithoutExtension, Path.GetExtension], for: path }
      - { call: ["*.HtmlEncode", "*.HtmlAttributeEncode", HtmlEncoder.Default.Encode, "*.Sanitize"], for: xss }
      - { call: ["*.UrlEncode", Uri.EscapeDataString], for: [xss, redirect, ssrf] }
      - { call: Regex.Escape, for: regex }
      - { call: "*.LdapFilterEncode", for: ldap }
    guards:
      - { call: ["*.Contains", "*.ContainsKey"], subject: 0, operand: { argument: receiver } }
      - call: "*.Contains"
        subject: receiver
        safe_when: false
        for: path
        operand: { argument: 0, pattern: '^\.\.' }
      - { call: "*.StartsWith", subject: receiver, for: path, operand: { argument: 0 } }
      - { call: [int.TryParse, long.TryParse, Guid.TryParse], subject: 0 }
      - { call: Regex.IsMatch, subject: 0, operand: { argument: 1, pattern: '^\^.*(\$|\\z)$', not_pattern: '\.[*+]' } }
    deciding_parts:
      - { name: "*.Host", for: [ssrf, redirect] }
    sinks:
      - { kind: shell, call: [Process.Start, ProcessStartInfo], needs_flow: true }
      - { kind: shell, assign: [ProcessStartInfo.FileName, "*.StartInfo.FileName"], needs_flow: true }
      - kind: shell
        call: [Process.Start, ProcessStartInfo]
        argument: 1
        args: { 0: { pattern: '(?i)(^|[/\\])((ba|z|da)?sh|cmd|powershell|pwsh)(\.exe)?$' } }
      - kind: shell
        assign: [ProcessStartInfo.Arguments, "*.StartInfo.Arguments"]
        value: { pattern: '(?i)^\s*(/[ck]\s|-c\s+["''{])|(^|\s)-command\s' }
      - { kind: code, call: [CSharpScript.EvaluateAsync, CSharpScript.RunAsync, "*.AddScript"] }
      - kind: sql
        call: [SqlCommand, SqlDataAdapter, SqliteCommand, SqliteDataAdapter, SQLiteCommand, SQLiteDataAdapter,
          MySqlCommand, MySqlDataAdapter, NpgsqlCommand, NpgsqlDataAdapter, OracleCommand, OleDbCommand, OdbcCommand,
          "*.FromSqlRaw", "*.ExecuteSqlRaw", "*.ExecuteSqlRawAsync", "*.SqlQueryRaw", "*.CreateSQLQuery"]
      - { kind: sql, assign: "*.CommandText" }
      # Dapper's methods have common names.
      - kind: sql
        call: ["*.Query", "*.QueryAsync", "*.QueryFirst", "*.QueryFirstAsync", "*.QueryFirstOrDefault",
          "*.QueryFirstOrDefaultAsync", "*.QuerySingle", "*.QuerySingleAsync", "*.QuerySingleOrDefault",
          "*.QuerySingleOrDefaultAsync", "*.Execute", "*.ExecuteAsync", "*.ExecuteScalar", "*.ExecuteScalarAsync"]
        value: { kind: built, pattern: '(?i)\b(select|insert|update|delete|exec)\s' }
        needs_flow: true
      - kind: deserialization
        call: [BinaryFormatter.Deserialize, BinaryFormatter.UnsafeDeserialize, SoapFormatter.Deserialize,
          LosFormatter.Deserialize, ObjectStateFormatter.Deserialize, NetDataContractSerializer.Deserialize,
          NetDataContractSerializer.ReadObject, XamlReader.Parse]
      - kind: path
        call: [File.ReadAllText, File.ReadAllTextAsync, File.ReadAllBytes, File.ReadAllBytesAsync, File.ReadAllLines,
          File.ReadLines, File.WriteAllText, File.WriteAllTextAsync, File.WriteAllBytes, File.WriteAllBytesAsync,
          File.WriteAllLines, File.AppendAllText, File.Open, File.OpenRead, File.OpenText, File.OpenWrite, File.Create,
          File.CreateText, File.Delete, FileStream, Directory.Delete, Directory.CreateDirectory, Directory.GetFiles,
          Directory.EnumerateFiles]
      - { kind: path, call: [File.Copy, File.Move, Directory.Move], argument: [0, 1] }
      # These take a stream too.
      - { kind: path, call: [StreamReader, StreamWriter], value: { kind: built } }
      - { kind: path, call: [StreamReader, StreamWriter], value: { name: [string, Path.Combine] } }
      - kind: ssrf
        call: [HttpClient.GetAsync, HttpClient.GetStringAsync, HttpClient.GetStreamAsync, HttpClient.GetByteArrayAsync,
          HttpClient.GetFromJsonAsync, HttpClient.PostAsync, HttpClient.PostAsJsonAsync, HttpClient.PutAsync,
          HttpClient.DeleteAsync, WebRequest.Create, WebRequest.CreateHttp, WebClient.DownloadString,
          WebClient.DownloadData, WebClient.DownloadFile, WebClient.OpenRead]
        # A relative address stays under the client's base address.
        unless: &relative { value: { kind: built, pattern: '^[\w.-]+[/?]' } }
      - { kind: ssrf, call: HttpRequestMessage, argument: 1, unless: *relative }
      - { kind: reflection, call: [Type.GetType, Assembly.Load, Assembly.LoadFrom, Assembly.LoadFile] }
      - { kind: xpath, call: ["*.SelectNodes", "*.SelectSingleNode", "*.XPathSelectElement", "*.XPathSelectElements"] }
      - { kind: ldap, assign: DirectorySearcher.Filter }
      - { kind: ldap, call: DirectorySearcher, argument: [0, 1], value: { kind: built } }
      - { kind: regex, call: Regex }
      - { kind: regex, call: [Regex.IsMatch, Regex.Match, Regex.Matches, Regex.Replace], argument: 1 }
    examples:
      - |
        using System.Diagnostics;

        public class ToolsController : ControllerBase {
          private readonly HttpClient client;

          public async Task Run(string name, int id) {
            Process.Start("cmd.exe", "/c ping " + name); // finding: command-injection
            Process.Start("ping", name);
            var start = new ProcessStartInfo { Arguments = $"-c \"ping {name}\"" }; // finding: command-injection
            new SqlCommand($"SELECT * FROM notes WHERE name = '{name}'", db); // finding: sql-injection
            new SqlCommand($"SELECT * FROM notes WHERE id = {id}", db);
            command.CommandText = string.Format("DELETE FROM notes WHERE name = '{0}'", name); // finding: sql-injection
            db.Notes.FromSqlInterpolated($"SELECT * FROM notes WHERE name = {name}");
            db.Query<Note>("SELECT * FROM notes WHERE name = @name", new { name });
            System.IO.File.ReadAllText(Path.Combine(root, name)); // finding: path-traversal
            System.IO.File.ReadAllText(Path.Combine(root, Path.GetFileName(name)));
            await client.GetAsync(name); // finding: server-side-request-forgery
            await client.GetAsync($"users/{name}");
            new BinaryFormatter().Deserialize(Request.Body); // finding: untrusted-deserialization
          }

          private string Read(string path) => System.IO.File.ReadAllText(path);
        }

  - name: csharp-aspnet
    language: csharp
    parameters:
      - base: [Controller, ControllerBase, ApiController, PageModel, "*.Controller", "*.ControllerBase"]
        # Lowering marks the parameters of constructors, and of methods that are not public, as `private`.
        except: &supplied [private, FromServices, FromKeyedServices, CancellationToken, HttpContext,
          ActionExecutingContext, ActionExecutedContext]
        source: request
      - decorator: [ApiController, HttpGet, HttpPost, HttpPut, HttpPatch, HttpDelete]
        except: *supplied
        source: request
      - { annotation: [FromQuery, FromRoute, FromBody, FromForm, FromHeader, AsParameters], source: request }
      - callback_of: ["*.MapGet", "*.MapPost", "*.MapPut", "*.MapPatch", "*.MapDelete"]
        of_type: [string, IFormFile]
        source: request
    sources:
      request: ["*.Request.Query", "*.Request.QueryString", "*.Request.Form", "*.Request.Params", "*.Request.Headers",
        "*.Request.Cookies", "*.Request.Body", "*.Request.InputStream", "*.Request.Files", "*.Request.RouteValues",
        HttpRequest.Query, HttpRequest.QueryString, HttpRequest.Form, HttpRequest.Headers, HttpRequest.Cookies,
        HttpRequest.Body]
    sanitizers:
      - { call: ["*.Url.Action", "*.Url.Page", "*.Url.RouteUrl"], for: [redirect, xss] }
    guards:
      - { call: ["*.IsLocalUrl", "*.IsValidReturnUrl"], subject: 0, for: redirect }
    sinks:
      - kind: redirect
        call: [Redirect, RedirectPermanent, RedirectResult, Results.Redirect, TypedResults.Redirect,
          "*.Response.Redirect"]
      - { kind: xss, call: [HtmlString, MvcHtmlString, MarkupString, "*.Html.Raw", "*.Response.Write"] }
      - { kind: xss, call: "*.Response.WriteAsync", value: { kind: built, pattern: '<\w' } }
      - { kind: xss, call: [Content, Results.Content, Results.Text], args: { 1: { pattern: (?i)html } } }
      - { kind: xss, assign: "*.InnerHtml" }
      - { kind: path, call: [PhysicalFile, "*.Response.WriteFile", "*.Response.TransmitFile", "*.SendFileAsync"] }
    examples:
      - |
        using Microsoft.AspNetCore.Mvc;

        public class AccountController : Controller {
          public IActionResult Back(string returnUrl) {
            if (Url.IsLocalUrl(returnUrl)) return Redirect(returnUrl);
            return Redirect(returnUrl); // finding: open-redirect
          }

          public IActionResult Hello() {
            var name = Request.Query["name"];
            Content("<p>" + WebUtility.HtmlEncode(name), "text/html");
            Content(name, "text/plain");
            return Content("<p>" + name, "text/html"); // finding: cross-site-scripting
          }
        }
      - |
        app.MapGet("/file", (string name) => File.ReadAllText(name)); // finding: path-traversal
        app.MapGet("/page", (int page) => File.ReadAllText($"{page}.txt"));
