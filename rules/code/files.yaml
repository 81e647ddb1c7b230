rules:
  - id: insecure-temp-file
    severity: medium
    cwe: [377, 379]
    message: a temporary file is written under a name that another user can take first
    help: create it with `mkstemp`, `mkdtemp`, `Files.createTempFile` or `os.CreateTemp`
    description: Another user of the machine can put a link there first, and so read the data or redirect the write.
    skip: [test, vendored]
    match:
      - { language: python, call: [tempfile.mktemp, os.tempnam, os.tmpnam] }
      - language: javascript
        call: [fs.writeFile, fs.writeFileSync, fs.createWriteStream, fs.promises.writeFile, fs/promises.writeFile]
        args: { 0: &shared { kind: literal, pattern: '^/(var/)?tmp/[^/{]+$' } }
        unless: { args: { flag|flags: { pattern: x } } }
      - { language: java, call: [java.io.FileOutputStream, java.io.FileWriter], args: { 0: *shared } }
      - { language: java, call: com.google.common.io.Files.createTempDir }
      - { language: go, call: [os.Create, os.WriteFile, io/ioutil.WriteFile], args: { 0: *shared } }
    examples:
      invalid:
        - python: |
            import tempfile
            path = tempfile.mktemp()  # finding
        - javascript: |
            require("fs").writeFileSync("/tmp/report.json", report); // finding
          java: |
            class Report { void save() throws Exception { new java.io.FileWriter("/tmp/report.txt"); } } // finding
          go: |
            package report
            import "os"
            func save() { os.Create("/tmp/report.txt") } // finding
      valid:
        - python: |
            import tempfile
            descriptor, path = tempfile.mkstemp()
        - javascript: |
            require("fs").writeFileSync("/tmp/report.json", report, { flag: "wx" });
          java: |
            class Report { void save() throws Exception { java.nio.file.Files.createTempFile("report", ".txt"); } }
          go: |
            package report
            import "os"
            func save() { os.CreateTemp("/tmp", "report") }

  - id: static-files-follow-links
    language: python
    severity: medium
    cwe: [59, 22]
    message: a static route follows symbolic links out of its folder
    help: remove `follow_symlinks=True`; links that stay inside the folder work without it
    description: >-
      Any link in the folder exposes its target. Before aiohttp 3.9.2, the option also lets a client read any file with
      `..`, with no link at all.
    skip: [test, vendored]
    match: { call: ["*.add_static", aiohttp.web.static], keyword: { follow_symlinks: true } }
    examples:
      invalid:
        - app.router.add_static("/files", "files", follow_symlinks=True)
      valid:
        - app.router.add_static("/files", "files", follow_symlinks=False)

  - id: world-writable-file
    severity: medium
    cwe: 732
    message: a file is made writable by every user
    help: give write access to the owner only, as with mode 0644 or 0755
    description: >-
      Any account on the machine can replace what the file holds. A mode that is given when a file is created is not
      reported, since the umask narrows it.
    skip: [test, vendored]
    match:
      - language: [python, javascript, go]
        call: [os.chmod, os.fchmod, os.lchmod, fs.chmod, fs.chmodSync, fs.fchmod, fs.fchmodSync, fs.promises.chmod,
          fs/promises.chmod, fs-extra.chmod, fs-extra.chmodSync, os.Chmod, syscall.Chmod]
        args: { 1|mode: &open-to-all [0o777, 0o776, 0o767, 0o766, 0o757, 0o707, 0o666, 0o646, 0o606, "777", "666"] }
      - { language: [python, go], call: ["*.chmod", "*.Chmod"], args: { 0: *open-to-all } }
      - { language: go, call: os.Chmod, args: { 1: { name: [os.ModePerm, io/fs.ModePerm] } } }
      - { language: java, call: "*.setWritable", args: { 0: true, 1: false } }
      - language: java
        call: java.nio.file.attribute.PosixFilePermissions.fromString
        args: { 0: { pattern: '^.{7}w.$' } }
      - { language: ruby, call: [File.chmod, FileUtils.chmod, FileUtils.chmod_R], args: { 0: *open-to-all } }
      - { language: c, call: [chmod, fchmod], args: { 1: *open-to-all } }
    examples:
      invalid:
        - python: |
            import os
            os.chmod(path, 0o777)  # finding
        - javascript: |
            require("fs").chmodSync(path, 0o666); // finding
          java: |
            class Share { void open(java.io.File file) { file.setWritable(true, false); } } // finding
          go: |
            package share
            import "os"
            func open(path string) { os.Chmod(path, 0777) } // finding
        - ruby: |
            File.chmod(0777, path) # finding
        - c: |
            void f() {
              chmod(path, 0666); // finding
            }
      valid:
        - python: |
            import os
            os.chmod(path, 0o755)
            os.makedirs(path, 0o777)
        - javascript: |
            require("fs").chmodSync(path, 0o600);
          java: |
            class Share { void open(java.io.File file) { file.setWritable(true); } }
          go: |
            package share
            import "os"
            func open(path string) { os.MkdirAll(path, os.ModePerm) }
        - ruby: |
            File.chmod(0644, path)
        - c: |
            void f() {
              chmod(path, 0600);
            }

  - id: xml-entities-enabled
    severity: medium
    cwe: [611, 776]
    message: an XML parser is set to resolve external entities
    help: leave entities and external DTDs off
    description: >-
      A document can then read local files and reach internal hosts. This rule reports the setting wherever the document
      comes from; `xml-external-entity` reports one that is known to be untrusted.
    skip: [test, vendored]
    match:
      - { language: python, call: [lxml.etree.XMLParser, lxml.etree.iterparse], keyword: { resolve_entities: true } }
      - language: python
        call: "*.setFeature"
        args:
          0: &external { pattern: 'feature_external_[gp]es$|external-(general|parameter)-entities$' }
          1: [true, 1]
      - { language: python, call: xmltodict.parse, keyword: { disable_entities: false } }
      - { language: javascript, assign: ["*.noent", "*.dtdload"], value: true }
      - { language: java, call: "*.setFeature", args: { 0: *external, 1: true } }
      - language: java
        call: [javax.xml.stream.XMLInputFactory.setProperty, javax.xml.stream.XMLInputFactory.newInstance.setProperty,
          javax.xml.stream.XMLInputFactory.newFactory.setProperty]
        args:
          0: { pattern: 'IS_SUPPORTING_EXTERNAL_ENTITIES$|isSupportingExternalEntities$' }
          1: { pattern: '(?i)true$' }
      - language: go
        call: github.com/lestrrat-go/libxml2/parser.New
        args: { "*": { name: "*.XMLParseNoEnt" } }
      - { language: c, call: xmlSubstituteEntitiesDefault, args: { 0: 1 } }
      - language: c
        call: [xmlReadFile, xmlReadMemory, xmlReadDoc, xmlCtxtUseOptions]
        args: { "*": { name: XML_PARSE_NOENT } }
      - { language: csharp, assign: "*.XmlResolver", value: { name: "*XmlUrlResolver" } }
    examples:
      invalid:
        - python: |
            from lxml import etree
            parser = etree.XMLParser(resolve_entities=True)  # finding
        - javascript: |
            require("libxmljs").parseXml(text, { noent: true }); // finding
          java: |
            class Feed {
              void set(XMLReader reader) {
                reader.setFeature("http://xml.org/sax/features/external-general-entities", true); // finding
              }
            }
          go: |
            package feed
            import "github.com/lestrrat-go/libxml2/parser"
            var reader = parser.New(parser.XMLParseNoEnt) // finding
        - c: |
            void f() {
              xmlReadFile(path, NULL, XML_PARSE_NOENT); // finding
            }
        - csharp: |
            document.XmlResolver = new XmlUrlResolver(); // finding
      valid:
        - python: |
            from lxml import etree
            parser = etree.XMLParser(resolve_entities=False)
        - javascript: |
            require("libxmljs").parseXml(text, { noblanks: true });
          java: |
            class Feed {
              void set(XMLReader reader) {
                reader.setFeature("http://xml.org/sax/features/external-general-entities", false);
              }
            }
          go: |
            package feed
            import "github.com/lestrrat-go/libxml2/parser"
            var reader = parser.New(parser.XMLParseNoBlanks)
        - c: |
            void f() {
              xmlReadFile(path, NULL, XML_PARSE_NONET);
            }
        - csharp: |
            document.XmlResolver = null;

  - id: unsafe-model-loading
    severity: medium
    cwe: [494, 502]
    message: a model or data set is allowed to run its own code as it loads
    help: leave that option off, or pin `revision` to a commit whose code you have read
    description: Whoever controls the model's repository or file can run code on this machine.
    skip: [test, vendored]
    language: python
    match:
      - call: ["*.from_pretrained", transformers.pipeline, datasets.load_dataset, sentence_transformers.*, vllm.LLM]
        keyword: { trust_remote_code: { equals: true, pattern: ^true$ } }
        unless: { args: { revision|code_revision: { not_pattern: '^(main|master|null)$' } } }
      - { call: "*.load_model", keyword: { safe_mode: false } }
      - { call: "*.enable_unsafe_deserialization" }
      - { call: "*.load_local", keyword: { allow_dangerous_deserialization: true } }
    examples:
      invalid:
        - |
          from transformers import AutoModel
          AutoModel.from_pretrained("someone/model", trust_remote_code=True)  # finding
      valid:
        - |
          from transformers import AutoModel
          AutoModel.from_pretrained("someone/model")
          AutoModel.from_pretrained("someone/model", trust_remote_code=True, revision="0f3c1a9")
