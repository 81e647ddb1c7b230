models:
  - name: java-cookie-settings
    language: java
    operations:
      configure: javax.servlet.http.Cookie.setHttpOnly
    examples:
      - |
        import javax.servlet.http.*;

        class Login {
          void mark(HttpServletResponse response, Cookie session) {
            session.setHttpOnly(true);
            response.addCookie(session);
          }
        }
