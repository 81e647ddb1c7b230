models:
  - name: ruby-core
    language: ruby
    aliases: { Psych: YAML }
    returns:
      Pathname: [Pathname.new, Pathname.join, Rails.root, Rails.root.join, Rails.public_path]
    operations:
      append: ["*.<<", "*.push", "*.concat"]
      same: ["*.to_s", "*.to_sym", "*.freeze", "*.dup", "*.presence", "*.squish", "*.strip_heredoc"]
      first: [URI, URI.parse]
      get: "*.fetch"
      join: "*.join"
      format: [format, sprintf]
      transform: ["*.map", "*.collect"]
      halt: [halt, abort, exit, fail]
    propagators:
      - call: [File.join, File.expand_path, File.absolute_path, File.realpath, Pathname.new, Pathname.join,
          Rails.root.join, URI.join, URI.decode_www_form_component, CGI.unescape, CGI.unescapeHTML,
          JSON.parse, Base64.decode64, Base64.strict_decode64, Base64.urlsafe_decode64, Zlib.Inflate.inflate,
          StringIO.new, String.new]
    sanitizers:
      - call: ["*.to_i", "*.to_f", "*.to_d", "*.to_date", "*.to_time", "*.parameterize", Integer, Float]
      - call: [Shellwords.escape, Shellwords.shellescape, Shellwords.join, "*.shellescape", "*.shelljoin"]
        for: shell
      - { call: [File.basename, "*.basename", File.extname], for: path }
      - call: [CGI.escapeHTML, CGI.escape_html, ERB.Util.html_escape, ERB.Util.h, Rack.Utils.escape_html, h,
          html_escape, escape_html]
        for: xss
      - call: [CGI.escape, ERB.Util.url_encode, URI.encode_www_form_component, URI.encode_www_form, "*.to_query"]
        for: [xss, redirect, ssrf, path]
      - { call: [Regexp.escape, Regexp.quote], for: regex }
      - { call: Net.LDAP.Filter.escape, for: ldap }
      - call: ["*.gsub", "*.gsub!"]
        operand: { argument: 0, pattern: '^(\\W|\\D|\[\^(\\[wd]|\w-\w|[\w-])+\])\+?$' }
    guards:
      - call: ["*.include?", "*.member?", "*.key?", "*.has_key?"]
        subject: 0
        operand: { argument: receiver }
      - { call: "*.in?", subject: receiver, operand: { argument: 0 } }
      # `^` and `$` match at every line.
      - call: ["*.match?", "*.match"]
        subject: receiver
        operand: { argument: 0, pattern: '^\\A.*\\[zZ]$', not_pattern: '\.[*+]' }
      - call: ["*.match?", "*.match"]
        subject: 0
        operand: { argument: receiver, pattern: '^\\A.*\\[zZ]$', not_pattern: '\.[*+]' }
      - { call: "*.start_with?", subject: receiver, for: path, operand: { argument: 0 } }
      - call: "*.start_with?"
        subject: receiver
        for: [redirect, ssrf]
        operand: { argument: 0, pattern: '^https?://[^/]+/' }
      - call: "*.include?"
        subject: receiver
        safe_when: false
        for: path
        operand: { argument: 0, pattern: '^\.\.' }
    deciding_parts:
      - { name: "*.host", for: [ssrf, redirect] }
    sinks:
      - { kind: shell, call: "`" }
      # With more than one argument, no shell is started.
      - kind: shell
        call: &run [system, exec, spawn, Kernel.system, Kernel.exec, Kernel.spawn, Process.spawn, Process.exec,
          PTY.spawn, Open3.popen2, Open3.popen2e, Open3.popen3, Open3.capture2, Open3.capture2e, Open3.capture3]
        args: { 1: { absent: true } }
        unless: { args: { 0: { kind: list } } }
        value: { kind: built }
      - { kind: shell, call: *run, needs_flow: true }
      - kind: shell
        call: *run
        argument: 2
        args: { 0: { pattern: '(^|/)(ba|z|da)?sh$' }, 1: { pattern: '^-\w*c$' } }
      - { kind: shell, call: IO.popen, value: { kind: built } }
      - { kind: shell, call: IO.popen, needs_flow: true }
      # These run a name that begins with `|`.
      - kind: shell
        call: [open, Kernel.open]
        needs_flow: true
        unless: { value: { pattern: '^[^{|]', kind: built } }
      - kind: code
        call: [eval, Kernel.eval, binding.eval, instance_eval, class_eval, module_eval, "*.instance_eval",
          "*.class_eval", "*.module_eval"]
        needs_flow: true
      - { kind: code, call: [eval, Kernel.eval] }
      - { kind: template, call: [ERB.new, Erubi.Engine.new, Erubis.Eruby.new, Haml.Engine.new] }
      - { kind: deserialization, call: [Marshal.load, Marshal.restore, YAML.unsafe_load] }
      # Whether these build objects depends on the version and the mode.
      - { kind: deserialization, call: [YAML.load, YAML.load_stream, Oj.load, Oj.object_load], needs_flow: true }
      - kind: reflection
        call: [send, public_send, const_get, "*.send", "*.__send__", "*.public_send", "*.const_get"]
        # A socket's `send` takes numeric flags.
        unless: [{ value: { kind: built } }, { args: { 1: 0 } }]
      - { kind: regex, call: [Regexp.new, Regexp.compile] }
      - kind: path
        call: [File.open, File.new, File.read, File.binread, File.readlines, File.foreach, File.write, File.binwrite,
          File.delete, File.unlink, IO.read, IO.binread, IO.readlines, IO.foreach, IO.write, Dir.glob, Dir.entries,
          Dir.children, Dir.mkdir, Dir.rmdir, FileUtils.rm, FileUtils.rm_f, FileUtils.rm_r, FileUtils.rm_rf,
          FileUtils.mkdir_p, FileUtils.touch, CSV.read, CSV.open, CSV.foreach, YAML.load_file]
        unless: &upload { value: { name: ["*.tempfile", "*.tempfile.path", "*.file.path"] } }
      - kind: path
        call: [File.rename, File.symlink, FileUtils.cp, FileUtils.cp_r, FileUtils.copy, FileUtils.mv, FileUtils.move]
        argument: [0, 1]
        unless: *upload
      - { kind: path, call: [open, Kernel.open], value: { pattern: '^[^{|]', kind: built } }
      - kind: path
        call: [Pathname.read, Pathname.binread, Pathname.write, Pathname.open, Pathname.delete, Pathname.rmtree]
        argument: receiver
      - kind: ssrf
        call: [URI.open, OpenURI.open_uri, Net.HTTP.get, Net.HTTP.get_response, Net.HTTP.post, Net.HTTP.post_form,
          Net.HTTP.start, Net.HTTP.new, HTTParty.get, HTTParty.post, HTTParty.put, HTTParty.delete, Faraday.get,
          Faraday.post, Faraday.new, RestClient.get, RestClient.post, RestClient.put, RestClient.delete, HTTP.get,
          HTTP.post, Excon.get, Excon.post, Typhoeus.get, Typhoeus.post]
        argument: [0, url]
    examples:
      - |
        class ToolsController < ApplicationController
          FORMATS = %w[csv json].freeze

          def run
            `ping #{params[:host]}` # finding: command-injection
            system("ping #{host}") # finding: command-injection
            system("sh", "-c", params[:script]) # finding: command-injection
            system("ping", params[:host])
            system("ping #{Shellwords.escape(host)} -c #{params[:count].to_i}")
            system("export #{params[:format]}") if FORMATS.include?(params[:format])
            system("export #{params[:name]}") if params[:name] =~ /\A\w+\z/
            system("export #{params[:name]}") if params[:name] =~ /^\w+$/ # finding: command-injection
            case params[:mode]
            when "fast", "slow" then system("export #{params[:mode]}")
            end
            command = "ping "
            command << host
            IO.popen(command) # finding: command-injection
            IO.popen(["ping", host])
          end

          def restore
            eval(params[:code]) # finding: code-injection
            Marshal.load(Base64.decode64(cookies[:cart])) # finding: untrusted-deserialization
            YAML.safe_load(params[:cart])
            ERB.new(params[:page]).result # finding: template-injection
            report.send(params[:kind]) # finding: unsafe-reflection
            socket.send(params[:text], 0)
            File.read(File.join("files", params[:name])) # finding: path-traversal
            File.read(File.join("files", File.basename(params[:name])))
            File.read(Upload.find(params[:id]).location)
            File.read(params[:upload].tempfile)
            Net::HTTP.get(URI.parse(params[:url])) # finding: server-side-request-forgery
            Net::HTTP.get(URI("https://example.com/users/#{params[:id]}"))
          end

          private

          def host
            params[:host]
          end
        end
      - |
        class Job
          attr_reader :params

          def run
            File.read(params[:name])
          end
        end
