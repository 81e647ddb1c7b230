models:
  - name: java-servlet
    language: java
    aliases:
      jakarta.servlet: javax.servlet
      jakarta.servlet.http: javax.servlet.http
      jakarta.servlet.jsp: javax.servlet.jsp
      javax.servlet.ServletRequest: javax.servlet.http.HttpServletRequest
      javax.servlet.ServletRequestWrapper: javax.servlet.http.HttpServletRequest
      javax.servlet.http.HttpServletRequestWrapper: javax.servlet.http.HttpServletRequest
      javax.servlet.ServletResponse: javax.servlet.http.HttpServletResponse
      javax.servlet.http.HttpServletResponseWrapper: javax.servlet.http.HttpServletResponse
    returns:
      javax.servlet.http.HttpSession: javax.servlet.http.HttpServletRequest.getSession
      javax.servlet.http.Part: javax.servlet.http.HttpServletRequest.getPart
      javax.servlet.ServletContext: "*.getServletContext"
      # The response's own writer, as opposed to any other `PrintWriter`.
      javax.servlet.http.HttpServletResponse.getWriter: [javax.servlet.http.HttpServletResponse.getOutputStream,
        javax.servlet.http.HttpServletResponse.getWriter.append,
        javax.servlet.http.HttpServletResponse.getWriter.format,
        javax.servlet.http.HttpServletResponse.getWriter.printf, javax.servlet.jsp.PageContext.getOut]
    operations:
      configure: javax.servlet.http.HttpServletResponse.setContentType
      inherit: [javax.servlet.http.HttpServletResponse.getWriter,
        javax.servlet.http.HttpServletResponse.getOutputStream, javax.servlet.http.HttpServletResponse.getWriter.append,
        javax.servlet.http.HttpServletResponse.getWriter.format,
        javax.servlet.http.HttpServletResponse.getWriter.printf]
      record: [java.io.PrintWriter, java.io.PrintStream, java.io.OutputStreamWriter, java.io.BufferedWriter]
      first: [javax.servlet.http.HttpServletResponse.encodeURL,
        javax.servlet.http.HttpServletResponse.encodeRedirectURL]
    sources:
      request: [javax.servlet.http.HttpServletRequest.getParameter,
        javax.servlet.http.HttpServletRequest.getParameterValues,
        javax.servlet.http.HttpServletRequest.getParameterNames, javax.servlet.http.HttpServletRequest.getParameterMap,
        javax.servlet.http.HttpServletRequest.getHeader, javax.servlet.http.HttpServletRequest.getHeaders,
        javax.servlet.http.HttpServletRequest.getHeaderNames, javax.servlet.http.HttpServletRequest.getCookies,
        javax.servlet.http.HttpServletRequest.getQueryString, javax.servlet.http.HttpServletRequest.getRequestURI,
        javax.servlet.http.HttpServletRequest.getRequestURL, javax.servlet.http.HttpServletRequest.getPathInfo,
        javax.servlet.http.HttpServletRequest.getPathTranslated, javax.servlet.http.HttpServletRequest.getServletPath,
        javax.servlet.http.HttpServletRequest.getRequestedSessionId,
        javax.servlet.http.HttpServletRequest.getContentType, javax.servlet.http.HttpServletRequest.getInputStream,
        javax.servlet.http.HttpServletRequest.getReader, javax.servlet.http.HttpServletRequest.getPart,
        javax.servlet.http.HttpServletRequest.getParts, javax.servlet.http.HttpServletRequest.getTrailerFields,
        org.apache.commons.fileupload.servlet.ServletFileUpload.parseRequest,
        org.apache.commons.fileupload.servlet.ServletFileUpload.parseParameterMap,
        org.apache.commons.fileupload.servlet.ServletFileUpload.getItemIterator]
    sinks:
      - kind: xss
        call: [javax.servlet.http.HttpServletResponse.getWriter.print,
          javax.servlet.http.HttpServletResponse.getWriter.println,
          javax.servlet.http.HttpServletResponse.getWriter.write,
          javax.servlet.http.HttpServletResponse.getWriter.append, javax.servlet.jsp.JspWriter.print,
          javax.servlet.jsp.JspWriter.println, javax.servlet.jsp.JspWriter.write, javax.servlet.jsp.JspWriter.append,
          javax.servlet.ServletOutputStream.print, javax.servlet.ServletOutputStream.println]
        deep: true
        unless: &not-a-page
          args:
            "@receiver.setContentType":
              pattern: '(?i)text.(plain|csv|event.stream)|application.(json|pdf|zip|octet.stream)|image.(png|jpeg|gif)'
      - kind: xss
        call: [javax.servlet.http.HttpServletResponse.getWriter.format,
          javax.servlet.http.HttpServletResponse.getWriter.printf]
        argument: "*"
        deep: true
        unless: *not-a-page
      - kind: xss
        call: [java.io.PrintWriter.print, java.io.PrintWriter.println, java.io.PrintWriter.write,
          java.io.PrintStream.print, java.io.PrintStream.println, java.io.PrintStream.write,
          java.io.OutputStreamWriter.write, java.io.BufferedWriter.write]
        args: { "@receiver.0|@receiver.0.0": { name: javax.servlet.http.HttpServletResponse.getWriter } }
        unless: { args: { "@receiver.0.setContentType|@receiver.0.0.setContentType": { not_pattern: '(?i)html|xml' } } }
      - kind: redirect
        call: javax.servlet.http.HttpServletResponse.sendRedirect
      - kind: redirect
        call: [javax.servlet.http.HttpServletResponse.setHeader, javax.servlet.http.HttpServletResponse.addHeader]
        argument: 1
        args: { 0: { pattern: '(?i)(^|\.)location$' } }
      - kind: path
        call: [javax.servlet.http.HttpServletRequest.getRequestDispatcher,
          javax.servlet.ServletContext.getRequestDispatcher, javax.servlet.ServletContext.getResource,
          javax.servlet.jsp.PageContext.forward, javax.servlet.jsp.PageContext.include]
        unless: { value: { pattern: '^[^{]*\?' } }
      - { kind: path, call: javax.servlet.http.Part.write }
      - kind: session
        call: [javax.servlet.http.HttpSession.setAttribute, javax.servlet.http.HttpSession.putValue]
        argument: [0, 1]
    examples:
      - |
        import jakarta.servlet.http.*;
        import java.io.PrintWriter;

        class Greeting extends HttpServlet {
          protected void doGet(HttpServletRequest request, HttpServletResponse response) {
            response.setContentType("text/html");
            PrintWriter out = response.getWriter();
            for (Cookie cookie : request.getCookies()) {
              if (cookie.getName().equals("name")) out.println(cookie.getValue()); // finding: cross-site-scripting
            }
            String name = request.getParameterNames().nextElement();
            out.printf("<p>%s</p>", new Object[] {name}); // finding: cross-site-scripting
            out.append("<p>").append(name); // finding: cross-site-scripting
            out.println(request.getContextPath());
            System.out.println(name);
            response.sendRedirect(name); // finding: open-redirect
            response.sendRedirect("/users?name=" + name);
            request.getRequestDispatcher("/pages/" + name); // finding: path-traversal
            request.getRequestDispatcher("/user.jsp?name=" + name);
            request.getSession().setAttribute("name", name); // finding: trust-boundary-violation
          }

          protected void doPost(HttpServletRequest request, HttpServletResponse response) {
            response.setContentType("application/json");
            response.getWriter().write(request.getParameter("echo"));
          }
        }

  - name: java-jax-rs
    language: java
    aliases:
      jakarta.ws.rs: javax.ws.rs
      jakarta.ws.rs.client: javax.ws.rs.client
      jakarta.ws.rs.container: javax.ws.rs.container
      jakarta.ws.rs.core: javax.ws.rs.core
    returns:
      javax.ws.rs.client.Client: javax.ws.rs.client.ClientBuilder.newClient
      javax.ws.rs.core.UriInfo: javax.ws.rs.container.ContainerRequestContext.getUriInfo
    parameters:
      - annotation: [javax.ws.rs.QueryParam, javax.ws.rs.PathParam, javax.ws.rs.FormParam, javax.ws.rs.HeaderParam,
          javax.ws.rs.CookieParam, javax.ws.rs.MatrixParam, javax.ws.rs.BeanParam]
        source: request
      # The parameter with no annotation is the body.
      - decorator: [javax.ws.rs.POST, javax.ws.rs.PUT, javax.ws.rs.PATCH]
        except: [javax.ws.rs.core.Context, javax.ws.rs.container.Suspended, "*.Auth"]
        source: request
    sources:
      request: [javax.ws.rs.core.UriInfo.getQueryParameters, javax.ws.rs.core.UriInfo.getPathParameters,
        javax.ws.rs.core.UriInfo.getPath, javax.ws.rs.core.UriInfo.getPathSegments,
        javax.ws.rs.core.UriInfo.getRequestUri, javax.ws.rs.core.HttpHeaders.getHeaderString,
        javax.ws.rs.core.HttpHeaders.getRequestHeader, javax.ws.rs.core.HttpHeaders.getRequestHeaders,
        javax.ws.rs.core.HttpHeaders.getCookies, javax.ws.rs.container.ContainerRequestContext.getHeaderString,
        javax.ws.rs.container.ContainerRequestContext.getHeaders,
        javax.ws.rs.container.ContainerRequestContext.getCookies,
        javax.ws.rs.container.ContainerRequestContext.getEntityStream]
    sinks:
      - kind: redirect
        call: [javax.ws.rs.core.Response.seeOther, javax.ws.rs.core.Response.temporaryRedirect]
      - { kind: ssrf, call: javax.ws.rs.client.Client.target }
      - kind: xss
        call: [javax.ws.rs.core.Response.ok, javax.ws.rs.core.Response.ok.entity,
          javax.ws.rs.core.Response.status.entity]
        value: &markup { pattern: '<[a-zA-Z!/]' }
      - kind: xss
        returned_from: { decorator: [javax.ws.rs.GET, javax.ws.rs.POST] }
        value: *markup
    examples:
      - |
        import jakarta.ws.rs.*;
        import jakarta.ws.rs.core.Response;

        class Pages {
          @GET
          public String page(@QueryParam("name") String name, @QueryParam("page") int page) {
            Response.seeOther(java.net.URI.create(name)); // finding: open-redirect
            if (page > 1) return "<p>" + page + "</p>";
            return "<p>" + name + "</p>"; // finding: cross-site-scripting
          }
        }
