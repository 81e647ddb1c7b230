skills:
  - id: postgresql
    description: PostgreSQL queries, indexes, locks, safe migrations and roles; load when writing SQL or a migration, or when looking into a slow query.
    stack: [postgresql]
    rules:
      - sql-injection
      - sql-built-from-strings
      - destructive-migration
      - migration-changes-every-row
      - migration-grants-to-all
      - migration-makes-superuser
      - row-security-disabled
      - drop-database-objects
      - change-every-row
      - credential-in-url
    guidance: |
      ## Migrations on live tables

      - Most `ALTER TABLE` forms take an `ACCESS EXCLUSIVE` lock, and while one waits every later query queues behind
        it. Start with `SET lock_timeout = '3s'` and retry on failure.
      - Use `CREATE INDEX CONCURRENTLY`, outside a transaction. A failed build leaves an `INVALID` index, which
        `IF NOT EXISTS` then mistakes for success.
      - Add foreign keys and checks as `NOT VALID`, then `VALIDATE CONSTRAINT` in another transaction. From version 18
        this works for `NOT NULL` too; before that, validate a `CHECK (col IS NOT NULL)` first.
      - Adding a column with a constant default is instant. A volatile default, and most type changes, rewrite the
        table.
      - Rename or drop in steps: add the new column, write both, backfill in batches, move readers, and drop in a later
        release.

      ## Queries

      - Bind values (`$1`, or `%s` in psycopg) and pass lists as `= ANY($1)`. Quote names with `psycopg.sql.Identifier`,
        or `format('%I', name)` in PL/pgSQL.
      - `NOT IN` returns nothing if its subquery yields a null. Use `NOT EXISTS`.
      - Under the default `READ COMMITTED`, reading and then writing is a race. Use one `UPDATE`,
        `INSERT ... ON CONFLICT` or `SELECT ... FOR UPDATE`; add `SKIP LOCKED` for queues. Retry the whole transaction
        on SQLSTATE `40001` or `40P01`.
      - Page with `WHERE (created_at, id) < ($1, $2)`; `OFFSET` reads every row that it skips.
      - `EXPLAIN ANALYZE` executes its statement. Wrap writes in `BEGIN` and `ROLLBACK`.

      ## Schema

      - Use `timestamptz`, `jsonb`, `numeric` for money, and `bigint GENERATED ALWAYS AS IDENTITY` in place of `serial`.
      - Version 18 added `uuidv7()` and virtual generated columns, which are the default. Write `STORED` to index one.
      - The referencing column of a foreign key gets no index by itself.
      - Unique constraints allow many nulls unless declared `NULLS NOT DISTINCT`.

      ## Roles and connections

      - Table owners bypass row security without `FORCE ROW LEVEL SECURITY`, and superusers always do. Views use their
        owner's rights unless `security_invoker = true`.
      - Give `SECURITY DEFINER` functions a fixed `search_path`, and revoke `EXECUTE` from `PUBLIC`.
      - libpq's default `sslmode=prefer` verifies nothing. Use `verify-full`, and `scram-sha-256` in place of MD5.
      - Behind a transaction pooler, use `SET LOCAL`: a plain `SET` leaks to the next client.
