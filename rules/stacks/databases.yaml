stacks:
  - id: postgresql
    name: PostgreSQL
    category: database
    dependencies:
      npm: [pg, postgres, pg-promise, "@neondatabase/serverless", "@vercel/postgres"]
      pypi: [psycopg, psycopg2, psycopg2-binary, asyncpg, aiopg, pg8000]
      go: [github.com/lib/pq, github.com/jackc/pgx, github.com/jackc/pgx/*, gorm.io/driver/postgres]
      maven: ["org.postgresql:*"]
      cargo: [postgres, tokio-postgres]
      nuget: [Npgsql, Npgsql.*]
      gem: [pg]
    imports: { python: [psycopg, psycopg2, asyncpg], javascript: [pg, pg-promise] }
    images: [postgres, postgresql, postgis, pgvector, timescaledb]
    contents:
      - files: ["*settings*.py", "**/settings/*.py"]
        pattern: '(?m)^[^#\n]*["'']django\.(contrib\.gis\.)?db\.backends\.(postgresql|postgis)'
      - { files: ["*.prisma"], pattern: '(?m)^\s*provider\s*=\s*"postgres(ql)?"' }
    examples:
      detected:
        - { package.json: '{"dependencies": {"pg": "1"}}' }
        - { app.py: "import psycopg" }
        - { compose.yaml: "services: { main: { image: postgres } }" }
        - { app.js: 'import a from "pg";' }
        - { settings.py: 'ENGINE = "django.db.backends.postgresql"' }
      not_detected:
        - { package.json: '{"keywords": ["postgresql"]}' }
        - { app.py: "# import psycopg" }
        - { settings.py: '# ENGINE = "django.db.backends.postgresql"' }

  - id: mysql
    name: MySQL or MariaDB
    category: database
    dependencies:
      npm: [mysql, mysql2, mariadb]
      pypi: [pymysql, mysqlclient, mysql-connector-python, aiomysql, mariadb]
      go: [github.com/go-sql-driver/mysql, gorm.io/driver/mysql]
      maven: ["mysql:*", "com.mysql:*", "org.mariadb.jdbc:*"]
      cargo: [mysql, mysql_async]
      nuget: [MySql.Data, MySqlConnector, Pomelo.EntityFrameworkCore.MySql]
      gem: [mysql2, trilogy]
    imports: { python: [pymysql, MySQLdb, mysql.connector], javascript: [mysql, mysql2] }
    images: [mysql, mariadb]
    contents:
      - files: ["*settings*.py", "**/settings/*.py"]
        pattern: '(?m)^[^#\n]*["'']django\.(contrib\.gis\.)?db\.backends\.(mysql)'
      - { files: ["*.prisma"], pattern: '(?m)^\s*provider\s*=\s*"mysql"' }
    examples:
      detected:
        - { package.json: '{"dependencies": {"mysql": "1"}}' }
        - { app.py: "import pymysql" }
        - { compose.yaml: "services: { main: { image: mysql } }" }
        - { app.js: 'import a from "mysql";' }
        - { settings.py: 'ENGINE = "django.db.backends.mysql"' }
      not_detected:
        - { package.json: '{"keywords": ["mysql"]}' }
        - { app.py: "# import pymysql" }
        - { settings.py: '# ENGINE = "django.db.backends.mysql"' }

  - id: sqlite
    name: SQLite
    category: database
    dependencies:
      npm: [sqlite3, better-sqlite3, "@libsql/client"]
      pypi: [aiosqlite]
      go: [github.com/mattn/go-sqlite3, modernc.org/sqlite, gorm.io/driver/sqlite]
      maven: ["org.xerial:sqlite-jdbc"]
      cargo: [rusqlite]
      nuget: [Microsoft.Data.Sqlite, Microsoft.EntityFrameworkCore.Sqlite]
      gem: [sqlite3]
    imports: { python: [sqlite3], javascript: [sqlite3, better-sqlite3] }
    contents:
      - files: ["*settings*.py", "**/settings/*.py"]
        pattern: '(?m)^[^#\n]*["'']django\.(contrib\.gis\.)?db\.backends\.(sqlite3)'
      - { files: ["*.prisma"], pattern: '(?m)^\s*provider\s*=\s*"sqlite"' }
    examples:
      detected:
        - { package.json: '{"dependencies": {"sqlite3": "1"}}' }
        - { app.py: "import sqlite3" }
        - { app.js: 'import a from "sqlite3";' }
        - { settings.py: 'ENGINE = "django.db.backends.sqlite3"' }
      not_detected:
        - { package.json: '{"keywords": ["sqlite"]}' }
        - { app.py: "# import sqlite3" }
        - { settings.py: '# ENGINE = "django.db.backends.sqlite3"' }

  - id: mssql
    name: SQL Server
    category: database
    dependencies:
      npm: [mssql, tedious]
      pypi: [pymssql, mssql-django]
      go: [github.com/microsoft/go-mssqldb, github.com/denisenkom/go-mssqldb, gorm.io/driver/sqlserver]
      maven: ["com.microsoft.sqlserver:*"]
      cargo: [tiberius]
      nuget: [Microsoft.Data.SqlClient, System.Data.SqlClient, Microsoft.EntityFrameworkCore.SqlServer]
      gem: [tiny_tds]
    imports: { python: [pymssql] }
    images: [mssql/server]
    contents:
      - { files: ["*.prisma"], pattern: '(?m)^\s*provider\s*=\s*"sqlserver"' }
    examples:
      detected:
        - { package.json: '{"dependencies": {"mssql": "1"}}' }
        - { app.py: "import pymssql" }
        - { compose.yaml: "services: { main: { image: mssql/server } }" }
      not_detected: [{ package.json: '{"keywords": ["mssql"]}' }, { app.py: "# import pymssql" }]

  - id: oracle
    name: Oracle Database
    category: database
    dependencies:
      npm: [oracledb]
      pypi: [oracledb, cx-oracle]
      go: [github.com/godror/godror, github.com/sijms/go-ora, github.com/sijms/go-ora/*]
      maven: ["com.oracle.database.jdbc:*"]
      nuget: [Oracle.ManagedDataAccess, Oracle.ManagedDataAccess.*]
    examples:
      detected: [{ package.json: '{"dependencies": {"oracledb": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["oracle"]}' }]

  - id: mongodb
    name: MongoDB
    category: database
    dependencies:
      npm: [mongodb, mongoose, monk, mongojs, nedb, "@nestjs/mongoose", "@fastify/mongodb", "@typegoose/typegoose"]
      pypi: [pymongo, motor, mongoengine, beanie]
      go: [go.mongodb.org/mongo-driver, go.mongodb.org/mongo-driver/*]
      maven:
        - "org.mongodb:*"
        - "org.springframework.boot:spring-boot-starter-data-mongodb"
        - "org.springframework.boot:spring-boot-starter-data-mongodb-*"
        - "org.springframework.data:spring-data-mongodb"
      cargo: [mongodb]
      nuget: [MongoDB.Driver]
      gem: [mongo, mongoid]
      composer: [mongodb/mongodb]
    imports: { javascript: [mongodb, mongoose], python: [pymongo] }
    images: [mongo, mongodb, mongodb-community-server]
    contents:
      - { files: ["*.prisma"], pattern: '(?m)^\s*provider\s*=\s*"mongodb"' }
    examples:
      detected:
        - { package.json: '{"dependencies": {"mongodb": "1"}}' }
        - { app.py: "import pymongo" }
        - { compose.yaml: "services: { main: { image: mongo } }" }
        - { build.gradle: 'api "org.springframework.boot:spring-boot-starter-data-mongodb-reactive"' }
      not_detected: [{ package.json: '{"keywords": ["mongodb"]}' }, { app.py: "# import pymongo" }]

  - id: redis
    name: Redis or Valkey
    category: database
    dependencies:
      npm: [redis, ioredis, "@upstash/redis"]
      pypi: [redis, aioredis, django-redis, valkey]
      go:
        - github.com/redis/go-redis
        - github.com/redis/go-redis/*
        - github.com/go-redis/redis
        - github.com/go-redis/redis/*
        - github.com/gomodule/redigo
      maven:
        - "redis.clients:*"
        - "io.lettuce:*"
        - "org.redisson:*"
        - "org.springframework.boot:spring-boot-starter-data-redis"
        - "org.springframework.boot:spring-boot-starter-data-redis-*"
      cargo: [redis]
      nuget: [StackExchange.Redis]
      gem: [redis]
      composer: [predis/predis]
    imports: { python: [redis], javascript: [redis, ioredis] }
    images: [redis, redis-stack, valkey]
    examples:
      detected:
        - { package.json: '{"dependencies": {"redis": "1"}}' }
        - { app.py: "import redis" }
        - { compose.yaml: "services: { main: { image: redis } }" }
        - { app.js: 'import a from "redis";' }
      not_detected: [{ package.json: '{"keywords": ["redis"]}' }, { app.py: "# import redis" }]

  - id: elasticsearch
    name: Elasticsearch or OpenSearch
    category: database
    dependencies:
      npm: ["@elastic/elasticsearch", "@opensearch-project/opensearch"]
      pypi: [elasticsearch, opensearch-py]
      go: [github.com/elastic/go-elasticsearch, github.com/elastic/go-elasticsearch/*]
      maven: ["co.elastic.clients:*", "org.elasticsearch.client:*", "org.opensearch.client:*"]
      gem: [elasticsearch]
    images: [elasticsearch, opensearch]
    examples:
      detected:
        - { package.json: '{"dependencies": {"@elastic/elasticsearch": "1"}}' }
        - { compose.yaml: "services: { main: { image: elasticsearch } }" }
      not_detected: [{ package.json: '{"keywords": ["elasticsearch"]}' }]

  - id: cassandra
    name: Cassandra
    category: database
    dependencies:
      npm: [cassandra-driver]
      pypi: [cassandra-driver]
      go: [github.com/gocql/gocql]
      maven: ["com.datastax.oss:*", "org.apache.cassandra:*"]
    images: [cassandra]
    examples:
      detected:
        - { package.json: '{"dependencies": {"cassandra-driver": "1"}}' }
        - { compose.yaml: "services: { main: { image: cassandra } }" }
      not_detected: [{ package.json: '{"keywords": ["cassandra"]}' }]

  - id: dynamodb
    name: DynamoDB
    category: database
    dependencies:
      npm: ["@aws-sdk/client-dynamodb", dynamoose]
      pypi: [pynamodb]
      go: [github.com/aws/aws-sdk-go-v2/service/dynamodb]
      maven: ["software.amazon.awssdk:dynamodb"]
      nuget: [AWSSDK.DynamoDBv2]
    images: [dynamodb-local]
    examples:
      detected:
        - { package.json: '{"dependencies": {"@aws-sdk/client-dynamodb": "1"}}' }
        - { compose.yaml: "services: { main: { image: dynamodb-local } }" }
      not_detected: [{ package.json: '{"keywords": ["dynamodb"]}' }]

  - id: neo4j
    name: Neo4j
    category: database
    dependencies:
      npm: [neo4j-driver]
      pypi: [neo4j]
      go: [github.com/neo4j/neo4j-go-driver, github.com/neo4j/neo4j-go-driver/*]
      maven: ["org.neo4j.driver:*"]
    images: [neo4j]
    examples:
      detected:
        - { package.json: '{"dependencies": {"neo4j-driver": "1"}}' }
        - { compose.yaml: "services: { main: { image: neo4j } }" }
      not_detected: [{ package.json: '{"keywords": ["neo4j"]}' }]

  - id: clickhouse
    name: ClickHouse
    category: database
    dependencies:
      npm: ["@clickhouse/client"]
      pypi: [clickhouse-connect, clickhouse-driver]
      go: [github.com/ClickHouse/clickhouse-go, github.com/ClickHouse/clickhouse-go/*]
      maven: ["com.clickhouse:*"]
    images: [clickhouse-server]
    examples:
      detected:
        - { package.json: '{"dependencies": {"@clickhouse/client": "1"}}' }
        - { compose.yaml: "services: { main: { image: clickhouse-server } }" }
      not_detected: [{ package.json: '{"keywords": ["clickhouse"]}' }]

  - id: snowflake
    name: Snowflake
    category: database
    dependencies:
      pypi: [snowflake-connector-python, snowflake-sqlalchemy, snowflake-snowpark-python, dbt-snowflake]
      npm: [snowflake-sdk]
      go: [github.com/snowflakedb/gosnowflake]
      maven: ["net.snowflake:*"]
      nuget: [Snowflake.Data]
    imports: { python: [snowflake.connector, snowflake.snowpark] }
    examples:
      detected: [{ requirements.txt: "snowflake-connector-python>=1" }, { app.py: "import snowflake.connector" }]
      not_detected:
        - { requirements.txt: "# snowflake-connector-python>=1" }
        - { app.py: "# import snowflake.connector" }

  - id: bigquery
    name: BigQuery
    category: database
    dependencies:
      pypi: [google-cloud-bigquery, dbt-bigquery]
      npm: ["@google-cloud/bigquery"]
      go: [cloud.google.com/go/bigquery]
      maven: ["com.google.cloud:google-cloud-bigquery"]
    examples:
      detected: [{ requirements.txt: "google-cloud-bigquery>=1" }]
      not_detected: [{ requirements.txt: "# google-cloud-bigquery>=1" }]
