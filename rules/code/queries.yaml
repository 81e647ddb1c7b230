rules:
  - id: sql-injection
    aliases: [VULN-003]
    severity: critical
    cwe: 89
    message: untrusted data becomes part of an SQL statement
    help: pass the data as a bound parameter
    description: Whoever controls the data can read or change anything that the database user can.
    supersedes: sql-built-from-strings
    skip: [test, vendored]
    match: { flow: sql }
    examples:
      invalid:
        - python: |
            import sqlite3
            from flask import request

            def view():
                sqlite3.connect("app.db").execute("SELECT * FROM notes WHERE title = " + request.args["q"])
      valid:
        - python: |
            import sqlite3
            from flask import request

            def view():
                sqlite3.connect("app.db").execute("SELECT * FROM notes WHERE title = ?", [request.args["q"]])

  - id: sql-built-from-strings
    aliases: [VULN-003]
    severity: low
    cwe: 89
    message: SQL statement is built from strings
    help: pass values as bound parameters, and pick identifiers from a fixed list
    description: No untrusted data was seen to reach this statement, but any that does can rewrite it.
    confidence: medium
    skip: [test, vendored]
    match: { sink: sql, value: { kind: built, pattern: '(?is)\b(select\b.+\bfrom|insert\s+into|update\b.+\bset|delete\s+from|where)\b' } }
    examples:
      invalid:
        - python: |
            def find(cursor, title):
                cursor.execute(f"SELECT * FROM notes WHERE title = '{title}'")
      valid:
        - python: |
            def find(cursor, title):
                cursor.execute("SELECT * FROM notes WHERE title = %s", [title])

  - id: nosql-injection
    severity: high
    cwe: 943
    message: untrusted data shapes a database query
    help: convert the value to a string or wrap it in `$eq`, and never build `$where` from it
    description: A caller who sends an object in place of a string chooses the operators of the query.
    skip: [test, vendored]
    match: { flow: nosql }
    examples:
      invalid:
        - python: |
            import pymongo
            from flask import request

            def view():
                pymongo.MongoClient().app.users.find({"$where": request.args["q"]})
      valid:
        - python: |
            import pymongo
            from flask import request

            def view():
                pymongo.MongoClient().app.users.find({"name": "root"})

  - id: ldap-injection
    severity: high
    cwe: 90
    message: untrusted data becomes part of an LDAP filter
    help: escape the value with the LDAP library's filter encoder
    description: Wildcards and brackets in the data change which entries match.
    skip: [test, vendored]
    match: { flow: ldap }
    examples:
      invalid:
        - python: |
            import ldap3
            from flask import request

            def view():
                ldap3.Connection(server).search("dc=app", "(uid=" + request.args["q"] + ")")
      valid:
        - python: |
            import ldap3
            from flask import request

            def view():
                ldap3.Connection(server).search("dc=app", "(uid=root)")

  - id: xpath-injection
    severity: high
    cwe: 643
    message: untrusted data becomes part of an XPath expression
    help: pass the data as an XPath variable
    description: Quotes in the data change which nodes are selected.
    skip: [test, vendored]
    match: { flow: xpath }
    examples:
      invalid:
        - python: |
            from lxml import etree
            from flask import request

            def view():
                etree.XPath("//user[@name=" + request.args["q"] + "]")
      valid:
        - python: |
            from lxml import etree
            from flask import request

            def view():
                etree.XPath("//user[@name=$name]")(tree, name=request.args["q"])
