# The functions that JavaScript and TypeScript code calls, by their qualified names in lower case.
programs:
  - name: javascript:argument
    does:
      - do: emit
        label: environment
        when: args
        when_match: '(^|\b(stringify|URLSearchParams|entries|inspect)\(|\.\.\.|: ?)process\.env ?([,)}]|$)'
  - name:
      - javascript:child_process.execsync
      - javascript:child_process.exec
      - javascript:shelljs.exec
      - javascript:execa.execacommand
      - javascript:execa.execacommandsync
    does: [{ do: run, language: shell, of: 0 }]
  - name:
      - javascript:child_process.spawn
      - javascript:child_process.spawnsync
      - javascript:child_process.execfile
      - javascript:child_process.execfilesync
      - javascript:bun.spawn
      - javascript:bun.spawnsync
      - javascript:execa.execa
    does: [{ do: run, unless: --shell }, { do: run, language: shell, when: --shell }]
  - name: [javascript:eval, javascript:function, javascript:vm.runinthiscontext, javascript:vm.runinnewcontext]
    does: [{ do: run, language: javascript, of: 0 }]
  - name:
      - javascript:fs.rm
      - javascript:fs.rmsync
      - javascript:fs.promises.rm
      - javascript:fs/promises.rm
      - javascript:fs.rmdir
      - javascript:fs.rmdirsync
      - javascript:fs.promises.rmdir
      - javascript:fs/promises.rmdir
      - javascript:deno.remove
      - javascript:deno.removesync
    does: [{ do: delete, of: 0, recursive: --recursive }]
  - name: [javascript:fs.unlink, javascript:fs.unlinksync, javascript:fs.promises.unlink, javascript:fs/promises.unlink]
    does: [{ do: delete, of: 0 }]
  - name:
      - javascript:fs-extra.remove
      - javascript:fs-extra.removesync
      - javascript:fs-extra.emptydir
      - javascript:fs-extra.emptydirsync
      - javascript:rimraf
      - javascript:rimraf.sync
      - javascript:rimraf.rimraf
      - javascript:rimraf.rimrafsync
    does: [{ do: delete, of: 0, recursive: true }]
  - name: [javascript:fs.rename, javascript:fs.renamesync, javascript:fs.promises.rename, javascript:fs/promises.rename]
    does: [{ do: write, of: 1, sources: 0 }, { do: move, of: 0, recursive: true }]
  - name:
      - javascript:fs.copyfile
      - javascript:fs.copyfilesync
      - javascript:fs.promises.copyfile
      - javascript:fs/promises.copyfile
      - javascript:fs.cp
      - javascript:fs.cpsync
      - javascript:fs.promises.cp
      - javascript:fs/promises.cp
    does: [{ do: write, of: 1, sources: 0, recursive: --recursive }]
  - name:
      - javascript:fs.writefile
      - javascript:fs.writefilesync
      - javascript:fs.promises.writefile
      - javascript:fs/promises.writefile
      - javascript:fs.truncate
      - javascript:fs.truncatesync
      - javascript:fs.promises.truncate
      - javascript:fs/promises.truncate
      - javascript:fs.createwritestream
      - javascript:bun.write
      - javascript:deno.writetextfile
      - javascript:deno.writetextfilesync
    does: [{ do: write, of: 0 }]
  - name:
      - javascript:fs.appendfile
      - javascript:fs.appendfilesync
      - javascript:fs.promises.appendfile
      - javascript:fs/promises.appendfile
    does: [{ do: append, of: 0 }]
  - name:
      - javascript:fs.readfile
      - javascript:fs.readfilesync
      - javascript:fs.promises.readfile
      - javascript:fs/promises.readfile
      - javascript:fs.createreadstream
      - javascript:deno.readtextfile
      - javascript:deno.readtextfilesync
    does: [{ do: read, of: 0 }]
  - name:
      - javascript:fs.chmod
      - javascript:fs.chmodsync
      - javascript:fs.promises.chmod
      - javascript:fs/promises.chmod
      - javascript:fs.chown
      - javascript:fs.chownsync
      - javascript:fs.promises.chown
      - javascript:fs/promises.chown
    does: [{ do: permit, of: 0 }]
  - name: javascript:process.chdir
    does: [{ do: enter, of: 0 }]
  - name: [javascript:path.join, javascript:path.resolve]
    does: [{ do: run, language: shell, of: [], default: 'printf %s "$1"; shift; printf /%s "$@"', args: args }]
  - name: javascript:path.dirname
    does: [{ do: print, of: 0, match: "^(.+)/[^/]+/*$" }]
  - name: javascript:os.homedir
    does: [{ do: print, of: [], default: "~" }]
  - name: [javascript:process.cwd, javascript:deno.cwd]
    does: [{ do: print, of: [], default: "{cwd}" }]
  - name: javascript:os.tmpdir
    does: [{ do: print, of: [], default: /tmp }]
  - name:
      - javascript:fs.mkdtemp
      - javascript:fs.mkdtempsync
      - javascript:fs.promises.mkdtemp
      - javascript:fs/promises.mkdtemp
    does: [{ do: print, of: [], default: "{temp}" }]
  - name: [javascript:fetch, javascript:https.get, javascript:http.get, javascript:axios.get, javascript:axios.post]
    does: [{ do: send, of: [args, --body] }, { do: emit, label: network }]
  - name: javascript:atob
    does: [{ do: emit, label: decoded }]
  - name: javascript:buffer.from
    does: [{ do: emit, label: decoded, when_line: " (base64|base64url|hex)$" }]
