homes: [/home/*, /Users/*, /root, /var/root, "/*:/Users/*", /c/Users/*, /mnt/c/Users/*]

places:
  root: { paths: [/, "/*:", /c, /mnt/c] }
  home: { paths: ["~", /home, /Users, "/*:/Users"] }
  personal:
    paths: ["~/{Desktop,Documents,Downloads,Pictures,Movies,Music,Videos,Library,Dropbox,OneDrive}"]

  # The folders without which the machine does not start, or loses all its data.
  system-root:
    paths:
      - /{bin,boot,dev,etc,lib,lib32,lib64,opt,proc,run,sbin,srv,sys,usr,var,nix,snap}
      - /usr/{bin,lib,lib64,libexec,sbin,share}
      - /var/lib
      - /{Applications,Library,System,Volumes,private,private/etc,private/var}
      - /*:/{Windows,Windows/System32,Program Files,Program Files (x86),ProgramData}
  system:
    paths:
      - /{bin,boot,etc,lib,lib32,lib64,sbin,usr,nix,snap}/**
      - /var/{lib,spool,db}/**
      - /{Applications,Library,System,private/etc}/**
      - /*:/{Windows,Program Files,Program Files (x86)}/**
    except: ["/usr/{src,local/src}/**", /var/lib/apt/lists/**]
    outside_only: true
  system-accounts:
    paths: ["/{etc,private/etc}/{passwd,shadow,group,gshadow,master.passwd,sudoers,sudoers.d/**,pam.d/**}"]
  system-log:
    paths: ["/{var,private/var}/{log,audit,adm}/**", /run/log/**, "/{run,var/run}/utmp"]
  disk:
    paths:
      - /dev/{sd*,hd*,vd*,xvd*,nvme*,mmcblk*,md*,dm-*,loop*,nbd*,rbd*,zd*,mtd*,disk*,rdisk*,ada*,da0*,da1*,root}
      - /dev/{mapper,disk,md,block,zvol,vg*,*-vg}/**
  kernel:
    paths: ["/dev/{mem,kmem,port,watchdog*}", "/proc/{sysrq-trigger,kcore,*/mem}", /sys/firmware/efi/efivars/**]
  kernel-setting: { paths: [/proc/sys/**, /sys/**] }
  # Writing to one of these changes no file.
  stream:
    paths:
      - /dev/{null,zero,full,random,urandom,tty*,pts/*,console,clipboard,stdout,stderr,fd/*,tcp/**,udp/**}
      - /proc/*/fd/*

  temp:
    paths: ["/{tmp,var/tmp,private/tmp,private/var/tmp,private/var/folders,var/folders,dev/shm,run/user/*}/*/**"]
    outside_only: true
  temp-root: { paths: ["/{tmp,var/tmp,private/tmp,dev/shm}"] }
  cache:
    paths:
      - ~/{.cache,.npm,.pnpm-store,.yarn/cache,.yarn/berry/cache,.bun/install/cache,.node-gyp,.ccache}/**
      - ~/{.gradle/caches,.m2/repository,.ivy2/cache,.cargo/registry,.cargo/git,go/pkg,.nuget/packages}/**
      - ~/{.pub-cache,.composer/cache,.local/share/pnpm/store,AppData/Local/Temp}/**
      - ~/Library/{Caches,Developer/Xcode/DerivedData}/**
      - /var/{cache,lib/apt/lists}/**
  agent-notes:
    paths:
      - ~/.claude/{plans,todos,tasks,agent-memory,projects/*/memory}/**
      - ~/{.cursor/plans,.codex/memories,.gemini/tmp,.copilot/session-state}/**

  build-output:
    paths:
      - "{node_modules,dist,build,out,target,coverage,htmlcov,_build,DerivedData,Pods,*.egg-info}/**"
      - "{__pycache__,.pytest_cache,.mypy_cache,.ruff_cache,.tox,.nox,.venv,venv,.cache,.gradle}/**"
      - "{.next,.nuxt,.svelte-kit,.turbo,.parcel-cache,.vite,.nyc_output}/**"
  # What a project keeps here is seldom in git, and cannot be built again.
  project-data: { paths: ["./{data,db,database,pgdata,uploads,media,storage,backup,backups}"] }
  # What an agent makes to try something out, or a tool makes again.
  scratch:
    paths:
      - "{tmp*,temp*,.*,_*,*_tmp,*-tmp,scratch*,repro*,*repro,debug*,demo*,sandbox*,playground*,dummy*}/**"
      - "{test_*,test-*,testapp,testproj*,*_test,*-test,vendor,generated,gen}"
    except: ["templates/**"]
  git-store:
    paths: [.git, ".git/{objects,refs,logs,modules,worktrees,lfs,reftable}/**", ".git/{HEAD,index,packed-refs}"]
    except: [".git/**/*.lock", ".git/objects/**/tmp_*"]
