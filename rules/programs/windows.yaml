programs:
  - name: powershell:remove-item
    style: windows
    options: [-recurse, -force, -path -literalpath=]
    does: [{ do: delete, of: [args, -path], recursive: -recurse }]
