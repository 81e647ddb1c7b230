skills:
  - id: kafka
    description: Kafka producers, consumers, delivery guarantees, topics and client security; load when changing code or settings that read or write Kafka.
    stack: [kafka]
    rules:
      - wipe-data-store
      - hard-coded-password
      - plain-text-password
      - tls-verification-disabled
      - untrusted-deserialization
      - unsafe-deserialization
      - transit-encryption-disabled
      - open-database-port
    guidance: |
      ## Kafka 4

      - ZooKeeper is gone. Clusters run KRaft, and tools take `--bootstrap-server`.
      - `group.protocol=consumer` selects incremental rebalancing run by the broker. With it, remove
        `partition.assignment.strategy`, `session.timeout.ms` and `heartbeat.interval.ms` from the client.
      - Share groups, ready for production in 4.2, acknowledge single records like a queue and give up ordering.

      ## Producers

      - The Java client defaults to `acks=all` and idempotence. Clients built on librdkafka, such as `confluent-kafka`,
        need `enable.idempotence=true`.
      - They also hash keys differently. Set `partitioner=murmur2_random` there when Java writes to the same topic.
      - Sending only queues a record. Check the delivery callback or future, and `flush()` before exit, not after each
        record. Bound retries with `delivery.timeout.ms`.
      - Order holds within one partition. Key by entity; adding partitions moves keys.
      - A database write and a send are not atomic. Write to an outbox table in the same transaction.

      ## Consumers

      - `auto.offset.reset` defaults to `latest`, so a new group skips everything already in the topic.
      - Auto-commit can commit records that are still being processed. Set `enable.auto.commit=false`, commit the last
        processed offset plus one, and make handlers safe to repeat.
      - A gap between polls longer than `max.poll.interval.ms` (five minutes) causes a rebalance and redelivery. Lower
        `max.poll.records` or `pause()` the partitions.
      - `KafkaConsumer` is not thread-safe; only `wakeup()` may be called from another thread.
      - A record that always fails blocks its partition. After a few tries, send it to a dead-letter topic.
      - Exactly-once needs `transactional.id`, `sendOffsetsToTransaction` and readers with
        `isolation.level=read_committed`, which is not Java's default. It covers Kafka writes only.

      ## Topics

      - Create topics explicitly, with three replicas and `min.insync.replicas=2`. At the default of 1, `acks=all` can
        mean one copy.
      - Retention is seven days by default, and lowering it deletes data. On a compacted topic a null value deletes its
        key.
      - Preview `--reset-offsets` with `--dry-run`, with the group stopped.

      ## Security

      - `security.protocol` defaults to `PLAINTEXT`. Use `SASL_SSL` or mutual TLS, and never blank
        `ssl.endpoint.identification.algorithm`.
      - Keep `sasl.jaas.config` passwords out of committed files.
      - Decode with Avro, Protobuf or JSON Schema, never pickle or Java serialization. List exact packages in
        `spring.json.trusted.packages`.
