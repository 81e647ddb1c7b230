models:
  - name: java-core
    language: java
    returns:
      java.lang.Runtime: java.lang.Runtime.getRuntime
    operations:
      new_list: [java.util.ArrayList, java.util.LinkedList, java.util.HashSet, java.util.Arrays.asList, java.util.List.of]
      new_map: [java.util.HashMap, java.util.LinkedHashMap, java.util.TreeMap]
      new_buffer: [java.lang.StringBuilder, java.lang.StringBuffer]
      append: ["*.append", "*.add"]
      extend: "*.addAll"
      remove: "*.remove"
      get: ["*.get", "*.getOrDefault", "*.charAt"]
      put: "*.put"
      same: "*.toString"
      format: [java.lang.String.format, "*.formatted"]
      concat: "*.concat"
      slice: "*.substring"
      split: "*.split"
      length: ["*.length", "*.size"]
    sanitizers:
      - call: [int, long, boolean, double, java.lang.Integer, java.lang.Integer.parseInt]
    sources:
      request: [javax.servlet.http.HttpServletRequest.getParameter]
    sinks:
      - kind: shell
        call: java.lang.Runtime.exec
        deep: true
    examples:
      - |
        import javax.servlet.http.*;

        class Ping extends HttpServlet {
          public void doGet(HttpServletRequest request, HttpServletResponse response) {
            StringBuilder command = new StringBuilder("ping ");
            command.append(request.getParameter("host"));
            Runtime.getRuntime().exec(command.toString()); // finding: command-injection
          }
        }
