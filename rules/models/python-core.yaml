models:
  - name: python-core
    language: python
    aliases:
      builtins: ""
      __builtins__: ""
    operations:
      new_list: [list, tuple, set, frozenset, collections.deque]
      new_map: [dict, collections.OrderedDict, collections.defaultdict, configparser.ConfigParser, configparser.RawConfigParser]
      new_buffer: [io.StringIO, io.BytesIO]
      append: ["*.append", "*.add", io.StringIO.write, io.BytesIO.write]
      prepend: "*.appendleft"
      insert: "*.insert"
      extend: "*.extend"
      merge: "*.update"
      remove: "*.pop"
      shift: "*.popleft"
      get: "*.get"
      put: "*.setdefault"
      get_in_section: [configparser.ConfigParser.get, configparser.RawConfigParser.get]
      put_in_section: [configparser.ConfigParser.set, configparser.RawConfigParser.set]
      first: [str, re.compile, functools.partial, copy.copy, copy.deepcopy, textwrap.dedent]
      same: ["*.getvalue", "*.copy", "*.encode", "*.decode"]
      join: "*.join"
      format: "*.format"
      slice: "*.__getslice__"
      split: "*.split"
      length: len
      contains: "*.__contains__"
      lower: "*.lower"
      upper: "*.upper"
      trim: "*.strip"
      record: lxml.etree.XMLParser
      get_attribute: getattr
      import: [importlib.import_module, __import__]
      halt: [sys.exit, exit]
    propagators:
      - call: ["*.replace", "*.sub", "*.joinpath", os.path.join]
    sanitizers:
      - call: [int, float, bool, abs, round, ord, hash, isinstance, hasattr, uuid.UUID, decimal.Decimal]
      - call: [shlex.quote, shlex.join]
        for: shell
      - { call: markupsafe.escape, for: xss }
      - { call: os.path.basename, for: path }
    guards:
      - call: ["*.isdigit", "*.isdecimal", "*.isnumeric", "*.isalnum", "*.isalpha", "*.isidentifier"]
        subject: receiver
      # An allow-list: `name in ALLOWED`.
      - call: "*.__contains__"
        subject: 0
        operand: { argument: receiver }
    sinks:
      - kind: shell
        call: [os.system, os.popen]
        argument: [0, command, cmd]
      - kind: shell
        call: [subprocess.run, subprocess.call, subprocess.check_call, subprocess.check_output, subprocess.Popen]
        argument: [0, args]
        keyword: { shell: true }
      - kind: code
        call: [eval, exec]
      - { kind: nosql, call: "*.find", argument: 0.$where }
      - { kind: ldap, call: ldap3.Connection.search, argument: 1 }
      - { kind: xpath, call: lxml.etree.XPath }
      - { kind: template, call: jinja2.Template }
      - { kind: deserialization, call: pickle.loads }
      - { kind: reflection, call: importlib.import_module }
      - { kind: regex, call: re.search }
      - { kind: path, call: open }
      - { kind: ssrf, call: requests.get }
      - { kind: xxe, call: lxml.etree.fromstring, args: { 1.resolve_entities: true } }
      - { kind: xss, call: markupsafe.Markup }
      - { kind: redirect, call: flask.redirect }
      - { kind: session, assign: flask.session.*, argument: [value, key] }
      - kind: sql
        call: ["*.execute", "*.executemany", "*.executescript"]
    examples:
      - |
        import os, shlex
        from flask import request

        def view():
            name = request.args["name"]
            items = ["safe", name]
            os.system("ls " + items[0])
            os.system("ls " + items[1])  # finding: command-injection
            os.system("ls " + shlex.quote(name))
            if name in ("a", "b"):
                os.system("ls " + name)
