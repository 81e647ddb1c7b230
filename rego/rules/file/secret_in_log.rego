# METADATA
# description: >-
#   Logs are kept longer and read by more people than the secrets in them. A secret is known by the name of its variable
#   or field. Plain printing is not reported, since a command may be meant to show a secret.
# custom:
#   aliases: [SEC-002]
#   severity: medium
#   confidence: medium
#   cwe: 532
#   message: a password, key or token is written to a log
#   help: leave it out, or log something that identifies it without revealing it
#   language: [python, javascript, java, go]
#   skip: [test, vendored]
#   needs:
#     words: [password, Password, PASSWORD, passwd, getPassword, newPassword, new_password, api_key, apiKey, APIKey,
#       API_KEY, getApiKey, secret_key, secretKey, SECRET_KEY, private_key, privateKey, client_secret, clientSecret,
#       ClientSecret, access_token, accessToken, AccessToken, getAccessToken, refresh_token, refreshToken, RefreshToken,
#       auth_token, authToken, authorization]
#     calls: ["*.debug", "*.info", "*.warn", "*.warning", "*.error", "*.exception", "*.critical", "*.severe",
#       console.log, log.*, log.Logger.*, log/slog.*, log/slog.Logger.*, github.com/sirupsen/logrus.*,
#       go.uber.org/zap.String]
#   examples:
#     invalid:
#       - python: |
#           import logging
#           logger = logging.getLogger(__name__)
#           def login(name, password):
#               logger.info(f"login {name} {password}")  # finding
#       - javascript: |
#           const login = (form) => console.log("login " + form.password); // finding
#         java: |
#           class Login { void login(User user) { log.debug("login {}", user.getPassword()); } } // finding
#         go: |
#           package login
#           import "log"
#           func login(apiKey string) { log.Printf("key %s", apiKey) } // finding
#     valid:
#       - python: |
#           import logging
#           def login(name, password):
#               logging.info("wrong password for %s, of length %d", name, len(password))
#       - javascript: |
#           const login = (form, errors) => { console.log(form.hasPassword); toast.error(errors.password); };
#         java: |
#           class Login { void login(String nextToken) { log.debug("page {}", nextToken); } }
#         go: |
#           package login
#           import "log"
#           func login(apiKeyID string) { log.Printf("key %s", apiKeyID) }
package rules.file["secret-in-log"]

import data.lib.finding

report contains finding.at(call.span) if {
	some call in input.calls
	regex.match(`(?i)\b(console|_?s?log(ger|ging|rus)?|get_?logger|createLogger|getLog|pino|winston|zap)\b`, call.callee)
	some value in array.concat(call.args, call.named)
	some name in value.spelling
	lower(replace(name, "_", "")) in _secrets
}

_secrets := {
	"accesstoken", "apikey", "authorization", "authtoken", "clientsecret", "newpassword",
	"passwd", "password", "privatekey", "refreshtoken", "secretkey",
}
