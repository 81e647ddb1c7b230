models:
  - name: javascript-templates
    language: javascript
    returns:
      template.Escaping: [ejs.compile, pug.compile, pug.compileFile, jade.compile, handlebars.compile, hbs.compile,
                          handlebars.create.compile, swig.compile]
      template.Plain: [lodash.template, lodash/template, underscore.template, dot.template, dot.compile]
    sanitizers:
      # These escape the variables that they are given.
      - { call: [template.Escaping, template.Escaping(), nunjucks.render, react-dom/server.*], for: xss }
    sinks:
      - kind: template
        call: [ejs.render, ejs.compile, pug.render, pug.compile, jade.render, jade.compile, handlebars.compile,
               handlebars.precompile, handlebars.create.compile, hbs.compile, nunjucks.renderString, nunjucks.compile,
               nunjucks.Template, nunjucks.configure.renderString, nunjucks.Environment.renderString, lodash.template,
               lodash/template, underscore.template, dot.template, dot.compile, swig.render, swig.compile,
               eta.Eta.renderString, liquidjs.Liquid.parseAndRender, squirrelly.render, velocityjs.render]
      - { kind: template, call: twig.twig, argument: 0.data }
      - { kind: path, call: [ejs.renderFile, pug.renderFile, pug.compileFile] }
      # A Mustache template cannot run code, but its text is not escaped.
      - { kind: xss, call: [handlebars.SafeString, hbs.SafeString, nunjucks.runtime.SafeString, mustache.render] }
    examples:
      - |
        const ejs = require("ejs");
        module.exports = (req, res) => {
          ejs.render(`<p>${req.query.name}</p>`); // finding: template-injection
          require("pug").compile(req.body.layout); // finding: template-injection
          res.send(ejs.render("<p><%= name %></p>", { name: req.query.name }));
          res.send(require("handlebars").compile("<p>{{name}}</p>")({ name: req.query.name }));
        };

  - name: javascript-evaluators
    language: javascript
    sinks:
      - kind: code
        needs_flow: true
        call: [mathjs.eval, mathjs.evaluate, mathjs.compile, mathjs.create.evaluate, mathjs.parser.evaluate, safe-eval,
               safer-eval, notevil, eval, static-eval, vm2.VM.run, vm2.NodeVM.run, vm2.VMScript,
               expr-eval.Parser.evaluate, expr-eval.Parser.parse, angular-expressions.compile, "*.page.evaluate"]
      - kind: deserialization
        call: [node-serialize.unserialize, serialize-to-js.deserialize, funcster.deepDeserialize, cryo.parse]
      # `load` builds functions before js-yaml 4, and since then only with a schema that has them.
      - { kind: deserialization, call: [js-yaml.load, js-yaml.loadAll], needs_flow: true,
          keyword: { schema: { pattern: 'FULL_SCHEMA|\.extend$' } } }
    examples:
      - |
        const yaml = require("js-yaml");
        module.exports = (req, res) => {
          require("mathjs").evaluate(req.body.formula); // finding: code-injection
          require("mathjs").evaluate("a * 2", { a: req.body.a });
          const profile = Buffer.from(req.cookies.profile, "base64").toString();
          require("node-serialize").unserialize(profile); // finding: untrusted-deserialization
          yaml.load(profile, { schema: yaml.DEFAULT_FULL_SCHEMA }); // finding: untrusted-deserialization
          yaml.load(profile, { schema: yaml.JSON_SCHEMA });
        };

  - name: javascript-xml
    language: javascript
    aliases:
      libxmljs2: libxmljs
    sinks:
      - kind: xxe
        call: [libxmljs.parseXml, libxmljs.parseXmlString, libxmljs.parseXmlAsync, libxmljs.Document.fromXml]
        keyword: { "noent|replaceEntities|dtdload": true }
      - kind: xpath
        call: [xpath.select, xpath.select1, xpath.evaluate, xpath.parse, xpath.useNamespaces, document.evaluate,
               libxmljs.parseXml.get, libxmljs.parseXml.find, libxmljs.parseXmlString.get, libxmljs.parseXmlString.find]
    examples:
      - |
        const libxml = require("libxmljs2");
        module.exports = (req, res) => {
          libxml.parseXml(req.files.feed.data.toString(), { noent: true }); // finding: xml-external-entity
          const feed = libxml.parseXml(req.body);
          require("xpath").select(`//user[name='${req.query.name}']`, feed); // finding: xpath-injection
          require("xpath").select("//user", feed);
        };

  - name: javascript-objects
    language: javascript
    sinks:
      - kind: pollution
        call: [lodash.merge, lodash.mergeWith, lodash.defaultsDeep, lodash/merge, lodash/defaultsDeep, merge.recursive,
               merge-deep, mixin-deep, deep-extend, defaults-deep, assign-deep, hoek.merge, hoek.applyToDefaults]
        argument: 1+
        value: &object { pattern: '^(express\.Request\.(body|query|payload|json)|JSON\.parse)\b' }
      - { kind: pollution, call: [jquery.extend, extend, node.extend], argument: 2+, args: { 0: true }, value: *object }
      - kind: pollution
        call: [lodash.set, lodash.setWith, lodash.update, lodash/set, set-value, object-path.set, dot-prop.set,
               dottie.set, dset.dset, mpath.set]
        argument: 1
      # `a[b][c] = d` is preceded by the call `nested-write(b)`.
      - { kind: pollution, call: nested-write, unless: { value: { kind: built } } }
      - kind: record
        call: ["*.create", "*.insertOne", "*.build", "*.save", mongoose.model]
        argument: [0, 0.data]
        value: &body { name: [express.Request.body, express.Request.payload, express.Request.json] }
      - kind: record
        call: ["*.update", "*.updateOne", "*.updateMany", "*.findByIdAndUpdate", "*.findOneAndUpdate"]
        argument: [0.data, 1, 1.$set]
        value: *body
      - { kind: record, call: "*.update", args: { 1.where: { kind: map } }, value: *body }
      - { kind: record, call: Object.assign, argument: 1+, value: *body, unless: { args: { 0: { kind: map } } } }
    examples:
      - |
        const _ = require("lodash");
        const settings = {};
        module.exports = (User) => async (req, res) => {
          _.merge(settings, req.body); // finding: prototype-pollution
          _.merge(settings, { theme: req.body.theme });
          _.set(settings, req.body.key, 1); // finding: prototype-pollution
          _.set(settings, "theme", req.body.theme);
          settings[req.params.section][req.body.key] = 1; // finding: prototype-pollution
          settings.themes[req.body.key] = 1;
          await User.findByIdAndUpdate(req.user.id, req.body); // finding: mass-assignment
          await User.create({ name: req.body.name });
          Object.assign(req.user, req.body); // finding: mass-assignment
          Object.assign({}, req.body);
        };
