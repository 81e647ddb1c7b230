models:
  - name: go-sql
    language: go
    # Connections, transactions and pools take queries in the same way, so each library has one name for them all.
    aliases:
      database/sql.Tx: database/sql.DB
      database/sql.Conn: database/sql.DB
      github.com/jmoiron/sqlx.Tx: github.com/jmoiron/sqlx.DB
      github.com/jmoiron/sqlx.Conn: github.com/jmoiron/sqlx.DB
      github.com/jmoiron/sqlx.Ext: github.com/jmoiron/sqlx.DB
      github.com/jmoiron/sqlx.ExtContext: github.com/jmoiron/sqlx.DB
      github.com/jmoiron/sqlx.DB.DB: database/sql.DB
      github.com/jackc/pgx.Tx: github.com/jackc/pgx.Conn
      github.com/jackc/pgx/pgxpool.Pool: github.com/jackc/pgx.Conn
      github.com/jackc/pgx/pgxpool.Conn: github.com/jackc/pgx.Conn
    returns:
      database/sql.DB:
        [database/sql.Open, database/sql.OpenDB, database/sql.DB.Begin, database/sql.DB.BeginTx, database/sql.DB.Conn,
         github.com/jmoiron/sqlx.DB.Begin, github.com/jmoiron/sqlx.DB.BeginTx]
      github.com/jmoiron/sqlx.DB:
        [github.com/jmoiron/sqlx.Open, github.com/jmoiron/sqlx.MustOpen, github.com/jmoiron/sqlx.Connect,
         github.com/jmoiron/sqlx.MustConnect, github.com/jmoiron/sqlx.ConnectContext, github.com/jmoiron/sqlx.NewDb,
         github.com/jmoiron/sqlx.DB.Beginx, github.com/jmoiron/sqlx.DB.BeginTxx, github.com/jmoiron/sqlx.DB.MustBegin,
         github.com/jmoiron/sqlx.DB.MustBeginTx, github.com/jmoiron/sqlx.DB.Connx, github.com/jmoiron/sqlx.DB.Unsafe]
      github.com/jackc/pgx.Conn:
        [github.com/jackc/pgx.Connect, github.com/jackc/pgx.ConnectConfig, github.com/jackc/pgx.Conn.Begin,
         github.com/jackc/pgx.Conn.BeginTx, github.com/jackc/pgx.Conn.Acquire, github.com/jackc/pgx/pgxpool.New,
         github.com/jackc/pgx/pgxpool.NewWithConfig, github.com/jackc/pgx/pgxpool.Connect,
         github.com/jackc/pgx/pgxpool.ConnectConfig]
    sinks:
      - kind: sql
        call:
          [database/sql.DB.Query, database/sql.DB.QueryRow, database/sql.DB.Exec, database/sql.DB.Prepare,
           github.com/jmoiron/sqlx.DB.Query, github.com/jmoiron/sqlx.DB.QueryRow, github.com/jmoiron/sqlx.DB.Exec,
           github.com/jmoiron/sqlx.DB.Prepare, github.com/jmoiron/sqlx.DB.Queryx, github.com/jmoiron/sqlx.DB.QueryRowx,
           github.com/jmoiron/sqlx.DB.MustExec, github.com/jmoiron/sqlx.DB.NamedExec,
           github.com/jmoiron/sqlx.DB.NamedQuery, github.com/jmoiron/sqlx.DB.Preparex,
           github.com/jmoiron/sqlx.DB.PrepareNamed, github.com/jackc/pgx.Batch.Queue]
      - kind: sql
        call:
          [database/sql.DB.QueryContext, database/sql.DB.QueryRowContext, database/sql.DB.ExecContext,
           database/sql.DB.PrepareContext, github.com/jmoiron/sqlx.DB.QueryContext,
           github.com/jmoiron/sqlx.DB.QueryRowContext, github.com/jmoiron/sqlx.DB.ExecContext,
           github.com/jmoiron/sqlx.DB.PrepareContext, github.com/jmoiron/sqlx.DB.Get,
           github.com/jmoiron/sqlx.DB.Select, github.com/jmoiron/sqlx.DB.QueryxContext,
           github.com/jmoiron/sqlx.DB.QueryRowxContext, github.com/jmoiron/sqlx.DB.MustExecContext,
           github.com/jmoiron/sqlx.DB.NamedExecContext, github.com/jmoiron/sqlx.DB.NamedQueryContext,
           github.com/jmoiron/sqlx.DB.PreparexContext, github.com/jmoiron/sqlx.DB.PrepareNamedContext,
           github.com/jmoiron/sqlx.MustExec, github.com/jmoiron/sqlx.NamedExec, github.com/jmoiron/sqlx.NamedQuery,
           github.com/jackc/pgx.Conn.Query, github.com/jackc/pgx.Conn.QueryRow, github.com/jackc/pgx.Conn.Exec]
        argument: 1
      - kind: sql
        call:
          [github.com/jmoiron/sqlx.DB.GetContext, github.com/jmoiron/sqlx.DB.SelectContext,
           github.com/jmoiron/sqlx.Get, github.com/jmoiron/sqlx.Select, github.com/jackc/pgx.Conn.Prepare]
        argument: 2
      - { kind: sql, call: [github.com/jmoiron/sqlx.GetContext, github.com/jmoiron/sqlx.SelectContext], argument: 3 }
      # Behind a project's own interface or wrapper, the text itself shows that it is SQL.
      - kind: sql
        call: ["*.Query", "*.QueryRow", "*.Exec", "*.QueryContext", "*.QueryRowContext", "*.ExecContext"]
        argument: [0, 1]
        value: { kind: built, pattern: '(?is)^\s*(select\b.+\bfrom|insert\s+into|update\b.+\bset|delete\s+from)\b' }
        needs_flow: true
    propagators:
      - { call: [github.com/jmoiron/sqlx.In, github.com/jmoiron/sqlx.Named, github.com/jmoiron/sqlx.DB.Rebind], from: 0 }
    sanitizers:
      - call:
          [github.com/lib/pq.QuoteIdentifier, github.com/lib/pq.QuoteLiteral, github.com/jackc/pgx.Identifier.Sanitize]
        for: sql
    examples:
      - |
        package main

        import ("database/sql"; "net/http"; "github.com/jackc/pgx/v5/pgxpool"; "github.com/jmoiron/sqlx"; "github.com/lib/pq")

        type server struct { db *sql.DB; x *sqlx.DB; pool *pgxpool.Pool }

        func (s *server) find(w http.ResponseWriter, r *http.Request) {
          id := r.FormValue("id")
          tx, _ := s.db.Begin()
          tx.ExecContext(r.Context(), id) // finding: sql-injection
          s.x.Get(&user, "SELECT * FROM t WHERE id = "+id) // finding: sql-injection
          s.pool.Query(r.Context(), id) // finding: sql-injection
          s.db.Query("SELECT * FROM t WHERE id = $1", id)
          s.db.Query("SELECT * FROM " + pq.QuoteIdentifier(id))
          query, values, _ := sqlx.In("SELECT * FROM t WHERE id IN (?)", id)
          s.x.Query(s.x.Rebind(query), values...)
          statement, _ := s.db.Prepare("SELECT * FROM t WHERE id = ?")
          statement.Query(id)
        }
      - files:
          go.mod: module example.com/shop
          api/api.go: |
            package api

            import "net/http"

            type Users interface { Find(name string, limit int) }
            type Server struct { users Users }

            func (s *Server) find(w http.ResponseWriter, r *http.Request) { s.users.Find(r.FormValue("name"), 10) }
          store/store.go: |
            package store

            import ("database/sql"; "sync")

            type Store struct { sync.Mutex; db *sql.DB }
          store/users.go: |
            package store

            func (s *Store) Find(name string, limit int) { s.run("SELECT * FROM t WHERE name = " + name) }
            func (s *Store) run(query string) {
              s.db.Query(query) // finding: sql-injection
            }

  - name: go-gorm
    language: go
    aliases:
      github.com/jinzhu/gorm: gorm.io/gorm
    returns:
      gorm.io/gorm.DB:
        [gorm.io/gorm.Open, gorm.io/gorm.DB.Model, gorm.io/gorm.DB.Table, gorm.io/gorm.DB.Where, gorm.io/gorm.DB.Or,
         gorm.io/gorm.DB.Not, gorm.io/gorm.DB.Select, gorm.io/gorm.DB.Omit, gorm.io/gorm.DB.Distinct,
         gorm.io/gorm.DB.Joins, gorm.io/gorm.DB.InnerJoins, gorm.io/gorm.DB.Group, gorm.io/gorm.DB.Having,
         gorm.io/gorm.DB.Order, gorm.io/gorm.DB.Limit, gorm.io/gorm.DB.Offset, gorm.io/gorm.DB.Preload,
         gorm.io/gorm.DB.Scopes, gorm.io/gorm.DB.Unscoped, gorm.io/gorm.DB.Clauses, gorm.io/gorm.DB.Session,
         gorm.io/gorm.DB.WithContext, gorm.io/gorm.DB.Debug, gorm.io/gorm.DB.Begin, gorm.io/gorm.DB.Raw,
         gorm.io/gorm.DB.Count, gorm.io/gorm.DB.Find]
    sinks:
      - kind: sql
        call: [gorm.io/gorm.DB.Raw, gorm.io/gorm.DB.Exec]
      # A struct, map or slice is bound as values. Only a string is taken as SQL.
      - kind: sql
        call:
          [gorm.io/gorm.DB.Where, gorm.io/gorm.DB.Or, gorm.io/gorm.DB.Not, gorm.io/gorm.DB.Select,
           gorm.io/gorm.DB.Distinct, gorm.io/gorm.DB.Table, gorm.io/gorm.DB.Joins, gorm.io/gorm.DB.InnerJoins,
           gorm.io/gorm.DB.Group, gorm.io/gorm.DB.Having, gorm.io/gorm.DB.Order, gorm.io/gorm.DB.Pluck,
           gorm.io/gorm.Expr]
        unless: { value: { kind: [map, list] } }
      - kind: sql
        call:
          [gorm.io/gorm.DB.First, gorm.io/gorm.DB.Last, gorm.io/gorm.DB.Take, gorm.io/gorm.DB.Find,
           gorm.io/gorm.DB.Delete, gorm.io/gorm.DB.FirstOrCreate, gorm.io/gorm.DB.FirstOrInit]
        argument: 1
        unless: { value: { kind: [map, list] } }
        needs_flow: true
    examples:
      - |
        package main

        import ("encoding/json"; "net/http"; "gorm.io/gorm")

        func find(db *gorm.DB, r *http.Request) {
          id := r.FormValue("id")
          db.Model(&User{}).Where("id = ?", id).Order(r.FormValue("sort")) // finding: sql-injection
          db.First(&user, id) // finding: sql-injection
          db.First(&user, "id = ?", id)
          db.Where(&User{Name: id}).Find(&users)
          var filter User
          json.NewDecoder(r.Body).Decode(&filter)
          db.Where(&filter).Find(&users)
        }

  - name: go-squirrel
    language: go
    aliases:
      github.com/Masterminds/squirrel.StatementBuilder: github.com/Masterminds/squirrel.SelectBuilder
      github.com/Masterminds/squirrel.StatementBuilderType: github.com/Masterminds/squirrel.SelectBuilder
      github.com/Masterminds/squirrel.InsertBuilder: github.com/Masterminds/squirrel.SelectBuilder
      github.com/Masterminds/squirrel.UpdateBuilder: github.com/Masterminds/squirrel.SelectBuilder
      github.com/Masterminds/squirrel.DeleteBuilder: github.com/Masterminds/squirrel.SelectBuilder
    returns:
      github.com/Masterminds/squirrel.SelectBuilder:
        [github.com/Masterminds/squirrel.Select, github.com/Masterminds/squirrel.Insert,
         github.com/Masterminds/squirrel.Update, github.com/Masterminds/squirrel.Delete,
         github.com/Masterminds/squirrel.SelectBuilder.Select, github.com/Masterminds/squirrel.SelectBuilder.Insert,
         github.com/Masterminds/squirrel.SelectBuilder.Update, github.com/Masterminds/squirrel.SelectBuilder.Delete,
         github.com/Masterminds/squirrel.SelectBuilder.Column, github.com/Masterminds/squirrel.SelectBuilder.Columns,
         github.com/Masterminds/squirrel.SelectBuilder.From, github.com/Masterminds/squirrel.SelectBuilder.Into,
         github.com/Masterminds/squirrel.SelectBuilder.Set, github.com/Masterminds/squirrel.SelectBuilder.Where,
         github.com/Masterminds/squirrel.SelectBuilder.Having, github.com/Masterminds/squirrel.SelectBuilder.GroupBy,
         github.com/Masterminds/squirrel.SelectBuilder.OrderBy, github.com/Masterminds/squirrel.SelectBuilder.Join,
         github.com/Masterminds/squirrel.SelectBuilder.LeftJoin,
         github.com/Masterminds/squirrel.SelectBuilder.RightJoin,
         github.com/Masterminds/squirrel.SelectBuilder.InnerJoin, github.com/Masterminds/squirrel.SelectBuilder.Prefix,
         github.com/Masterminds/squirrel.SelectBuilder.Suffix, github.com/Masterminds/squirrel.SelectBuilder.Values,
         github.com/Masterminds/squirrel.SelectBuilder.SetMap, github.com/Masterminds/squirrel.SelectBuilder.Limit,
         github.com/Masterminds/squirrel.SelectBuilder.Offset, github.com/Masterminds/squirrel.SelectBuilder.Distinct,
         github.com/Masterminds/squirrel.SelectBuilder.PlaceholderFormat,
         github.com/Masterminds/squirrel.SelectBuilder.RunWith]
    sinks:
      - kind: sql
        call:
          [github.com/Masterminds/squirrel.Select, github.com/Masterminds/squirrel.Insert,
           github.com/Masterminds/squirrel.Update, github.com/Masterminds/squirrel.Delete,
           github.com/Masterminds/squirrel.Expr, github.com/Masterminds/squirrel.SelectBuilder.Select,
           github.com/Masterminds/squirrel.SelectBuilder.Insert, github.com/Masterminds/squirrel.SelectBuilder.Update,
           github.com/Masterminds/squirrel.SelectBuilder.Delete, github.com/Masterminds/squirrel.SelectBuilder.Column,
           github.com/Masterminds/squirrel.SelectBuilder.Columns, github.com/Masterminds/squirrel.SelectBuilder.From,
           github.com/Masterminds/squirrel.SelectBuilder.Into, github.com/Masterminds/squirrel.SelectBuilder.Set,
           github.com/Masterminds/squirrel.SelectBuilder.Where, github.com/Masterminds/squirrel.SelectBuilder.Having,
           github.com/Masterminds/squirrel.SelectBuilder.GroupBy,
           github.com/Masterminds/squirrel.SelectBuilder.OrderBy, github.com/Masterminds/squirrel.SelectBuilder.Join,
           github.com/Masterminds/squirrel.SelectBuilder.LeftJoin,
           github.com/Masterminds/squirrel.SelectBuilder.RightJoin,
           github.com/Masterminds/squirrel.SelectBuilder.InnerJoin,
           github.com/Masterminds/squirrel.SelectBuilder.Prefix, github.com/Masterminds/squirrel.SelectBuilder.Suffix]
        unless: { value: { kind: map } }
    examples:
      - |
        package main

        import ("net/http"; sq "github.com/Masterminds/squirrel")

        func find(w http.ResponseWriter, r *http.Request) {
          id := r.FormValue("id")
          query := sq.Select("*").From("t").Where(sq.Eq{"id": id}).Where("id = ?", id)
          query.OrderBy(id) // finding: sql-injection
        }
