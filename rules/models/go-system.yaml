models:
  - name: go-processes
    language: go
    sanitizers:
      - call:
          [github.com/alessio/shellescape.Quote, github.com/alessio/shellescape.QuoteCommand,
           al.essio.dev/pkg/shellescape.Quote, al.essio.dev/pkg/shellescape.QuoteCommand,
           github.com/kballard/go-shellquote.Join]
        for: shell
    sinks:
      - { kind: shell, call: [os/exec.Command, os.StartProcess, syscall.Exec, syscall.ForkExec], needs_flow: true }
      - { kind: shell, call: os/exec.CommandContext, argument: 1, needs_flow: true }
      - { kind: shell, call: os/exec.Cmd, argument: 0.Path, needs_flow: true }
      - kind: shell
        call: os/exec.Command
        argument: 2
        args: { 0: { pattern: '(^|/)(ba|da|z|k|a)?sh$' }, 1: { pattern: "^-[a-z]*c$" } }
      - kind: shell
        call: os/exec.CommandContext
        argument: 3
        args: { 1: { pattern: '(^|/)(ba|da|z|k|a)?sh$' }, 2: { pattern: "^-[a-z]*c$" } }
      # The shell is chosen at run time.
      - kind: shell
        call: os/exec.Command
        argument: 2
        args: { 0: { spelled: "(?i)^(sh|bash|shell)", not_pattern: '(^|/)(ba|da|z|k|a)?sh$' }, 1: "-c" }
      - { kind: shell, call: os/exec.Command, argument: 2+, args: { 0: { pattern: '(?i)(^|[/\\])(cmd|powershell|pwsh)(\.exe)?$' } } }
      - kind: shell
        call: os/exec.CommandContext
        argument: 3+
        args: { 1: { pattern: '(?i)(^|[/\\])(cmd|powershell|pwsh)(\.exe)?$' } }
      - { kind: shell, call: [syscall.Exec, os.StartProcess], argument: "1.2", args: { "1.1": "-c" } }
      - { kind: shell, call: os/exec.Cmd, argument: 0.Args.2, args: { 0.Args.1: "-c" } }
      - kind: shell
        call:
          [golang.org/x/crypto/ssh.Session.Run, golang.org/x/crypto/ssh.Session.Start,
           golang.org/x/crypto/ssh.Session.Output, golang.org/x/crypto/ssh.Session.CombinedOutput]
        needs_flow: true
      - kind: code
        call: os/exec.Command
        argument: 2
        args: { 0: { pattern: '(^|/)(python[\d.]*|node|perl|ruby|php)$' }, 1: ["-c", "-e", "-r"] }
      - kind: code
        call: os/exec.CommandContext
        argument: 3
        args: { 1: { pattern: '(^|/)(python[\d.]*|node|perl|ruby|php)$' }, 2: ["-c", "-e", "-r"] }
    returns:
      golang.org/x/crypto/ssh.Session:
        [golang.org/x/crypto/ssh.Dial.NewSession, golang.org/x/crypto/ssh.Client.NewSession]
    examples:
      - |
        package main

        import ("fmt"; "net/http"; "os/exec")

        func ping(w http.ResponseWriter, r *http.Request) {
          host := r.URL.Query().Get("host")
          exec.Command("sh", "-c", fmt.Sprintf("ping %s", host)).Run() // finding: command-injection
          args := []string{"-c", "ping " + host}
          exec.CommandContext(r.Context(), "/bin/bash", args...).Run() // finding: command-injection
          exec.Command("cmd", "/C", "ping", host).Run() // finding: command-injection
          exec.Command(host).Run() // finding: command-injection
          exec.Command("python3", "-c", host).Run() // finding: code-injection
          exec.Command("sh", "-c", `ping "$1"`, "sh", host).Run()
          out, _ := exec.Command("ping", "-c", host).Output()
          w.Write(out)
        }

  - name: go-files
    language: go
    sinks:
      - kind: path
        call:
          [os.Open, os.OpenFile, os.Create, os.ReadFile, os.WriteFile, os.ReadDir, os.Remove, os.RemoveAll, os.Mkdir,
           os.MkdirAll, os.Chmod, os.Chown, os.Truncate, os.Chdir, os.DirFS, os.OpenRoot, os.OpenInRoot, os.CopyFS,
           io/ioutil.ReadFile, io/ioutil.WriteFile, io/ioutil.ReadDir, path/filepath.Walk, path/filepath.WalkDir,
           path/filepath.Glob, archive/zip.OpenReader]
      - { kind: path, call: [os.Rename, os.Link, os.Symlink], argument: [0, 1] }
    propagators:
      - { call: [os.Stat, os.Lstat, os.Getenv, os.LookupEnv, io/fs.ReadFile], from: [] }
      - { call: path/filepath.Rel, from: 1 }
    sanitizers:
      - call:
          [path.Base, path.Ext, path/filepath.Base, path/filepath.Ext, path/filepath.Localize, os.CreateTemp,
           os.MkdirTemp, github.com/cyphar/filepath-securejoin.SecureJoin]
        for: path
      # A rooted path has no `..` left once it is cleaned.
      - { call: [path.Join, path/filepath.Join], for: path, operand: { argument: 0, pattern: "^/$" } }
      - { call: [path.Clean, path/filepath.Clean], for: path, operand: { argument: 0, pattern: '^/\{', untrusted: true } }
      - { call: strings.ReplaceAll, for: path, operand: { argument: 1, pattern: '^(/|\.\.?)$' } }
    guards:
      - { call: [path/filepath.IsLocal, io/fs.ValidPath], subject: 0, for: path }
      - call: [strings.Contains, strings.HasPrefix]
        subject: 0
        for: path
        safe_when: false
        operand: { argument: 1, pattern: '^\.\.' }
      - call: [strings.Contains, strings.ContainsAny, strings.ContainsRune]
        subject: 0
        for: path
        safe_when: false
        operand: { argument: 1, pattern: '^[\\.]*/[\\.]*$' }
      - { call: strings.HasPrefix, subject: 0, for: path, operand: { argument: 1, not_pattern: '^(\.\.|[./]?$)' } }
    examples:
      - |
        package main

        import ("net/http"; "os"; "path/filepath"; "strings")

        func download(w http.ResponseWriter, r *http.Request) {
          name := r.PathValue("name")
          os.ReadFile(filepath.Join("/srv", filepath.Clean(name))) // finding: path-traversal
          os.ReadFile(filepath.Join("/srv", filepath.Base(name)))
          os.ReadFile(filepath.Join("/srv", filepath.Clean("/"+name)))
          os.OpenInRoot("/srv", name)
          if filepath.IsLocal(name) { os.Open(name) }
          if !strings.Contains(name, "..") { os.Open("/srv/" + name) }
          full := filepath.Join("/srv", name)
          if !strings.HasPrefix(full, "/srv/") { return }
          data, _ := os.ReadFile(full)
          w.Write(data)
        }

  - name: go-interpreters
    language: go
    returns:
      github.com/dop251/goja.Runtime: github.com/dop251/goja.New
      github.com/robertkrimen/otto.Otto: github.com/robertkrimen/otto.New
      github.com/yuin/gopher-lua.LState: github.com/yuin/gopher-lua.NewState
      github.com/traefik/yaegi/interp.Interpreter: github.com/traefik/yaegi/interp.New
      rogchap.com/v8go.Context: rogchap.com/v8go.NewContext
    sinks:
      - kind: code
        call:
          [github.com/dop251/goja.Runtime.RunString, github.com/robertkrimen/otto.Run,
           github.com/robertkrimen/otto.Otto.Run, github.com/robertkrimen/otto.Otto.Eval,
           github.com/yuin/gopher-lua.LState.DoString, github.com/yuin/gopher-lua.LState.LoadString,
           github.com/traefik/yaegi/interp.Interpreter.Eval, rogchap.com/v8go.Context.RunScript,
           github.com/d5/tengo.NewScript]
      - kind: code
        call:
          [github.com/dop251/goja.Compile, github.com/dop251/goja.MustCompile,
           github.com/dop251/goja.Runtime.RunScript, github.com/traefik/yaegi/interp.Interpreter.EvalWithContext]
        argument: 1
      - kind: code
        call:
          [github.com/expr-lang/expr.Eval, github.com/expr-lang/expr.Compile, github.com/antonmedv/expr.Eval,
           github.com/antonmedv/expr.Compile, github.com/Knetic/govaluate.NewEvaluableExpression]
        # These are sandboxes made to run a user's whole expression. Text spliced into one's own changes its meaning.
        value: { kind: built }
        needs_flow: true
    examples:
      - |
        package main

        import ("net/http"; "github.com/dop251/goja")

        func run(w http.ResponseWriter, r *http.Request) {
          vm := goja.New()
          vm.Set("input", r.FormValue("input"))
          vm.RunString("input.length")
          vm.RunString(r.FormValue("script")) // finding: code-injection
        }
