programs:
  - name: psql
    options: [-c --command=]
    does: [{ do: query, language: sql, of: [-c, stdin] }]
