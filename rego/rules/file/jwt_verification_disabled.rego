# METADATA
# description: >-
#   Anyone can write a token, so one whose signature is not checked proves nothing. A look at a token is not reported in
#   a file that also verifies one, since that is how the key is chosen.
# custom:
#   aliases: [VULN-007]
#   severity: high
#   cwe: 347
#   message: a JSON Web Token is accepted without checking its signature
#   help: pass the key and the allowed algorithms, leave verification on, and never allow `none`
#   language: [python, javascript, java, go]
#   skip: [test, vendored]
#   needs:
#     calls: [jwt.decode, jose.jwt.decode, jsonwebtoken.verify, jwt-simple.decode, express-jwt, express-jwt.expressjwt,
#       passport-jwt.Strategy, jose.UnsecuredJWT.decode, com.auth0.jwt.JWT.require, "*.parseClaimsJwt",
#       "*.parseUnsecuredClaims", "*.setSkipSignatureVerification", github.com/lestrrat-go/jwx/jwt.WithVerify]
#     assignments: ["*.InsecureSkipSignatureCheck"]
#   examples:
#     invalid:
#       - |
#         import jwt
#         claims = jwt.decode(token, options={"verify_signature": False})
#       - |
#         from jose import jwt
#         claims = jwt.decode(token, key, algorithms=["HS256", "none"])
#       - javascript: |
#           require("jsonwebtoken").verify(token, key, { algorithms: ["none"] }); // finding
#           require("jwt-simple").decode(token, key, true); // finding
#         java: |
#           import com.auth0.jwt.JWT;
#           import com.auth0.jwt.algorithms.Algorithm;
#           class Tokens {
#             Object verifier = JWT.require(Algorithm.none()); // finding
#             Object read(JwtParser parser, String token) { return parser.parseClaimsJwt(token); } // finding
#           }
#         go: |
#           package tokens
#           import "github.com/coreos/go-oidc/v3/oidc"
#           var config = &oidc.Config{InsecureSkipSignatureCheck: true} // finding
#     valid:
#       - |
#         import jwt
#         issuer = jwt.decode(token, options={"verify_signature": False})["iss"]
#         claims = jwt.decode(token, keys[issuer], algorithms=["RS256"])
#       - javascript: |
#           require("jsonwebtoken").verify(token, key, { algorithms: ["RS256"] });
#         java: |
#           class Tokens { Object read(JwtParser parser, String token) { return parser.parseClaimsJws(token); } }
#         go: |
#           package tokens
#           import "github.com/coreos/go-oidc/v3/oidc"
#           var config = &oidc.Config{ClientID: "shop"}
package rules.file["jwt-verification-disabled"]

import data.lib.facts
import data.lib.finding

report contains finding.at(call.span) if {
	count(_unchecked) == count(_decodes)
	some call in _unchecked
}

report contains finding.at(call.span) if {
	some name in _given_algorithms
	some call in facts.calls_to[name]
	some address in ["algorithms", "algorithms.*", "0.algorithms.*", "2.algorithms.*", "2.*"]
	some algorithm in facts.values_at(call, address)
	lower(algorithm.text) == "none"
}

report contains finding.at(call.span) if {
	some name, switch in _switches
	some call in facts.calls_to[name]
	some value in facts.values_at(call, switch.address)
	value.text == switch.off
}

report contains finding.at(call.span) if {
	some name in _never_verifying
	some call in facts.calls_to[name]
}

report contains finding.at(assignment.span) if {
	some assignment in input.assignments
	"*.InsecureSkipSignatureCheck" in assignment.keys
	some value in facts.values_at(assignment, "@value")
	value.constants == [true]
}

_given_algorithms := {
	"express-jwt", "express-jwt.expressjwt", "jose.jwt.decode",
	"jsonwebtoken.verify", "jwt.decode", "passport-jwt.Strategy",
}

_switches := {
	"com.auth0.jwt.JWT.require": {"address": "0", "off": "com.auth0.jwt.algorithms.Algorithm.none"},
	"github.com/lestrrat-go/jwx/jwt.WithVerify": {"address": "0", "off": "false"},
	"jwt-simple.decode": {"address": "2", "off": "true"},
}

_never_verifying := {
	"*.parseClaimsJwt", "*.parseUnsecuredClaims",
	"*.setSkipSignatureVerification", "jose.UnsecuredJWT.decode",
}

_decodes contains call if {
	some name in ["jose.jwt.decode", "jwt.decode"]
	some call in facts.calls_to[name]
}

_unchecked contains call if {
	some call in _decodes
	some address in ["options.verify_signature", "verify"]
	some option in facts.values_at(call, address)
	option.constants == [false]
}
