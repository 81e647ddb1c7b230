homes: [/home/*, /Users/*, /root, /var/root, "/*:/Users/*", /c/Users/*, /mnt/c/Users/*]

variables:
  secret-variable: (?i)(^|_)(secret|token|password|passwd|api_?key|private_key|access_key|credentials?)($|_)

places:
  root: { paths: [/, "/*:"] }
  home: { paths: ["~", /home, /Users] }
  temp: { paths: ["/{tmp,var/tmp,private/tmp,private/var/folders,var/folders,dev/shm}/*/**"], outside_only: true }
  secret: { paths: [~/.ssh/**, .env, ~/.aws/credentials], except: [~/.ssh/*.pub], label: secret }
  socket: { paths: ["/dev/{tcp,udp}/**"], label: network }
