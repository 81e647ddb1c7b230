models:
  - name: java-encoders
    language: java
    aliases:
      org.apache.commons.lang.StringEscapeUtils: org.apache.commons.text.StringEscapeUtils
      org.apache.commons.lang3.StringEscapeUtils: org.apache.commons.text.StringEscapeUtils
      org.apache.commons.lang.StringUtils: org.apache.commons.lang3.StringUtils
    returns:
      org.owasp.esapi.Encoder: [org.owasp.esapi.ESAPI.encoder, org.owasp.esapi.reference.DefaultEncoder.getInstance]
      org.owasp.esapi.Validator: org.owasp.esapi.ESAPI.validator
    propagators:
      - call: [org.owasp.esapi.Encoder.decodeFromBase64, org.owasp.esapi.Encoder.encodeForBase64,
          com.google.common.base.Joiner.on.join, com.google.common.base.Joiner.on.skipNulls.join,
          com.google.common.base.Joiner.join, com.google.common.base.Splitter.on.split,
          com.google.common.base.Splitter.on.splitToList, com.google.common.base.Splitter.split,
          com.google.common.base.Splitter.splitToList, org.apache.commons.text.StringSubstitutor.replace]
    sanitizers:
      - for: xss
        call: [org.owasp.esapi.Encoder.encodeForHTML, org.owasp.esapi.Encoder.encodeForHTMLAttribute,
          org.owasp.esapi.Encoder.encodeForJavaScript, org.owasp.esapi.Encoder.encodeForCSS,
          org.owasp.esapi.Encoder.encodeForVBScript, org.owasp.esapi.Validator.getValidSafeHTML,
          org.owasp.encoder.Encode.*, org.owasp.html.PolicyFactory.sanitize,
          org.owasp.html.Sanitizers.FORMATTING.sanitize, org.owasp.html.Sanitizers.FORMATTING.and.sanitize,
          org.owasp.html.Sanitizers.BLOCKS.sanitize, org.owasp.html.Sanitizers.BLOCKS.and.sanitize,
          org.owasp.html.Sanitizers.LINKS.sanitize, org.owasp.html.Sanitizers.LINKS.and.sanitize,
          org.owasp.validator.html.AntiSamy.scan, org.jsoup.Jsoup.clean,
          org.springframework.web.util.HtmlUtils.htmlEscape, org.springframework.web.util.HtmlUtils.htmlEscapeDecimal,
          org.springframework.web.util.HtmlUtils.htmlEscapeHex,
          org.springframework.web.util.JavaScriptUtils.javaScriptEscape,
          org.apache.commons.text.StringEscapeUtils.escapeHtml, org.apache.commons.text.StringEscapeUtils.escapeHtml3,
          org.apache.commons.text.StringEscapeUtils.escapeHtml4,
          org.apache.commons.text.StringEscapeUtils.escapeEcmaScript,
          org.apache.commons.text.StringEscapeUtils.escapeJavaScript,
          com.google.common.html.HtmlEscapers.htmlEscaper.escape, com.google.common.escape.Escaper.escape,
          org.unbescape.html.HtmlEscape.escapeHtml4, org.unbescape.html.HtmlEscape.escapeHtml5]
      - for: [xss, xpath, xxe]
        call: [org.owasp.esapi.Encoder.encodeForXML, org.owasp.esapi.Encoder.encodeForXMLAttribute,
          org.owasp.esapi.Encoder.encodeForXPath, org.apache.commons.text.StringEscapeUtils.escapeXml,
          org.apache.commons.text.StringEscapeUtils.escapeXml10, org.apache.commons.text.StringEscapeUtils.escapeXml11,
          org.owasp.encoder.Encode.forXml, org.owasp.encoder.Encode.forXmlAttribute]
      - for: [xss, ssrf, redirect, path]
        call: [java.net.URLEncoder.encode, org.owasp.esapi.Encoder.encodeForURL,
          org.owasp.encoder.Encode.forUriComponent, org.springframework.web.util.UriUtils.encode,
          org.springframework.web.util.UriUtils.encodePathSegment,
          com.google.common.net.UrlEscapers.urlFormParameterEscaper.escape,
          com.google.common.net.UrlEscapers.urlPathSegmentEscaper.escape]
      - { for: sql, call: [org.owasp.esapi.Encoder.encodeForSQL, org.apache.commons.text.StringEscapeUtils.escapeSql] }
      - { for: sql, call: [java.sql.Statement.enquoteLiteral, java.sql.Statement.enquoteIdentifier] }
      - { for: shell, call: [org.owasp.esapi.Encoder.encodeForOS, org.apache.commons.text.StringEscapeUtils.escapeXSI] }
      - { for: ldap, call: [org.owasp.esapi.Encoder.encodeForLDAP, org.owasp.esapi.Encoder.encodeForDN] }
      - for: path
        call: [org.owasp.esapi.Validator.getValidFileName, org.owasp.esapi.Validator.getValidDirectoryPath]
      - call: [org.owasp.esapi.Validator.getValidInput, org.owasp.esapi.Validator.getValidInteger,
          org.owasp.esapi.Validator.getValidNumber, org.owasp.esapi.Validator.getValidDate,
          org.apache.commons.codec.digest.DigestUtils.*, org.springframework.util.DigestUtils.*,
          org.springframework.security.crypto.password.PasswordEncoder.encode,
          org.apache.commons.lang.math.NumberUtils.*, org.apache.commons.lang3.math.NumberUtils.*]
    guards:
      - call: [org.apache.commons.lang3.StringUtils.isNumeric, org.apache.commons.lang3.StringUtils.isAlpha,
          org.apache.commons.lang3.StringUtils.isAlphanumeric, org.apache.commons.lang3.math.NumberUtils.isDigits,
          org.apache.commons.lang3.math.NumberUtils.isCreatable, org.apache.commons.lang3.math.NumberUtils.isParsable]
        subject: 0
      - { call: org.apache.commons.lang3.ArrayUtils.contains, subject: 1, operand: { argument: 0 } }
      - call: [org.apache.commons.lang3.StringUtils.equals, org.apache.commons.lang3.StringUtils.equalsIgnoreCase,
          org.apache.commons.lang3.StringUtils.equalsAny]
        subject: 0
        operand: { argument: 1 }
      - { call: org.owasp.esapi.Validator.isValidInput, subject: 1 }
    examples:
      - |
        import javax.servlet.http.*;
        import org.apache.commons.lang3.StringEscapeUtils;
        import org.owasp.esapi.ESAPI;

        class Search {
          void run(HttpServletRequest request, HttpServletResponse response, java.sql.Statement db) {
            String text = request.getParameter("text");
            response.getWriter().print(ESAPI.encoder().encodeForHTML(text));
            response.getWriter().print(StringEscapeUtils.escapeHtml4(text));
            response.getWriter().print(org.owasp.encoder.Encode.forHtml(text));
            response.getWriter().print(ESAPI.encoder().canonicalize(text)); // finding: cross-site-scripting
            db.execute(ESAPI.encoder().encodeForHTML(text)); // finding: sql-injection
          }
        }
