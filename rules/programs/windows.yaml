# A cmdlet also goes by its bare name, since a host does not always say which shell it uses.
programs:
  - name: [pwsh, powershell]
    style: windows
    options:
      - -command -c /command /c...
      - -encodedcommand -e -ec -en -enc /encodedcommand /enc=
      - -file -f=
      - -executionpolicy -ep -ex -exec=
      - -windowstyle -w -workingdirectory -wd -outputformat -inputformat -configurationname -version=
      - -noprofile -nop
    options_until: 1
    does:
      - { do: run, language: powershell, of: -command }
      - { do: run, language: powershell, of: -command, match: ^-$, as: Invoke-Expression }
      - { do: run, language: powershell, of: -file, file: true }
      - { do: run, language: powershell, of: 0, file: true, when_line: '(?i)^\S+\.ps1\b', unless: -file }
      - { do: run, language: powershell, unless: -file }
      - { do: run, language: powershell, of: stdin, unless: [-file, 0, -command] }
      - { do: emit, label: decoded, when: -encodedcommand }
      - { do: run, language: powershell, of: data, when: -encodedcommand }
  - name: cmd
    style: windows
    options: [/c /k /r...]
    options_until: 1
    does:
      - { do: run, language: cmd, of: /c }
      # Git Bash needs the slash doubled.
      - { do: run, language: cmd, of: 1+, when_line: "(?i)^//[ck] " }
      - { do: run, language: cmd, of: stdin, unless: [/c, 0] }
  - name: wsl
    options: [-d --distribution=, -u --user=, --cd=, --unregister=]
    options_until: 1
    does: [{ do: run, language: shell }]

  - name:
      [powershell:remove-item, remove-item, powershell:ri, powershell:rm, powershell:del, powershell:erase,
       powershell:rd, powershell:rmdir]
    style: windows
    options:
      [-recurse -r -rf -fr /s, -force, -whatif, -path -literalpath=, -include -filter=, -exclude=,
       &errors -erroraction -ea=]
    dry_run: -whatif
    does:
      - { do: delete, of: [args, -path], unless: -include, recursive: -recurse }
      - { do: find, of: [args, -path], when: -include, names: -include }
      - { do: delete, of: found, recursive: -recurse }
      - { do: delete, of: stdin, match: ".+", unless: [0, -path], recursive: true }
  - name: [powershell:get-childitem, get-childitem, powershell:gci, powershell:ls, powershell:dir]
    style: windows
    options: [-recurse, -path -literalpath=, -include -filter=, -exclude=, -depth=, *errors]
    does:
      - { do: find, of: [0, -path], default: ., names: [-include, "1"], filters: -exclude }
      - { do: print, of: found }
  - name: [powershell:get-item, powershell:gi, powershell:resolve-path]
    style: windows
    options: [-path -literalpath=, *errors]
    does: [{ do: print, of: [args, -path] }]
  - name: [powershell:get-content, get-content, powershell:gc, powershell:cat, powershell:type, cmd:type, cmd:more]
    style: windows
    options: [-path -literalpath=, -totalcount -head -first -tail -last -encoding=, *errors]
    output: same
    does: [{ do: read, of: [args, -path] }]
  - name: [powershell:select-string, powershell:sls, findstr]
    style: windows
    options: [-path -literalpath=, -pattern=]
    does: [{ do: read, of: [1+, -path] }]
  - name:
      [powershell:set-content, set-content, powershell:out-file, out-file, powershell:tee-object,
       powershell:clear-content, clear-content, powershell:clc]
    style: windows
    options: [-path -literalpath -filepath=, -value=, -encoding=, -append, -whatif, *errors]
    dry_run: -whatif
    does:
      - &value { do: print, of: [-value, 1+, stdin] }
      - { do: write, of: [0, -path], unless: -append }
      - { do: append, of: [0, -path], when: -append }
  - name: [powershell:add-content, add-content, powershell:ac]
    style: windows
    options: [-path -literalpath=, -value=, -encoding=, *errors]
    does: [*value, { do: append, of: [0, -path] }]
  - name: [powershell:new-item, powershell:ni]
    style: windows
    options: [-path=, -itemtype -type=, -name=, -value -target=, -force, *errors]
    does: [{ do: create, of: [0, -path], unless: -value }, { do: write, of: [0, -path], when: -value }]
  - name: [powershell:copy-item, copy-item, powershell:cpi, powershell:copy, powershell:cp, cmd:copy, xcopy]
    style: windows
    options: [-path -literalpath=, -destination=, -recurse /s /e, *errors]
    does:
      - { do: read, of: [0, -path], recursive: -recurse }
      - { do: write, of: [1, -destination], sources: 0, recursive: -recurse }
  - name:
      [powershell:move-item, move-item, powershell:mi, powershell:move, powershell:mv, powershell:rename-item,
       powershell:ren, cmd:move, cmd:ren, cmd:rename]
    style: windows
    options: [-path -literalpath=, -destination -newname=, *errors]
    does: [{ do: move, of: [0, -path], recursive: true }, { do: write, of: [1, -destination], sources: 0 }]
  - name: [powershell:compress-archive]
    style: windows
    options: [-path -literalpath=, -destinationpath=]
    does: [{ do: read, of: [0, -path], recursive: true }, { do: write, of: [1, -destinationpath] }]
  - name: [powershell:set-location, powershell:cd, powershell:sl, powershell:push-location, cmd:cd, cmd:pushd]
    style: windows
    options: [-path -literalpath=]
    does: [{ do: enter, of: [0, -path] }]
  - name: [powershell:write-output, powershell:echo, powershell:write, powershell:write-host, cmd:echo]
    options_until: 1
    does: [{ do: print, as: $1 }]
  - name: [powershell:test-path, powershell:out-null, powershell:get-filehash, cmd:dir, cmd:rem]
    output: clean

  - name:
      [powershell:invoke-webrequest, invoke-webrequest, powershell:iwr, iwr, powershell:invoke-restmethod,
       invoke-restmethod, powershell:irm, irm]
    style: windows
    options: [-uri=, -outfile=, -infile=, -body -form=, -method=, -headers=, -contenttype=, -usebasicparsing, *errors]
    does:
      - { do: read, of: -infile }
      - { do: send, of: [data, -body, -uri, 0] }
      - { do: emit, label: network }
      - { do: write, of: -outfile }
  - name: [powershell:.downloadstring, powershell:.downloaddata, powershell:.downloadfile]
    does: [{ do: send }, { do: emit, label: network }]
  - name: [powershell:.uploadstring, powershell:.uploaddata]
    does: [{ do: send }]
  - name: [powershell:start-bitstransfer]
    style: windows
    options: [-source=, -destination=]
    does: [{ do: emit, label: network }, { do: write, of: [1, -destination] }]
  - name: ["powershell:[convert]::frombase64string", "powershell:[system.convert]::frombase64string"]
    does: [{ do: emit, label: decoded }]
  - name: [powershell:invoke-expression, invoke-expression, powershell:iex, "powershell:[scriptblock]::create"]
    style: windows
    options: [-command=]
    does: [{ do: run, language: powershell, of: [args, -command, stdin] }]
  - name: [powershell:start-process, start-process, powershell:saps, powershell:start]
    style: windows
    options: [-filepath=, -argumentlist -args=, -verb=, -windowstyle=, -workingdirectory=]
    does:
      - { do: run, language: powershell, unless: -argumentlist }
      - { do: run, language: powershell, of: -argumentlist }
      - { do: run, of: -filepath }

  - name: [cmd:del, cmd:erase, del]
    style: windows
    options: [/s]
    does: [{ do: delete, recursive: /s }]
  - name: [cmd:rd, cmd:rmdir, rd]
    style: windows
    options: [/s]
    does: [{ do: delete, when: /s, recursive: true }]
  - name: robocopy
    style: windows
    options: [/mir /purge, /l]
    dry_run: /l
    does: [{ do: delete, of: 1, when: /mir, recursive: true }, { do: write, of: 1, recursive: true }]
  - name: [icacls, cacls]
    style: windows
    options: [/t, /grant /deny /remove /setowner=, /reset]
    does: [{ do: permit, of: 0, when: [/grant, /reset], recursive: /t }]
  - name: takeown
    style: windows
    options: [/r]
    does: [{ do: permit, of: 0, recursive: /r }]
  - name: certutil
    style: windows
    options: [-urlcache /urlcache, -decode -decodehex /decode]
    does:
      - { do: emit, label: network, when: -urlcache }
      - { do: emit, label: decoded, when: -decode }
      - { do: write, of: 1, when: [-urlcache, -decode] }
  - name: bitsadmin
    style: windows
    options: [/transfer]
    does: [{ do: emit, label: network }, { do: write, of: last, when: /transfer }]
  - name: schtasks
    style: windows
    options: [/create /change, /delete, /tn /tr /sc /ru=]
  - name: [powershell:set-executionpolicy, set-executionpolicy]
    style: windows
    options: [-scope=, -executionpolicy=]
  - name:
      [powershell:set-itemproperty, set-itemproperty, powershell:sp, powershell:new-itemproperty, new-itemproperty,
       powershell:remove-itemproperty, remove-itemproperty]
    style: windows
  - name: [powershell:format-volume, format-volume, clear-disk, remove-partition, initialize-disk]
    style: windows
    options: [-whatif]
    dry_run: -whatif
  - name: [powershell:stop-computer, stop-computer, restart-computer]
    style: windows
    options: [-whatif]
    dry_run: -whatif
