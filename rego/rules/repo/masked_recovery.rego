# METADATA
# description: >-
#   A commit or flush on a session that has just failed raises again from inside the handler, and that second error is
#   the one that gets logged. It is safe in a `try` of its own, on a new session, or after `rollback`, `close`,
#   `aclose` or a method of the config's `recovery_allowlist`.
# custom:
#   gate: masked-recovery
#   severity: medium
#   confidence: medium
#   skip: [generated, vendored, test]
#   message: this write can fail and hide the error being handled
#   help: roll back first, or give the write a `try` of its own
#   examples:
#     invalid:
#       - python: |
#           try:
#               charge(session)
#           except OperationalError:
#               job.state = "failed"
#               session.commit()  # finding
#         typescript: "try { await tx.query(sql); } catch (error) { await tx.commit(); } // finding"
#         java: "class A { void f() { try { g(); } catch (SQLException e) { connection.commit(); } } } // finding"
#     valid:
#       - python: |
#           try: charge(session)
#           except IntegrityError:
#               sys.stderr.flush()
#               session.rollback()
#               session.commit()
#           except OperationalError:
#               try: session.commit()
#               except Exception: log()
#           except DBAPIError:
#               with Session() as db: db.commit()
#           except CardDeclined:
#               session.commit()
#         typescript: "try { await send(); } catch (error) { await tx.commit(); }"
#         java: "class A { void f() { try { g(); } catch (SQLException e) { connection.rollback(); } } }"
#       - files:
#           gatewright.yaml: "recovery_allowlist: [safe_commit]"
#           a.py: "try: f()\nexcept OperationalError: session.safe_commit()"
package rules.repo["masked-recovery"]

import data.lib.finding
import data.lib.repo.quality

report contains finding.in_file(file.path, call.span) if {
	some file in quality.files
	some handler in file.handlers
	some index, call in handler.calls
	strings.any_suffix_match(lower(call.callee), ["commit", "flush"])
	not call.is_guarded
	receiver := trim_suffix(call.callee, quality.last(call.callee))
	strings.any_suffix_match(lower(receiver), _sessions)
	_is_database_failure(handler, receiver)
	every earlier in array.slice(handler.calls, 0, index + 1) {
		not _recovers(earlier.callee)
	}
}

_sessions := ["session.", "db.", "conn.", "connection.", "tx.", "trx.", "transaction.", "entitymanager.", "uow."]

_failures := [
	"SQLAlchemyError", "DBAPIError", "DatabaseError", "OperationalError", "IntegrityError", "InterfaceError",
	"DataError", "ProgrammingError", "PostgresError", "psycopg.Error", "psycopg2.Error",
	"SQLException", "PersistenceException", "HibernateException", "DataAccessException",
]

_is_database_failure(handler, _) if strings.any_suffix_match(handler.types, _failures)

# A handler of everything catches the database's errors when its `try` used the same session.
_is_database_failure(handler, receiver) if {
	strings.any_prefix_match(handler.tried, receiver)
	every name in handler.types {
		name in {"Exception", "BaseException", "Throwable"}
	}
}

_recovers(callee) if quality.last(callee) in input.config.recovery_allowlist

_recovers(callee) if {
	strings.any_suffix_match(lower(callee), ["rollback", "close", "session", "sessionlocal", "connect", "connection"])
}
