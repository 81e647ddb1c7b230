# METADATA
# description: >-
#   A few outputs of an ordinary generator are enough to work out the rest. A value is reported when its variable or
#   function is named as a secret, or when it is kept by a request handler or by a function that deals in cookies or
#   sessions. Other uses, such as sampling and jitter, are not reported.
# custom:
#   severity: medium
#   confidence: medium
#   cwe: [330, 338]
#   message: a value that may need to be unguessable comes from a predictable generator
#   help: use `secrets`, `crypto.randomBytes`, `SecureRandom` or `crypto/rand`
#   language: [python, javascript, java, go]
#   skip: [test, vendored]
#   needs:
#     words: [random, Random, rand, ThreadLocalRandom, SplittableRandom, RandomStringUtils, RandomUtils,
#       pseudoRandomBytes]
#     calls: [random.*, random.Random.*, numpy.random.*, Math.random, lodash.random, crypto.pseudoRandomBytes,
#       java.lang.Math.random, java.lang.StrictMath.random, java.util.Random, java.util.Random.*,
#       java.util.SplittableRandom.*, java.util.concurrent.ThreadLocalRandom.current.*,
#       org.apache.commons.lang.RandomStringUtils.*, org.apache.commons.lang.math.RandomUtils.*,
#       org.apache.commons.lang3.RandomStringUtils.insecure.*, math/rand.*, math/rand.New.*, math/rand.Rand.*,
#       "*.set_cookie", "*.cookies.get", "*.res.cookie", "*.setCookie", "*.addCookie", "*.getCookies", "*.getSession",
#       "*.SetCookie"]
#     assignments: [flask.session.*, "*.session.token", "*.session.id"]
#     definitions: ["*.doGet", "*.doPost", "*.doPut", flask.Flask.route, flask.Blueprint.route,
#       org.springframework.web.bind.annotation.*]
#   examples:
#     invalid:
#       - python: |
#           import random, string
#           reset_token = "".join(random.choice(string.ascii_letters) for _ in range(32))  # finding
#           def remember(response):
#               number = random.random()  # finding
#               response.set_cookie("visitor", str(number))
#       - javascript: |
#           function generateOtp() { return Math.floor(Math.random() * 1e6); } // finding
#         java: |
#           import java.util.Random;
#           class Login extends javax.servlet.http.HttpServlet {
#             public void doPost(HttpServletRequest request, HttpServletResponse response) {
#               long number = new Random().nextLong(); // finding
#               byte[] bytes = new byte[16];
#               new Random().nextBytes(bytes); // finding
#             }
#           }
#         go: |
#           package login
#           import "math/rand"
#           func fill(salt []byte) { rand.Read(salt) } // finding
#     valid:
#       - python: |
#           import random
#           token = random.SystemRandom().getrandbits(128)
#           def refresh_token():
#               delay = random.uniform(1, 2)
#       - javascript: |
#           const key = Math.random();
#           function tokenize() { const pick = Math.random(); }
#         java: |
#           import java.security.SecureRandom;
#           import java.util.Random;
#           class Login {
#             Random source = new SecureRandom();
#             long token() { return source.nextLong(); }
#             long nonce(Random given) { return given.nextLong(); }
#           }
#         go: |
#           package login
#           import "crypto/rand"
#           func fill(salt []byte) { rand.Read(salt) }
package rules.file["weak-random"]

import data.lib.facts
import data.lib.finding

report contains finding.at(call.span) if {
	some call in _draws
	names := _names_of_result(call)
	not _is_harmless(names)
	_may_guard(call, names)
}

_generators := {
	"Math.random", "crypto.pseudoRandomBytes", "java.lang.Math.random", "java.lang.StrictMath.random",
	"java.util.SplittableRandom.*", "java.util.concurrent.ThreadLocalRandom.current.*", "lodash.random",
	"math/rand.*", "math/rand.New.*", "math/rand.Rand.*", "numpy.random.*",
	"org.apache.commons.lang.RandomStringUtils.*", "org.apache.commons.lang.math.RandomUtils.*",
	"org.apache.commons.lang3.RandomStringUtils.insecure.*", "random.*", "random.Random.*",
}

_session_calls := {
	"*.SetCookie", "*.addCookie", "*.cookies.get", "*.getCookies",
	"*.getSession", "*.res.cookie", "*.setCookie", "*.set_cookie",
}

_draws contains call if {
	some name in _generators
	some call in facts.calls_to[name]
	_gives_value(call)
}

# A variable of the type `Random` may hold a `SecureRandom`, so the file must make a plain one.
_draws contains call if {
	facts.calls_to["java.util.Random"]
	some call in facts.calls_to["java.util.Random.*"]
	_gives_value(call)
}

_gives_value(call) if not regex.match(
	`(Secure|System)Random|(?i:\.([gs]et)?_?(seed|state|shuffle|perm))$|\.(New\w*|Random(State)?|default_rng)$`,
	call.callee,
)

_names_of_result(call) := assigned | filled if {
	assigned := {value.text | some value in facts.values_at(call, "@assigned_to")}
	filled := {name |
		regex.match(`\.(nextBytes|Read)$`, call.callee)
		some name in call.args[0].spelling
	}
}

_is_harmless(names) if {
	some name in names
	regex.match(`(?i)jitter|delay|sleep|wait|backoff|timeout|ttl|expir|interval|colou?r|sampl|chance|percent`, name)
}

_may_guard(call, names) if {
	some name in (names | {array.reverse(split(call.function, "."))[0]})
	_is_secret(name)
}

# A pick from a list is mostly something to show.
_may_guard(call, names) if {
	count(names) > 0
	not regex.match(`\.(choices?|sample|nextBoolean)$`, call.callee)
	not regex.match(`(?i)index|idx|offset|^[ijxy]$`, concat("", names))
	some site in _request_sites
	_share_function(site, call)
}

# Only the end of a name counts, since `tokenize` and `tokens` are about text.
_is_secret(name) if regex.match(
	concat("|", [
		`(?i:(token|secret|passw(or)?d|passcode|passphrase|nonce|salt|[cx]srf|captcha)_?(id|key|value|str|string|bytes)?$)`,
		`(?i:(session|sess)_?(id|key)$|(api|access|secret|auth|private|encryption|signing|reset|remember\w*)_?key$)`,
		`(?i:(verification|verify|auth|reset|confirm\w*|activation|invite|recovery|security|sms|login|otp|pin)_?code$)`,
		`(^|_)(?i:otp|pin|iv|sid)$|[a-z](Otp|OTP|Pin|PIN|IV)$`,
	]),
	name,
)

_request_sites contains {"function": call.function, "line": call.span.line} if {
	some name in _session_calls
	some call in facts.calls_to[name]
}

_request_sites contains {"function": assignment.function, "line": assignment.span.line} if {
	some assignment in input.assignments
	some key in assignment.keys
	key in {"*.session.id", "*.session.token", "flask.session.*"}
}

_request_sites contains {"function": definition.name, "line": definition.span.line} if {
	some definition in input.definitions
	some key in definition.keys
	key in {
		"*.doGet", "*.doPost", "*.doPut", "flask.Blueprint.route",
		"flask.Flask.route", "org.springframework.web.bind.annotation.*",
	}
}

_share_function(site, call) if {
	not endswith(site.function, "<anonymous>")
	site.function != ""
	endswith($".{call.function}", $".{site.function}")
}

# Anonymous functions all have one name, so nearness stands in for it.
_share_function(site, call) if {
	endswith(site.function, "<anonymous>")
	site.function == call.function
	abs(site.line - call.span.line) <= 10
}
