models:
  - name: java-process
    language: java
    returns:
      java.lang.Runtime: java.lang.Runtime.getRuntime
      java.lang.ProcessBuilder: [java.lang.ProcessBuilder.command, java.lang.ProcessBuilder.directory,
        java.lang.ProcessBuilder.inheritIO, java.lang.ProcessBuilder.redirectErrorStream,
        java.lang.ProcessBuilder.redirectInput, java.lang.ProcessBuilder.redirectOutput,
        java.lang.ProcessBuilder.redirectError]
    sinks:
      # One string is split into a program and its arguments.
      - kind: shell
        call: [java.lang.Runtime.exec, org.apache.commons.exec.CommandLine.parse]
        unless: { args: { 0: { kind: [list, map] } } }
      - kind: shell
        call: [java.lang.ProcessBuilder, java.lang.ProcessBuilder.command, org.apache.commons.exec.CommandLine]
        needs_flow: true
      - kind: shell
        call: &launchers [java.lang.Runtime.exec, java.lang.ProcessBuilder, java.lang.ProcessBuilder.command]
        argument: "0.0"
        unless: { args: { "0.0": { kind: literal } } }
        needs_flow: true
      # Later arguments are commands only when a shell or an interpreter is told to run them.
      - kind: shell
        call: *launchers
        deep: true
        args:
          0.*: &run-flags [-c, -lc, -ic, -ec, -e, /c, /C, /k, /K, -Command, -command]
        unless:
          args:
            "0.0": &plain-program
              kind: literal
              not_pattern: '(?i)\{\}|\b((ba|da|z|k|c)?sh|cmd|python[\d.]*|perl|ruby|node|env|sudo|su)(\.exe)?$'
        needs_flow: true
      - kind: shell
        call: [java.lang.ProcessBuilder, java.lang.ProcessBuilder.command]
        argument: 1+
        args: { "*": *run-flags }
        unless: { args: { 0: *plain-program } }
        needs_flow: true
      - kind: shell
        call: *launchers
        argument: "*"
        deep: true
        args: { 0|0.0: { pattern: '(?i)((^|[/\\])(powershell|pwsh|ssh)(\.exe)?|\.bat|\.cmd)$' } }
        needs_flow: true
      # Variables such as PATH and LD_PRELOAD choose what runs.
      - { kind: shell, call: java.lang.Runtime.exec, argument: 1, deep: true, needs_flow: true }
      - { kind: shell, call: java.lang.ProcessBuilder.environment.put, needs_flow: true }
      - { kind: shell, call: com.jcraft.jsch.ChannelExec.setCommand }
      - kind: reflection
        call: [java.lang.System.load, java.lang.System.loadLibrary, java.lang.Runtime.load,
          java.lang.Runtime.loadLibrary]
    examples:
      - |
        import java.util.*;

        class Tools {
          void run(javax.servlet.http.HttpServletRequest request) {
            String host = request.getParameter("host");
            Runtime.getRuntime().exec("ping " + host); // finding: command-injection
            Runtime.getRuntime().exec(new String[] {"sh", "-c", "ping " + host}); // finding: command-injection
            Runtime.getRuntime().exec(new String[] {host, "-v"}); // finding: command-injection
            Runtime.getRuntime().exec("uptime", new String[] {host}); // finding: command-injection
            Runtime.getRuntime().exec(new String[] {"ping", "-c", "1", host});
            new ProcessBuilder("/bin/bash", "-c", "ping " + host); // finding: command-injection
            new ProcessBuilder("ping", "-c", "1", host);
            List<String> words = new ArrayList<>();
            if (System.getProperty("os.name").contains("Windows")) {
              words.add("cmd.exe");
              words.add("/c");
            } else {
              words.add("sh");
              words.add("-c");
            }
            words.add("ping " + host);
            new ProcessBuilder().command(words); // finding: command-injection
          }
        }

  - name: java-scripting
    language: java
    aliases:
      jakarta.el: javax.el
      org.springframework.expression.spel.standard.SpelExpressionParser: org.springframework.expression.ExpressionParser
    returns:
      javax.script.ScriptEngine: [javax.script.ScriptEngineManager.getEngineByName,
        javax.script.ScriptEngineManager.getEngineByExtension, javax.script.ScriptEngineManager.getEngineByMimeType,
        javax.script.ScriptEngineFactory.getScriptEngine]
      javax.el.ExpressionFactory: javax.el.ExpressionFactory.newInstance
      org.apache.commons.jexl3.JexlEngine: org.apache.commons.jexl3.JexlBuilder.create
      org.graalvm.polyglot.Context: org.graalvm.polyglot.Context.create
      org.mozilla.javascript.Context: org.mozilla.javascript.Context.enter
      java.lang.Class: [java.lang.Class.forName, java.lang.ClassLoader.loadClass, "*.getClass"]
      java.lang.reflect.Method: [java.lang.Class.getMethod, java.lang.Class.getDeclaredMethod]
      java.lang.reflect.Constructor: [java.lang.Class.getConstructor, java.lang.Class.getDeclaredConstructor]
      java.lang.ClassLoader: ["*.getClassLoader", "*.getContextClassLoader", java.lang.ClassLoader.getSystemClassLoader]
    sinks:
      - kind: code
        call: [javax.script.ScriptEngine.eval, javax.script.Compilable.compile, javax.el.ELProcessor.eval,
          javax.el.ELProcessor.getValue, javax.el.ELProcessor.setValue, groovy.lang.GroovyShell.evaluate,
          groovy.lang.GroovyClassLoader.parseClass, groovy.lang.GroovyShell.parse, groovy.lang.GroovyShell.run,
          groovy.util.Eval.me, bsh.Interpreter.eval, jdk.jshell.JShell.eval, org.python.util.PythonInterpreter.exec,
          org.python.util.PythonInterpreter.eval, org.springframework.expression.ExpressionParser.parseExpression,
          org.springframework.expression.ExpressionParser.parseRaw, ognl.Ognl.getValue, ognl.Ognl.setValue,
          ognl.Ognl.parseExpression, org.mvel2.MVEL.eval, org.mvel2.MVEL.evalToString, org.mvel2.MVEL.evalToBoolean,
          org.mvel2.MVEL.compileExpression, org.apache.commons.jexl2.JexlEngine.createExpression,
          org.apache.commons.jexl2.JexlEngine.createScript, org.apache.commons.jexl3.JexlEngine.createExpression,
          org.apache.commons.jexl3.JexlEngine.createScript]
      - kind: code
        call: [javax.el.ExpressionFactory.createValueExpression, javax.el.ExpressionFactory.createMethodExpression,
          org.graalvm.polyglot.Context.eval, org.mozilla.javascript.Context.evaluateString,
          org.mozilla.javascript.Context.compileString]
        argument: 1
        needs_flow: true
      # A JNDI name may be a URL from which an object is loaded, and a violation's message is an EL template.
      - kind: code
        call: [javax.naming.Context.lookup, javax.naming.InitialContext.lookup,
          javax.naming.directory.DirContext.lookup, javax.naming.InitialContext.doLookup,
          org.springframework.jndi.JndiTemplate.lookup, "*.buildConstraintViolationWithTemplate",
          org.apache.commons.text.StringSubstitutor.createInterpolator.replace]
        unless: { value: { pattern: '^(java:|\w+=)' } }
        needs_flow: true
      - kind: reflection
        call: [java.lang.Class.forName, java.lang.Class.getMethod, java.lang.Class.getDeclaredMethod,
          java.lang.Class.getField, java.lang.Class.getDeclaredField, java.lang.ClassLoader.loadClass,
          java.net.URLClassLoader.loadClass, org.springframework.util.ClassUtils.forName,
          org.apache.commons.lang3.ClassUtils.getClass]
    propagators:
      - { call: java.lang.reflect.Method.invoke, from: 1+ }
      - { call: java.lang.reflect.Constructor.newInstance }
    examples:
      - |
        import javax.script.*;
        import org.springframework.expression.spel.standard.SpelExpressionParser;

        class Calculator {
          void run(javax.servlet.http.HttpServletRequest request) {
            String text = request.getParameter("text");
            ScriptEngine engine = new ScriptEngineManager().getEngineByName("js");
            engine.eval(text); // finding: code-injection
            engine.put("text", text);
            engine.eval("text.length");
            new SpelExpressionParser().parseExpression(text).getValue(); // finding: code-injection
            new javax.naming.InitialContext().lookup(text); // finding: code-injection
            Class.forName(text); // finding: unsafe-reflection
          }
        }

  - name: java-serialization
    language: java
    operations:
      configure: [java.io.ObjectInputStream.setObjectInputFilter, com.thoughtworks.xstream.XStream.allowTypes]
      record: org.yaml.snakeyaml.Yaml
    sinks:
      - kind: deserialization
        call: [java.io.ObjectInputStream.readObject, java.io.ObjectInputStream.readUnshared,
          java.beans.XMLDecoder.readObject, com.caucho.hessian.io.HessianInput.readObject,
          com.caucho.hessian.io.Hessian2Input.readObject]
        argument: receiver
        unless:
          - args: { "@receiver.setObjectInputFilter": {} }
          # A class that reads its own fields is not where the stream comes in.
          - in_function: [readObject, readExternal]
      - kind: deserialization
        call: [org.apache.commons.lang.SerializationUtils.deserialize,
          org.apache.commons.lang3.SerializationUtils.deserialize,
          org.springframework.util.SerializationUtils.deserialize, com.esotericsoftware.kryo.Kryo.readClassAndObject]
      - kind: deserialization
        call: com.thoughtworks.xstream.XStream.fromXML
        unless: { args: { "@receiver.allowTypes": {} } }
        needs_flow: true
      - kind: deserialization
        call: [org.yaml.snakeyaml.Yaml.load, org.yaml.snakeyaml.Yaml.loadAll, org.yaml.snakeyaml.Yaml.loadAs]
        unless: { args: { "@receiver.0": { name: "*SafeConstructor" } } }
        needs_flow: true
    propagators:
      - call: [com.fasterxml.jackson.databind.ObjectMapper.readValue,
          com.fasterxml.jackson.databind.ObjectMapper.readTree,
          com.fasterxml.jackson.databind.ObjectMapper.convertValue,
          com.fasterxml.jackson.databind.ObjectMapper.valueToTree,
          com.fasterxml.jackson.databind.ObjectMapper.treeToValue,
          com.fasterxml.jackson.databind.ObjectMapper.writeValueAsString,
          com.fasterxml.jackson.databind.ObjectMapper.writeValueAsBytes, com.google.gson.Gson.fromJson,
          com.google.gson.Gson.toJson, com.google.gson.Gson.toJsonTree, com.google.gson.JsonParser.parse,
          org.json.simple.parser.JSONParser.parse, com.jayway.jsonpath.JsonPath.read]
        from: 0
    examples:
      - |
        import java.io.*;

        class Restore {
          void run(javax.servlet.http.HttpServletRequest request, ObjectInputFilter filter) {
            new ObjectInputStream(request.getInputStream()).readObject(); // finding: untrusted-deserialization
            ObjectInputStream checked = new ObjectInputStream(request.getInputStream());
            checked.setObjectInputFilter(filter);
            checked.readObject();
            new org.yaml.snakeyaml.Yaml().load(request.getReader()); // finding: untrusted-deserialization
            new com.fasterxml.jackson.databind.ObjectMapper().readTree(request.getReader());
          }
        }
