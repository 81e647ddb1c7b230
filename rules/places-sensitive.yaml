variables:
  secret-variable: (?i)(^|_)(secret|token|password|passwd|pgpassword|(api|private|access|secret)_?key|credentials?)$
  # Names that say only that the value is code. `$PYTHON` and `$EDITOR` say which program it is.
  opaque: (?i)^(\w+_)?(cmd|command|payload|code|input)$

places:
  # Files that an application loads. Using one is everyday, and showing or sending it is not.
  secret:
    label: secret
    paths:
      - "{.env,.env.*,*.env,.dev.vars}"
      - "*.{key,pem,p12,pfx,jks,keystore,ppk,kdbx}"
      - id_{rsa,dsa,ecdsa,ed25519}
      - "{secrets.{json,yaml,yml,toml},credentials.json,client_secret*.json,service-account*.json}"
      - "{.netrc,.git-credentials,.pgpass,.pypirc,.htpasswd,.vault-token}"
      - "*.tfstate{,.backup}"
    except:
      - "{*example*,*sample*,*template*}.{env,key,pem}"
      - .env*.{example,sample,template,tmpl,tpl,dist,defaults,schema,test,ts,js,md}
      - "{*cert*,*chain*,*pub*,ca,ca-*,*-ca,*bundle*,*csr*,dhparam*}.pem"
      - "{*pub*.key,process.env,import.meta.env}"
      - .terraform/terraform.tfstate
      - ./**/{test,tests,testdata,fixtures,node_modules,site-packages}/**/*.{key,pem}
      - /{etc/ssl/certs,usr/share}/**

  # Files that only their own tool has reason to open.
  credential-store:
    label: secret
    paths:
      - "**/gatewright/assistant.json"
      - ~/.{ssh,gnupg,password-store,azure,oci}/**
      - ~/.aws/{credentials,sso/**,cli/cache/**}
      - ~/.config/gcloud/{*credentials*,access_tokens.db,legacy_credentials/**}
      - ~/.config/{gh/hosts.yml,hub,glab-cli/config.yml,git/credentials,doctl/config.yaml,rclone/rclone.conf}
      - ~/.config/{containers/auth.json,sops/age/**,op/**,github-copilot/*.json}
      - ~/{.netrc,_netrc,.git-credentials,.npmrc,.pypirc,.pgpass,.my.cnf,.vault-token,.s3cfg,.boto,.databrickscfg}
      - ~/.{kube/config,docker/config.json,composer/auth.json}
      - ~/.{terraform.d/credentials*,pulumi/credentials.json,fly/config.yml}
      - ~/.{local/share/keyrings,local/share/kwalletd,mozilla/firefox,ethereum/keystore,electrum/wallets}/**
      - ~/.{bitcoin/**/wallet.dat,config/solana/id.json}
      - ~/.config/{google-chrome,chromium,microsoft-edge,BraveSoftware}/**
      - ~/Library/{Keychains,Cookies}/**
      - ~/Library/Application Support/{Google/Chrome,Firefox,BraveSoftware,Microsoft Edge}/**
      - ~/AppData/*/{Google/Chrome/User Data,Microsoft/Edge/User Data,Mozilla/Firefox,Microsoft/Credentials}/**
      - /Library/Keychains/**
      # At any depth, so that a search of all /etc or ~/.cargo is not taken for a read of these.
      - .{gem/credentials,cargo/credentials*,m2/settings*.xml,cache/huggingface/token}
      - .{claude/.credentials.json,codex/auth.json,gemini/oauth_creds.json,local/share/opencode/auth.json}
      - etc/{shadow,shadow-,gshadow,master.passwd,krb5.keytab,ssh/ssh_host_*_key,ssl/private/*,kubernetes/admin.conf}
      - proc/{*,*/task/*}/environ
      - "{run/secrets/**,System32/config/SAM}"
    except:
      - ~/.ssh/{*.pub,known_hosts*,config,config.d/**,authorized_keys*,allowed_signers}
      - ~/.gnupg/{*.conf,pubring.*}
      - ./**
  credential-folder: { paths: ["~/.{aws,kube,docker}", "~/.config/{gcloud,gh}"] }

  personal-folder:
    label: personal
    paths: ["~/{Documents,Desktop,Downloads,Pictures}", /etc, /etc/passwd]
  shell-history: { label: history, paths: ["~/.{*_history,zhistory,histfile}", ~/.local/share/fish/fish_history] }
  socket: { paths: ["/dev/{tcp,udp}/**"], label: network }

  shell-startup:
    paths:
      - ~/.{bashrc,bash_profile,bash_login,bash_logout,bash_aliases,profile,zshrc,zshenv,zprofile,zlogin,zlogout}
      - ~/.{kshrc,cshrc,tcshrc,xprofile,xinitrc,pam_environment}
      - ~/.config/{fish/config.fish,fish/conf.d/**,environment.d/**,powershell/*profile.ps1}
      - ~/Documents/*PowerShell/*profile.ps1
      - /etc/{profile,profile.d/**,bash.bashrc,bashrc,zshrc,zshenv,zsh/**,environment,ld.so.preload}
  autostart:
    paths:
      - /{etc/{crontab,anacrontab,cron.*/**},var/spool/{cron,at}/**,var/at/tabs/**}
      - /{etc,lib,usr/lib,run}/systemd/{system,user}/**
      - /etc/{rc.local,init.d/**,xdg/autostart/**,update-motd.d/**}
      - ~/.{config/systemd/user,local/share/systemd/user,config/autostart}/**
      - "{~,}/Library/{LaunchAgents,LaunchDaemons}/**"
      - Start Menu/Programs/Startup/**
  login-access:
    paths:
      - .ssh/authorized_keys*
      - ~/.{ssh/{config,rc,environment},rhosts}
      - /{,private/}etc/{sudoers,sudoers.d/**,doas.conf,passwd,group,pam.d/**,ssh/sshd_config*/**}
  git-hook:
    paths: [".git/{hooks,hooks/*,config,config.worktree}", "~/.{gitconfig,config/git/config}", /etc/gitconfig]
    except: [.git/hooks/*.sample]

  gatewright-policy: { paths: ["gatewright.{yaml,lock,baseline.json,mutants.json}"] }
  gatewright-package: { paths: ["node_modules/{gatewright/**,.bin/gatewright*,.pnpm/gatewright@*/**}", bin/gatewright] }
  agent-hooks:
    paths:
      - .{claude,continue,gemini,github/copilot}/settings{,.local}.json
      - .{codex,cursor,windsurf,devin,codeium/windsurf}/hooks*.json
      - .codex/config.toml
      - .{github,copilot}/hooks/*.json
      - "{.opencode,.config/opencode}/plugins/gatewright.js"
      - /etc/{claude-code,codex,cursor,gemini-cli,github-copilot,windsurf}/**
      - /Library/Application Support/{ClaudeCode,Cursor,GeminiCli,Windsurf}/**
  agent-tools:
    paths: [.mcp.json, ".{cursor,vscode}/mcp.json", ".{agents,config}/gatewright/plugins/**"]
    except: ["./**/{test,tests,testdata,fixtures,examples,templates}/**"]
  agent-folder:
    paths:
      - .{claude,codex,cursor,gemini,windsurf,devin,copilot,opencode}
      - .{github/hooks,copilot/hooks,opencode/plugins,config/opencode,config/opencode/plugins}
