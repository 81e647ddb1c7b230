variables:
  secret-variable: (?i)(^|_)(secret|token|password|passwd|api_?key|private_key|access_key|credentials?)($|_)

places:
  secret: { paths: [~/.ssh/**, .env, ~/.aws/credentials], except: [~/.ssh/*.pub], label: secret }
  socket: { paths: ["/dev/{tcp,udp}/**"], label: network }
