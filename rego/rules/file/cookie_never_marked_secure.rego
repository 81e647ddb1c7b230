# METADATA
# description: >-
#   Servlet and Spring cookies start without the Secure flag, so the browser also sends them over plain HTTP. The rule
#   does not see a container or a filter that adds the flag to every cookie.
# custom:
#   severity: medium
#   cwe: 614
#   message: a cookie is sent by a file that never sets the Secure flag
#   help: call `setSecure(true)`, or `secure(true)` on the builder
#   language: java
#   skip: [test, vendored]
#   needs:
#     words: [Cookie, ResponseCookie]
#     calls: [javax.servlet.http.Cookie, org.springframework.http.ResponseCookie.from, "*.addCookie",
#       "*.setSecure", "*.secure"]
#   examples:
#     invalid:
#       - |
#         import jakarta.servlet.http.*;
#         class Login {
#           void login(HttpServletResponse response, String id) {
#             response.addCookie(new Cookie("session", id)); // finding
#           }
#         }
#       - |
#         import org.springframework.http.ResponseCookie;
#         class Login { Object make(String id) { return ResponseCookie.from("session", id).build(); } } // finding
#     valid:
#       - |
#         import jakarta.servlet.http.*;
#         class Login {
#           void login(HttpServletResponse response, String id) {
#             Cookie cookie = new Cookie("session", id);
#             cookie.setSecure(true);
#             response.addCookie(cookie);
#           }
#         }
#       - |
#         import jakarta.servlet.http.*;
#         class Logout { void logout(HttpServletResponse response) { response.addCookie(new Cookie("session", "")); } }
package rules.file["cookie-never-marked-secure"]

import data.lib.facts
import data.lib.finding

report contains finding.at(cookie.span) if {
	not facts.calls_to["*.setSecure"]
	not facts.calls_to["*.secure"]
	some cookie in _sent
	not _is_deletion(cookie)
}

_sent contains cookie if {
	some cookie in facts.calls_to["javax.servlet.http.Cookie"]
	some sending in facts.calls_to["*.addCookie"]
	sending.function == cookie.function
}

_sent contains cookie if some cookie in facts.calls_to["org.springframework.http.ResponseCookie.from"]

_is_deletion(cookie) if cookie.args[1].constants in {[""], [null]}
