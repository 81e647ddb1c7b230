stacks:
  - id: spark
    name: Apache Spark
    category: data
    dependencies: { pypi: [pyspark], maven: ["org.apache.spark:*"] }
    imports: { python: [pyspark] }
    images: [apache/spark, bitnami/spark]
    examples:
      detected:
        - { requirements.txt: "pyspark>=1" }
        - { app.py: "import pyspark" }
        - { compose.yaml: "services: { main: { image: apache/spark } }" }
      not_detected: [{ requirements.txt: "# pyspark>=1" }, { app.py: "# import pyspark" }]

  - id: airflow
    name: Apache Airflow
    category: data
    dependencies: { pypi: [apache-airflow, apache-airflow-*] }
    imports: { python: [airflow] }
    files: [airflow.cfg]
    images: [apache/airflow]
    examples:
      detected:
        - { requirements.txt: "apache-airflow>=1" }
        - { app.py: "import airflow" }
        - { compose.yaml: "services: { main: { image: apache/airflow } }" }
      not_detected: [{ requirements.txt: "# apache-airflow>=1" }, { app.py: "# import airflow" }]

  - id: dbt
    name: dbt
    category: data
    dependencies:
      pypi: [dbt-core, dbt-postgres, dbt-snowflake, dbt-bigquery, dbt-redshift, dbt-databricks, dbt-duckdb]
    files: [dbt_project.yml]
    examples:
      detected: [{ requirements.txt: "dbt-core>=1" }]
      not_detected: [{ requirements.txt: "# dbt-core>=1" }]

  - id: databricks
    name: Databricks
    category: data
    dependencies:
      pypi: [databricks-*]
      npm: ["@databricks/*"]
      go: [github.com/databricks/*]
      maven: ["com.databricks:*"]
    imports: { python: [databricks] }
    files: ["databricks.{yml,yaml}"]
    examples:
      detected: [{ requirements.txt: "databricks-core>=1" }, { app.py: "import databricks" }]
      not_detected: [{ requirements.txt: "# databricks-core>=1" }, { app.py: "# import databricks" }]

  - id: celery
    name: Celery
    category: data
    dependencies: { pypi: [celery] }
    imports: { python: [celery] }
    examples:
      detected: [{ requirements.txt: "celery>=1" }, { app.py: "import celery" }]
      not_detected: [{ requirements.txt: "# celery>=1" }, { app.py: "# import celery" }]

  - id: sqlalchemy
    name: SQLAlchemy
    category: data
    dependencies: { pypi: [sqlalchemy, flask-sqlalchemy, sqlmodel] }
    imports: { python: [sqlalchemy] }
    examples:
      detected: [{ requirements.txt: "sqlalchemy>=1" }, { app.py: "import sqlalchemy" }]
      not_detected: [{ requirements.txt: "# sqlalchemy>=1" }, { app.py: "# import sqlalchemy" }]

  - id: prisma
    name: Prisma
    category: data
    dependencies: { npm: [prisma, "@prisma/client"] }
    files: ["*.prisma"]
    examples:
      detected: [{ package.json: '{"dependencies": {"prisma": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["prisma"]}' }]

  - id: sequelize
    name: Sequelize
    category: data
    dependencies: { npm: [sequelize] }
    examples:
      detected: [{ package.json: '{"dependencies": {"sequelize": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["sequelize"]}' }]

  - id: typeorm
    name: TypeORM
    category: data
    dependencies: { npm: [typeorm] }
    examples:
      detected: [{ package.json: '{"dependencies": {"typeorm": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["typeorm"]}' }]

  - id: knex
    name: Knex
    category: data
    dependencies: { npm: [knex] }
    examples:
      detected: [{ package.json: '{"dependencies": {"knex": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["knex"]}' }]

  - id: drizzle
    name: Drizzle
    category: data
    dependencies: { npm: [drizzle-orm] }
    examples:
      detected: [{ package.json: '{"dependencies": {"drizzle-orm": "1"}}' }]
      not_detected: [{ package.json: '{"keywords": ["drizzle"]}' }]

  - id: hibernate
    name: Hibernate
    category: data
    dependencies:
      maven:
        - "org.hibernate:hibernate-core"
        - "org.hibernate.orm:*"
        - "org.springframework.boot:spring-boot-starter-data-jpa"
    examples:
      detected: [{ build.gradle: 'implementation "org.hibernate:hibernate-core:1"' }]
      not_detected: [{ README.md: "Works with Hibernate." }]

  - id: gorm
    name: GORM
    category: data
    dependencies: { go: [gorm.io/gorm, github.com/jinzhu/gorm] }
    examples:
      detected: [{ go.mod: "require gorm.io/gorm v1.0.0" }]
      not_detected: [{ go.mod: "require gorm.io/gorm v1.0.0 // indirect" }]
