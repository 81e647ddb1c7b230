models:
  - name: java-files
    language: java
    returns:
      java.io.File: [java.io.File.getAbsoluteFile, java.io.File.getParentFile, java.nio.file.Path.toFile,
        java.nio.file.ResolvedPath.toFile]
      java.nio.file.Path: [java.nio.file.Paths.get, java.nio.file.FileSystem.getPath, java.nio.file.Path.of,
        java.nio.file.Path.resolve, java.nio.file.Path.resolveSibling, java.nio.file.Path.toAbsolutePath,
        java.nio.file.Path.getParent, java.nio.file.ResolvedPath.resolve, java.nio.file.ResolvedPath.resolveSibling,
        java.io.File.toPath]
      # A path with no `..` left in it.
      java.nio.file.ResolvedPath: [java.nio.file.Path.normalize, java.nio.file.Path.toRealPath,
        java.nio.file.ResolvedPath.normalize, java.nio.file.ResolvedPath.toRealPath,
        java.nio.file.ResolvedPath.toAbsolutePath, java.nio.file.ResolvedPath.getParent,
        java.io.File.getCanonicalFile.toPath]
      java.nio.file.FileSystem: java.nio.file.FileSystems.getDefault
    propagators:
      - call: [java.nio.file.Path.resolve, java.nio.file.Path.resolveSibling, java.nio.file.ResolvedPath.resolve,
          java.nio.file.ResolvedPath.resolveSibling, java.nio.file.FileSystem.getPath, "*.getRealPath"]
      # Sinks for some arguments, and readers of the others.
      - call: [java.util.Scanner, org.springframework.util.FileCopyUtils.copyToByteArray,
          org.apache.commons.io.IOUtils.toString, org.apache.commons.io.IOUtils.toByteArray]
        from: 0
      - call: [org.apache.commons.io.IOUtils.copy, org.apache.commons.io.IOUtils.copyLarge,
          org.apache.commons.io.IOUtils.read, org.apache.commons.io.IOUtils.readFully,
          org.springframework.util.StreamUtils.copy, org.springframework.util.FileCopyUtils.copy,
          com.google.common.io.ByteStreams.copy, com.google.common.io.CharStreams.copy]
        from: 0
        to: 1
    sinks:
      # Naming a file is harmless, and comes before any check of its path. Using it is the sink.
      - kind: path
        call: [java.io.File.exists, java.io.File.isFile, java.io.File.isDirectory, java.io.File.canRead,
          java.io.File.canWrite, java.io.File.length, java.io.File.lastModified, java.io.File.list,
          java.io.File.listFiles, java.io.File.createNewFile, java.io.File.delete, java.io.File.deleteOnExit,
          java.io.File.mkdir, java.io.File.mkdirs, java.io.File.renameTo, java.io.File.setExecutable,
          java.io.File.setReadable, java.io.File.setWritable]
        argument: receiver
      - kind: path
        call: [java.io.FileInputStream, java.io.FileOutputStream, java.io.FileReader, java.io.FileWriter,
          java.io.RandomAccessFile, java.io.File.renameTo, java.util.zip.ZipFile, java.util.jar.JarFile,
          java.nio.channels.FileChannel.open, java.nio.channels.AsynchronousFileChannel.open,
          java.nio.file.Files.readAllBytes, java.nio.file.Files.readAllLines, java.nio.file.Files.readString,
          java.nio.file.Files.lines, java.nio.file.Files.write, java.nio.file.Files.writeString,
          java.nio.file.Files.newInputStream, java.nio.file.Files.newOutputStream,
          java.nio.file.Files.newBufferedReader, java.nio.file.Files.newBufferedWriter,
          java.nio.file.Files.newByteChannel, java.nio.file.Files.newDirectoryStream, java.nio.file.Files.list,
          java.nio.file.Files.walk, java.nio.file.Files.walkFileTree, java.nio.file.Files.find,
          java.nio.file.Files.exists, java.nio.file.Files.notExists, java.nio.file.Files.isRegularFile,
          java.nio.file.Files.isDirectory, java.nio.file.Files.size, java.nio.file.Files.createFile,
          java.nio.file.Files.createDirectory, java.nio.file.Files.createDirectories, java.nio.file.Files.delete,
          java.nio.file.Files.deleteIfExists, java.nio.file.Files.setPosixFilePermissions,
          org.apache.commons.io.FileUtils.readFileToString, org.apache.commons.io.FileUtils.readFileToByteArray,
          org.apache.commons.io.FileUtils.readLines, org.apache.commons.io.FileUtils.lineIterator,
          org.apache.commons.io.FileUtils.write, org.apache.commons.io.FileUtils.writeStringToFile,
          org.apache.commons.io.FileUtils.writeByteArrayToFile, org.apache.commons.io.FileUtils.writeLines,
          org.apache.commons.io.FileUtils.openInputStream, org.apache.commons.io.FileUtils.openOutputStream,
          org.apache.commons.io.FileUtils.delete, org.apache.commons.io.FileUtils.deleteQuietly,
          org.apache.commons.io.FileUtils.deleteDirectory, org.apache.commons.io.FileUtils.cleanDirectory,
          org.apache.commons.io.FileUtils.forceDelete, org.apache.commons.io.FileUtils.forceMkdir,
          org.apache.commons.io.FileUtils.touch, org.apache.commons.io.FileUtils.listFiles,
          com.google.common.io.Files.toByteArray, com.google.common.io.Files.readLines,
          com.google.common.io.Files.newReader, com.google.common.io.Files.newWriter,
          com.google.common.io.Files.asByteSource, com.google.common.io.Files.asCharSource,
          com.google.common.io.Files.asByteSink, com.google.common.io.Files.asCharSink,
          org.springframework.core.io.FileSystemResource, org.springframework.core.io.PathResource,
          org.springframework.core.io.ClassPathResource, org.springframework.core.io.ResourceLoader.getResource,
          org.springframework.util.FileSystemUtils.deleteRecursively, "*.getResourceAsStream"]
      - kind: path
        call: [java.nio.file.Files.move, java.nio.file.Files.createLink, java.nio.file.Files.createSymbolicLink,
          org.apache.commons.io.FileUtils.copyFile, org.apache.commons.io.FileUtils.copyDirectory,
          org.apache.commons.io.FileUtils.copyFileToDirectory, org.apache.commons.io.FileUtils.moveFile,
          org.apache.commons.io.FileUtils.moveDirectory, com.google.common.io.Files.copy,
          com.google.common.io.Files.move]
        argument: [0, 1]
      - kind: path
        call: [java.nio.file.Files.copy, org.apache.commons.io.FileUtils.copyInputStreamToFile,
          org.apache.commons.io.FileUtils.copyToFile, org.apache.commons.io.FileUtils.copyURLToFile,
          com.google.common.io.Files.write]
        argument: 1
      # These also take streams and text, which are content and not a path.
      - kind: path
        call: [java.nio.file.Files.copy, java.util.Scanner, javax.imageio.ImageIO.read,
          org.springframework.util.FileCopyUtils.copy, org.springframework.util.FileCopyUtils.copyToByteArray]
        value: { name: [java.io.File, java.nio.file.Path, java.nio.file.ResolvedPath] }
      - kind: path
        call: [java.io.PrintWriter, java.io.PrintStream]
        unless: { value: { name: ["*Writer", "*Stream"] } }
    sanitizers:
      - call: [java.io.File.getName, java.nio.file.Path.getFileName, java.nio.file.ResolvedPath.getFileName,
          org.apache.commons.io.FilenameUtils.getName, org.apache.commons.io.FilenameUtils.getBaseName,
          org.apache.commons.io.FilenameUtils.getExtension, org.springframework.util.StringUtils.getFilename,
          org.springframework.util.StringUtils.getFilenameExtension, com.google.common.io.Files.getFileExtension,
          com.google.common.io.Files.getNameWithoutExtension]
        for: path
    guards:
      # A prefix proves nothing until `..` has been resolved.
      - call: ["*.getCanonicalPath.startsWith", "*.getCanonicalFile.getPath.startsWith", "*.normalize.startsWith",
          "*.toRealPath.startsWith", java.nio.file.ResolvedPath.startsWith]
        subject: receiver
        for: path
        operand: { argument: 0 }
      - call: "*.contains"
        subject: receiver
        safe_when: false
        for: path
        operand: { argument: 0, pattern: '^\.\.$' }
    examples:
      - |
        import java.io.*;
        import java.nio.file.*;

        class Download {
          void run(javax.servlet.http.HttpServletRequest request, Path root) {
            String name = request.getParameter("name");
            new FileInputStream("/srv/" + name); // finding: path-traversal
            new File("/srv", name).exists(); // finding: path-traversal
            Files.readString(root.resolve(name)); // finding: path-traversal
            Files.copy(request.getInputStream(), root.resolve("upload"));
            new FileReader(new File("/srv", new File(name).getName()));
            File file = new File("/srv", name);
            if (file.getCanonicalPath().startsWith("/srv/")) file.delete();
            Path path = root.resolve(name).normalize();
            if (path.startsWith(root)) Files.delete(path);
          }
        }

  - name: java-xml
    language: java
    returns:
      javax.xml.parsers.DocumentBuilderFactory: [javax.xml.parsers.DocumentBuilderFactory.newInstance,
        javax.xml.parsers.DocumentBuilderFactory.newDefaultInstance,
        javax.xml.parsers.DocumentBuilderFactory.newNSInstance]
      javax.xml.parsers.DocumentBuilder: javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder
      javax.xml.parsers.SAXParserFactory: [javax.xml.parsers.SAXParserFactory.newInstance,
        javax.xml.parsers.SAXParserFactory.newDefaultInstance, javax.xml.parsers.SAXParserFactory.newNSInstance]
      javax.xml.parsers.SAXParser: javax.xml.parsers.SAXParserFactory.newSAXParser
      org.xml.sax.XMLReader: [javax.xml.parsers.SAXParser.getXMLReader,
        org.xml.sax.helpers.XMLReaderFactory.createXMLReader]
      javax.xml.stream.XMLInputFactory: [javax.xml.stream.XMLInputFactory.newInstance,
        javax.xml.stream.XMLInputFactory.newFactory, javax.xml.stream.XMLInputFactory.newDefaultFactory]
      javax.xml.transform.TransformerFactory: [javax.xml.transform.TransformerFactory.newInstance,
        javax.xml.transform.TransformerFactory.newDefaultInstance]
      javax.xml.transform.Transformer: javax.xml.transform.TransformerFactory.newTransformer
      javax.xml.xpath.XPathFactory: [javax.xml.xpath.XPathFactory.newInstance,
        javax.xml.xpath.XPathFactory.newDefaultInstance]
      javax.xml.xpath.XPath: javax.xml.xpath.XPathFactory.newXPath
    operations:
      configure: [javax.xml.parsers.DocumentBuilderFactory.setFeature,
        javax.xml.parsers.DocumentBuilderFactory.setAttribute, javax.xml.parsers.SAXParserFactory.setFeature,
        javax.xml.parsers.SAXParser.setProperty, javax.xml.parsers.DocumentBuilder.setEntityResolver,
        org.xml.sax.XMLReader.setFeature, org.xml.sax.XMLReader.setProperty, org.xml.sax.XMLReader.setEntityResolver,
        javax.xml.stream.XMLInputFactory.setProperty, javax.xml.transform.TransformerFactory.setFeature,
        javax.xml.transform.TransformerFactory.setAttribute, org.dom4j.io.SAXReader.setFeature,
        org.dom4j.io.SAXReader.setEntityResolver, org.jdom2.input.SAXBuilder.setFeature,
        org.jdom2.input.SAXBuilder.setProperty, org.jdom2.input.SAXBuilder.setEntityResolver]
      inherit: [javax.xml.parsers.DocumentBuilderFactory.newDocumentBuilder,
        javax.xml.parsers.SAXParserFactory.newSAXParser, javax.xml.parsers.SAXParser.getXMLReader,
        javax.xml.transform.TransformerFactory.newTransformer]
    propagators:
      - call: [javax.xml.parsers.DocumentBuilder.parse, org.dom4j.io.SAXReader.read, org.jdom2.input.SAXBuilder.build,
          javax.xml.stream.XMLInputFactory.createXMLStreamReader, javax.xml.stream.XMLInputFactory.createXMLEventReader]
        from: 0
    sinks:
      - kind: xxe
        call: [javax.xml.parsers.DocumentBuilder.parse, javax.xml.parsers.SAXParser.parse, org.xml.sax.XMLReader.parse,
          javax.xml.stream.XMLInputFactory.createXMLStreamReader, javax.xml.stream.XMLInputFactory.createXMLEventReader,
          javax.xml.transform.Transformer.transform, org.dom4j.io.SAXReader.read, org.jdom2.input.SAXBuilder.build]
        unless:
          - args: { "@receiver.http://apache.org/xml/features/disallow-doctype-decl": true }
          - args: { "@receiver.http://xml.org/sax/features/external-general-entities": false }
          - args: { "@receiver.ACCESS_EXTERNAL_DTD": "" }
          - args: { "@receiver.http://javax.xml.XMLConstants/property/accessExternalDTD": "" }
          - args: { "@receiver.FEATURE_SECURE_PROCESSING": true }
          - args: { "@receiver.SUPPORT_DTD|@receiver.IS_SUPPORTING_EXTERNAL_ENTITIES": { not_pattern: (?i)true } }
          - args: { "@receiver.javax.xml.stream.supportDTD": { not_pattern: (?i)true } }
          - args: { "@receiver.javax.xml.stream.isSupportingExternalEntities": { not_pattern: (?i)true } }
          - args: { "@receiver.setEntityResolver": {} }
          - value: { name: javax.xml.transform.dom.DOMSource }
      # A stylesheet can call into Java.
      - kind: code
        call: [javax.xml.transform.TransformerFactory.newTransformer,
          javax.xml.transform.TransformerFactory.newTemplates]
        needs_flow: true
      - kind: xpath
        call: [javax.xml.xpath.XPath.compile, javax.xml.xpath.XPath.evaluate, javax.xml.xpath.XPath.evaluateExpression,
          "*.selectNodes", "*.selectSingleNode", org.dom4j.DocumentHelper.createXPath,
          org.jdom2.xpath.XPathFactory.instance.compile, org.apache.commons.jxpath.JXPathContext.getValue,
          org.apache.commons.jxpath.JXPathContext.iterate, org.jaxen.dom.DOMXPath]
      - kind: xpath
        call: [org.apache.xpath.XPathAPI.eval, org.apache.xpath.XPathAPI.selectNodeList,
          org.apache.xpath.XPathAPI.selectNodeIterator, org.apache.xpath.XPathAPI.selectSingleNode]
        argument: 1
    examples:
      - |
        import javax.xml.parsers.*;
        import javax.xml.stream.XMLInputFactory;
        import javax.xml.xpath.*;

        class Import {
          void run(javax.servlet.http.HttpServletRequest request, org.w3c.dom.Document users) {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
            factory.newDocumentBuilder().parse(request.getInputStream()); // finding: xml-external-entity
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            factory.newDocumentBuilder().parse(request.getInputStream());
            XMLInputFactory streams = XMLInputFactory.newFactory();
            streams.createXMLStreamReader(request.getReader()); // finding: xml-external-entity
            streams.setProperty(XMLInputFactory.SUPPORT_DTD, Boolean.FALSE);
            streams.createXMLStreamReader(request.getReader());
            XPath xpath = XPathFactory.newInstance().newXPath();
            xpath.evaluate("//user[@id='" + request.getParameter("id") + "']", users); // finding: xpath-injection
            xpath.evaluate("//user[@id=$id]", users);
          }
        }
