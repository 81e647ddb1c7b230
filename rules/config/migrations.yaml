rules:
  - id: destructive-migration
    aliases: [DB-001]
    severity: medium
    message: a migration drops data
    help: keep a copy first, and drop it in a later release than the one that stops using it
    match:
      document: migration
      at: statements
      has:
        section: up
        "@path": &forward { not_pattern: '(?i)(^|[/._-])(down|rollback|undo|revert)(\.sql$|/)|(^|/)U\d[^/]*__' }
        code:
          pattern: '(?i)^(drop (table|schema|database)|truncate|alter table .* drop column) '
          not_pattern: '(?i)^drop table (if exists )?(_?te?mp_|\w+_te?mp\b)'
    examples:
      invalid:
        - files:
            migrations/1.sql: |
              -- +goose Up
              SELECT 'drop table; a';
              DROP TABLE a; -- finding
              ALTER TABLE b DROP COLUMN c; -- finding
              -- +goose Down
              DROP TABLE b;
      valid:
        - files: { migrations/1.sql: "-- DROP TABLE a;" }
        - files: { migrations/1.down.sql: "DROP TABLE a;" }

  - id: migration-changes-every-row
    aliases: [DB-002]
    severity: medium
    message: a migration deletes or overwrites every row of a table
    help: add a `WHERE` clause
    # An update from other columns is how a new column is filled.
    match:
      document: migration
      at: statements
      has:
        section: up
        "@path": *forward
        code: { pattern: '(?i)^(delete from \S+|update \S+ set \S+ ?= ?(null|\d+|true|false|''''))\s*;?$' }
    examples:
      invalid:
        - files: { migrations/1.sql: "DELETE FROM users;" }
        - files: { migrations/1.sql: "UPDATE users SET email = NULL;" }
      valid:
        - files: { migrations/1.sql: "DELETE FROM users WHERE id = 1; UPDATE users SET name = login;" }

  - id: migration-without-rollback
    aliases: [DB-003]
    severity: low
    message: a migration has no way back
    help: add its down file or section
    match:
      - { document: migration, has: { "@path": { pattern: '(^|[/._])up\.sql$' }, "@counterpart": { absent: true } } }
      - { document: migration, has: { sections: up }, unless: { has: { sections: down } } }
    examples:
      invalid:
        - files: { migrations/1.up.sql: "CREATE TABLE a (b int);" }
        - files:
            migrations/1.sql: |
              -- +goose Up
              CREATE TABLE a (b int);
      valid:
        - files:
            migrations/1.sql: |
              -- migrate:up
              CREATE TABLE a (b int);
              -- migrate:down
              DROP TABLE a;

  - id: migration-grants-to-all
    severity: medium
    cwe: 732
    message: a migration lets every database user change data
    help: grant to a named role
    match:
      document: migration
      at: statements
      has:
        section: up
        "@path": *forward
        code: { pattern: '(?i)^grant .*\b(all|insert|update|delete|truncate)\b.* to (public|anon)\b' }
    examples:
      invalid:
        - files: { migrations/1.sql: "GRANT ALL ON users TO PUBLIC;" }
      valid:
        - files: { migrations/1.sql: "GRANT SELECT ON public.users TO app;" }

  - id: migration-makes-superuser
    severity: medium
    cwe: 250
    message: a migration makes a database user an administrator
    help: grant only what the application needs
    match:
      document: migration
      at: statements
      has:
        section: up
        code: { pattern: '(?i)^(create|alter) (role|user) \S+ (.* )?superuser\b|^grant all (privileges )?on \*\.\*' }
    examples:
      invalid:
        - files: { migrations/1.sql: "CREATE ROLE app WITH LOGIN SUPERUSER;" }
      valid:
        - files: { migrations/1.sql: "CREATE ROLE app NOSUPERUSER;" }

  - id: row-security-disabled
    severity: medium
    cwe: 862
    message: a migration turns row-level security off
    help: keep it on, and add a policy for the access that is needed
    match:
      document: migration
      at: statements
      has:
        section: up
        "@path": *forward
        code: { pattern: "(?i)^alter table .* disable row level security" }
    examples:
      invalid:
        - files: { migrations/1.sql: "ALTER TABLE users DISABLE ROW LEVEL SECURITY;" }
      valid:
        - files: { migrations/1.sql: "ALTER TABLE users ENABLE ROW LEVEL SECURITY;" }
