# A JavaScript server parses a request into objects, so a caller chooses keys and shapes as well as text.
rules:
  - id: query-operator-injection
    language: javascript
    severity: high
    confidence: medium
    cwe: 943
    message: a value in this query can be an object of operators
    help: convert the value to a string, or wrap it in `$eq`
    description: >-
      A caller who sends `{"$ne": null}` in place of a password matches every document. Middleware that validates the
      request or strips operators from it is not seen.
    # SQL mappers have methods of the same names.
    stack: mongodb
    supersedes: nosql-injection
    skip: [test, vendored]
    match: { flow: operator }
    examples:
      invalid:
        - |
          const users = require("mongoose").model("User");
          app.post("/login", (req) => users.findOne({ token: req.body.token }));
      valid:
        - |
          const users = require("mongoose").model("User");
          app.post("/login", (req) => users.findOne({ token: String(req.body.token) }));
          app.get("/:token", (req) => users.findOne({ token: req.params.token }));

  - id: prototype-pollution
    language: javascript
    severity: medium
    confidence: medium
    cwe: 1321
    message: untrusted data chooses the keys of a nested write
    help: copy only the keys that you expect, or keep the data in a `Map`
    description: >-
      The key `__proto__` leads to the prototype that all objects share. Recent versions of most merge libraries refuse
      that key, but still let the caller overwrite anything inside the target.
    skip: [test, vendored]
    match: { flow: pollution }
    examples:
      invalid:
        - "app.post('/', (req) => require('lodash').merge(settings, req.body));"
      valid:
        - "app.post('/', (req) => require('lodash').merge(settings, { theme: req.body.theme }));"

  - id: mass-assignment
    language: javascript
    severity: medium
    confidence: medium
    cwe: 915
    message: a whole request body is written to a record
    help: pick the fields that the caller may set
    description: >-
      A caller can add fields that the form does not have, such as a role or an owner. Middleware that validates the
      request is not seen.
    skip: [test, vendored]
    match: { flow: record }
    examples:
      invalid:
        - "app.post('/', (req) => User.create(req.body));"
      valid:
        - "app.post('/', (req) => User.create({ name: req.body.name }));"
