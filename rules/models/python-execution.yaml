models:
  - name: python-processes
    language: python
    sanitizers:
      - { call: [shlex.quote, shlex.join, pipes.quote], for: shell }
    sinks:
      - kind: shell
        call:
          - os.system
          - os.popen
          - subprocess.getoutput
          - subprocess.getstatusoutput
          - asyncio.create_subprocess_shell
          - asyncio.subprocess.create_subprocess_shell
          - commands.getoutput
          - commands.getstatusoutput
        argument: [0, command, cmd]
      - kind: shell
        call: &run [subprocess.run, subprocess.call, subprocess.check_call, subprocess.check_output, subprocess.Popen]
        argument: [0, args]
        keyword: { shell: true }
      # With no shell, the danger is in choosing the program, or the script of a program that runs one.
      - kind: shell
        call: *run
        argument: [0, args]
        needs_flow: true
        unless: [{ keyword: { shell: true } }, { value: { kind: built, pattern: '\s' } }]
      - kind: shell
        call: *run
        argument: ["0.0", args.0]
        args: { 0.0|args.0: { kind: [unknown, built], unsafe_for: shell } }
        needs_flow: true
      - kind: shell
        call: *run
        argument: ["0.2", args.2]
        args:
          0.0|args.0: &shells
            [sh, bash, zsh, dash, /bin/sh, /bin/bash, /usr/bin/bash, cmd, cmd.exe, powershell, powershell.exe, pwsh]
          0.1|args.1: &script [-c, -lc, -ec, /c, /C, /k, -Command, -command]
        needs_flow: true
      - kind: code
        call: *run
        argument: "0.2"
        args: { "0.0": { pattern: '(^|/)(python[\d.]*|node|perl|ruby|sys\.executable)$' }, "0.1": [-c, -e] }
        needs_flow: true
      - { kind: shell, call: *run, argument: executable, needs_flow: true }
      - kind: shell
        call: &exec [asyncio.create_subprocess_exec, asyncio.subprocess.create_subprocess_exec]
        args: { 0: { kind: [unknown, built] } }
        needs_flow: true
      - { kind: shell, call: *exec, argument: 2, args: { 0: *shells, 1: *script }, needs_flow: true }
      - kind: shell
        call: [os.execl, os.execle, os.execlp, os.execlpe, os.execv, os.execve, os.execvp, os.execvpe]
        needs_flow: true
      - { kind: shell, call: [os.posix_spawn, os.posix_spawnp, os.startfile, pty.spawn], needs_flow: true }
      - kind: shell
        call: [os.spawnl, os.spawnle, os.spawnlp, os.spawnlpe, os.spawnv, os.spawnve, os.spawnvp, os.spawnvpe]
        argument: 1
        needs_flow: true
      - kind: shell
        call:
          - "*.exec_command"
          - "*.subprocess_shell"
          - asyncssh.connect.run
          - fabric.Connection.run
          - fabric.Connection.sudo
          - fabric.Connection.local
          - invoke.run
          - invoke.sudo
          - pexpect.run
          - pexpect.spawn
        argument: [0, command]
        needs_flow: true
    examples:
      - |
        import asyncio, paramiko, shlex, subprocess
        from flask import request

        async def view(verbose):
            host = request.args["host"]
            subprocess.run(f"ping {host}", shell=True)  # finding: command-injection
            subprocess.run(f"ping {shlex.quote(host)}", shell=True)
            subprocess.run(["ping", host])
            subprocess.run(shlex.split(f"ping {host}"))
            subprocess.run(host.split())  # finding: command-injection
            subprocess.run([host, "-v"])  # finding: command-injection
            subprocess.run(["sh", "-c", f"ping {host}"])  # finding: command-injection
            subprocess.run(["ping", "-c", host])
            command = ["ping"]
            if verbose:
                command.append("-v")
            command.append(host)
            subprocess.run(command)
            await asyncio.create_subprocess_shell("ping " + host)  # finding: command-injection
            await asyncio.create_subprocess_exec("ping", host)
            paramiko.SSHClient().exec_command("ping " + host)  # finding: command-injection

  - name: python-evaluation
    language: python
    propagators:
      - { call: compile, from: [0, source] }
    sinks:
      - { kind: code, call: [eval, exec] }
      - kind: code
        call:
          - execfile
          - runpy.run_path
          - timeit.timeit
          - timeit.Timer
          - cProfile.run
          - code.InteractiveInterpreter.runsource
          - code.InteractiveConsole.runsource
          - code.InteractiveConsole.push
          - numexpr.evaluate
          - sympy.sympify
          - sympy.parse_expr
          - sympy.parsing.sympy_parser.parse_expr
          - pandas.eval
          - pandas.DataFrame.eval
          - pandas.DataFrame.query
          - "*.df.eval"
          - "*.df.query"
        argument: [0, expr]
        needs_flow: true
      - kind: reflection
        call:
          - __import__
          - importlib.import_module
          - importlib.__import__
          - runpy.run_module
          - pkgutil.resolve_name
          - pydoc.locate
          - django.utils.module_loading.import_string
          - werkzeug.utils.import_string
        argument: [0, name]
        # A fixed package leaves only its own modules to choose from.
        unless: { value: { pattern: '^[\w.]*\.\w*\{\}', kind: built } }
    returns:
      pandas.DataFrame: [pandas.read_csv, pandas.read_excel, pandas.read_json, pandas.read_parquet, pandas.read_sql]
    examples:
      - |
        import ast, importlib, pandas
        from flask import request

        def view():
            text = request.args["text"]
            exec(compile(text, "<input>", "exec"))  # finding: code-injection
            ast.literal_eval(text)
            pandas.read_csv("sales.csv").query(text)  # finding: code-injection
            importlib.import_module(text)  # finding: unsafe-reflection
            importlib.import_module(f"app.reports.{text}")

  - name: python-deserialization
    language: python
    aliases: { cPickle: pickle, _pickle: pickle }
    propagators:
      - { call: [yaml.load, yaml.load_all], from: [0, stream] }
    sinks:
      - kind: deserialization
        call:
          - pickle.load
          - pickle.loads
          - pickle.Unpickler
          - marshal.load
          - marshal.loads
          - dill.load
          - dill.loads
          - cloudpickle.load
          - cloudpickle.loads
          - jsonpickle.decode
          - jsonpickle.loads
          - yaml.unsafe_load
          - yaml.unsafe_load_all
        argument: [0, file, data, stream]
      - kind: deserialization
        call: [yaml.load, yaml.load_all]
        argument: [0, stream]
        args: { 1|Loader: { name: [yaml.Loader, yaml.CLoader, yaml.loader.Loader, "*UnsafeLoader"] } }
      # Before PyYAML 5.4, the default loader and the full one could both be made to run code.
      - kind: deserialization
        call: [yaml.load, yaml.load_all]
        argument: [0, stream]
        args: { 1|Loader: { absent: true } }
      - { kind: deserialization, call: [shelve.open, joblib.load, pandas.read_pickle], needs_flow: true }
      - { kind: deserialization, call: torch.load, unless: { keyword: { weights_only: true } }, needs_flow: true }
      - { kind: deserialization, call: numpy.load, keyword: { allow_pickle: true }, needs_flow: true }
    examples:
      - |
        import base64, io, jsonpickle, numpy, pickle, yaml
        from flask import request

        def view():
            pickle.load(io.BytesIO(base64.b64decode(request.data)))  # finding: untrusted-deserialization
            jsonpickle.decode(request.data)  # finding: untrusted-deserialization
            yaml.load(request.data, Loader=yaml.Loader)  # finding: untrusted-deserialization
            yaml.load(request.data)  # finding: untrusted-deserialization
            yaml.load(request.data, yaml.SafeLoader)
            yaml.safe_load(request.data)
            numpy.load(request.files["array"])

  - name: python-templates
    language: python
    aliases:
      jinja2.environment.Template: jinja2.Template
      jinja2.environment.Environment: jinja2.Environment
    propagators:
      # Neither escapes by default.
      - call: [jinja2.Template.render, mako.template.Template.render]
    sinks:
      - kind: template
        call:
          - jinja2.Template
          - jinja2.Environment.from_string
          - jinja2.Environment.compile_expression
          - jinja2.nativetypes.NativeEnvironment.from_string
          - "*.jinja_env.from_string"
          - mako.template.Template
          - chameleon.PageTemplate
        argument: [0, source, text]
      - { kind: xss, call: [markupsafe.Markup, jinja2.Markup, flask.Markup] }
    sanitizers:
      # These escape what they are given.
      - { call: [markupsafe.Markup.format, markupsafe.Markup.join, flask.Markup.format, jinja2.escape], for: xss }
    examples:
      - |
        import jinja2, jinja2.sandbox
        from flask import request
        from mako.template import Template
        from markupsafe import Markup

        def view():
            text = request.args["text"]
            jinja2.Environment().from_string("Hello " + text)  # finding: template-injection
            jinja2.sandbox.SandboxedEnvironment().from_string(text)
            Template(text)  # finding: template-injection
            Markup("<b>{}</b>".format(text))  # finding: cross-site-scripting
            Markup(Markup("<b>{}</b>").format(text))
