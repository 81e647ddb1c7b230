homes: [/home/*, /Users/*, /root, /var/root, "/*:/Users/*", /c/Users/*, /mnt/c/Users/*]

places:
  root: { paths: [/, "/*:"] }
  home: { paths: ["~", /home, /Users] }
  temp: { paths: ["/{tmp,var/tmp,private/tmp,private/var/folders,var/folders,dev/shm}/*/**"], outside_only: true }
