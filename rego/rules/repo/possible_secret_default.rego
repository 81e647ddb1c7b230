# METADATA
# description: >-
#   The forms of `secret-default` that are often harmless: a setting that falls back to blank, which later code may
#   refuse, and a parameter, field or other lookup with a secret's name and a fixed text. A blank signing key signs as
#   well as any other.
# custom:
#   gate: secret-default
#   severity: medium
#   secret: true
#   confidence: medium
#   cwe: 1392
#   skip: [generated, vendored, test]
#   message: what looks like a secret has a default
#   help: give it no default, or null, so that a missing secret is an error
#   examples:
#     invalid:
#       - python: |
#           key = os.environ.get("SIGNING_KEY", "")  # finding
#           def connect(password="dev"): pass  # finding
#           class Settings(BaseSettings):
#               webhook_secret: str = ""  # finding
#         typescript: 'const key = options.apiKey ?? "dev"; // finding'
#         java: 'class A { String a = properties.getProperty("db.password", "dev"); } // finding'
#         go: "package a\nfunc f(secret string) { if secret == \"\" { secret = \"dev\" } } // finding"
#     valid:
#       - python: |
#           key = os.environ.get("SIGNING_KEY", "dev")
#           typed = request.POST.get("password", "")
#           def connect(password="", api_key=None, end_of_url_token="word"): pass
#           class Grant(Enum):
#               ACCESS_TOKEN = "access_token"
#         typescript: 'const password = form.password || ""; headers.set("api-key", "a");'
package rules.repo["possible-secret-default"]

import data.lib.finding
import data.lib.repo.secrets

report contains finding.in_file(file.path, given.span) if {
	some file in input.quality.files
	some given in file.defaults
	given.value in {"text", "empty text"}
	secrets.is_named(given)
	_is_suspect(given)
}

_is_suspect(given) if {
	given.value == "empty text"
	secrets.is_setting(given)
}

# Forms and records start with a blank password or token, but not with a blank key.
_is_suspect(given) if {
	given.value == "empty text"
	given.form in {"field", "parameter"}
	given.source == ""
	strings.any_suffix_match(secrets.plain(given.target), ["secret", "signingkey", "secretkey"])
}

_is_suspect(given) if {
	given.value == "text"
	not secrets.is_setting(given)
	_is_fallback(given)
	some name in [given.key, given.target]
	secrets.is_secret(name)
	not _is_plain_token(secrets.plain(name))
}

# Parsers and URLs have tokens too.
_is_plain_token(name) if {
	endswith(name, "token")
	kind := trim_suffix(name, "token")
	not strings.any_suffix_match(kind, ["api", "auth", "access", "bearer", "refresh", "bot", "admin"])
}

_is_fallback(given) if given.form in {"parameter", "pattern", "or", "if-empty"}

_is_fallback(given) if secrets.is_lookup(given)

# A field in capitals is a constant, and most often names a header or a key.
_is_fallback(given) if {
	given.form == "field"
	given.source == ""
	upper(given.target) != given.target
}
