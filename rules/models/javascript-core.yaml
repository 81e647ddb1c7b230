models:
  - name: javascript-core
    language: javascript
    aliases:
      globalThis: ""
      global: ""
      window: ""
    operations:
      new_list: [Array, Array.from, Set]
      new_map: Map
      append: ["*.push", "*.add"]
      prepend: "*.unshift"
      merge: Object.assign
      remove: "*.pop"
      shift: "*.shift"
      get: "*.get"
      put: "*.set"
      first: [String, RegExp, util.promisify, Object.freeze, Promise.resolve, structuredClone]
      same: ["*.toString", "*.bind"]
      transform: ["*.map", "*.flatMap", "*.then"]
      promise: Promise
      join: "*.join"
      format: util.format
      concat: "*.concat"
      slice: "*.slice"
      split: "*.split"
      length: "*.length"
      contains: "*.includes"
      lower: "*.toLowerCase"
      upper: "*.toUpperCase"
      trim: "*.trim"
      apply: ["*.call", "*.apply"]
      halt: process.exit
    sanitizers:
      - call: [parseInt, parseFloat, Number, Boolean, typeof]
    guards:
      - call: ["*.includes", "*.has", "*.indexOf", "*.hasOwnProperty"]
        subject: 0
        operand: { argument: receiver }
    parameters:
      - name: [req, request]
        type: express.Request
    sources:
      request: [express.Request.query, express.Request.body, express.Request.params]
    sinks:
      - kind: shell
        call: [child_process.exec, child_process.execSync]
      - kind: code
        call: eval
    examples:
      - |
        const { exec } = require("child_process");
        module.exports = (req, res) => {
          const { host } = req.query;
          exec(`ping ${host}`); // finding: command-injection
          exec(`sleep ${parseInt(req.query.seconds)}`);
        };
