models:
  - name: ruby-web
    language: ruby
    sources:
      request: [params, cookies, request.params, request.parameters, request.query_parameters,
        request.request_parameters, request.GET, request.POST, request.cookies, request.headers, request.body,
        request.raw_post, request.query_string]
    sanitizers:
      - call: [cookies.signed, cookies.encrypted]
      - { call: [sanitize, strip_tags, "*.sanitize", "*.strip_tags", content_tag, link_to, simple_format], for: xss }
      - { call: url_from, for: redirect }
      - { call: [ActiveStorage.Filename.new, "*.sanitized"], for: path }
    sinks:
      - kind: redirect
        call: [redirect_to, redirect]
        unless:
          - keyword: { allow_other_host: false }
          # A route helper, or the options for one.
          - value: { pattern: '(_path|_url|url_for)$', not_pattern: '^(params|cookies|request)\b|\{\}' }
          - value: { name: ["*.permit", "*.merge"] }
      - { kind: path, call: send_file }
      - { kind: path, call: render, argument: file }
      - { kind: template, call: [render, render_to_string], argument: inline }
      - { kind: template, call: [erb, haml, slim] }
      - { kind: xss, call: raw }
      - { kind: xss, call: "*.html_safe", argument: receiver }
      - { kind: xss, call: render, argument: body, keyword: { content_type: { pattern: html } } }
      - kind: xss
        returned_from: { callback_of: [get, post, put, patch, delete], imports: sinatra }
        value: { kind: built }
      - { kind: reflection, call: ["*.constantize", "*.safe_constantize"], argument: receiver }
    examples:
      - |
        class PostsController < ApplicationController
          def create
            @post = Post.new(params.require(:post).permit(:title))
            redirect_to @post
            redirect_to post_path(params[:id])
            redirect_to "/posts/#{params[:id]}"
            redirect_to params[:return_url], allow_other_host: false
            redirect_to params[:return_url] # finding: open-redirect
            target = URI.parse(params[:back])
            redirect_to target.to_s if target.host == "example.com"
            send_file Rails.root.join("files", params[:name]) # finding: path-traversal
            render html: "<b>#{params[:name]}</b>".html_safe # finding: cross-site-scripting
            render html: "<b>#{ERB::Util.html_escape(params[:name])}</b>".html_safe
            render inline: "Hello #{params[:name]}" # finding: template-injection
            params[:type].classify.constantize # finding: unsafe-reflection
            Marshal.load(cookies.signed[:cart])
          end
        end
      - |
        require "sinatra"

        get "/hello" do
          "<p>#{params['name']}</p>" # finding: cross-site-scripting
        end

        get "/escaped" do
          "<p>#{Rack::Utils.escape_html(params['name'])}</p>"
        end

  - name: ruby-sql
    language: ruby
    sanitizers:
      - call: ["*.quote", "*.quote_string", "*.quote_column_name", "*.quote_table_name", "*.escape_string",
          "*.escape_literal", "*.quote_ident", "*.client.escape", "*.sanitize_sql_array", sanitize_sql_array]
        for: sql
    sinks:
      - kind: sql
        call: [Arel.sql, Sequel.lit, find_by_sql, "*.find_by_sql", "*.count_by_sql", "*.exec_query", "*.select_all",
          "*.select_rows", "*.select_value", "*.select_values", "*.select_one", "*.connection.execute", "*.db.execute",
          "*.exec_params", "*.conn.exec", "*.client.query", "*.db.query", "*.DB.run", "*.DB.fetch"]
        argument: [0, "0.0"]
      - kind: sql
        call: [where, "*.where", "*.rewhere", "*.where.not", "*.having", "*.find_by", "*.find_by!", "*.exists?",
          "*.update_all", "*.delete_by", "*.destroy_by", "*.joins", "*.from", "*.lock", "*.execute", "*.exec",
          "*.query", "*.prepare", "*.select", "*.pluck"]
        argument: [0, "0.0"]
        needs_flow: true
        # Anything else may be a hash of conditions, whose values are bound.
        value: { kind: built }
      - kind: sql
        call: ["*.where", "*.having", "*.joins"]
        needs_flow: true
        value: { pattern: '^params\.\w+$', not_pattern: '\.(permit|require|expect|slice|except|to_h|to_unsafe_h)$' }
      - { kind: sql, call: ["*.order", "*.reorder", "*.group"], needs_flow: true }
    examples:
      - |
        class UsersController < ApplicationController
          def index
            User.where("name = '#{params[:name]}'") # finding: sql-injection
            User.where(["name = '#{params[:name]}' AND age > ?", 18]) # finding: sql-injection
            User.where(params[:filter]) # finding: sql-injection
            User.where("name = ?", params[:name])
            User.where(["name = ?", params[:name]])
            User.where(name: params[:name])
            User.where(params.permit(:name))
            User.where("name = #{User.connection.quote(params[:name])}")
            ActiveRecord::Base.connection.execute(<<~SQL.squish) # finding: sql-injection
              SELECT * FROM users WHERE name = '#{params[:name]}'
            SQL
          end
        end
