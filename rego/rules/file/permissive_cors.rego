# METADATA
# description: >-
#   Any site that a signed-in user visits can then read their data. Browsers refuse a literal `*` with credentials, but
#   many libraries answer it by echoing the caller's origin. An open API that takes no credentials is not reported.
# custom:
#   severity: medium
#   cwe: [942, 346]
#   message: cross-origin requests are allowed from any site, with credentials
#   help: list the origins that may send credentials
#   language: [python, javascript, java, go]
#   skip: [test, vendored]
#   needs:
#     words: [credentials, Credentials, supports_credentials, allow_credentials, CORS_ALLOW_CREDENTIALS,
#       allowCredentials, setAllowCredentials, AllowCredentials]
#     calls: [flask_cors.CORS, flask_cors.cross_origin, aiohttp_cors.ResourceOptions, "*.add_middleware", cors,
#       "*.enableCors", "*.register", "*.setHeader", "*.addHeader", "*.res.header", "*.res.set", "*.Header.Set",
#       "*.c.Header", "*.allowCredentials", "*.setAllowCredentials", "*.allowedOrigins", "*.allowedOriginPatterns",
#       "*.addAllowedOrigin", "*.addAllowedOriginPattern", "*.setAllowedOrigins", "*.setAllowedOriginPatterns",
#       org.springframework.web.bind.annotation.CrossOrigin, github.com/rs/cors.Options,
#       github.com/go-chi/cors.Options, github.com/gin-contrib/cors.Config]
#     assignments: [CORS_ALLOW_ALL_ORIGINS, CORS_ORIGIN_ALLOW_ALL, CORS_ALLOW_CREDENTIALS,
#       "*.Access-Control-Allow-Origin", "*.Access-Control-Allow-Credentials"]
#   examples:
#     invalid:
#       - python: |
#           from flask_cors import CORS
#           CORS(app, supports_credentials=True)  # finding
#           api.add_middleware(CORSMiddleware, allow_origins=["*"], allow_credentials=True)  # finding
#           CORS_ALLOW_ALL_ORIGINS = True  # finding
#           CORS_ALLOW_CREDENTIALS = True
#       - javascript: |
#           app.use(require("cors")({ origin: true, credentials: true })); // finding
#           app.use((req, res) => {
#             res.setHeader("Access-Control-Allow-Origin", req.headers.origin); // finding
#             res.setHeader("Access-Control-Allow-Credentials", "true");
#           });
#         java: |
#           class Web {
#             void set(CorsConfiguration cors) {
#               cors.addAllowedOriginPattern("*"); // finding
#               cors.setAllowCredentials(true);
#             }
#           }
#         go: |
#           package web
#           import "github.com/rs/cors"
#           var options = cors.Options{AllowedOrigins: []string{"*"}, AllowCredentials: true} // finding
#     valid:
#       - python: |
#           from flask_cors import CORS
#           CORS(public)
#           CORS(app, origins=["https://shop.example"], supports_credentials=True)
#       - javascript: |
#           app.use(require("cors")({ origin: "*" }));
#           app.use((req, res) => {
#             const { origin } = req.headers;
#             if (["https://shop.example"].includes(origin)) res.setHeader("Access-Control-Allow-Origin", origin);
#             res.setHeader("Access-Control-Allow-Credentials", "true");
#           });
#         java: |
#           class Web {
#             void open(CorsConfiguration cors) { cors.addAllowedOrigin("*"); }
#             void closed(CorsConfiguration cors) { cors.setAllowCredentials(true); }
#           }
#         go: |
#           package web
#           import "github.com/rs/cors"
#           var options = cors.Options{AllowedOrigins: []string{"https://shop.example"}, AllowCredentials: true}
package rules.file["permissive-cors"]

import data.lib.facts
import data.lib.finding

# One call holds both options.
report contains finding.at(call.span) if {
	some call in input.calls
	some address in ["credentials", "supports_credentials", "allow_credentials", "allowCredentials", "AllowCredentials"]
	some value in facts.values_at(call, address)
	value.text == "true"
	_admits_all(call)
}

# They are set one by one.
report contains finding.at(origin.span) if {
	some origin in _settings
	regex.match(`(?i)allow\w*-?origin|origin_allow_all`, origin.name)
	_is_any_origin(origin.value)
	some credentials in _settings
	regex.match(`(?i)allow[-_]?credentials$`, credentials.name)
	credentials.value.text == "true"
	credentials.function == origin.function
}

_origin_options := {
	"AllowAllOrigins", "AllowOrigins", "AllowedOrigins", "allow_origin_regex",
	"allow_origins", "origin", "originPatterns", "origins",
}

_admits_all(call) if {
	some option in _origin_options
	some address in [option, $"{option}.*", $"0.{option}.*"]
	some value in facts.values_at(call, address)
	_is_any_origin(value)
}

# Flask-CORS allows every origin unless it is told otherwise.
_admits_all(call) if {
	startswith(call.callee, "flask_cors.")
	count([value |
		some address in ["1", "origins", "resources", "**"]
		some value in facts.values_at(call, address)
	]) == 0
}

_admits_all(call) if {
	some value in call.named
	regex.match(`^resources\..*\.origins(\.\*)?$`, value.at[0])
	_is_any_origin(value)
}

_admits_all(call) if {
	call.callee == "aiohttp_cors.ResourceOptions"
	some key in facts.values_at(call, "@assigned_to")
	key.text == "*"
}

_is_any_origin(value) if value.text in {"*", ".*", "true"}

# The request's own header, sent back. One that a variable holds has mostly been looked up in a list.
_is_any_origin(value) if {
	regex.match(`(?i)\.(headers\.origin|headers?\.get|getHeader)$`, value.name)
	not "redirect" in value.safe_for
	value.span.end_column - value.span.column > count(concat("", value.spelling))
}

_settings contains _setting(call, call.args[0].text, call.args[1]) if {
	some call in input.calls
	startswith(lower(call.args[0].text), "access-control-")
}

_settings contains _setting(call, array.reverse(split(call.callee, "."))[0], value) if {
	input.language == "java"
	some call in input.calls
	some address in ["*", "0.*"]
	some value in facts.values_at(call, address)
}

_settings contains _setting(assignment, assignment.target, value) if {
	some assignment in input.assignments
	some value in facts.values_at(assignment, "@value")
}

_setting(site, name, value) := {"name": name, "value": value, "function": site.function, "span": site.span}
