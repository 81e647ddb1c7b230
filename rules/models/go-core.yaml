models:
  - name: go-core
    language: go
    operations:
      format: fmt.Sprintf
      join: strings.Join
      slice: "*.__getslice__"
      length: len
      first: string
      halt: [panic, os.Exit]
    sanitizers:
      - call: [int, int64, bool, strconv.Atoi]
    sources:
      request: [net/http.Request.FormValue, net/http.Request.URL]
    sinks:
      - kind: shell
        call: os/exec.Command
        argument: 2
        args: { 1: "-c" }
    examples:
      - |
        package main

        import (
          "fmt"
          "net/http"
          "os/exec"
        )

        func ping(w http.ResponseWriter, r *http.Request) {
          host := r.URL.Query().Get("host")
          exec.Command("sh", "-c", fmt.Sprintf("ping %s", host)).Run() // finding: command-injection
          exec.Command("ping", "-c1", host).Run()
        }
