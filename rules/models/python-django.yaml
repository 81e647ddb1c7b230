models:
  - name: django
    language: python
    aliases:
      django.http.request.HttpRequest: django.http.HttpRequest
      django.core.handlers.wsgi.WSGIRequest: django.http.HttpRequest
      django.core.handlers.asgi.ASGIRequest: django.http.HttpRequest
      rest_framework.request.Request: django.http.HttpRequest
      # `self.request` of a class view.
      "*.View.request": django.http.HttpRequest
      "*.TemplateView.request": django.http.HttpRequest
      "*.ListView.request": django.http.HttpRequest
      "*.DetailView.request": django.http.HttpRequest
      "*.FormView.request": django.http.HttpRequest
      "*.APIView.request": django.http.HttpRequest
      "*.GenericAPIView.request": django.http.HttpRequest
      "*.ListAPIView.request": django.http.HttpRequest
      "*.CreateAPIView.request": django.http.HttpRequest
      "*.ViewSet.request": django.http.HttpRequest
      "*.GenericViewSet.request": django.http.HttpRequest
      "*.ModelViewSet.request": django.http.HttpRequest
      django.http.HttpRequest.FILES.*: django.core.files.uploadedfile.UploadedFile
      django.utils.html.mark_safe: django.utils.safestring.mark_safe
    sources:
      request:
        [
          django.http.HttpRequest.GET, django.http.HttpRequest.POST, django.http.HttpRequest.COOKIES,
          django.http.HttpRequest.FILES, django.http.HttpRequest.META, django.http.HttpRequest.headers,
          django.http.HttpRequest.body, django.http.HttpRequest.read, django.http.HttpRequest.path,
          django.http.HttpRequest.path_info, django.http.HttpRequest.data, django.http.HttpRequest.query_params,
          "*.request.GET", "*.request.POST", "*.request.COOKIES", "*.request.FILES", "*.request.META",
          "*.request.query_params", "*.cleaned_data", "*.validated_data",
        ]
    parameters:
      - { name: [request, req], imports: [django, rest_framework, ninja], type: django.http.HttpRequest }
      # What the URL pattern captured. Its converters are in another file, so names that are nearly always numbers or
      # slugs are left out.
      - decorator:
          [
            django.views.decorators.http.*, django.views.decorators.csrf.csrf_exempt, django.contrib.auth.decorators.*,
            rest_framework.decorators.api_view, rest_framework.decorators.action,
          ]
        except: &plain
          [request, req, pk, id, "*_id", "*_pk", slug, "*_slug", uuid, year, month, day, page, format, args, kwargs]
        position: [1, 2, 3]
        source: request
      # An undecorated view looks like any helper, so only names that suggest a piece of a URL count.
      - first_parameter: request
        imports: [django, rest_framework]
        path: ["**/views.py", "**/views/*.py"]
        name: [name, filename, file_name, filepath, file_path, path, username, query, term, keyword, host, category]
        source: request
      - { callback_of: [django.urls.path, django.urls.re_path], position: [1, 2, 3], except: *plain, source: request }
      - base: ["*.View", "*.TemplateView", "*.ListView", "*.DetailView", "*.FormView", "*.APIView", "*.GenericAPIView"]
        imports: [django, rest_framework]
        function: [get, post, put, patch, delete]
        position: [1, 2, 3]
        except: *plain
        source: request
    sinks:
      - { kind: sql, call: ["*.objects.raw", "*.all.raw", "*.using.raw"], argument: [0, raw_query] }
      - { kind: sql, call: django.db.models.expressions.RawSQL, argument: [0, sql] }
      - { kind: sql, call: "*.extra", argument: [select, where, tables], deep: true, needs_flow: true }
      - { kind: sql, call: django.db.models.Func, argument: [function, template], needs_flow: true }
      - kind: xss
        call:
          [
            django.http.HttpResponse, django.http.HttpResponseBadRequest, django.http.HttpResponseForbidden,
            django.http.HttpResponseNotFound, django.http.HttpResponseGone, django.http.HttpResponseServerError,
            django.http.response.HttpResponse, django.http.StreamingHttpResponse,
          ]
        argument: [0, content]
        unless:
          - args: { 1|content_type|headers.Content-Type: { not_pattern: html|svg } }
      - { kind: xss, call: django.http.HttpResponse.write, value: { pattern: "<[a-zA-Z/]" } }
      - kind: xss
        call: [django.utils.safestring.mark_safe, django.utils.safestring.SafeString, django.utils.html.format_html]
      - kind: template
        call: [django.template.Template, django.template.Engine.from_string, django.template.engines.django.from_string]
      - kind: redirect
        call:
          [
            django.shortcuts.redirect, django.http.HttpResponseRedirect, django.http.HttpResponsePermanentRedirect,
            django.http.response.HttpResponseRedirect,
          ]
        argument: [0, to, redirect_to]
      - { kind: redirect, assign: django.http.HttpResponse.Location }
      - { kind: path, call: django.views.static.serve, argument: [2, document_root] }
      - { kind: path, call: django.core.files.storage.FileSystemStorage, argument: [0, location] }
      - { kind: session, assign: django.http.HttpRequest.session.*, argument: [value, key] }
    propagators:
      - { call: django.shortcuts.resolve_url, from: 0 }
      # A row that the data only looked up is not that data.
      - { call: [django.shortcuts.get_object_or_404, django.shortcuts.get_list_or_404], from: 0 }
      - { call: ["*.objects.get", "*.objects.filter", "*.objects.exclude", "*.objects.create"], from: receiver }
    sanitizers:
      - call: [django.contrib.auth.authenticate, "*.form.save", "*.serializer.save"]
      - { call: "*.get_absolute_url", for: [xss, redirect] }
      - call:
          [django.utils.text.slugify, django.utils.text.get_valid_filename, django.contrib.auth.hashers.make_password]
      - call: ["*.META.REMOTE_ADDR", "*.META.REQUEST_METHOD", "*.META.SERVER_PORT", "*.META.CSRF_COOKIE"]
      - { call: "*.META.get", operand: { argument: 0, pattern: "^(REMOTE_ADDR|REQUEST_METHOD|SERVER_|SCRIPT_NAME)" } }
      - call:
          [
            django.utils.html.escape, django.utils.html.conditional_escape, django.utils.html.escapejs,
            django.utils.html.format_html_join, django.utils.html.json_script, django.utils.html.strip_tags,
            django.template.defaultfilters.escape, django.template.defaultfilters.force_escape,
            django.template.loader.render_to_string, django.shortcuts.render, django.http.JsonResponse,
          ]
        for: xss
      - call: [django.urls.reverse, django.urls.reverse_lazy, django.utils.http.urlencode, "*.GET.urlencode"]
        for: [xss, redirect, ssrf]
      - { call: [django.http.HttpRequest.path, django.http.HttpRequest.path_info], for: [redirect, ssrf] }
      # Django keeps only the base name of an upload.
      - { call: [django.utils._os.safe_join, django.core.files.uploadedfile.UploadedFile.name], for: path }
    guards:
      - call: [django.utils.http.url_has_allowed_host_and_scheme, django.utils.http.is_safe_url]
        subject: 0
        for: [redirect, ssrf]
      - call: [django.utils.http.url_has_allowed_host_and_scheme, django.utils.http.is_safe_url]
        subject: url
        for: [redirect, ssrf]
      - call: [django.core.validators.validate_slug, django.core.validators.validate_ipv4_address]
        subject: 0
        safe_when: returns
    examples:
      - |
        import os
        from django.contrib.auth.decorators import login_required
        from django.db import connection
        from django.http import HttpResponse
        from django.shortcuts import get_object_or_404, redirect
        from django.utils.html import format_html
        from django.utils.http import url_has_allowed_host_and_scheme
        from django.utils.safestring import mark_safe
        from django.views import View
        from rest_framework.viewsets import ModelViewSet

        def search(request):
            name = request.GET.get("name")
            Note.objects.raw(f"SELECT * FROM notes WHERE title = '{name}'")  # finding: sql-injection
            Note.objects.raw("SELECT * FROM notes WHERE title = %s", [name])
            Note.objects.extra(where=["title = " + name])  # finding: sql-injection
            Note.objects.extra(where=["title = %s"], params=[name])
            with connection.cursor() as c:
                c.execute(name)  # finding: sql-injection
            mark_safe(f"<b>{name}</b>")  # finding: cross-site-scripting
            HttpResponse(format_html("<b>{}</b>", name))
            HttpResponse(name)  # finding: cross-site-scripting
            HttpResponse(name, content_type="text/plain")
            redirect(get_object_or_404(Note, title=name))
            if url_has_allowed_host_and_scheme(url=name, allowed_hosts=None):
                return redirect(name)
            return redirect(name)  # finding: open-redirect

        def submit(request):
            form = HostForm(request.POST)
            os.system("ping " + form.cleaned_data["host"])  # finding: command-injection

        @login_required
        def download(request, name, pk):
            open(f"/srv/{pk}")
            open(f"/srv/{name}")  # finding: path-traversal

        class Ping(View):
            def get(self, request, host):
                os.system("ping " + host)  # finding: command-injection

        class Notes(ModelViewSet):
            def perform_create(self, serializer):
                os.system(self.request.data["hook"])  # finding: command-injection
