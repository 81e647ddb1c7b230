skills:
  - id: databricks
    description: Databricks Unity Catalog, Delta tables, Lakeflow pipelines, bundles and compute; load when changing a notebook, job, pipeline or databricks.yml.
    stack: [databricks]
    rules:
      - sql-injection
      - sql-built-from-strings
      - hard-coded-secret
      - cloud-credential
      - secret-in-log
      - drop-database-objects
      - change-every-row
      - unsafe-model-loading
    guidance: |
      ## Current names

      - Delta Live Tables is now Lakeflow pipelines. Replace `import dlt` with `from pyspark import pipelines as dp`,
        using `@dp.table` for streaming tables and `@dp.materialized_view` for batch results. `create_auto_cdc_flow`
        replaced `apply_changes`.
      - Asset Bundles are now Declarative Automation Bundles; `databricks.yml` and `databricks bundle` are unchanged.
      - Shared and single-user access modes are now standard and dedicated.

      ## Unity Catalog

      - Name tables `catalog.schema.table`, taking the catalog from a parameter for each environment.
      - Keep files in `/Volumes/catalog/schema/volume/`. DBFS mounts and the DBFS root are deprecated and bypass the
        catalog's grants.
      - Reading needs `USE CATALOG`, `USE SCHEMA` and `SELECT`. Grant them to groups.
      - `input_file_name()` is unsupported; select `_metadata.file_path`.
      - Registered models have aliases, not stages: `models:/catalog.schema.model@champion`.

      ## Delta tables

      - Use liquid clustering (`CLUSTER BY`) for new tables. It cannot be combined with partitions or `ZORDER`.
      - `MERGE` fails when several source rows would update one target row, so remove duplicates first.
      - `mode("overwrite")` replaces the whole table unless limited by `replaceWhere`.
      - `VACUUM` deletes unreferenced files older than seven days, and time travel goes with them. Use `DRY RUN` first,
        and keep the retention check on.
      - Ingest with Auto Loader (`cloudFiles`), giving each stream its own checkpoint. By default a new column stops the
        stream once, so let the job retry.

      ## Pipelines and compute

      - A dataset function may be evaluated many times. Return a DataFrame, with no `collect()` or writes.
      - `@dp.expect` only counts bad rows. `expect_or_drop` and `expect_or_fail` act on them.
      - A full refresh empties streaming tables, losing whatever the source no longer holds.
      - Serverless compute uses Spark Connect: no RDDs or `sparkContext`, and few Spark settings.

      ## Deployment and secrets

      - Run `databricks bundle validate -t dev` before `deploy`. Removing or renaming a resource's key deletes the
        deployed resource.
      - Give production `mode: production` and a service principal in `run_as`. Sign CI in with OAuth or OIDC
        federation, not a personal token.
      - Read secrets with `dbutils.secrets.get(scope, key)`. Output is redacted only where the exact value appears.
      - Widget values are input. Bind them with `:name` markers or `IDENTIFIER(:name)`; `${name}` substitution is
        deprecated.
