rules:
  - id: unbounded-read
    aliases: [VULN-004]
    severity: high
    cwe: [242, 120]
    language: c
    message: input of any length is read into a buffer
    help: use `fgets`, or give the conversion a width, as in `%63s`
    description: Input that is longer than the buffer overwrites the memory after it.
    skip: [test, vendored]
    match:
      - { call: [gets, _getws], args: { 0: { kind: [unknown, reference, built] }, 1: { absent: true } } }
      - { call: scanf, args: { 0: &unbounded { pattern: '(^|[^%])(%%)*%l?[s\[]' } } }
      - { call: fscanf, args: { 1: *unbounded } }
    examples:
      invalid:
        - "void f() { char line[64]; gets(line); }"
        - 'void f() { char line[64]; scanf("%s", line); }'
        - 'void f(FILE *in) { char line[64]; fscanf(in, "%d %[^,]", &n, line); }'
      valid:
        - 'void f() { char line[64]; fgets(line, 64, stdin); scanf("%63s %*s %ms", line, &p); port.gets(line); }'

  - id: unbounded-string-copy
    severity: low
    confidence: medium
    cwe: [120, 787]
    language: c
    message: a string of unknown length is copied into a fixed array
    help: use `snprintf` or `strlcpy` with the size of the array
    description: >-
      A longer string overwrites the memory after the array. Only arrays that are declared as variables are seen. A
      string whose length the function has taken is assumed to fit.
    skip: [test, vendored]
    match:
      - call: [strcpy, strcat, stpcpy, wcscpy, wcscat]
        args: { 0: &array { name: <array> }, 1: { kind: [unknown, reference] } }
        unless:
          - args: { 1: &bounded { name: [<array>, <measured>] } }
          - args: { 1: &macro { spelled: '^[A-Z][A-Z\d_]+$' } }
      - call: sprintf
        args: { 0: *array, 1: { pattern: '^[^%]*%s' }, 2: { kind: [unknown, reference] } }
        unless:
          - args: { 2: *bounded }
          - args: { 2: *macro }
    examples:
      invalid:
        - "int main(int argc, char **argv) { char name[64]; strcpy(name, argv[1]); }"
        - 'void f(const char *user) { char path[64] = ""; sprintf(path, "/home/%s", user); }'
      valid:
        - 'void f() { char name[64]; strcpy(name, "guest"); strcat(name, SUFFIX); sprintf(name, "%d", n); }'
        - "void f(const char *s) { char *copy = malloc(strlen(s) + 1); strcpy(copy, s); }"
        - "void f(const char *s) { char name[64]; if (strlen(s) < sizeof name) strcpy(name, s); }"

  - id: variable-format-string
    severity: medium
    confidence: medium
    cwe: 134
    language: c
    message: a variable is used as a format string
    help: print it with `"%s"`
    description: A `%` in the text reads or writes memory. Only calls with no arguments after the format are reported.
    skip: [test, vendored]
    match:
      - call: printf
        args: { 0: &variable { kind: [unknown, reference, built] }, 1: { absent: true } }
        unless: { args: { 0: &fixed { pattern: '(^|\.)[A-Z][A-Z\d_]+$' } } }
      - call: [fprintf, dprintf, sprintf, syslog]
        args: { 1: *variable, 2: { absent: true } }
        unless: [{ args: { 1: *fixed } }, { args: { 0: { kind: literal, pattern: "%" } } }]
      - call: snprintf
        args: { 2: *variable, 3: { absent: true } }
        unless: { args: { 2: *fixed } }
    examples:
      invalid:
        - "int main(int argc, char **argv) { printf(argv[1]); }"
        - "void note(const char *text) { syslog(LOG_INFO, text); }"
      valid:
        - 'void f(const char *text) { printf("%s", text); printf(_("Done")); printf(USAGE); }'
        - 'static const char usage[] = "usage"; void f(int n) { fprintf(stderr, usage); printf(n ? "a" : "b"); }'

  - id: racy-temporary-name
    severity: medium
    cwe: 377
    language: c
    message: a temporary file's name is chosen before the file is made
    help: use `mkstemp` or `tmpfile`
    description: Another user can create the file, or a link of that name, in between.
    skip: [test, vendored]
    match: { call: [tmpnam, tmpnam_r, tempnam, mktemp] }
    examples:
      invalid:
        - 'void f() { fopen(tmpnam(NULL), "w"); }'
      valid:
        - "char *tmpnam(char *s); void f(char *name) { mkstemp(name); }"

  - id: json-type-name-handling
    severity: medium
    confidence: medium
    cwe: 502
    language: csharp
    message: JSON may name the types that are built from it
    help: leave `TypeNameHandling` at `None`, or limit the types with a `SerializationBinder`
    description: A `$type` key in untrusted JSON can build a class that runs code. A binder set nearby is not seen.
    skip: [test, vendored]
    match:
      assign: "*.TypeNameHandling"
      value: { pattern: 'TypeNameHandling\.(All|Auto|Objects|Arrays)$' }
    examples:
      invalid:
        - "var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.All };"
      valid:
        - "var settings = new JsonSerializerSettings { TypeNameHandling = TypeNameHandling.None };"
