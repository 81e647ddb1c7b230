models:
  - name: java-sql
    language: java
    aliases:
      jakarta.persistence: javax.persistence
      java.sql.PreparedStatement: java.sql.Statement
      java.sql.CallableStatement: java.sql.Statement
      org.hibernate.StatelessSession: org.hibernate.Session
      org.springframework.jdbc.core.JdbcOperations: org.springframework.jdbc.core.JdbcTemplate
      org.springframework.jdbc.core.namedparam.NamedParameterJdbcOperations: org.springframework.jdbc.core.JdbcTemplate
      org.springframework.jdbc.core.namedparam.NamedParameterJdbcTemplate: org.springframework.jdbc.core.JdbcTemplate
    returns:
      java.sql.Connection: [java.sql.DriverManager.getConnection, java.sql.Statement.getConnection,
        javax.sql.DataSource.getConnection]
      java.sql.Statement: ["*.createStatement", "*.prepareStatement", "*.prepareCall"]
      javax.persistence.EntityManager: "*.createEntityManager"
      org.hibernate.Session: [org.hibernate.SessionFactory.openSession, org.hibernate.SessionFactory.getCurrentSession,
        org.hibernate.SessionFactory.openStatelessSession]
      org.springframework.jdbc.core.JdbcTemplate: ["*.getJdbcTemplate", "*.getJdbcOperations",
        "*.getNamedParameterJdbcTemplate"]
    sinks:
      - kind: sql
        call: [java.sql.Statement.execute, java.sql.Statement.executeQuery, java.sql.Statement.executeUpdate,
          java.sql.Statement.executeLargeUpdate, java.sql.Statement.addBatch, java.sql.Connection.prepareStatement,
          java.sql.Connection.prepareCall, java.sql.Connection.nativeSQL, javax.persistence.EntityManager.createQuery,
          javax.persistence.EntityManager.createNativeQuery, javax.persistence.EntityManager.createStoredProcedureQuery,
          org.hibernate.Session.createQuery, org.hibernate.Session.createSQLQuery,
          org.hibernate.Session.createNativeQuery, org.hibernate.Session.createSelectionQuery,
          org.hibernate.Session.createMutationQuery, org.hibernate.Session.createNativeMutationQuery,
          org.hibernate.criterion.Restrictions.sqlRestriction, org.springframework.jdbc.core.JdbcTemplate.execute,
          org.springframework.jdbc.core.JdbcTemplate.query, org.springframework.jdbc.core.JdbcTemplate.queryForObject,
          org.springframework.jdbc.core.JdbcTemplate.queryForList,
          org.springframework.jdbc.core.JdbcTemplate.queryForMap,
          org.springframework.jdbc.core.JdbcTemplate.queryForRowSet,
          org.springframework.jdbc.core.JdbcTemplate.queryForStream,
          org.springframework.jdbc.core.JdbcTemplate.queryForInt,
          org.springframework.jdbc.core.JdbcTemplate.queryForLong, org.springframework.jdbc.core.JdbcTemplate.update,
          org.springframework.jdbc.core.JdbcTemplate.batchUpdate,
          org.springframework.jdbc.core.PreparedStatementCreatorFactory,
          org.springframework.jdbc.core.simple.JdbcClient.sql, org.springframework.r2dbc.core.DatabaseClient.sql,
          org.springframework.data.jpa.domain.JpaSort.unsafe, org.jooq.DSLContext.fetch, org.jooq.DSLContext.fetchOne,
          org.jooq.DSLContext.execute, org.jooq.DSLContext.query, org.jooq.DSLContext.resultQuery,
          org.jdbi.v3.core.Handle.createQuery, org.jdbi.v3.core.Handle.createUpdate,
          org.jdbi.v3.core.Handle.createScript, org.jdbi.v3.core.Handle.execute, org.jdbi.v3.core.Handle.select,
          org.apache.commons.dbutils.QueryRunner.query, org.apache.commons.dbutils.QueryRunner.update,
          org.apache.commons.dbutils.QueryRunner.insert, org.apache.commons.dbutils.QueryRunner.batch]
        # Criteria and callbacks carry values, not text.
        unless: { value: { name: [javax.persistence.criteria.*, jakarta.persistence.criteria.*] } }
      - kind: sql
        call: org.springframework.jdbc.core.JdbcTemplate.batchUpdate
        deep: true
        args: { 0: { kind: [list, map] } }
        needs_flow: true
      - kind: sql
        call: ["*.executeQuery", "*.executeUpdate", "*.addBatch", "*.prepareStatement", "*.prepareCall",
          "*.createNativeQuery", "*.createSQLQuery", "*.queryForObject", "*.queryForList", "*.queryForMap",
          "*.queryForRowSet", "*.jdbcTemplate.query", "*.jdbcTemplate.update", "*.jdbcTemplate.execute",
          "*.jdbcTemplate.batchUpdate", "*.entityManager.createQuery", "*.em.createQuery"]
        needs_flow: true
      # A connection string chooses the host, and through its options much else.
      - { kind: ssrf, call: java.sql.DriverManager.getConnection }
    examples:
      - |
        import jakarta.persistence.EntityManager;
        import java.sql.*;
        import org.springframework.jdbc.core.JdbcTemplate;

        class Users {
          JdbcTemplate jdbc;
          EntityManager entities;

          void find(jakarta.servlet.http.HttpServletRequest request, Connection db) {
            String name = request.getParameter("name");
            String sql = "select * from users where name = '" + name + "'";
            db.createStatement().executeQuery(sql); // finding: sql-injection
            db.prepareCall(sql); // finding: sql-injection
            jdbc.queryForList(sql); // finding: sql-injection
            entities.createQuery(sql); // finding: sql-injection
            jdbc.queryForList("select * from users where name = ?", name);
            PreparedStatement statement = db.prepareStatement("select * from users where name = ?");
            statement.setString(1, name);
            statement.executeQuery();
          }
        }

  - name: java-mongodb
    language: java
    sinks:
      # Typed filters take values as values. Only text that is parsed or run can bring operators.
      - kind: nosql
        call: [com.mongodb.BasicDBObject.parse, com.mongodb.util.JSON.parse, com.mongodb.client.model.Filters.where,
          com.mongodb.DB.eval, com.mongodb.DB.doEval, org.springframework.data.mongodb.core.query.BasicQuery,
          org.springframework.data.mongodb.core.MongoTemplate.executeCommand]
      - kind: nosql
        call: [com.mongodb.client.MongoCollection.find, com.mongodb.client.MongoCollection.countDocuments,
          com.mongodb.client.MongoCollection.deleteOne, com.mongodb.client.MongoCollection.deleteMany,
          com.mongodb.client.MongoCollection.updateOne, com.mongodb.client.MongoCollection.updateMany,
          com.mongodb.client.MongoCollection.replaceOne, com.mongodb.client.MongoCollection.findOneAndUpdate,
          com.mongodb.client.MongoCollection.findOneAndDelete, com.mongodb.client.MongoDatabase.runCommand]
        value: { name: [org.bson.Document.parse, org.bson.BsonDocument.parse] }
      - kind: nosql
        call: [org.bson.Document, org.bson.Document.append, org.bson.Document.put, com.mongodb.BasicDBObject,
          com.mongodb.BasicDBObject.append, com.mongodb.BasicDBObject.put]
        argument: 1
        args: { 0: $where }
    returns:
      com.mongodb.client.MongoCollection: com.mongodb.client.MongoDatabase.getCollection
      com.mongodb.client.MongoDatabase: com.mongodb.client.MongoClient.getDatabase
    examples:
      - |
        import com.mongodb.client.MongoCollection;
        import org.bson.Document;

        class Users {
          void find(javax.servlet.http.HttpServletRequest request, MongoCollection<Document> users) {
            String name = request.getParameter("name");
            users.find(Document.parse("{name: '" + name + "'}")); // finding: nosql-injection
            users.find(new Document("$where", "this.name == '" + name + "'")); // finding: nosql-injection
            users.find(new Document("name", name));
          }
        }

  - name: java-ldap
    language: java
    aliases:
      javax.naming.directory.InitialDirContext: javax.naming.directory.DirContext
      javax.naming.ldap.InitialLdapContext: javax.naming.directory.DirContext
      javax.naming.ldap.LdapContext: javax.naming.directory.DirContext
      org.springframework.ldap.core.LdapOperations: org.springframework.ldap.core.LdapTemplate
    sinks:
      - kind: ldap
        call: [javax.naming.directory.DirContext.search, org.springframework.ldap.core.LdapTemplate.search,
          org.springframework.ldap.core.LdapTemplate.searchForObject,
          org.springframework.ldap.core.LdapTemplate.authenticate]
        argument: [0, 1]
      - kind: ldap
        call: [org.springframework.ldap.filter.HardcodedFilter,
          org.springframework.ldap.query.LdapQueryBuilder.query.filter, com.unboundid.ldap.sdk.Filter.create]
      - kind: ldap
        call: [com.unboundid.ldap.sdk.LDAPConnection.search, com.unboundid.ldap.sdk.LDAPConnection.searchForEntry,
          com.unboundid.ldap.sdk.SearchRequest]
        argument: [0, 2]
    sanitizers:
      - call: [javax.naming.directory.BasicAttributes, javax.naming.directory.BasicAttribute,
          javax.naming.ldap.Rdn.escapeValue, org.springframework.ldap.support.LdapEncoder.filterEncode,
          org.springframework.ldap.support.LdapEncoder.nameEncode, org.springframework.ldap.filter.EqualsFilter,
          org.springframework.ldap.filter.LikeFilter, org.springframework.ldap.filter.WhitespaceWildcardsFilter,
          com.unboundid.ldap.sdk.Filter.encodeValue, com.unboundid.ldap.sdk.Filter.createEqualityFilter,
          com.unboundid.ldap.sdk.Filter.createSubstringFilter]
        for: ldap
    examples:
      - |
        import javax.naming.directory.*;

        class People {
          void find(javax.servlet.http.HttpServletRequest request, DirContext directory, SearchControls controls) {
            String name = request.getParameter("name");
            directory.search("ou=people", "(uid=" + name + ")", controls); // finding: ldap-injection
            directory.search("ou=people", "(uid={0})", new Object[] {name}, controls);
            directory.search("ou=people", new BasicAttributes("uid", name));
          }
        }
