models:
  - name: python-xml
    language: python
    aliases:
      xml.etree.cElementTree: xml.etree.ElementTree
    operations:
      record: [lxml.etree.XMLParser, lxml.objectify.makeparser]
      configure: xml.sax.make_parser.setFeature
    propagators:
      - call: &lxml [lxml.etree.fromstring, lxml.etree.XML, lxml.etree.parse, lxml.objectify.fromstring]
        from: 0
      - call: &dom
          [xml.dom.minidom.parse, xml.dom.minidom.parseString, xml.dom.pulldom.parse, xml.dom.pulldom.parseString]
        from: 0
    sinks:
      # External entities are off by default in the standard library, and in lxml since version 5.
      - { kind: xxe, call: *lxml, args: { 1.resolve_entities|parser.resolve_entities: true } }
      - kind: xxe
        call: *lxml
        args: { 1.no_network|parser.no_network: false, 1.load_dtd|parser.load_dtd: true }
      - { kind: xxe, call: lxml.etree.iterparse, keyword: { resolve_entities: true } }
      - { kind: xxe, call: lxml.etree.XMLParser.feed, args: { "@receiver.resolve_entities": true } }
      - { kind: xxe, call: *dom, args: { 1.feature_external_ges|parser.feature_external_ges: true } }
      - kind: xxe
        call: [xml.sax.make_parser.parse, xml.sax.make_parser.feed]
        args: { "@receiver.feature_external_ges": true }
      - kind: xpath
        call:
          [
            "*.xpath", lxml.etree.XPath, lxml.etree.ETXPath, lxml.etree.XPathEvaluator.evaluate, "*.xpathEval",
            elementpath.Selector, elementpath.XPath1Parser.parse, elementpath.XPath2Parser.parse,
          ]
        argument: [0, path]
      - { kind: xpath, call: [elementpath.select, elementpath.iter_select], argument: [1, path] }
      # Strings and other libraries have these methods too, so the text must hold a predicate.
      - kind: xpath
        call: ["*.find", "*.findall", "*.findtext", "*.iterfind"]
        value: { pattern: '^[\w./*:{}-]+\[(@[\w:-]+|[\w.]+)\s*=' }
    examples:
      - |
        import elementpath, xml.dom.minidom, xml.sax
        import xml.etree.ElementTree as ET
        from lxml import etree
        from flask import request

        def entities():
            etree.fromstring(request.data)
            etree.XML(request.data, parser=etree.XMLParser(resolve_entities=True))  # finding: xml-external-entity
            parser = xml.sax.make_parser()
            xml.dom.minidom.parseString(request.data, parser)
            parser.setFeature(xml.sax.handler.feature_external_ges, True)
            xml.dom.minidom.parseString(request.data, parser)  # finding: xml-external-entity
            parser.parse(request.stream)  # finding: xml-external-entity

        def queries(tree):
            name = request.args["name"]
            tree.xpath(f"//user[@name='{name}']")  # finding: xpath-injection
            tree.xpath("//user[@name=$name]", name=name)
            elementpath.select(tree, f"//user[@name='{name}']")  # finding: xpath-injection
            ET.parse("users.xml").findall(f".//user[@name='{name}']")  # finding: xpath-injection
            "some text".find(name)
            if "'" not in name:
                tree.xpath(f"//user[@name='{name}']")
