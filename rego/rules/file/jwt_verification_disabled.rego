# METADATA
# description: Anyone can write a token, so one whose signature is not checked proves nothing.
# custom:
#   severity: high
#   cwe: 347
#   message: a JSON Web Token is accepted without checking its signature
#   help: pass the key and the allowed algorithms, and leave verification on
#   language: python
#   needs:
#     calls: [jwt.decode]
#   examples:
#     invalid:
#       - |
#         import jwt
#         claims = jwt.decode(token, options={"verify_signature": False})
#     valid:
#       - |
#         import jwt
#         claims = jwt.decode(token, key, algorithms=["RS256"])
package rules.file["jwt-verification-disabled"]

import data.lib.facts
import data.lib.finding

report contains finding.at(call.span) if {
	some call in facts.calls_to["jwt.decode"]
	some option in facts.values_at(call, "options.verify_signature")
	false in option.constants
}
