# The functions that Python code calls, by their qualified names in lower case.
programs:
  - name: python:argument
    does:
      - do: emit
        label: environment
        when: args
        when_match: '(^|\b(dict|str|repr|dumps|urlencode)\(|\{\*\*|[:{] ?)os\.environ(\.(copy|items)\(\))? ?([,)}]|$)'
  - name:
      - python:os.system
      - python:os.popen
      - python:subprocess.getoutput
      - python:subprocess.getstatusoutput
      - python:asyncio.create_subprocess_shell
      - python:pexpect.run
    does: [{ do: run, language: shell, of: 0 }]
  - name:
      - python:subprocess.run
      - python:subprocess.call
      - python:subprocess.check_call
      - python:subprocess.check_output
      - python:subprocess.popen
      - python:pty.spawn
    does: [{ do: run, when: --list }, { do: run, language: shell, of: 0, unless: --list }, { do: run, of: --args }]
  - name: [python:os.execl, python:os.execlp, python:os.execv, python:os.execvp]
    does: [{ do: run, of: 1+ }]
  - name: python:asyncio.create_subprocess_exec
    does: [{ do: run }]
  - name: [python:exec, python:eval]
    does: [{ do: run, language: python, of: 0 }]
  - name: python:shutil.rmtree
    does: [{ do: delete, of: [0, --path], recursive: true }]
  - name: [python:os.remove, python:os.unlink, python:os.rmdir, python:os.removedirs]
    does: [{ do: delete, of: 0 }]
  - name: [python:shutil.move, python:os.rename, python:os.replace, python:os.renames]
    does: [{ do: write, of: 1, sources: 0 }, { do: move, of: 0, recursive: true }]
  - name: [python:shutil.copy, python:shutil.copy2, python:shutil.copyfile]
    does: [{ do: write, of: 1, sources: 0 }]
  - name: python:shutil.copytree
    does: [{ do: write, of: 1, sources: 0, recursive: true }]
  - name: python:os.truncate
    does: [{ do: write, of: 0 }]
  - name: [python:os.chmod, python:os.chown, python:shutil.chown]
    does: [{ do: permit, of: 0 }]
  - name: python:os.chdir
    does: [{ do: enter, of: 0 }]
  - name: [python:open, python:io.open, python:codecs.open]
    does:
      - { do: write, of: 0, when_line: ' (w|x|r[bt]?\+)[bt+]*( |$)' }
      - { do: append, of: 0, when_line: ' a[bt+]*( |$)' }
      - { do: read, of: [0, --file], unless: --mode, when_line: '^\S*( r[bt]?( |$)|$)' }
      - { do: write, of: [0, --file], when: --mode, when_match: '[wx]|r.?\+' }
      - { do: append, of: [0, --file], when: --mode, when_match: a }
      - { do: read, of: [0, --file], when: --mode, when_match: r }
  - name: [python:pathlib.path.unlink, python:pathlib.path.rmdir]
    does: [{ do: delete, of: --receiver }]
  - name: [python:pathlib.path.write_text, python:pathlib.path.write_bytes]
    does: [{ do: write, of: --receiver }]
  - name: [python:pathlib.path.read_text, python:pathlib.path.read_bytes]
    does: [{ do: read, of: --receiver }]
  - name: python:pathlib.path.open
    does:
      - { do: write, of: --receiver, when_line: '^(w|x|r[bt]?\+)' }
      - { do: append, of: --receiver, when_line: ^a }
      - { do: write, of: --receiver, when: --mode, when_match: '[wxa+]' }
  # The words are taken for one line again when they are run.
  - name: python:shlex.split
    does: [{ do: print, of: 0 }]
  - name: python:*.split
    does: [{ do: print, of: --receiver, unless: 0 }]
  - name: [python:os.path.join, python:pathlib.path]
    does: [{ do: run, language: shell, of: [], default: 'printf %s "$1"; shift; printf /%s "$@"', args: args }]
  - name: python:os.path.expanduser
    does: [{ do: print, of: 0, match: "^~(.*)", as: "~$1" }, { do: print, of: 0, match: "^[^~].*" }]
  - name:
      - python:os.path.abspath
      - python:os.path.realpath
      - python:os.path.normpath
      - python:os.fspath
      - python:str
      - python:glob.glob
    does: [{ do: print, of: 0 }]
  - name: python:os.path.dirname
    does: [{ do: print, of: 0, match: "^(.+)/[^/]+/*$" }]
  - name: python:pathlib.path.home
    does: [{ do: print, of: [], default: "~" }]
  - name: [python:os.getenv, python:os.environ.get]
    does: [{ do: print, of: [], default: "~", when_line: "^(HOME|USERPROFILE)( |$)" }]
  - name: [python:os.getcwd, python:pathlib.path.cwd]
    does: [{ do: print, of: [], default: "{cwd}" }]
  - name:
      - python:tempfile.mkdtemp
      - python:tempfile.mkstemp
      - python:tempfile.mktemp
      - python:tempfile.temporarydirectory
      - python:tempfile.namedtemporaryfile
    does: [{ do: print, of: [], default: "{temp}" }]
  - name: python:tempfile.gettempdir
    does: [{ do: print, of: [], default: /tmp }]
  - name:
      - python:urllib.request.urlopen
      - python:urllib.request.request
      - python:urllib2.urlopen
      - python:requests.get
      - python:requests.post
      - python:requests.put
      - python:requests.patch
      - python:httpx.get
      - python:httpx.post
      - python:httpx.put
      - python:httpx.patch
    does: [{ do: send, of: [args, --data, --json, --content, --files] }, { do: emit, label: network }]
  - name: python:urllib.request.urlretrieve
    does: [{ do: emit, label: network }, { do: write, of: 1 }]
  - name:
      - python:base64.b64decode
      - python:base64.urlsafe_b64decode
      - python:base64.b32decode
      - python:base64.b85decode
      - python:base64.decodebytes
      - python:bytes.fromhex
      - python:binascii.unhexlify
      - python:codecs.decode
      - python:zlib.decompress
      - python:marshal.loads
    does: [{ do: emit, label: decoded }]
