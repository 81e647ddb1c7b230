skills:
  - id: spark
    description: Apache Spark 4 and PySpark queries, joins, writes and streaming; load when writing, tuning or upgrading a Spark job.
    stack: [spark]
    rules:
      - sql-injection
      - sql-built-from-strings
      - hard-coded-password
      - credential-in-url
      - cloud-credential
      - unsafe-deserialization
      - drop-database-objects
      - delete-stored-objects
    guidance: |
      ## Spark 4

      - ANSI mode is on by default: a bad cast, an overflow or a division by zero fails the job where Spark 3 gave null
        or wrapped around. Use `try_cast`, `try_divide` and `try_to_timestamp` where null is wanted, and leave
        `spark.sql.ansi.enabled` alone.
      - Spark 4 needs Java 17 or later and Scala 2.13, so connector artifacts end in `_2.13`.
      - From 4.2, Python UDFs and `toPandas()` use Arrow by default, which coerces some types differently.
      - Spark Connect sessions have no `sparkContext`, `df.rdd` or `_jvm`. Stay with DataFrames.

      ## Correct results

      - Bind values, and pass table names through `IDENTIFIER`:

      ```python
      spark.sql("SELECT * FROM IDENTIFIER(:source) WHERE day = :day", args={"source": source, "day": day})
      ```

      - Give CSV and JSON readers a schema. The default `PERMISSIVE` mode turns malformed fields into nulls; `FAILFAST`
        stops instead.
      - `union` matches columns by position. Use `unionByName`.
      - Null keys never match in a join unless compared with `eqNullSafe`.
      - `dropDuplicates` keeps an arbitrary row. To keep the latest, filter on `row_number()` over an ordered window.
      - Set `spark.sql.session.timeZone`, which otherwise follows the JVM.

      ## Speed

      - `collect()` and `toPandas()` bring every row to the driver. Aggregate or `limit` first.
      - Prefer `pyspark.sql.functions`, then `pandas_udf`, then row-by-row UDFs.
      - `withColumn` in a loop grows the plan at each call. Use one `select` or `withColumns`.
      - Adaptive execution already merges small partitions and splits skewed joins. Read `explain("formatted")` before
        adding hints. Automatic broadcast stops at 10 MB.
      - A JDBC read uses one connection unless it has `partitionColumn`, both bounds and `numPartitions`.

      ## Writes and streams

      - `mode("overwrite")` with `partitionBy` replaces every partition, since `partitionOverwriteMode` defaults to
        `static`. Set it to `dynamic`, or use `writeTo(table).overwritePartitions()`.
      - Give each stream its own durable `checkpointLocation`, and put `withWatermark` before aggregations so that state
        is dropped.
      - `foreachBatch` can repeat a batch. Merge on a key, or record the batch id.
      - `trigger(availableNow=True)` replaced `once=True`.

      ## Credentials and tests

      - Reach storage through the cluster's identity. Keys in Spark settings or JDBC URLs can surface in the UI and
        logs.
      - Compare results with `pyspark.testing.assertDataFrameEqual`.
