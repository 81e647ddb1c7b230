models:
  - name: java-cookie-settings
    language: java
    operations:
      record: javax.servlet.http.Cookie
      configure: [javax.servlet.http.Cookie.setHttpOnly, javax.servlet.http.Cookie.setSecure,
        javax.servlet.http.Cookie.setMaxAge]
    examples:
      - |
        import javax.servlet.http.*;

        class Login {
          void mark(HttpServletResponse response, Cookie session) {
            session.setHttpOnly(true);
            response.addCookie(session);
          }
        }
