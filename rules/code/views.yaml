# A template does not show where its values come from, so they are judged by their names.
rules:
  - id: unescaped-view-value
    gate: code
    severity: low
    confidence: low
    cwe: 79
    message: a view writes a value without escaping it
    help: use the escaping form, or sanitise the value where it is written
    description: >-
      Constants, includes, a layout's body, and values whose names say that they are markup or are sanitised are not
      reported.
    skip: [test, vendored]
    match:
      - &ejs
        find: '<%-\s*([^\s%](?:[^%\n]|%[^>])*?)\s*[-_]?%>'
        keywords: ["<%-"]
        files: "*.ejs"
        unless: &harmless
          - has:
              "@value":
                pattern: "(?i)^(await )?(include|partial|render|yield|block|defineContent|t|__|_|i18n\\.t|\\$t|h)[ (]|\
                  ^(locals\\.)?(body|content|yield|head|scripts?|styles?|children)$|\
                  saniti[sz]|purif|escape|bleach|clean|safe|tojson|html|markup|rendered|svg|icon|help_?text|csrf|\
                  markdown|markeddown|linkif|highlight|^(\"[^\"#]*\"|'[^']*') (if|unless) |\
                  (_tag|_path|_url|link_to)\\b|\\b(form|field|fieldset|widget)\\.|^(\"[^\"#]*\"|'[^']*'|\\d+)$"
      - &pug
        find: '(?m)^[ \t]*(?:[\w.#-]+(?:\(.*\))?)?!=[ \t]*(\S.*?)[ \t\r]*$|!\{([^}\n]+)\}'
        files: "*.{pug,jade}"
        unless: *harmless
      - &handlebars
        find: '\{\{(?:\{~?|&)\s*([^\s{}][^{}\n]*?)\s*~?\}\}'
        keywords: ["{{{", "{{&"]
        files: "*.{hbs,handlebars,mustache}"
        unless: *harmless
      - &jinja
        find: '\{\{-?\s*([^\s{}][^{}\n]*?)\s*\|\s*(?:safe|raw)\b'
        keywords: ["|safe", "| safe", "|raw", "| raw"]
        files: &pages "*.{html,htm,jinja,jinja2,j2,njk,nunjucks,swig,twig}"
        unless: *harmless
      - &thymeleaf { find: 'th:utext="([^"\n]*[$*]\{[^"\n]*)"|\[\((\$\{[^}\n]+\})\)\]', keywords: ["th:utext", "[(${"],
          files: *pages,
          unless: *harmless }
      - &erb
        find: '<%=(?:=\s*|\s*raw[ (]\s*)([^\s%][^%\n]*?)\)?\s*-?%>|<%=\s*([^\s%][^%\n]*?)\.html_safe\b'
        keywords: ["<%==", "raw ", "raw(", .html_safe]
        files: "*.erb"
        not_files: "*.text.erb"
        unless: *harmless
      - &vue { find: '\bv-html="([^"\n]+)"', keywords: [v-html], files: "*.{vue,html}", unless: *harmless }
      - &svelte { find: '\{@html\s+([^}\n]+)\}', keywords: ["{@html"], files: "*.svelte", unless: *harmless }
    examples:
      invalid:
        - files: { a.ejs: "<p><%- page.footer %></p>" }
        - files: { a.pug: "p!= page.footer" }
        - files: { a.pug: "p Hello !{page.footer}" }
        - files: { a.hbs: "<p>{{{page.footer}}}</p>" }
        - files: { a.html: "<p>{{ footer | safe }}</p>" }
        - files: { a.html: '<p th:utext="${page.footer}"></p>' }
        - files: { a.html.erb: "<%= raw @page.footer %>" }
        - files: { a.html.erb: "<%= footer.html_safe %>" }
        - files: { b.html: '<p v-html="page.footer"></p>' }
      valid:
        - files:
            a.ejs: "<%- include('head') %><%- body %><%= user.name %>"
            a.pug: "if a != b\n  p= user.name"
            a.hbs: "{{{body}}} {{name}}"
            a.html: '{{ field.help_text|safe }} {{ data|tojson|safe }} <p th:utext="#{welcome}"></p>'
            a.html.erb: '<%= raw sanitize(@post.title) %><%= "&nbsp;".html_safe %>'
            b.html: '<p v-html="DOMPurify.sanitize(text)"></p>'

  - id: unescaped-user-text
    gate: code
    severity: medium
    confidence: medium
    cwe: 79
    message: a view does not escape what is likely to be a user's text
    help: use the escaping form, or sanitise the value where it is written
    description: The value is named like part of a request, or like a field that users fill in, or escaping is off.
    skip: [test, vendored]
    supersedes: unescaped-view-value
    match:
      - <<: *ejs
        has: &typed
          "@value":
            pattern: "(?i)\\b(req|request|params?|query|cookies?|session|user|current_?user|author)\\b|\
              (name|title|e?mail|comment|review|message|msg|description|bio|text|search|terms?|keywords?|input|\
              url)\\W*$"
      - { <<: *pug, has: *typed }
      - { <<: *handlebars, has: *typed }
      - { <<: *jinja, has: *typed }
      - { <<: *thymeleaf, has: *typed }
      - { <<: *erb, has: *typed }
      - { <<: *vue, has: *typed }
      - { <<: *svelte, has: *typed }
      - find: '\{%-?\s*autoescape\s+(?:off|false|False)\s*-?%\}'
        keywords: [autoescape]
        files: *pages
        # Mail is often plain text, whatever its template's extension.
        not_files: "*{email,mail,subject,.txt}*.*"
    examples:
      invalid:
        - files: { a.ejs: "<p><%- req.query.q %></p>" }
        - files: { a.html: "<p>{{ post.title|safe }}</p>" }
        - files: { a.html.erb: "<%= raw params[:q] %>" }
        - files: { a.html: "{% autoescape false %}{{ query }}{% endautoescape %}" }
      valid:
        - files:
            a.ejs: "<%- chart %><%= user.name %><%- escape(user.name) %>"
            reset_email.html: "{% autoescape off %}"
