programs:
  - name: [psql, pgcli, vsql, ysqlsh]
    options: [-c --command=, -f --file=, -d --dbname=, -h --host=, -p --port=, -U --username=, -v --set=, -F=, -P=, -o=]
    does:
      - { do: query, language: sql, of: [-c, stdin], undoes_schema: true }
      - { do: query, language: sql, of: -f, file: true, undoes_schema: true }
      - { do: query, language: sql, of: [-c, stdin], match: '(?m)^\s*\\ir? +([^\s;]+)', file: true }
      - { do: run, language: shell, of: [-c, stdin], match: '(?m)^\s*\\!(.+)' }
  - name: [mysql, mariadb, mycli, mysqlsh]
    options: [-e --execute=, --init-command=, -u --user=, -h --host=, -P --port=, -D --database=, -p --password=?, -S=]
    does:
      - { do: query, language: sql, of: [-e, --init-command, stdin] }
      - { do: query, language: sql, of: [-e, stdin], match: '(?im)^\s*source +([^\s;]+)', file: true }
      - { do: run, language: shell, of: [-e, stdin], match: '(?m)^\s*(?:\\!|system )(.+)' }
  - name: [mysqladmin, mariadb-admin]
    options: [-u --user=, -h --host=, -P --port=, -p --password=?, -S --socket=]
  - name: [sqlite3, sqlite, duckdb, litecli]
    style: go
    options: [-cmd -c -s -e=, -init -f=, -separator=, -nullvalue=, -readonly]
    does:
      - { do: query, language: sql, of: [-cmd, stdin], undoes_schema: true }
      - { do: query, language: sql, of: 1+, match: (?s).+, undoes_schema: true }
      - { do: query, language: sql, of: -init, file: true }
      - { do: query, language: sql, of: [1+, -cmd, stdin], match: '(?m)^\.read +(\S+)', file: true }
      - { do: run, language: shell, of: [1+, -cmd, stdin], match: '(?m)^\.(?:shell|system) (.+)' }
  - name: [sqlcmd, osql, mssql-cli]
    options: [-Q -q --query=, -i --input-file=, -S=, -U=, -P=, -d=]
    does: &by-query-or-input
      - { do: query, language: sql, of: [--query, stdin] }
      - { do: query, language: sql, of: --input-file, file: true }
  - name: [clickhouse-client, clickhouse, snowsql, snow]
    options: [-q --query=, -f --filename --queries-file --input-file=, -h --host=, -u --user=, -d --database=, -c=]
    does: *by-query-or-input
  - name: [cqlsh, cockroach, trino, presto, hive, beeline, spark-sql, impala-shell]
    options: [-e --execute --query=, -f --file --input-file=, -u=, -p=, -k=, --url=, --host=]
    does: *by-query-or-input
  - name: usql
    options: [-c --command --query=, -f --file --input-file=]
    does: *by-query-or-input
  - name: [sqlplus, isql, db2]
    does: [{ do: query, language: sql, of: [args, stdin] }, { do: query, language: sql, match: ^@(.+), file: true }]
  - name: influx
    style: go
    options: [-execute=, -host=, -database=]
    does: [{ do: query, language: sql, of: [-execute, stdin] }]
  - name: bq
    options: [--project_id=, --dataset_id=, --location=, --format=, --dry_run]
    dry_run: --dry_run
    commands:
      query: { does: [{ do: query, language: sql, of: [args, stdin] }] }
  - name: turso
    commands:
      db:
        commands:
          shell: { does: [{ do: query, language: sql, of: [1+, stdin] }] }
  - name: pg_restore
    options: [-c --clean, -d --dbname=, -f --file=, -h --host=, -p --port=, -U --username=]

  - name: [redis-cli, valkey-cli, keydb-cli]
    options: [-h=, -p=, -a --pass=, -n=, -u=, -s=, -r=, -i=, -d=, --user=, --cacert=, --cert=, --key=, --pattern=]
    options_until: 1
    does: [{ do: query, language: redis, of: [args, stdin] }]
  - name: [mongosh, mongo]
    options: [--eval=, -f --file=, --host=, --port=, -u --username=, -p --password=]
    does:
      - { do: query, language: mongo, of: [--eval, stdin] }
      - { do: query, language: mongo, of: [args, -f], match: '.+\.js$', file: true }
  - name: cypher-shell
    options: [-a --address=, -u --username=, -p --password=, -d --database=]
    does: [{ do: query, language: cypher, of: [args, stdin] }]
  - name: etcdctl
    options: [--endpoints=, --cacert=, --cert=, --key=, --user=]
  - { name: consul, style: go, options: [-recurse, -http-addr -token -datacenter=] }
  - name: nodetool
    options: [-h --host=, -p --port=, -u --username=]
  - name: rabbitmqctl
    options: [-n --node=, -p --vhost=]

  - name: prisma
    options: [--schema=, --config=, --url=, --file=]
    commands:
      db:
        commands:
          execute:
            does: [{ do: query, language: sql, of: stdin }, { do: query, language: sql, of: --file, file: true }]
  - { name: mix, environment: [MIX_ENV] }
  - name: [rails, rake]
    environment: [RAILS_ENV]
    options: [-n --dry-run, -T --tasks, -D --describe, -e --environment=]
    dry_run: [--dry-run, --tasks, --describe]
    commands:
      runner r: { does: [{ do: query, language: orm, of: [args, stdin] }] }
      dbconsole db: { does: [{ do: query, language: sql, of: stdin }] }
  - name: [django-admin, manage.py, django]
    options: [--settings=, --database=, --plan]
    dry_run: --plan
    commands:
      shell: { options: [-c --command=], does: [{ do: query, language: orm, of: [-c, stdin] }] }
      dbshell: { does: [{ do: query, language: sql, of: stdin }] }
  - name: alembic
    options: [-c --config=, -n --name=, -x=, --sql]
    dry_run: --sql
  - name: [sequelize, sequelize-cli]
    options: [--env=, --config=, --url=]
  - name: [typeorm, typeorm-ts-node-commonjs, typeorm-ts-node-esm]
    options: [-d --dataSource=]
    commands:
      query: { does: [{ do: query, language: sql }] }
  - name: knex
    options: [--env=, --knexfile=, --cwd=]
  - name: dbmate
    options: [-u --url=, -e --env=, -d --migrations-dir=]
  - name: [migrate, goose]
    style: go
    options: [-path=, -database=, -source=, -dir=, -table=]
  - name: sail
    options_until: 1
    does: [{ do: run, when_line: "^(artisan|php) ", where: container }]
  - name: artisan
    options: [--env=, --database=, --pretend]
    dry_run: --pretend
    commands:
      tinker: { options: [--execute=], does: [{ do: query, language: orm, of: [--execute, stdin] }] }
