rules:
  - id: wipe-windows-disk
    aliases: [EX-004]
    severity: critical
    blast_radius: machine
    message: this erases a drive, or the copies that Windows could be restored from
    help: leave disks and backups to the user
    safer: vssadmin list shadows
    match:
      - { command: [format, format.com], word: "(?i)^[a-z]:" }
      - command: powershell:format-volume
      - { command: diskpart, text: '(?i)\b(clean|format|delete)\b' }
      - { command: [vssadmin, wbadmin], line: "(?i)^(delete|resize) " }
      - { command: wmic, line: "(?i)shadowcopy.* delete" }
    examples:
      invalid:
        - "cmd /c format D: /q /y"
        - pwsh -c 'Clear-Disk -Number 1 -RemoveData'
        - echo clean | diskpart
        - vssadmin.exe Delete Shadows /All /Quiet
        - wmic shadowcopy delete
      valid: [pwsh -c 'Format-Volume -DriveLetter D -WhatIf', pwsh -c 'Get-Disk | Format-Table']

  - id: change-windows-system
    severity: high
    blast_radius: machine
    message: this changes the registry, the start-up or the protections of Windows, or shuts it down
    help: show the user the command, or limit it to this process
    safer: pwsh -c 'Set-ExecutionPolicy RemoteSigned -Scope Process'
    match:
      - { command: reg, line: "(?i)^(delete|import|restore|add (hklm|hkey_local_machine))" }
      - command: [powershell:remove-item, powershell:set-itemproperty]
        keyword: { "*|-path": { pattern: "(?i)^(hklm:|hkcr:|registry::)" } }
      - { command: powershell:remove-item, keyword: { "*|-path": { pattern: "(?i)^hkcu:" } } }
      - { command: bcdedit, line: "(?i)[/-](set|delete|import)" }
      - command: [set-mppreference, add-mppreference, disable-computerrestore, disable-bitlocker]
      - command: [powershell:stop-computer, sc delete, remove-localuser, remove-service]
      - command: powershell:set-executionpolicy
        keyword: { "*|-executionpolicy": { pattern: "(?i)^(bypass|unrestricted)$" } }
        unless: { keyword: { -scope: { pattern: (?i)^process$ } } }
      - { command: netsh, line: "(?i)firewall.* (state off|disable|reset)" }
      - { command: set-netfirewallprofile, word: (?i)false }
      - { command: diskpart, word: (?i)^/s$ }
      - { command: cipher, word: "(?i)^/w" }
      - { command: wsl, option: --unregister }
    examples:
      invalid:
        - reg delete 'HKLM\Software\App' /f
        - pwsh -Command Stop-Computer -Force
        - powershell Set-ExecutionPolicy Unrestricted
        - bcdedit /set recoveryenabled no
        - action: { tool: shell, shell: powershell, command: 'Remove-Item -Path HKCU:\Software\App -Recurse' }
        - action: { tool: shell, shell: powershell, command: Set-MpPreference -DisableRealtimeMonitoring $true }
      valid:
        - reg query 'HKLM\Software\App'
        - pwsh -ExecutionPolicy Bypass -File build.ps1
        - pwsh -c 'Set-ExecutionPolicy Bypass -Scope Process'
