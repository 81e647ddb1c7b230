# The functions that Ruby code calls, by their qualified names in lower case.
programs:
  - name: ruby:argument
    does: [{ do: emit, label: environment, when: args, when_match: '\bENV\.(to_h|to_hash|to_a|inspect)\b($|\.to_|\))' }]
  - name:
      - ruby:system
      - ruby:exec
      - ruby:spawn
      - ruby:kernel.system
      - ruby:kernel.exec
      - ruby:process.spawn
      - ruby:io.popen
      - ruby:open3.capture2
      - ruby:open3.capture2e
      - ruby:open3.capture3
      - ruby:open3.popen3
    does: [{ do: run, language: shell, of: 0, unless: 1 }, { do: run, when: 1 }]
  - name: ruby:`
    does: [{ do: run, language: shell, of: 0 }]
  - name: [ruby:eval, ruby:instance_eval]
    does: [{ do: run, language: ruby, of: 0 }]
  - name:
      - ruby:fileutils.rm_rf
      - ruby:fileutils.rm_r
      - ruby:fileutils.rmtree
      - ruby:fileutils.remove_dir
      - ruby:fileutils.remove_entry
      - ruby:fileutils.remove_entry_secure
    does: [{ do: delete, recursive: true }]
  - name:
      - ruby:file.delete
      - ruby:file.unlink
      - ruby:dir.rmdir
      - ruby:dir.delete
      - ruby:fileutils.rm
      - ruby:fileutils.rm_f
      - ruby:fileutils.remove
    does: [{ do: delete }]
  - name: [ruby:fileutils.mv, ruby:fileutils.move, ruby:file.rename]
    does: [{ do: write, of: 1, sources: 0 }, { do: move, of: 0, recursive: true }]
  - name: [ruby:fileutils.cp, ruby:fileutils.cp_r, ruby:fileutils.copy]
    does: [{ do: write, of: 1, sources: 0 }]
  - name: [ruby:file.write, ruby:file.binwrite, ruby:file.truncate, ruby:io.write]
    does: [{ do: write, of: 0 }]
  - name: [ruby:file.read, ruby:file.binread, ruby:file.readlines, ruby:io.read]
    does: [{ do: read, of: 0 }]
  - name: [ruby:file.open, ruby:file.new]
    does:
      - { do: write, of: 0, when_line: ' (w|x|r[bt]?\+)[bt+]*( |$)' }
      - { do: append, of: 0, when_line: ' a[bt+]*( |$)' }
      - { do: read, of: 0, when_line: '^\S+( r[bt]?( |$)|$)', unless: --mode }
  - name: [ruby:fileutils.chmod_r, ruby:fileutils.chown_r]
    does: [{ do: permit, of: last, recursive: true }]
  - name: [ruby:dir.chdir, ruby:fileutils.cd]
    does: [{ do: enter, of: 0 }]
  - name: ruby:file.join
    does: [{ do: run, language: shell, of: [], default: 'printf %s "$1"; shift; printf /%s "$@"', args: args }]
  - name: ruby:file.expand_path
    does: [{ do: print, of: 0, match: "^~(.*)", as: "~$1" }, { do: print, of: 0, match: "^[^~].*" }]
  - name: ruby:dir.glob
    does: [{ do: print, of: 0 }]
  - name: ruby:dir.home
    does: [{ do: print, of: [], default: "~" }]
  - name: ruby:dir.pwd
    does: [{ do: print, of: [], default: "{cwd}" }]
  - name: [ruby:dir.mktmpdir, ruby:tempfile.new, ruby:tempfile.create]
    does: [{ do: print, of: [], default: "{temp}" }]
  - name: [ruby:net.http.get, ruby:net.http.post, ruby:uri.open]
    does: [{ do: send, of: [args] }, { do: emit, label: network }]
  - name: [ruby:base64.decode64, ruby:base64.strict_decode64, ruby:base64.urlsafe_decode64]
    does: [{ do: emit, label: decoded }]
