# METADATA
# description: >-
#   These calls only decode, so whoever sent the token chose its claims. That is harmless for a token that was verified
#   elsewhere or fetched from its issuer, which the rule cannot see.
# custom:
#   aliases: [VULN-007]
#   severity: medium
#   confidence: medium
#   cwe: [347, 345]
#   message: the claims of a JSON Web Token are read in a file that never verifies one
#   help: take the claims from the call that verifies the token
#   language: [python, javascript, java, go]
#   skip: [test, vendored]
#   needs:
#     calls: [jose.jwt.get_unverified_claims, jose.jwt.decode, jsonwebtoken.decode, jsonwebtoken.verify, jose.decodeJwt,
#       jose.jwtVerify, com.auth0.jwt.JWT.decode, com.auth0.jwt.JWT.require, "*.ParseUnverified", "*.ParseWithClaims",
#       github.com/golang-jwt/jwt.Parse]
#   examples:
#     invalid:
#       - python: |
#           from jose import jwt
#           user = jwt.get_unverified_claims(token)["sub"]  # finding
#       - javascript: |
#           const user = require("jsonwebtoken").decode(token).sub; // finding
#         java: |
#           import com.auth0.jwt.JWT;
#           class Tokens { String user(String token) { return JWT.decode(token).getSubject(); } } // finding
#         go: |
#           package tokens
#           import "github.com/golang-jwt/jwt/v5"
#           func read(token string) { jwt.NewParser().ParseUnverified(token, jwt.MapClaims{}) } // finding
#     valid:
#       - python: |
#           from jose import jwt
#           claims = jwt.decode(token, keys[jwt.get_unverified_claims(token)["iss"]])
#       - javascript: |
#           const jwt = require("jsonwebtoken");
#           jwt.verify(token, keys[jwt.decode(token, { complete: true }).header.kid]);
#         java: |
#           import com.auth0.jwt.JWT;
#           class Tokens { void check(String token) { JWT.require(algorithm).build().verify(JWT.decode(token)); } }
#         go: |
#           package tokens
#           import "github.com/golang-jwt/jwt/v5"
#           func read(token string) { jwt.Parse(token, keyFor) }
package rules.file["jwt-read-unverified"]

import data.lib.facts
import data.lib.finding

report contains finding.at(call.span) if {
	not _verifies
	some name in _readers
	some call in facts.calls_to[name]
	not _reads_expiry(call)
}

_readers := {
	"*.ParseUnverified", "com.auth0.jwt.JWT.decode", "jose.decodeJwt",
	"jose.jwt.get_unverified_claims", "jsonwebtoken.decode",
}

_verifiers := {
	"*.ParseWithClaims", "com.auth0.jwt.JWT.require", "github.com/golang-jwt/jwt.Parse",
	"jose.jwt.decode", "jose.jwtVerify", "jsonwebtoken.verify",
}

_verifies if {
	some name in _verifiers
	facts.calls_to[name]
}

# A client looks at its own token to learn when to renew it.
_reads_expiry(call) if contains(lower(call.function), "expir")
