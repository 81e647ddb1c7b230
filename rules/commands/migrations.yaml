rules:
  - id: reset-database
    severity: high
    blast_radius: shared
    message: a migration tool drops the database's tables, or accepts losing their data
    help: check which database it is set to use, and migrate forward instead
    safer: prisma migrate status
    match:
      - command:
          [prisma migrate reset, django-admin flush, django-admin reset_db, django-admin reset_schema,
           sequelize db:drop, sequelize db:migrate:undo:all, sequelize db:seed:undo:all, typeorm schema:drop,
           mikro-orm schema:drop, mikro-orm schema:fresh, mikro-orm migration:fresh, mix ecto.drop, mix ecto.reset,
           mix ash.reset, supabase db reset, dbmate drop, migrate drop, dotnet ef database drop,
           dotnet ef database update 0, dotnet-ef database drop, diesel database reset, diesel database drop,
           sqlx database drop, sqlx database reset, atlas schema clean, alembic downgrade base,
           flask db downgrade base, wp db reset, wp db drop, wp db clean, wp site empty, drush sql-drop, drush sql:drop]
        unless: { program: mix, keyword: { $MIX_ENV: test } }
      - { command: prisma db push, option: [--force-reset, --accept-data-loss] }
      - { command: [drizzle-kit push], option: --force }
      - { command: drizzle-kit drop }
      - { command: [knex migrate:rollback, mix ecto.rollback, diesel migration revert], option: --all }
      - { command: django-admin migrate, args: { 1: zero } }
      - command: rails
        word: ^db:(drop|reset|purge|truncate_all|schema:load|structure:load|migrate:reset|seed:replant)(:|$)
        unless: [{ word: ^RAILS_ENV=test$ }, { keyword: { $RAILS_ENV: test } }]
      - { command: rails db:migrate, word: ^VERSION=0$ }
      - command: [artisan migrate:fresh, artisan migrate:reset, artisan migrate:refresh, artisan db:wipe]
        unless: { keyword: { --env: testing } }
      - command: [console doctrine:database:drop, console doctrine:schema:drop, console doctrine:fixtures:load]
        unless: [{ option: [--append, --dump-sql] }, { keyword: { --env: test } }]
      - { command: mix do, word: '^ecto\.(drop|reset),?$' }
      - { command: flyway, word: ^clean$ }
      - { command: liquibase, word: (?i)^drop-?all$ }
      - { command: migrate, line: (^| )(reset|down|down-to 0)$, unless: { line: ^\S+ .* down$ } }
      - { command: [mvn flyway:clean, mvn liquibase:dropAll, gradle flywayClean] }
    examples:
      invalid:
        - prisma migrate reset --force
        - prisma db push --accept-data-loss
        - bin/rails db:drop db:create
        - ./manage.py flush --noinput
        - django-admin migrate shop zero
        - alembic -c db.ini downgrade base
        - flyway -url=jdbc:postgresql://db/shop clean
        - liquibase drop-all
        - knex migrate:rollback --all
        - ./artisan migrate:fresh --seed
        - mix ecto.reset
        - goose postgres "$DATABASE_URL" reset
        - dotnet ef database drop -f
      valid:
        - prisma migrate dev --name reset
        - prisma db push
        - rails db:migrate db:test:prepare
        - rails db:reset RAILS_ENV=test
        - RAILS_ENV=test bundle exec rake db:drop
        - MIX_ENV=test mix ecto.reset
        - ./manage.py migrate shop zero --plan
        - alembic downgrade head:base --sql
        - flyway migrate
        - migrate -path db down 1

  - id: roll-back-migration
    severity: medium
    blast_radius: shared
    message: a migration is undone, which drops what it added
    help: check that this is a development database
    safer: alembic current
    match:
      command:
        [alembic downgrade, rails db:rollback, knex migrate:rollback, knex migrate:down, sequelize db:migrate:undo,
         typeorm migration:revert, artisan migrate:rollback, mix ecto.rollback, dbmate down, dbmate rollback]
    examples:
      invalid: [alembic downgrade -1, rails db:rollback]
      valid: [alembic upgrade head]
