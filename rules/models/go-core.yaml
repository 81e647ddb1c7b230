models:
  - name: go-core
    language: go
    returns:
      regexp.Regexp: [regexp.Compile, regexp.MustCompile, regexp.CompilePOSIX, regexp.MustCompilePOSIX]
      strings.Replacer: strings.NewReplacer
      bytes.Buffer: [bytes.NewBuffer, bytes.NewBufferString]
    operations:
      format: fmt.Sprintf
      join: strings.Join
      split: strings.Split
      slice: "*.__getslice__"
      length: [len, cap]
      lower: strings.ToLower
      upper: strings.ToUpper
      trim: strings.TrimSpace
      first: [string, any, regexp.Compile, regexp.MustCompile, regexp.CompilePOSIX, regexp.MustCompilePOSIX]
      new_buffer: [strings.Builder, bytes.Buffer, bytes.NewBuffer, bytes.NewBufferString]
      append:
        [append, strings.Builder.Write, strings.Builder.WriteString, strings.Builder.WriteByte,
         strings.Builder.WriteRune, bytes.Buffer.Write, bytes.Buffer.WriteString, bytes.Buffer.WriteByte,
         bytes.Buffer.WriteRune, fmt.Fprint, fmt.Fprintf, fmt.Fprintln, io.WriteString]
      same: [strings.Builder.String, bytes.Buffer.String, bytes.Buffer.Bytes]
      halt:
        [panic, os.Exit, runtime.Goexit, log.Fatal, log.Fatalf, log.Fatalln, log.Panic, log.Panicf, log.Panicln,
         log.Logger.Fatal, log.Logger.Fatalf, log.Logger.Fatalln, log.Logger.Panic, log.Logger.Panicf,
         log.Logger.Panicln]
    propagators:
      - { call: [copy, maps.Copy, io.Copy, io.CopyN, io.CopyBuffer], from: 1, to: 0 }
      - { call: [io.ReadFull, io.ReadAtLeast], from: 0, to: 1 }
      - { call: ["*.Read", "*.ReadAt", "*.WriteTo"], from: receiver, to: 0 }
      - { call: bytes.Buffer.ReadFrom, from: 0, to: receiver }
      - { call: [fmt.Sscan, fmt.Sscanln, fmt.Fscan, fmt.Fscanln], from: 0, to: 1+ }
      - { call: [fmt.Sscanf, fmt.Fscanf], from: 0, to: 2+ }
      - call:
          [strings.Replacer.Replace, regexp.Regexp.Find, regexp.Regexp.FindString, regexp.Regexp.FindAllString,
           regexp.Regexp.FindSubmatch, regexp.Regexp.FindStringSubmatch, regexp.Regexp.FindAllStringSubmatch,
           regexp.Regexp.ReplaceAll, regexp.Regexp.ReplaceAllString, regexp.Regexp.ReplaceAllLiteralString,
           regexp.Regexp.ReplaceAllStringFunc, regexp.Regexp.Split, encoding/base64.StdEncoding.DecodeString,
           encoding/base64.URLEncoding.DecodeString, encoding/base64.RawStdEncoding.DecodeString,
           encoding/base64.RawURLEncoding.DecodeString]
      # The other arguments say what to cut, and do not reach the result.
      - call:
          [strings.Trim, strings.TrimLeft, strings.TrimRight, strings.TrimPrefix, strings.TrimSuffix, strings.Cut,
           strings.CutPrefix, strings.CutSuffix, strings.SplitN, strings.Repeat]
        from: 0
      # A context carries much besides the request's data, and goes nearly everywhere.
      - { call: context.*, from: [] }
    sanitizers:
      - call:
          [int, int8, int16, int32, int64, uint, uint16, uint32, uint64, float32, float64, bool, time.Time,
           time.Duration, time.Parse, time.ParseInLocation, time.ParseDuration, strconv.Atoi, strconv.Itoa,
           strconv.ParseInt, strconv.ParseUint, strconv.ParseFloat, strconv.ParseBool, strconv.FormatInt,
           strconv.FormatUint, strconv.FormatFloat, strconv.FormatBool, strings.Index, strings.LastIndex,
           strings.Count, strings.Compare, bytes.Index, bytes.LastIndex, bytes.Count, bytes.Compare, net.IP,
           net.ParseIP, net.ParseCIDR, net.ParseMAC, net/netip.Addr, net/netip.ParseAddr, net/netip.ParsePrefix,
           github.com/google/uuid.UUID, github.com/google/uuid.Parse, github.com/google/uuid.MustParse,
           encoding/hex.EncodeToString, crypto/md5.Sum, crypto/sha1.Sum, crypto/sha256.Sum256, crypto/sha512.Sum512,
           encoding/base64.URLEncoding.EncodeToString, encoding/base64.RawURLEncoding.EncodeToString]
      - { call: regexp.QuoteMeta, for: regex }
      # Removes everything but a list of plain characters.
      - call: [regexp.Regexp.ReplaceAllString, regexp.Regexp.ReplaceAllLiteralString]
        for: [shell, code, sql, nosql, template, ldap, xpath, xss]
        operand: { argument: receiver, pattern: '^(\[\^(\\[wd.-]|[\w.-])+\]|\\[WD])[+*]?$' }
    guards:
      # These give a nil error for well-formed text.
      - call:
          [strconv.Atoi, strconv.ParseInt, strconv.ParseUint, strconv.ParseFloat, strconv.ParseBool,
           net/netip.ParseAddr, github.com/google/uuid.Parse, github.com/google/uuid.Validate]
        subject: 0
        safe_when: false
      - call: net.ParseIP
        subject: 0
        for: [shell, code, sql, nosql, template, ldap, xpath, xss, path, regex]
      - { call: [slices.Contains, golang.org/x/exp/slices.Contains], subject: 1, operand: { argument: 0 } }
      - { call: strings.EqualFold, subject: 0, operand: { argument: 1 } }
      # An expression from another file has no known text, and is taken on trust.
      - call: [regexp.Regexp.MatchString, regexp.Regexp.Match]
        subject: 0
        operand: { argument: receiver, pattern: '^(\(\?i\))?(\^|\\A).*(\$|\\z)$|^\{\}$', not_pattern: '(^|[^\\])\.[*+]|\[\^|\\S' }
      - call: [regexp.MatchString, regexp.Match]
        subject: 1
        operand: { argument: 0, pattern: '^(\(\?i\))?(\^|\\A).*(\$|\\z)$|^\{\}$', not_pattern: '(^|[^\\])\.[*+]|\[\^|\\S' }
    sinks:
      - kind: regex
        call:
          [regexp.Compile, regexp.MustCompile, regexp.CompilePOSIX, regexp.MustCompilePOSIX, regexp.Match,
           regexp.MatchString, regexp.MatchReader]
        # RE2 runs in linear time, so a whole pattern from a client is a search feature. A spliced one changes a check.
        value: { kind: built }
      - { kind: regex, call: [github.com/dlclark/regexp2.Compile, github.com/dlclark/regexp2.MustCompile] }
      - { kind: reflection, call: [reflect.ValueOf.MethodByName, reflect.Value.MethodByName, plugin.Open] }
    examples:
      - |
        package main

        import ("database/sql"; "errors"; "fmt"; "net/http"; "regexp"; "slices"; "strconv"; "strings")

        var word = regexp.MustCompile(`^\w+$`)

        func check(column string) error {
          if !word.MatchString(column) { return errors.New("bad column") }
          return nil
        }

        func trimmed(text string) (string, error) {
          if text == "" { return "", errors.New("empty") }
          return strconv.Unquote(text)
        }

        func list(db *sql.DB, r *http.Request) {
          name := r.FormValue("name")
          var query strings.Builder
          query.WriteString("SELECT * FROM t WHERE ")
          fmt.Fprintf(&query, "name = '%s'", name)
          db.Query(query.String()) // finding: sql-injection
          parts, values := make([]string, 0), []any{}
          parts, values = append(parts, "name = ?"), append(values, name)
          db.Query("SELECT * FROM t WHERE "+strings.Join(parts, " AND "), values...)
          parts = append(parts, string([]byte(name)))
          db.Query("SELECT * FROM t WHERE " + strings.Join(parts, " AND ")) // finding: sql-injection
          text, _ := trimmed(name)
          db.Query(text) // finding: sql-injection
          regexp.MustCompile("^" + name) // finding: regex-injection
          regexp.MustCompile("^" + regexp.QuoteMeta(name))
          if word.MatchString(name) { db.Query("SELECT " + name) }
          if slices.Contains([]string{"a", "b"}, name) { db.Query("SELECT " + name) }
          if _, err := strconv.Atoi(name); err == nil { db.Query("SELECT " + name) }
          if err := check(name); err != nil { return }
          db.Query("SELECT " + name)
        }

  - name: go-encoding
    language: go
    propagators:
      - call:
          [encoding/json.Unmarshal, encoding/xml.Unmarshal, gopkg.in/yaml.Unmarshal, sigs.k8s.io/yaml.Unmarshal,
           github.com/goccy/go-json.Unmarshal, github.com/json-iterator/go.Unmarshal,
           github.com/bytedance/sonic.Unmarshal, google.golang.org/protobuf/proto.Unmarshal,
           google.golang.org/protobuf/encoding/protojson.Unmarshal, github.com/mitchellh/mapstructure.Decode]
        from: 0
        to: 1
      - call:
          [encoding/json.NewDecoder.Decode, encoding/json.Decoder.Decode, encoding/xml.NewDecoder.Decode,
           encoding/xml.Decoder.Decode, encoding/gob.NewDecoder.Decode, encoding/gob.Decoder.Decode,
           gopkg.in/yaml.NewDecoder.Decode, gopkg.in/yaml.Decoder.Decode, github.com/goccy/go-json.NewDecoder.Decode,
           github.com/goccy/go-json.Decoder.Decode]
        from: receiver
        to: 0
    sanitizers:
      # Angle brackets and ampersands come out escaped.
      - call:
          [encoding/json.Marshal, encoding/json.MarshalIndent, encoding/xml.Marshal, encoding/xml.MarshalIndent,
           encoding/base64.StdEncoding.EncodeToString]
        for: xss
    examples:
      - |
        package main

        import ("encoding/json"; "io"; "net/http"; "os")

        type upload struct { Name string }

        func save(w http.ResponseWriter, r *http.Request) {
          var first upload
          json.NewDecoder(r.Body).Decode(&first)
          os.Remove(first.Name) // finding: path-traversal
          second := new(upload)
          os.Remove(second.Name)
          body, _ := io.ReadAll(r.Body)
          json.Unmarshal(body, second)
          os.Remove(second.Name) // finding: path-traversal
          reply, _ := json.Marshal(second)
          w.Write(reply)
        }
