# A template does not show where its values come from, so they are judged by their names.
rules:
  - id: unescaped-view-value
    gate: code
    severity: medium
    confidence: medium
    cwe: 79
    message: a view writes a value without escaping it
    help: use the escaping form, or sanitise the value where it is written
    description: >-
      Constants, includes, a layout's body, and values whose names say that they are markup or are sanitised are not
      reported.
    skip: [test, vendored]
    match:
      - find: '<%-\s*([^\s%](?:[^%\n]|%[^>])*?)\s*[-_]?%>'
        keywords: ["<%-"]
        files: "*.ejs"
        unless: &harmless
          - has:
              "@value":
                pattern: "(?i)^(await )?(include|partial|render|yield|block|defineContent|t|__|_|i18n\\.t|\\$t|h)[ (]|\
                  ^(locals\\.)?(body|content|yield|head|scripts?|styles?|children)$|\
                  saniti[sz]|purif|escape|bleach|clean|safe|tojson|html|markup|rendered|svg|icon|help_?text|csrf|\
                  (_tag|_path|_url|link_to)\\b|\\b(form|field|fieldset|widget)\\.|^(\"[^\"#]*\"|'[^']*'|\\d+)$"
      - find: '(?m)^[ \t]*(?:[\w.#-]+(?:\(.*\))?)?!=[ \t]*(\S.*?)[ \t\r]*$|!\{([^}\n]+)\}'
        files: "*.{pug,jade}"
        unless: *harmless
      - find: '\{\{(?:\{~?|&)\s*([^\s{}][^{}\n]*?)\s*~?\}\}'
        keywords: ["{{{", "{{&"]
        files: "*.{hbs,handlebars,mustache}"
        unless: *harmless
      - find: '\{\{-?\s*([^\s{}][^{}\n]*?)\s*\|\s*(?:safe|raw)\b'
        keywords: ["|safe", "| safe", "|raw", "| raw"]
        files: &pages "*.{html,htm,jinja,jinja2,j2,njk,nunjucks,swig,twig}"
        unless: *harmless
      - find: '\{%-?\s*autoescape\s+(?:off|false|False)\s*-?%\}'
        keywords: [autoescape]
        files: *pages
        # Mail is often plain text, whatever its template's extension.
        not_files: "*{email,mail,subject,.txt}*.*"
      - { find: 'th:utext="([^"\n]*[$*]\{[^"\n]*)"|\[\((\$\{[^}\n]+\})\)\]', keywords: ["th:utext", "[(${"], files: *pages,
          unless: *harmless }
      - find: '<%=(?:=\s*|\s*raw[ (]\s*)([^\s%][^%\n]*?)\)?\s*-?%>|<%=\s*([^\s%][^%\n]*?)\.html_safe\b'
        keywords: ["<%==", "raw ", "raw(", .html_safe]
        files: "*.erb"
        not_files: "*.text.erb"
        unless: *harmless
      - { find: '\bv-html="([^"\n]+)"', keywords: [v-html], files: "*.{vue,html}", unless: *harmless }
      - { find: '\{@html\s+([^}\n]+)\}', keywords: ["{@html"], files: "*.svelte", unless: *harmless }
    examples:
      invalid:
        - files: { a.ejs: "<p><%- user.name %></p>" }
        - files: { a.pug: "p!= user.name" }
        - files: { a.pug: "p Hello !{user.name}" }
        - files: { a.hbs: "<p>{{{comment.text}}}</p>" }
        - files: { a.html: "<p>{{ query | safe }}</p>" }
        - files: { a.html: "{% autoescape false %}{{ query }}{% endautoescape %}" }
        - files: { a.html: '<p th:utext="${user.name}"></p>' }
        - files: { a.html.erb: "<%= raw @post.title %>" }
        - files: { a.html.erb: "<%= params[:q].html_safe %>" }
        - files: { b.html: '<p v-html="comment.text"></p>' }
      valid:
        - files:
            a.ejs: "<%- include('head') %><%- body %><%= user.name %>"
            a.pug: "if a != b\n  p= user.name"
            a.hbs: "{{{body}}} {{name}}"
            a.html: '{{ field.help_text|safe }} {{ data|tojson|safe }} <p th:utext="#{welcome}"></p>'
            a.html.erb: '<%= raw sanitize(@post.title) %><%= "&nbsp;".html_safe %>'
            b.html: '<p v-html="DOMPurify.sanitize(text)"></p>'
            reset_email.html: "{% autoescape off %}"
