models:
  - name: javascript-browser
    language: javascript
    aliases:
      document.location: location
      $: jquery
      jQuery: jquery
      react-router-dom: react-router
    sources:
      browser: [location.hash, location.search, location.href, document.URL, document.documentURI, document.referrer,
                react-router.useSearchParams, react-router.useParams, react-router.useLocation.search,
                react-router.useLocation.hash, vue-router.useRoute.query, "@angular/router.ActivatedRoute.queryParams",
                "@angular/router.ActivatedRoute.snapshot.queryParams", "@angular/router.ActivatedRoute.queryParamMap",
                "@angular/router.ActivatedRoute.snapshot.queryParamMap"]
    sinks:
      - { kind: xss, assign: ["*.innerHTML", "*.outerHTML", "*.srcdoc"] }
      - { kind: xss, call: [document.write, document.writeln], argument: "*" }
      - { kind: xss, call: "*.insertAdjacentHTML", argument: 1 }
      - kind: xss
        call: ["*.createContextualFragment", "*.setHTMLUnsafe", jquery.html, jquery.append, jquery.prepend,
               jquery.before, jquery.after, jquery.replaceWith, jquery.find.html, html-react-parser,
               "*.bypassSecurityTrustHtml", "*.bypassSecurityTrustScript", "*.bypassSecurityTrustResourceUrl"]
      - { kind: xss, call: jquery, value: { pattern: '^\s*<' } }
      - { kind: xss, call: jsx.*, argument: [dangerouslySetInnerHTML.__html, srcDoc] }
      - kind: redirect
        assign: [location, location.href, document.location]
        unless: &same-site { value: { pattern: '^location\.href|^URL(\.href)?$' } }
      - { kind: redirect, call: [location.assign, location.replace, open], unless: *same-site }
    examples:
      - tsx: |
          const name = new URLSearchParams(window.location.search).get("name");
          document.getElementById("title").innerHTML = name; // finding: cross-site-scripting
          document.getElementById("title").textContent = name;
          document.write("<p>" + decodeURIComponent(location.hash)); // finding: cross-site-scripting
          $("#title").html(name); // finding: cross-site-scripting
          $("#title").text(name);
          window.location.href = name; // finding: open-redirect
          location.assign("/search?q=" + name);
          location.replace(location.href);
          <p dangerouslySetInnerHTML={{ __html: name }} />; // finding: cross-site-scripting
          <p dangerouslySetInnerHTML={{ __html: require("dompurify").sanitize(name) }}>{name}</p>;
