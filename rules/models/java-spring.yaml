models:
  - name: java-spring-web
    language: java
    aliases:
      org.springframework.web.multipart.MultipartHttpServletRequest: javax.servlet.http.HttpServletRequest
      org.springframework.web.util.ContentCachingRequestWrapper: javax.servlet.http.HttpServletRequest
      org.springframework.web.context.request.NativeWebRequest: org.springframework.web.context.request.WebRequest
      org.springframework.web.context.request.ServletWebRequest: org.springframework.web.context.request.WebRequest
      org.springframework.web.servlet.function.ServerRequest:
        org.springframework.web.reactive.function.server.ServerRequest
    returns:
      javax.servlet.http.HttpServletRequest:
        org.springframework.web.context.request.ServletRequestAttributes.getRequest
      org.springframework.http.server.reactive.ServerHttpRequest:
        org.springframework.web.server.ServerWebExchange.getRequest
      org.springframework.http.ResponseEntity.BodyBuilder: [org.springframework.http.ResponseEntity.ok,
        org.springframework.http.ResponseEntity.status, org.springframework.http.ResponseEntity.badRequest,
        org.springframework.http.ResponseEntity.BodyBuilder.contentType,
        org.springframework.http.ResponseEntity.BodyBuilder.header]
    parameters:
      - annotation: [org.springframework.web.bind.annotation.RequestParam,
          org.springframework.web.bind.annotation.PathVariable, org.springframework.web.bind.annotation.RequestBody,
          org.springframework.web.bind.annotation.RequestHeader, org.springframework.web.bind.annotation.CookieValue,
          org.springframework.web.bind.annotation.RequestPart, org.springframework.web.bind.annotation.MatrixVariable,
          org.springframework.web.bind.annotation.ModelAttribute,
          org.springframework.graphql.data.method.annotation.Argument]
        source: request
      - of_type: org.springframework.web.multipart.MultipartFile
        source: request
      # A handler's other parameters are bound from the request too, unless the framework has its own value for them.
      - own_decorator: [org.springframework.web.bind.annotation.RequestMapping,
          org.springframework.web.bind.annotation.GetMapping, org.springframework.web.bind.annotation.PostMapping,
          org.springframework.web.bind.annotation.PutMapping, org.springframework.web.bind.annotation.PatchMapping,
          org.springframework.web.bind.annotation.DeleteMapping]
        except: [javax.servlet.http.*, java.security.Principal, java.util.Locale, java.util.TimeZone, java.util.Map,
          java.time.ZoneId, java.io.Writer, java.io.PrintWriter, java.io.OutputStream, org.springframework.ui.*,
          org.springframework.validation.*, org.springframework.data.domain.*,
          org.springframework.http.server.reactive.*, org.springframework.web.server.*,
          org.springframework.web.context.request.*, org.springframework.web.bind.support.*,
          org.springframework.web.servlet.*, org.springframework.web.servlet.mvc.support.*,
          org.springframework.web.util.*, org.springframework.beans.factory.annotation.Value,
          org.springframework.web.bind.annotation.SessionAttribute,
          org.springframework.web.bind.annotation.RequestAttribute, "*.Authentication", "*.AuthenticationPrincipal",
          "*.CurrentUser", "*.Model", "*.ModelMap", "*.BindingResult", "*.RedirectAttributes"]
        source: request
    sources:
      request: [org.springframework.web.context.request.WebRequest.getParameter,
        org.springframework.web.context.request.WebRequest.getParameterValues,
        org.springframework.web.context.request.WebRequest.getParameterMap,
        org.springframework.web.context.request.WebRequest.getParameterNames,
        org.springframework.web.context.request.WebRequest.getHeader,
        org.springframework.web.context.request.WebRequest.getHeaderValues,
        org.springframework.web.reactive.function.server.ServerRequest.queryParam,
        org.springframework.web.reactive.function.server.ServerRequest.queryParams,
        org.springframework.web.reactive.function.server.ServerRequest.param,
        org.springframework.web.reactive.function.server.ServerRequest.params,
        org.springframework.web.reactive.function.server.ServerRequest.pathVariable,
        org.springframework.web.reactive.function.server.ServerRequest.pathVariables,
        org.springframework.web.reactive.function.server.ServerRequest.headers,
        org.springframework.web.reactive.function.server.ServerRequest.cookies,
        org.springframework.web.reactive.function.server.ServerRequest.path,
        org.springframework.web.reactive.function.server.ServerRequest.uri,
        org.springframework.web.reactive.function.server.ServerRequest.body,
        org.springframework.web.reactive.function.server.ServerRequest.bodyToMono,
        org.springframework.web.reactive.function.server.ServerRequest.bodyToFlux,
        org.springframework.web.reactive.function.server.ServerRequest.formData,
        org.springframework.web.reactive.function.server.ServerRequest.multipartData,
        org.springframework.http.server.reactive.ServerHttpRequest.getQueryParams,
        org.springframework.http.server.reactive.ServerHttpRequest.getHeaders,
        org.springframework.http.server.reactive.ServerHttpRequest.getCookies,
        org.springframework.http.server.reactive.ServerHttpRequest.getBody,
        org.springframework.http.server.reactive.ServerHttpRequest.getPath,
        org.springframework.http.server.reactive.ServerHttpRequest.getURI,
        org.springframework.web.server.ServerWebExchange.getFormData,
        org.springframework.web.server.ServerWebExchange.getMultipartData,
        javax.servlet.http.HttpServletRequest.getFile, javax.servlet.http.HttpServletRequest.getFiles,
        javax.servlet.http.HttpServletRequest.getFileMap,
        org.springframework.web.bind.ServletRequestUtils.getStringParameter,
        org.springframework.web.bind.ServletRequestUtils.getRequiredStringParameter,
        org.springframework.web.util.WebUtils.getCookie,
        org.springframework.web.util.WebUtils.getParametersStartingWith]
    sinks:
      # A string is sent as HTML to a browser that asks for it. Objects are sent as JSON.
      - kind: xss
        returned_from: &bodies
          decorator: [org.springframework.web.bind.annotation.RestController,
            org.springframework.web.bind.annotation.ResponseBody]
        value: { kind: built, not_pattern: '^\s*(\{\s*"|\[|redirect:)' }
      - kind: xss
        returned_from: *bodies
        value: { name: java.lang.String }
      - kind: xss
        call: [org.springframework.http.ResponseEntity, org.springframework.http.ResponseEntity.ok,
          org.springframework.http.ResponseEntity.BodyBuilder.body]
        value: { pattern: '<[a-zA-Z!/]' }
      - kind: redirect
        returned_from: &views { decorator: org.springframework.stereotype.Controller }
        value: &open-view { pattern: '^redirect:(/?|(https?:)?//[^/?#]*)\{\}' }
      - kind: redirect
        call: &named-views [org.springframework.web.servlet.ModelAndView,
          org.springframework.web.servlet.ModelAndView.setViewName]
        value: *open-view
      - kind: path
        returned_from: *views
        value: &forward { pattern: '^forward:[^?]*\{\}' }
      - { kind: path, call: *named-views, value: *forward }
      - kind: redirect
        call: [org.springframework.web.servlet.view.RedirectView,
          org.springframework.web.servlet.view.RedirectView.setUrl, org.springframework.http.HttpHeaders.setLocation,
          org.springframework.http.ResponseEntity.BodyBuilder.location,
          org.springframework.web.reactive.function.server.ServerResponse.seeOther,
          org.springframework.web.reactive.function.server.ServerResponse.temporaryRedirect,
          org.springframework.web.reactive.function.server.ServerResponse.permanentRedirect]
      - kind: redirect
        call: [org.springframework.http.HttpHeaders.add, org.springframework.http.HttpHeaders.set,
          org.springframework.http.ResponseEntity.BodyBuilder.header]
        argument: 1
        args: { 0: { pattern: '(?i)(^|\.)location$' } }
      - kind: path
        call: [org.springframework.web.multipart.MultipartFile.transferTo,
          org.springframework.http.codec.multipart.FilePart.transferTo]
    sanitizers:
      - call: org.springframework.web.multipart.MultipartFile.getSize
    examples:
      - |
        import org.springframework.stereotype.Controller;
        import org.springframework.web.bind.annotation.*;
        import org.springframework.web.multipart.MultipartFile;

        @Controller
        @RequestMapping("/account")
        class Account {
          @GetMapping("/next")
          String next(String target, @PathVariable Long id) {
            if (id == 0) return "redirect:/account/" + target;
            if (id == 1) return "redirect:" + id;
            return "redirect:" + target; // finding: open-redirect
          }

          @ResponseBody
          @RequestMapping("/hello")
          String hello(@RequestParam("name") String name) {
            return "Hello " + name; // finding: cross-site-scripting
          }

          @ResponseBody
          @PostMapping("/profile")
          Profile save(@RequestBody Profile profile, MultipartFile photo) {
            photo.transferTo(new java.io.File("/srv", photo.getOriginalFilename())); // finding: path-traversal
            return profile;
          }

          private void remove(String name) {
            new java.io.File(name).delete();
          }
        }

  - name: java-templates
    language: java
    aliases:
      org.thymeleaf.ITemplateEngine: org.thymeleaf.TemplateEngine
      org.thymeleaf.spring5.SpringTemplateEngine: org.thymeleaf.TemplateEngine
      org.thymeleaf.spring6.SpringTemplateEngine: org.thymeleaf.TemplateEngine
    sinks:
      - kind: template
        call: [freemarker.template.Template, freemarker.cache.StringTemplateLoader.putTemplate,
          org.apache.velocity.runtime.resource.util.StringResourceRepository.putStringResource]
        argument: 1
      - kind: template
        call: [org.apache.velocity.app.Velocity.evaluate, org.apache.velocity.app.VelocityEngine.evaluate]
        argument: 3
      - kind: template
        call: [org.thymeleaf.TemplateEngine.process, org.thymeleaf.TemplateEngine.processThrottled,
          org.apache.velocity.runtime.RuntimeServices.parse, org.apache.velocity.runtime.RuntimeSingleton.parse,
          com.hubspot.jinjava.Jinjava.render, com.github.jknack.handlebars.Handlebars.compileInline,
          io.pebbletemplates.pebble.PebbleEngine.getLiteralTemplate, groovy.text.SimpleTemplateEngine.createTemplate,
          groovy.text.GStringTemplateEngine.createTemplate]
      - kind: path
        call: [freemarker.template.Configuration.getTemplate, org.apache.velocity.app.Velocity.getTemplate,
          org.apache.velocity.app.VelocityEngine.getTemplate]
    examples:
      - |
        import freemarker.template.*;
        import org.apache.velocity.VelocityContext;
        import org.apache.velocity.app.Velocity;

        class Mail {
          void render(javax.servlet.http.HttpServletRequest request, Configuration settings, java.io.Writer out) {
            String text = request.getParameter("text");
            new Template("mail", new java.io.StringReader(text), settings); // finding: template-injection
            VelocityContext values = new VelocityContext();
            Velocity.evaluate(values, out, "mail", text); // finding: template-injection
            values.put("text", text);
            Velocity.evaluate(values, out, "mail", "$text");
          }
        }
